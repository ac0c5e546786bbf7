/* The languages, as the shipped languages.yaml and the user's own describe them. */
#pragma once

#include "harness/lang/driver.h"

/* A language's settings may differ with what a program is built for. */
typedef enum {
    FOR_PROGRAMS,  /* that read standard input */
    FOR_FUNCTIONS, /* that the site calls */
    FOR_PACKAGES,  /* Kattis's submissions, and every validator, checker and generator */
    PURPOSES
} Purpose;

/* Commands are words with {placeholders}. Lists are never NULL; any string but the name may be. */
typedef struct Language {
    char *name, *package;
    char *kattis; /* its code in a package */
    GStrv extensions;
    const Driver *driver;         /* NULL where programs can only read standard input */
    char *compiler, *interpreter; /* names to look for in PATH, or paths */
    GStrv locate;                 /* arguments that make the interpreter print where it really is */
    GStrv flags, sanitize;
    GStrv compile, run;
    GStrv environment;
    GRegex *out_of_memory; /* what its runtime prints when memory is refused; may be NULL */
    double compile_seconds;
    const struct Language
        *variants[PURPOSES]; /* of one that languages_load lists: itself, for each purpose */
} Language;

/* Of Language, the user's own last. Read once and kept; safe from any thread. */
const GPtrArray *languages_load(GError **error);

/* The language that a file's extension names, or NULL. */
const Language *language_of(const GPtrArray *languages, const char *path);

/* ".c .cpp ...", for messages. Free the result. */
char *languages_extensions(const GPtrArray *languages);

/* [{"name", "extensions", "available", "package"}] */
json_t *languages_json(GError **error);
