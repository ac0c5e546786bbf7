/* Search by detour (bitset.c), from door to door of the rooms (room_graph.h).
 *
 * Every move takes the robot's middle a distance of 1, counted along rows and columns. So the way across a
 * room needs no search: go straight up or down, and sideways only as far as the next door demands. Dijkstra's
 * algorithm does the rest, and its cost follows the corners of the walls, not the cells.
 *
 * A door can be reached at many an x. Arrivals come in order of detour, and going right adds none, so a
 * later one matters only if it is further left than an earlier could get with the same detour. */
#pragma once

#include "solvers/board.h"

/* False, with `moves` untouched, if the walls have a corner for fewer free cells than that, if the search
 * takes more time or memory than its doors should, or if memory runs out. */
bool search_rooms(const Board *board, size_t cells_per_corner, int64_t *moves);
