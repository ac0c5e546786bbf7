/* `bitset`'s search with all the help that it can get. Each stage is cheap beside the next.
 *
 * 1. Dive. Most boards need a detour only to leave the two corners. Search a little from the goal, then go
 *    depth first from the start: reaching that frontier proves the answer, with nearly all the board unread.
 * 2. Walk round the outline, in case a wall parts the corners (outline.h).
 * 3. Race from both ends, on two cores (race.h).
 * 4. If that shows a labyrinth of narrow corridors, where a tile holds only a pose or two of each level,
 * start again with a race of plain breadth-first searches (corridor.h). */
#include "solvers/block_move/corridor.h"
#include "solvers/block_move/detour.h"
#include "solvers/block_move/outline.h"
#include "solvers/solver.h"

/* Efforts are in proportion to rows + cols, the length of a direct route. */
enum {
    CELLS_PER_VISIT_FROM_GOAL = 8,
    OUTLINE_STEPS = 64,
    CELLS_PER_VISIT_IN_A_LAP = 8, /* a lap: the work between two looks at the other thread */
    NARROW_POSES_PER_VISIT = 4,
};

static size_t span(const Board *board)
{
    return board->rows + board->cols;
}

static size_t lap(const Board *board)
{
    return span(board) / CELLS_PER_VISIT_IN_A_LAP + 1;
}

static Progress dive(DetourSearch *out, DetourSearch *back, const Board *board)
{
    Progress progress = back->search.advance(&back->search, span(board) / CELLS_PER_VISIT_FROM_GOAL + 1);
    out->search.answer = back->search.answer;
    if (progress != SEARCHING)
        return progress;
    Front *front = back->search.post(&back->search);
    if (front)
        out->search.aim(&out->search, front);
    out->diving = true;
    progress = out->search.advance(&out->search, span(board) / 2);
    out->diving = false;
    return progress;
}

/* Detours have outgrown the board, tiles are nearly empty, and little work would be lost. */
static bool in_narrow_corridors(const Search *base)
{
    const DetourSearch *search = (const DetourSearch *)base;
    const Board *board = search->tiling.board;
    return (size_t)search->detour > span(board) && search->poses < search->visits * NARROW_POSES_PER_VISIT &&
           search->poses < board->rows * board->cols / 16;
}

static Progress by_detour(const Board *board, bool two_cores, int64_t *moves)
{
    DetourSearch out = {0}, back = {0};
    Progress progress = detour_init(&out, board, false) && detour_init(&back, board, true)
                            ? dive(&out, &back, board)
                            : OUT_OF_MEMORY;
    if (progress == SEARCHING && corners_walled_apart(board, span(board) * OUTLINE_STEPS)) {
        out.search.answer = -1;
        progress = ANSWERED;
    }
    if (progress == SEARCHING)
        progress = race(&out.search, two_cores ? &back.search : NULL, lap(board), in_narrow_corridors);
    *moves = out.search.answer;
    detour_clear(&out);
    detour_clear(&back);
    return progress;
}

static Progress by_corridor(const Board *board, bool two_cores, int64_t *moves)
{
    CorridorSearch out = corridor_search(board, false), back = corridor_search(board, true);
    Progress progress = race(&out.search, two_cores ? &back.search : NULL, lap(board), NULL);
    *moves = out.search.answer;
    corridor_clear(&out);
    corridor_clear(&back);
    return progress;
}

static bool solve(const Board *board, int threads, Answer *answer)
{
    Progress progress = by_detour(board, threads > 1, answer->values);
    if (progress == SEARCHING)
        progress = by_corridor(board, threads > 1, answer->values);
    return progress == ANSWERED;
}

const Solver block_move_auto = {"auto", "dive, then race from both ends on two cores; the default", solve};
