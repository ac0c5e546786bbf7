/* The lines that pass between a solution and its validator, cut to size as they come. */
#pragma once

#include "harness/base/fault.h"

/* What starts a line, as in Kattis's .interaction files. */
typedef enum { TO_SOLUTION = '<', FROM_SOLUTION = '>' } Direction;

typedef struct Transcript Transcript;

/* Of each part, it keeps the first `first` lines and the last `last`, which is at least 1. */
Transcript *transcript_new(size_t first, size_t last);
void transcript_free(Transcript *transcript);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Transcript, transcript_free)

void transcript_add(Transcript *transcript, Direction direction, const char *bytes, size_t length);

/* Ends a part, and gives its lines as text_visible would. Free the result. */
char *transcript_take(Transcript *transcript);
