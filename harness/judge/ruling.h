/* What a comparison or a checker program says of one output. */
#pragma once

#include "harness/base/fault.h"

typedef struct {
    bool accepted;
    char *message; /* why not, with the place of the first difference; NULL if accepted */
    bool located;  /* whether the two offsets say where answer and output first differ */
    size_t answer_offset, output_offset;
    char *note;  /* how an accepted output differs, where a stricter site would mind; or NULL */
    bool scored; /* whether a validator gave the points in `score` */
    double score;
} Ruling;

static inline void ruling_clear(Ruling *ruling)
{
    g_free(ruling->message);
    g_free(ruling->note);
    *ruling = (Ruling){0};
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ruling, ruling_clear)
