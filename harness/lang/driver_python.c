/* Python. The file is run as a module that is not __main__, then its function is called. */
#include "harness/lang/driver.h"

static void write_function(GString *out, const Signature *signature)
{
    Type type = signature->returns;
    g_string_append_printf(out, "def %s(", signature->name);
    write_parameters(out, signature, write_parameter_name);
    const char *zero = type.scalar == TYPE_BOOL ? "False" : zero_of(type.scalar);
    g_string_append_printf(out, "):\n    answer = %s\n    return answer\n", type.depth ? "[]" : zero);
}

const Driver driver_python = {
    .name = "python",
    .folder = "python",
    .comment = "#[^\\r\\n]*+",
    .string = TRIPLE_QUOTED("\"") "|" TRIPLE_QUOTED("'") "|" QUOTED_STRINGS,
    .reads_input = "\\b(?:input|stdin|fileinput)\\b|\\b(?:open|read)\\s*\\(",
    .empty_program = "import sys\n\nwords = sys.stdin.read().split()\n",
    .write_empty_function = write_function,
};
