/* How a search by detour hands its frontier to the one from the other end. */
#pragma once

#include "solvers/block_move/detour.h"

/* Three levels in a row: entries before ends[0] have this detour, those before ends[1] one more, and so on.
 */
struct Front {
    int64_t detour;
    size_t ends[3];
    Entry entries[];
};

/* Either end's own poses: the start, or the two that cover the goal. NULL when memory runs out. */
Front *front_at_end(Tiling *tiling, bool goal);

/* As Search's `post` and `aim`. */
Front *front_post(Search *base);
bool front_aim(Search *base, Front *front);

/* Lowers `best` if any of these newly settled places is in the target. */
void front_meet(DetourSearch *search, const Tile *tile, Masks settled);
