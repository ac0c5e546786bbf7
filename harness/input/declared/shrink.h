/* Makes a failing input smaller. An edit is made to a copy, which is then mended to fit the bounds and tried
 * if it is legal, smaller and new. Edits go on, coarse ones first, until none is left that keeps it failing.
 */
#pragma once

#include "harness/input/declared/rules.h"

/* The numbers and characters of its arrays and strings, and the magnitude of each whole number that stands
 * alone: a solution may count up to it. */
size_t declared_size(const Declared *declared, const Value *input);

/* By size, then by how plain its numbers and characters are. */
int declared_compare(const Declared *declared, const Value *a, const Value *b);

typedef Retry ValuesTest(const Value *input, void *data);

/* The last input that still failed the test is the smallest. Returns whether the edits were tried to the end.
 */
bool shrink_values(const Declared *declared, const Value *failing, bool thorough, ValuesTest *test,
                   void *data);

/* The rest is shared by shrink.c, mend.c and the edits. */

typedef struct {
    const Declared *declared;
    Value best;
    size_t pieces; /* an edit is tried in about so many places of a list */
    size_t steps;  /* that made it smaller */
    size_t idle;   /* numbers copied since the last test */
    bool is_legal; /* the best; one from a generator may not be */
    bool stopped;
    GHashTable *tried;
    ValuesTest *test;
    void *data;
} Shrinker;

typedef enum { UNFIT, PASSED, KEPT } Tried;

/* Takes over the edited copy. UNFIT is for one that is not legal, or no smaller. */
Tried shrinker_try(Shrinker *shrinker, Value edited);

/* After an edit of `before`: lowers the numbers that gave lengths, and moves the rest back within their
 * bounds. */
void mend(const Declared *declared, const Value *before, Value *edited);

/* How far a number or character is from the plainest. */
uint64_t leaf_weight(int64_t number, Scalar scalar);

/* An edit of a stretch of places. `cut` says whether it was kept. */
typedef struct {
    size_t (*length)(const Shrinker *shrinker, const void *what);
    bool (*cut)(Shrinker *shrinker, const void *what, size_t start, size_t count);
} Cutter;

/* Tries it on the whole, on halves, on quarters and so on. */
void cut_in_pieces(Shrinker *shrinker, const Cutter *cutter, const void *what);

void cut_lists(Shrinker *shrinker);
void cut_inner_lists(Shrinker *shrinker);
void cut_labels(Shrinker *shrinker);
void lower_together(Shrinker *shrinker);
void lower_each(Shrinker *shrinker);
void reorder(Shrinker *shrinker);
void escape(Shrinker *shrinker);
