/* Turns source into an entry of the cache: the files under source/, the driver's under driver/, and whatever
 * the compiler makes of them. */
#pragma once

#include "harness/lang/source.h"
#include "harness/run/run.h"

typedef enum {
    AS_PROGRAM,
    AS_FUNCTION, /* with the call appended, for a driver that needs it */
    CHECK_TEXT,  /* only for the errors in the user's own text */
    CHECK_TYPES, /* only for those of the driver's type check */
} Goal;

/* One way to compile a source. */
typedef struct {
    const Source *source;
    Goal goal;
    const Signature *signature; /* for a goal with a call */
    bool sanitize;
    Runner *runner;
} Recipe;

/* One of the two is set. */
typedef struct {
    char *entry;  /* the built folder */
    char *errors; /* the compiler's words, with the user's file names */
} Built;

void built_clear(Built *built);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Built, built_clear)

/* False when the compiler, not the source, is at fault. */
bool compile_source(const Recipe *recipe, Built *built, GError **error);
