/* C and C++. The call is appended to the user's file, so the compiler checks it against their definition. It
 * brings no header with it and names only what starts with gridjudge_, so their own names stay free. */
#include "harness/lang/driver.h"

static const char *const SCALARS[] = {[TYPE_INT] = "int",
                                      [TYPE_LONG] = "long long",
                                      [TYPE_DOUBLE] = "double",
                                      [TYPE_BOOL] = "bool",
                                      [TYPE_STRING] = "char*"};

/* The enumerators of drivers/native/call.h. */
static const char *const KINDS[] = {[TYPE_INT] = "gridjudge_int",
                                    [TYPE_LONG] = "gridjudge_long",
                                    [TYPE_DOUBLE] = "gridjudge_double",
                                    [TYPE_BOOL] = "gridjudge_bool",
                                    [TYPE_STRING] = "gridjudge_string"};

/* The empty line ends a last line that a backslash continues. */
static const char CALL_START[] = "\n\n#line 1 \"" CALL_FILE "\"\n";
static const char CALL_END[] = "));\n}\n";

static void write_c_parameter(GString *out, const Parameter *parameter)
{
    const char *name = parameter->name;
    g_string_append_printf(out, "%s%s", parameter->type.scalar == TYPE_STRING ? "const " : "",
                           SCALARS[parameter->type.scalar]);
    if (parameter->type.depth == 0)
        g_string_append_printf(out, " %s", name);
    else if (parameter->type.depth == 1)
        g_string_append_printf(out, " %s[], size_t %s_len", name, name);
    else
        g_string_append_printf(out, "** %s, size_t %s_rows, size_t %s_cols", name, name, name);
}

static void write_c_function(GString *out, const Signature *signature)
{
    Type type = signature->returns;
    bool pointer = type.depth > 0 || type.scalar == TYPE_STRING;
    g_autofree char *returns = g_strdup_printf("%s%.*s", SCALARS[type.scalar], type.depth, "**");
    g_string_append(out, "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n\n");
    g_string_append(out, pointer ? "// Return memory from malloc.\n" : "");
    g_string_append_printf(out, "%s %s(", returns, signature->name);
    write_parameters(out, signature, write_c_parameter);
    g_string_append_printf(out, ") {\n    %s answer = %s;\n    return answer;\n}\n", returns,
                           pointer ? "NULL" : zero_of(type.scalar));
}

/* The member of an argument that holds a value of this type, and the function that takes such a result. */
static const char *c_form(Type type)
{
    if (type.depth > 0 || type.scalar == TYPE_STRING)
        return "pointer";
    return type.scalar == TYPE_DOUBLE ? "real" : "integer";
}

static void write_c_argument(GString *out, const Parameter *parameter)
{
    const char *name = parameter->name;
    g_string_append_printf(out, "gridjudge_in_%s.gridjudge_%s", name, c_form(parameter->type));
    for (int level = 0; level < parameter->type.depth; level++)
        g_string_append_printf(out, ", gridjudge_in_%s.gridjudge_sizes[%d]", name, level);
}

static void append_c_call(GString *source, const Signature *signature)
{
    g_string_append(source, CALL_START);
    g_string_append(source,
                    "#pragma GCC diagnostic error \"-Wint-conversion\"\nvoid gridjudge_call(void)\n{\n");
    for (size_t i = 0; i < signature->count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        g_string_append_printf(source, "gridjudge_argument gridjudge_in_%s = gridjudge_read(%s, %d);\n",
                               parameter->name, KINDS[parameter->type.scalar], parameter->type.depth);
    }
    Type type = signature->returns;
    g_string_append_printf(source, "gridjudge_start(%s, %d);\ngridjudge_return_%s(%s(", KINDS[type.scalar],
                           type.depth, c_form(type), signature->name);
    write_parameters(source, signature, write_c_argument);
    g_string_append(source, CALL_END);
}

/* A value that fits every type wide enough, and draws a warning from a narrower one. */
static void write_c_sample(GString *out, const Parameter *parameter)
{
    static const char *const SAMPLES[] = {[TYPE_INT] = "1",
                                          [TYPE_LONG] = "1LL << 40",
                                          [TYPE_DOUBLE] = "0.5",
                                          [TYPE_BOOL] = "1",
                                          [TYPE_STRING] = "(char *)1"};
    Type type = parameter->type;
    if (type.depth)
        g_string_append_printf(out, "(%s_t %.*s)1, 1%s", KINDS[type.scalar], type.depth, "**",
                               type.depth > 1 ? ", 1" : "");
    else
        g_string_append(out, SAMPLES[type.scalar]);
}

static void write_c_typed_call(GString *out, const Signature *signature, const char *file, const char *wide)
{
    Type type = signature->returns;
    g_string_append_printf(out,
                           "#line 1 \"%s\"\n{\ntypedef int gridjudge_int_t;\ntypedef %s gridjudge_long_t;\n"
                           "typedef double gridjudge_double_t;\ntypedef _Bool gridjudge_bool_t;\ntypedef "
                           "char *gridjudge_string_t;\n"
                           "__auto_type gridjudge_got = %s(",
                           file, wide, signature->name);
    write_parameters(out, signature, write_c_sample);
    g_string_append_printf(out, ");\n%s_t %.*sgridjudge_result = gridjudge_got;\n", KINDS[type.scalar],
                           type.depth, "**");
    if (g_str_equal(c_form(type), "integer"))
        g_string_append(
            out, "_Static_assert(__builtin_classify_type(gridjudge_got) != __builtin_classify_type(0.5),"
                 " \"the result must be a whole number\");\n");
    g_string_append(out, "}\n");
}

/* The real call passes `void *`, since a file may add `const` wherever it likes. So the types are checked
 * apart, with that word gone, and with either spelling of a 64-bit integer. */
static void add_c_type_check(GString *source, const Signature *signature)
{
    g_string_prepend(source, "#define const\n#line 1\n");
    g_string_append(source, "\n\n#pragma GCC diagnostic error \"-Wincompatible-pointer-types\"\n"
                            "#pragma GCC diagnostic error \"-Wint-conversion\"\n"
                            "#ifdef __clang__\n"
                            "#pragma GCC diagnostic error \"-Wconstant-conversion\"\n"
                            "#pragma GCC diagnostic error \"-Wliteral-conversion\"\n"
                            "#else\n"
                            "#pragma GCC diagnostic error \"-Woverflow\"\n"
                            "#pragma GCC diagnostic error \"-Wfloat-conversion\"\n"
                            "#endif\n"
                            "void gridjudge_check(void)\n{\n");
    write_c_typed_call(source, signature, TYPES_FILE, "long long");
    write_c_typed_call(source, signature, OTHER_TYPES_FILE, "long");
    g_string_append(source, "}\n");
}

static void write_cpp_type(GString *out, Type type, const char *std)
{
    for (int level = 0; level < type.depth; level++)
        g_string_append_printf(out, "%svector<", std);
    if (type.scalar == TYPE_STRING)
        g_string_append_printf(out, "%sstring", std);
    else
        g_string_append(out, SCALARS[type.scalar]);
    g_string_append_len(out, ">>", type.depth);
}

static void write_cpp_parameter(GString *out, const Parameter *parameter)
{
    write_cpp_type(out, parameter->type, "");
    g_string_append_printf(out, " %s", parameter->name);
}

static void write_cpp_function(GString *out, const Signature *signature)
{
    g_string_append(out, "#include <string>\n#include <vector>\n\nusing namespace std;\n\n");
    write_cpp_type(out, signature->returns, "");
    g_string_append_printf(out, " %s(", signature->name);
    write_parameters(out, signature, write_cpp_parameter);
    g_string_append(out, ") {\n    ");
    write_cpp_type(out, signature->returns, "");
    g_string_append(out, " answer{};\n    return answer;\n}\n");
}

static void write_cpp_argument(GString *out, const Parameter *parameter)
{
    g_string_append_printf(out, "gridjudge_in_%s", parameter->name);
}

/* Variables of the site's types bind to values and references alike, and choose among overloads. */
static void append_cpp_call(GString *source, const Signature *signature)
{
    g_string_append(source, CALL_START);
    g_string_append(source, "void gridjudge_call()\n{\n");
    for (size_t i = 0; i < signature->count; i++) {
        const char *name = signature->parameters[i].name;
        write_cpp_type(source, signature->parameters[i].type, "std::");
        g_string_append_printf(source, " gridjudge_in_%s;\ngridjudge_fill(gridjudge_in_%s);\n", name, name);
    }
    g_string_append_printf(source, "gridjudge_start(%s, %d);\ngridjudge_return(%s(",
                           KINDS[signature->returns.scalar], signature->returns.depth, signature->name);
    write_parameters(source, signature, write_cpp_argument);
    g_string_append(source, CALL_END);
}

/* A raw string comes first. A digit before a quote is a number such as 1'000, not the start of a character.
 */
static const char STRING[] = "R\"(?<mark>[^\\s()\\\\]{0,16})\\((?s:.*?)(?:\\)\\k<mark>\"|\\z)|"
                             "\\b\\d\\w*+(?:'\\w++)++|" QUOTED_STRINGS;
static const char READS_INPUT[] =
    "\\b(?:cin|stdin|scanf|getchar(?:_unlocked)?|gets|STDIN_FILENO)\\b|\\bread\\s*\\(\\s*0";
static const char INCLUDE[] = "^\\h*+#\\h*+include\\h*+[\"<]([^\">\\r\\n]++)[\">]";

/* With --wrap, the process starts in the driver even where the file has a main of its own. */
#define CALLER                                                                                               \
    "driver/crash.c", "driver/call.c", "driver/snapshot.c", "driver/values.c", "-Wl,--wrap=main", "-Wl,-z,now"

/* The sites for whole programs define that name, and files test it to tell them from the desk. */
static char *const PROGRAM[] = {"-DONLINE_JUDGE", "driver/crash.c", NULL};

/* What the two languages share. */
#define NATIVE                                                                                               \
    .folder = "native", .comment = SLASH_COMMENTS, .string = STRING, .reads_input = READS_INPUT,             \
    .include = INCLUDE, .program_words = PROGRAM

const Driver driver_c = {
    .name = "c",
    NATIVE,
    .function_words = (char *[]){"-include", "driver/call.h", CALLER, NULL},
    .check_words = (char *[]){"-fsyntax-only", NULL},
    .empty_program = "#include <stdio.h>\n\nint main(void) {\n    return 0;\n}\n",
    .write_empty_function = write_c_function,
    .append_call = append_c_call,
    .add_type_check = add_c_type_check,
    .bare_arrays = true,
};

const Driver driver_cpp = {
    .name = "c++",
    NATIVE,
    .function_words = (char *[]){"-include", "driver/call.hpp", CALLER, NULL},
    .check_words = (char *[]){"-include", "driver/call.hpp", "-fsyntax-only", NULL},
    .empty_program = "#include <iostream>\n\nusing namespace std;\n\nint main() {\n    return 0;\n}\n",
    .write_empty_function = write_cpp_function,
    .append_call = append_cpp_call,
};
