/* Builds a source, and tells a failure apart as the source's or the compiler's. */
#pragma once

#include "harness/lang/build.h"

/* Either `folder` or `errors` is set. */
typedef struct {
    char *folder;
    char *prepared; /* the folder that the language's `prepare` made, or NULL */
    char *errors;   /* the compiler's words, with the user's file names */
} Compiled;

void compiled_clear(Compiled *compiled);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Compiled, compiled_clear)

/* Replaces what `compiled` held. False when the compiler, not the source, is at fault. */
bool compile_source(const BuildRequest *request, BuildMode mode, Compiled *compiled, GError **error);
