/* The languages, as the shipped languages.yaml and the user's own describe them. */
#pragma once

#include "harness/base/fault.h"

/* A language's keys may differ with what is built. */
typedef enum {
    FOR_PROGRAMS,  /* that read standard input */
    FOR_FUNCTIONS, /* that the site calls */
    FOR_PACKAGES,  /* Kattis's submissions, and every validator, checker and generator */
    VARIANTS
} Variant;

/* Up to `prepare_seconds`, each field is the key of its name in docs/languages.md. All but `extensions`,
 * `kattis`, `compile` and `run` may be NULL. */
typedef struct Language {
    const char *package, *kattis, *compiler, *interpreter, *out_of_memory, *stack_overflow, *crash;
    const char *driver; /* its folder, for driver_load */
    GStrv extensions, locate, tool_files, flags, sanitize, environment, program_words, function_words, run;
    GPtrArray *prepare, *compile; /* of GStrv: the steps, to run in turn */
    bool jit, optional;
    double compile_seconds, prepare_seconds;

    const char *name;
    GStrv tools;                               /* all that its commands start: names in PATH, or paths */
    const struct Language *variants[VARIANTS]; /* set in those that languages_load lists */
    json_t *keys;
} Language;

/* In a build's folder, what {cache} stands for. With the dot, it is outside the checksum. */
#define TOOL_CACHE ".cache"

/* Of Language, the user's own last. They are read at the first call, and kept; safe from any thread. */
const GPtrArray *languages_load(GError **error);

/* From now on, the language of this name gets every file with one of its extensions. NULL does nothing. */
bool language_prefer(const char *name, GError **error);
const char *language_preferred(void);

/* The language that a file's extension names, or NULL. */
const Language *language_of(const GPtrArray *languages, const char *path);

/* ".c .cpp ...", for messages. Free the result. */
char *languages_extensions(const GPtrArray *languages);

/* The same; but a language that shares the extension, and is installed, wins if `interpreter` is its own. */
const Language *language_of_script(const GPtrArray *languages, const char *path, const char *interpreter);

/* How to add a language for a file that has none, as a further line of a message; "" for a file with no
 * extension. Free the result. */
char *language_advice(const char *path);

bool language_is_installed(const Language *language);
