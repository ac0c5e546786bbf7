/* No walls: the most poses that a board can have, and no detour. */
#include "bench/family.h"

static void draw(Board *board, unsigned number, Rng *rng)
{
    (void)board, (void)number, (void)rng;
}

const Family family_open = {
    .name = "open",
    .about = "no walls",
    .puzzle = &block_move,
    .draw = draw,
};
