/* Boards within the site's limits, of the kinds that expose mistakes. The same seed gives the same boards. */
#pragma once

#include "bench/family.h"

/* An endless series of boards. */
typedef struct {
    const Puzzle *puzzle;
    Rng rng;
    uint64_t dealt, large; /* boards so far, and how many of them came in the turn of the large ones */
    struct Herd *herd;     /* what the breeding generator has found so far */
} Deck;

typedef struct {
    const char *name;
    const Puzzle *puzzle;
    /* Its weight among the puzzle's generators. Large boards cost a thousand small ones, so their generator
     * has none, and takes its turn at ever longer intervals. */
    unsigned share;
    Board *(*draw)(Deck *deck); /* the board may be illegal, and is then drawn again */
} Generator;

extern const Generator *const generators[]; /* ended by NULL */

Deck deck_new(const Puzzle *puzzle, uint64_t seed);
void deck_clear(Deck *deck);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Deck, deck_clear)

/* The next board of one generator, or of the puzzle's mix if that is NULL. Free it. */
Board *deck_deal(Deck *deck, const Generator *generator);

/* For the generators, and for shrinking. Boards this small abort when memory runs out, as all of GLib does.
 */

static inline size_t rng_between(Rng *rng, size_t least, size_t most)
{
    return least + rng_below(rng, most - least + 1);
}

Board *board_blank(size_t rows, size_t cols);
Board *board_copy(const Board *board);

/* Changes one cell. Clearing is twice as likely as marking, which keeps a board open after many changes. */
void board_mutate(Board *board, Rng *rng);

/* Gives each cell a chance in a hundred of being set to `marked`. */
void board_sprinkle(Board *board, size_t percent, bool marked, Rng *rng);

void herd_free(struct Herd *herd);
