/* What the harness knows of a language whose functions it can call. The other half of each driver is source
 * code in drivers/, which runs inside the solution's process. The two halves talk like this:
 *
 * Without GRIDJUDGE_FUNCTION in its environment, a driver runs the file as an ordinary program. With it, it
 * loads the file, writes the line "loaded" on CHANNEL_FD, and calls the function of that name with the
 * arguments on standard input, one JSON value a line. GRIDJUDGE_TYPES lists their types, as in "int,
 * string[]". GRIDJUDGE_SHAPE is the length and width of the expected array. It ends with one line on
 * CHANNEL_FD:
 *
 *     result NANOSECONDS JSON
 *     error MESSAGE              an exception that nothing caught
 *     stack                      a stack overflow
 *     memory                     an allocation that was refused
 *
 * With GRIDJUDGE_SERVE too, it writes "ready", then answers requests until its input ends, each with fresh
 * state. A request is the line "BYTES LENGTH WIDTH" and that many bytes of arguments.
 *
 * With GRIDJUDGE_FIND, the number of parameters, a driver that has no `append_call` only writes "function" if
 * the file defines it. One with no parameters, where there should be some, is a whole program's helper.
 *
 * These may be set besides: GRIDJUDGE_ENTRY, the class to start from; GRIDJUDGE_ORIGIN, the user's own path
 * of the file, where it may read its neighbours; GRIDJUDGE_RECURSION, for a runtime that limits the depth. */
#pragma once

#include "harness/base/fault.h"
#include "harness/base/signature.h"

/* Appended code goes under these file names, so that an error tells what it is about. */
#define CALL_FILE "driver/call"
#define TYPES_FILE "driver/types"
#define OTHER_TYPES_FILE "driver/other-types"

typedef struct {
    const char *name;
    const char *folder; /* under drivers/ */

    /* Regular expressions, for hints and notes: whether the function exists is for the language's tools to
     * say. */
    const char *comment, *string;
    const char *reads_input; /* in the code: a sign that it is meant as a whole program */
    const char *include;     /* captures the name of a header; may be NULL */

    /* Words for {driver} in the compile command, for a whole program and for a function. May be NULL. */
    char *const *program_words, *const *function_words;
    /* The words that only look for errors, where `append_call` could blur them. */
    char *const *check_words;

    const char *empty_program;
    void (*write_empty_function)(GString *out, const Signature *signature);
    /* Where the call must be compiled with the source. May be NULL. */
    void (*append_call)(GString *source, const Signature *signature);
    /* Where that call takes any types: code that fails in both files of types unless they fit. May be NULL.
     */
    void (*add_type_check)(GString *source, const Signature *signature);
    /* Where the language dictates a file's name, that name less its extension. May be NULL, or give NULL. */
    char *(*file_stem)(const char *code);
    bool bare_arrays; /* a result does not say how long it is */
} Driver;

extern const Driver driver_c, driver_cpp, driver_java, driver_python, driver_javascript;

const Driver *driver_named(const char *name, GError **error);

/* The source with a space for each comment and string. Free the result. */
char *driver_code(const Driver *driver, const char *source);

/* Whether `text` is in the source's code or strings, and not only in its comments. */
bool driver_uses(const Driver *driver, const char *source, const char *text);

/* Writes the parameters with commas between them. */
typedef void ParameterWriter(GString *out, const Parameter *parameter);
void write_parameters(GString *out, const Signature *signature, ParameterWriter *write);
ParameterWriter write_parameter_name;

/* 0, false or "", as C and its relatives write them. */
const char *zero_of(Scalar scalar);

/* Comments and strings that most languages share. One that is left open matches too, or each later opening
 * would be followed to the end again. */
#define SLASH_COMMENTS "//[^\\r\\n]*+|/\\*(?s:.*?)(?:\\*/|\\z)"
#define QUOTED_STRINGS "\"(?:[^\"\\\\\\r\\n]++|\\\\(?s:.))*+\"?|'(?:[^'\\\\\\r\\n]++|\\\\(?s:.))*+'?"
#define TRIPLE_QUOTED(quote)                                                                                 \
    quote "{3}(?:[^\\\\" quote "]++|\\\\(?s:.)|" quote "(?!" quote "{2}))*+(?:" quote "{3})?"
