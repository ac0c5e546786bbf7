#include "solvers/block_move/auto/strip_proof.h"

#include <string.h>

#include "solvers/block_move/detour_search.h"
#include "solvers/block_move/steps.h"
#include "solvers/simd.h"

enum {
    NARROW_BAND = 1,      /* words on either side of the diagonal that the first try keeps to */
    VISITS_PER_WORD = 16, /* of a strip, before its search is given up */
};

/* The places of one row that the route has come to. */
typedef struct {
    size_t row;
    Masks places[BOARD_MAX_SIDE / 64];
} RowPlaces;

static void copy_places(const Board *board, RowPlaces *to, const RowPlaces *from)
{
    memcpy(to, from, offsetof(RowPlaces, places) + board->stride * sizeof(Masks));
}

/* Steps forward down some rows. False if no place is left. */
ALWAYS_INLINE bool descend(const Board *board, RowPlaces *at, size_t rows, size_t band)
{
    const Board copy = *board;
    size_t from = at->row * copy.stride / copy.rows,
           to = (at->row + rows) * copy.stride / copy.rows + band + 1;
    from = from > band ? from - band : 0;
    to = to < copy.stride ? to : copy.stride;
    memset(at->places, 0, from * sizeof(Masks));
    memset(at->places + to, 0, (copy.stride - to) * sizeof(Masks));
    for (size_t row = at->row; row < at->row + rows; row++) {
        Masks settled = {0};
        uint64_t alive = 0;
        for (size_t word = from; word < to; word++) {
            Masks entries = masks_joined(at->places[word], forward_right(settled));
            settled = masks_any(entries) ? forward_in_word(entries, masks_at(&copy, row, word)) : entries;
            at->places[word] = forward_down(settled);
            alive |= settled.square | settled.upright;
        }
        if (!alive)
            return false;
    }
    at->row += rows;
    return true;
}

static bool descend_scalar(const Board *board, RowPlaces *at, size_t rows, size_t band)
{
    return descend(board, at, rows, band);
}

TARGET_AVX2 static bool descend_avx2(const Board *board, RowPlaces *at, size_t rows, size_t band)
{
    return descend(board, at, rows, band);
}

/* Goes forward until an obstacle or the board's end is near, and returns the strip round that. `at` is left
 * at its top. */
static Strip next_strip(const Board *board, RowPlaces *at, size_t band, size_t margin)
{
    bool (*descend_by)(const Board *, RowPlaces *, size_t, size_t) =
        simd_level() >= SIMD_AVX2 ? descend_avx2 : descend_scalar;
    RowPlaces ahead, probe;
    copy_places(board, &ahead, at);
    copy_places(board, &probe, at);
    while (probe.row + margin < board->rows - 1 && descend_by(board, &probe, margin, band)) {
        copy_places(board, at, &ahead);
        copy_places(board, &ahead, &probe);
    }
    size_t bottom = ahead.row + 2 * margin;
    return (Strip){
        .board = board, .top = at->row, .bottom = bottom + margin < board->rows ? bottom : board->rows - 1};
}

static bool too_costly(Strip strip, Effort effort, void *data)
{
    (void)data;
    return effort.visits > VISITS_PER_WORD * (strip.bottom - strip.top + 1) * strip.board->stride;
}

/* The least detour across a strip from some places, which are moved across. False if it gives up. */
static bool detour_from(Strip strip, Masks *places, int64_t *detour)
{
    Effort effort;
    bool answered = least_detour(strip, places, too_costly, NULL, &effort) == ANSWERED;
    *detour = effort.detour;
    return answered;
}

static bool detour_from_anywhere(Strip strip, int64_t *detour)
{
    Masks anywhere[BOARD_MAX_SIDE / 64];
    memset(anywhere, 0xff, strip.board->stride * sizeof(Masks));
    return detour_from(strip, anywhere, detour);
}

/* Takes `at` across a strip. True if no route crosses with less than `detour`; if -1, at all. */
static bool cross(Strip strip, RowPlaces *at, int64_t *detour)
{
    int64_t least;
    at->row = strip.bottom;
    if (strip.top == 0)
        return detour_from(strip, at->places, detour);
    if (is_last(strip))
        return detour_from(strip, at->places, detour) &&
               (*detour == 0 || (detour_from_anywhere(strip, &least) && least == *detour));
    /* Our way forward ended here, so there is nothing to prove if another goes through. */
    return detour_from_anywhere(strip, &least) && least != 0 && detour_from(strip, at->places, detour) &&
           least == *detour;
}

bool prove_by_strips(const Board *board, size_t margin, int64_t *moves)
{
    RowPlaces at = {.places = {{.flat = 1}}}, narrow;
    for (int64_t total = 0, detour;; total += detour) {
        size_t from = at.row;
        copy_places(board, &narrow, &at);
        Strip strip = next_strip(board, &narrow, NARROW_BAND, margin);
        if (is_last(strip))
            copy_places(board, &at, &narrow);
        else
            strip = next_strip(board, &at, board->stride, margin);
        bool crowded = from > 0 && strip.top == from && !is_last(strip); /* obstacle upon obstacle */
        if (crowded || !cross(strip, &at, &detour))
            return false;
        if (detour < 0 || is_last(strip)) {
            *moves = detour < 0 ? -1 : moves_with(board, total + detour);
            return true;
        }
    }
}
