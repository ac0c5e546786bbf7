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

static void copy_line(const Board *board, Line *to, const Line *from)
{
    memcpy(to, from, offsetof(Line, places) + board->stride * sizeof(Masks));
}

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
            Masks entries = masks_joined(line->places[word], glide_right(settled));
            settled = masks_any(entries) ? glide(entries, masks_at(&copy, row, word)) : entries;
            line->places[word] = glide_down(settled);
            alive |= settled.square | settled.upright;
        }
        if (!alive)
            return false;
    }
    line->row += rows;
    return true;
}

static bool sweep_scalar(const Board *board, Line *line, size_t rows, size_t reach)
{
    return sweep(board, line, rows, reach);
}

TARGET_AVX2 static bool sweep_avx2(const Board *board, Line *line, size_t rows, size_t reach)
{
    return sweep(board, line, rows, reach);
}

/* Glides until an obstacle or the board's end is near, and returns the strip round that. The line is left at
 * its top. */
static Strip approach(const Board *board, Line *line, size_t reach, size_t margin)
{
    bool (*glide_on)(const Board *, Line *, size_t, size_t) =
        simd_level() >= SIMD_AVX2 ? sweep_avx2 : sweep_scalar;
    Line ahead, scout;
    copy_line(board, &ahead, line);
    copy_line(board, &scout, line);
    while (scout.row + margin < board->rows - 1 && glide_on(board, &scout, margin, reach)) {
        copy_line(board, line, &ahead);
        copy_line(board, &ahead, &scout);
    }
    size_t bottom = ahead.row + 2 * margin;
    return (Strip){board, line->row, bottom + margin < board->rows ? bottom : board->rows - 1};
}

static bool is_tangled(Strip strip, Effort effort, void *data)
{
    (void)data;
    return effort.visits > VISITS_PER_WORD * (strip.bottom - strip.top + 1) * strip.board->stride;
}

/* The least detour across a strip from some places, which are moved across. False if it gives up. */
static bool measure(Strip strip, Masks *places, int64_t *detour)
{
    Effort effort;
    bool answered = least_detour(strip, places, is_tangled, NULL, &effort) == ANSWERED;
    *detour = effort.detour;
    return answered;
}

static bool measure_from_anywhere(Strip strip, int64_t *detour)
{
    Masks anywhere[BOARD_MAX_SIDE / 64];
    memset(anywhere, 0xff, strip.board->stride * sizeof(Masks));
    return measure(strip, anywhere, detour);
}

/* Takes the line across a strip. True if no route crosses with less than `detour`; if -1, at all. */
static bool cross(Strip strip, Line *line, int64_t *detour)
{
    int64_t least;
    line->row = strip.bottom;
    if (strip.top == 0)
        return measure(strip, line->places, detour);
    if (is_last(strip))
        return measure(strip, line->places, detour) &&
               (*detour == 0 || (measure_from_anywhere(strip, &least) && least == *detour));
    /* Our glide ended here, so there is nothing to prove if another's does not. */
    return measure_from_anywhere(strip, &least) && least != 0 && measure(strip, line->places, detour) &&
           least == *detour;
}

bool dive(const Board *board, size_t margin, int64_t *moves)
{
    Line line = {.places = {{.flat = 1}}}, narrow;
    for (int64_t total = 0, detour;; total += detour) {
        size_t from = line.row;
        copy_line(board, &narrow, &line);
        Strip strip = approach(board, &narrow, NARROW_REACH, margin);
        if (is_last(strip))
            copy_line(board, &line, &narrow);
        else
            strip = approach(board, &line, board->stride, margin);
        bool crowded = from > 0 && strip.top == from && !is_last(strip); /* obstacle upon obstacle */
        if (crowded || !cross(strip, &line, &detour))
            return false;
        if (detour < 0 || is_last(strip)) {
            *moves = detour < 0 ? -1 : moves_with(board, total + detour);
            return true;
        }
    }
}
