/* Java. The driver finds the method by reflection, in whichever class and package it is. */
#include "harness/lang/driver.h"

static void write_type(GString *out, Type type)
{
    static const char *const scalars[] = {[TYPE_INT] = "int",
                                          [TYPE_LONG] = "long",
                                          [TYPE_DOUBLE] = "double",
                                          [TYPE_BOOL] = "boolean",
                                          [TYPE_STRING] = "String"};
    g_string_append_printf(out, "%s%.*s", scalars[type.scalar], 2 * type.depth, "[][]");
}

static void write_parameter(GString *out, const Parameter *parameter)
{
    write_type(out, parameter->type);
    g_string_append_printf(out, " %s", parameter->name);
}

static void write_function(GString *out, const Signature *signature)
{
    g_string_append(out, "class Solution {\n    public ");
    write_type(out, signature->returns);
    g_string_append_printf(out, " %s(", signature->name);
    write_parameters(out, signature, write_parameter);
    g_string_append(out, ") {\n        ");
    write_type(out, signature->returns);
    g_string_append_printf(out, " answer = %s;\n        return answer;\n    }\n}\n",
                           signature->returns.depth ? "{}" : zero_of(signature->returns.scalar));
}

/* javac insists that a file is named after its public class; nested ones do not count. */
static char *public_class(const char *code)
{
    g_autoptr(GRegex) landmarks = g_regex_new(
        "[{}]|\\bpublic\\s+(?:[\\w-]+\\s+){0,4}?(?:class|interface|enum|record)\\s+([\\w$]{1,80})", 0, 0,
        NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int depth = 0;
    for (g_regex_match(landmarks, code, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *landmark = g_match_info_fetch(match, 0);
        depth += (*landmark == '{') - (*landmark == '}');
        if (*landmark == 'p' && depth == 0)
            return g_match_info_fetch(match, 1);
    }
    return NULL;
}

static char *const SOURCES[] = {"driver/Driver.java", "driver/Classes.java", "driver/Json.java",
                                "driver/Snapshot.java", NULL};

const Driver driver_java = {
    .name = "java",
    .folder = "java",
    .comment = SLASH_COMMENTS,
    .string = TRIPLE_QUOTED("\"") "|" QUOTED_STRINGS,
    .reads_input = "\\bmain\\s*\\(",
    .program_words = SOURCES,
    .function_words = SOURCES,
    .empty_program = "class Main {\n    public static void main(String[] args) {\n    }\n}\n",
    .write_empty_function = write_function,
    .file_stem = public_class,
};
