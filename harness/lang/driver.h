/* A driver is a folder: source code that runs in the solution's process and calls its function, and a
 * driver.yaml that tells the harness about the language's source. docs/languages.md describes both. */
#pragma once

#include "harness/base/fault.h"

/* Up to `templates`, each field is the key of its name, and is NULL or false if that is absent. */
typedef struct Driver {
    const char *extends, *call_file;
    GStrv program_words, function_words, check_words;
    bool bare_arrays, serves_programs, isolates_calls, programs_only;
    const char *comment, *string, *reads_input, *file_stem, *function_head, *type_error; /* patterns */
    const char *include, *header, *declares_class; /* patterns, to find a file's neighbours */
    const char *unsupported, *unsupported_tool;
    const char *unsupported_code, *unsupported_unless; /* patterns */
    json_t *spelling, *hints, *code_hints, *templates;

    char *folder; /* NULL in the empty driver */
    const struct Driver *extended;
    json_t *keys; /* its own, over those of the driver that it extends */
    GError *failure;
} Driver;

/* The folder of a shipped driver; or, for a name with a slash, the one at that path from `base`. Nothing is
 * read yet. The result is kept. */
const char *driver_folder(const char *name, const char *base, GError **error);

/* It is read at the first call, and kept; safe from any thread. A NULL folder gives the empty driver. */
const Driver *driver_load(const char *folder, GError **error);

/* What the user should know of the compiler, given its errors, or the source if those are NULL. May be NULL.
 */
const char *driver_hint(const Driver *driver, const char *source, const char *errors);

/* The source with a space for each comment and string. Free the result. */
char *driver_code(const Driver *driver, const char *source);

/* Whether `text` is in the source's code or strings, and not only in its comments. */
bool driver_uses(const Driver *driver, const char *source, const char *text);
