/* A program's source, read from one file or from a folder, as its compiler will see it. */
#pragma once

#include "harness/lang/driver.h"
#include "harness/lang/fileset.h"
#include "harness/lang/language.h"

typedef struct {
    const Language *language; /* NULL for a folder that has its own `build` or `run` script */
    const Driver *driver;     /* the empty one where there is none */
    FileSet *files;           /* those of the language are UTF-8 with no BOM */
    GStrv units;              /* the paths in `files` that are to be compiled */
    char *main;               /* the file to start, or the one that defines the function */
    bool is_folder;
    char *shown_main; /* the user's names for `main`, and for the folder of the rest */
    char *shown_folder;
} Source;

/* In `files`, this stands for "..". */
#define FOLDER_ABOVE "^"

/* Chooses the language of a file, or of most files in a folder. A folder with scripts, and an executable,
 * have none. Anything else that has none is bad input. */
bool source_language(const char *path, const Language **language, GError **error);

/* Why this file or folder cannot be built here (a language that we lack), or NULL. Free the result. */
char *source_unsupported(const char *path);

/* A single file is given a safe name, and brings its neighbours. `entry` (may be NULL) is the file or class
 * that a folder starts from. Free the result. */
Source *source_read(const char *path, const Language *language, const char *entry, GError **error);
void source_free(Source *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Source, source_free)

/* The empty program in the same language, to tell a broken compiler from a broken source. Free the result. */
Source *source_empty(const Source *like, GError **error);

/* Makes one of a folder's units the main one. */
void source_choose_main(Source *source, const char *unit);

/* Whether a folder's file has the name that programs start from by convention. */
bool source_is_named_main(const char *name);

/* Whether anything in it suggests that it reads standard input. */
bool source_reads_input(const Source *source);

/* Whether a name or a string in it had bytes that are not UTF-8. */
bool source_is_garbled(const Source *source);

/* Puts the user's file names in place of ours, in what a compiler or a program built in `folder` printed.
 * Free the result. */
GString *source_restore_names(const Source *source, const char *folder, const char *text, size_t length);
