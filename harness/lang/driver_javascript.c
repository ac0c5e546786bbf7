/* JavaScript. The file becomes the body of a function, which hands back the one that it defines or exports.
 */
#include "harness/lang/driver.h"

static void write_function(GString *out, const Signature *signature)
{
    g_string_append_printf(out, "function %s(", signature->name);
    write_parameters(out, signature, write_parameter_name);
    g_string_append_printf(out, ") {\n    let answer = %s;\n    return answer;\n}\n",
                           signature->returns.depth ? "[]" : zero_of(signature->returns.scalar));
}

const Driver driver_javascript = {
    .name = "javascript",
    .folder = "javascript",
    .comment = SLASH_COMMENTS,
    .string = "`(?:[^`\\\\]++|\\\\(?s:.))*+`?|" QUOTED_STRINGS,
    .reads_input = "\\b(?:stdin|readFileSync|readSync|createInterface)\\b",
    .empty_program = "const words = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/);\n",
    .write_empty_function = write_function,
};
