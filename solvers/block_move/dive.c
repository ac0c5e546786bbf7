#include "solvers/block_move/dive.h"

#include <string.h>

#include "solvers/block_move/detour.h"
#include "solvers/block_move/glide.h"
#include "solvers/simd.h"

enum {
    NARROW_REACH = 1,     /* words on either side of the diagonal that the first glide keeps to */
    VISITS_PER_WORD = 16, /* of a strip, before its search is given up */
};

/* The places of one row that the route has come to. */
typedef struct {
    size_t row;
    Masks places[BOARD_MAX_SIDE / 64];
} Line;

/* Takes a line down some rows. False if nothing is left of it. */
ALWAYS_INLINE bool sweep(const Board *board, Line *line, size_t rows, size_t reach)
{
    const Board copy = *board;
    size_t from = line->row * copy.stride / copy.rows,
           to = (line->row + rows) * copy.stride / copy.rows + reach + 1;
    from = from > reach ? from - reach : 0;
    to = to < copy.stride ? to : copy.stride;
    memset(line->places, 0, from * sizeof(Masks));
    memset(line->places + to, 0, (copy.stride - to) * sizeof(Masks));
    for (size_t row = line->row; row < line->row + rows; row++) {
        Masks settled = {0};
        uint64_t alive = 0;
        for (size_t word = from; word < to; word++) {
            settled =
                glide(masks_joined(line->places[word], glide_right(settled)), masks_at(&copy, row, word));
            line->places[word] = glide_down(settled);
            alive |= settled.square | settled.upright;
        }
        if (!alive)
            return false;
    }
    line->row += rows;
    return true;
}

TARGET_AVX2 static bool sweep_avx2(const Board *board, Line *line, size_t rows, size_t reach)
{
    return sweep(board, line, rows, reach);
}

/* Glides until an obstacle or the board's end is near, and returns the strip round that. The line is left at
 * its top. */
static Strip approach(const Board *board, Line *line, size_t reach, size_t margin)
{
    size_t size = offsetof(Line, places) + board->stride * sizeof(Masks);
    Line ahead, scout;
    memcpy(&ahead, line, size);
    memcpy(&scout, line, size);
    while (scout.row + margin < board->rows - 1 &&
           (simd_level() >= SIMD_AVX2 ? sweep_avx2(board, &scout, margin, reach)
                                      : sweep(board, &scout, margin, reach))) {
        memcpy(line, &ahead, size);
        memcpy(&ahead, &scout, size);
    }
    size_t bottom = ahead.row + 2 * margin;
    return (Strip){board, line->row, bottom + margin < board->rows ? bottom : board->rows - 1};
}

static bool is_tangled(Strip strip, Effort effort)
{
    return effort.visits > VISITS_PER_WORD * (strip.bottom - strip.top + 1) * strip.board->stride;
}

/* The least detour with which any route can cross the strip. */
static Progress bound(Strip strip, int64_t *least)
{
    Masks everywhere[BOARD_MAX_SIDE / 64];
    memset(everywhere, 0xff, strip.board->stride * sizeof(Masks));
    return least_detour(strip, everywhere, is_tangled, least);
}

/* Sets `barred` if it comes to a strip that forces a detour on every route. */
static Progress descend(const Board *board, size_t reach, size_t margin, bool *barred, int64_t *moves)
{
    Line line = {.places = {{.flat = 1}}};
    int64_t total = 0, detour = 0;
    for (bool last = false; !last && detour >= 0; total += detour) {
        size_t from = line.row;
        Strip strip = approach(board, &line, reach, margin);
        bool first = strip.top == 0;
        last = strip.bottom + 1 == board->rows;
        int64_t least = 0;
        if (!first && !last) {
            /* Obstacle upon obstacle, or one that other routes avoid, is work for a whole search. */
            if (from == strip.top || bound(strip, &least) != ANSWERED || least == 0)
                return SEARCHING;
            *barred = true;
        }
        if (least_detour(strip, line.places, is_tangled, &detour) != ANSWERED ||
            (!first && last && detour != 0 && bound(strip, &least) != ANSWERED) ||
            (!first && detour != least))
            return SEARCHING;
        line.row = strip.bottom;
    }
    *moves = detour < 0 ? -1 : moves_with(board, total);
    return ANSWERED;
}

Progress dive(const Board *board, size_t margin, int64_t *moves)
{
    bool barred = false;
    Progress progress = descend(board, NARROW_REACH, margin, &barred, moves);
    /* The way through a barrier may be far from the diagonal. */
    return progress == SEARCHING && barred ? descend(board, board->stride, margin, &barred, moves) : progress;
}
