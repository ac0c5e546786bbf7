/* What the harness knows of a language whose functions it can call. The other half of each driver is source
 * code in drivers/, which runs inside the solution's process. The two halves talk like this:
 *
 * Without GRIDJUDGE_FUNCTION in its environment, a driver runs the file as an ordinary program. With it, it
 * reads the arguments from standard input, one JSON value a line, and calls the function of that name.
 * GRIDJUDGE_SHAPE is the length and width of the expected array. It ends with one line on CHANNEL_FD:
 *
 *     result NANOSECONDS JSON
 *     error MESSAGE              an exception that nothing caught
 *     stack                      a stack overflow
 *     memory                     an allocation that was refused
 *
 * With GRIDJUDGE_SERVE too, it writes "ready", then answers requests until its input ends, each with fresh
 * state. A request is the line "BYTES LENGTH WIDTH" and that many bytes of arguments. */
#pragma once

#include "harness/base/fault.h"
#include "harness/base/signature.h"

typedef struct {
    const char *name;
    const char *folder; /* under drivers/ */

    /* Regular expressions. All but the first two see the source without its comments and strings. */
    const char *comment, *string;
    const char *definition;  /* of the function NAME; PARAMETER stands where the first one starts */
    const char *reads_input; /* a sign that it is meant as a whole program */
    const char *include;     /* captures the name of a header; may be NULL */

    /* Words for {driver} in the compile command, for a whole program and for a function. May be NULL. */
    char *const *program_words, *const *function_words;
    /* The words that only look for errors, where `append_call` could blur them. */
    char *const *check_words;

    const char *empty_program;
    void (*write_empty_function)(GString *out, const Signature *signature);
    /* Where the call must be compiled with the source. May be NULL. */
    void (*append_call)(GString *source, const Signature *signature);
    /* Where the language dictates a file's name, that name less its extension. May be NULL, or give NULL. */
    char *(*file_stem)(const char *code);
} Driver;

extern const Driver driver_c, driver_cpp, driver_java, driver_python, driver_javascript;

const Driver *driver_named(const char *name, GError **error);

/* The source with a space for each comment and string. Free the result. */
char *driver_code(const Driver *driver, const char *source);

/* Whether `text` is in the source's code or strings, and not only in its comments. */
bool driver_uses(const Driver *driver, const char *source, const char *text);

/* A function of that name with no parameters, where there should be some, is a whole program's helper. */
bool driver_defines(const Driver *driver, const char *code, const Signature *signature);

/* Writes the parameters with commas between them. */
typedef void ParameterWriter(GString *out, const Parameter *parameter);
void write_parameters(GString *out, const Signature *signature, ParameterWriter *write);
ParameterWriter write_parameter_name;

/* 0, false or "", as C and its relatives write them. */
const char *zero_of(Scalar scalar);

/* Comments and strings that most languages share. */
#define SLASH_COMMENTS "//[^\\n]*+|/\\*(?s:.*?)\\*/"
#define QUOTED_STRINGS "\"(?:[^\"\\\\\\n]++|\\\\(?s:.))*+\"|'(?:[^'\\\\\\n]++|\\\\(?s:.))*+'"
