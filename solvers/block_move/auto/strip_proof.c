#include "solvers/block_move/auto/strip_proof.h"

#include <string.h>
#include <sys/param.h>

#include "solvers/block_move/auto/descent.h"
#include "solvers/block_move/detour_search.h"

enum {
    LAP = MOST_ROWS_AT_ONCE / 2, /* rows between two copies of a descent */
    BAND_GROWTH = 4,
    VISITS_TO_PREPARE = 3, /* what a strip's word costs before any visit */
    VISITS_PER_WORD = 8,   /* of a strip, before its search is given up */
};

/* Rows on either side of an obstacle: from the least, by fours. */
enum { LEAST_MARGIN = 2, MARGIN = 8, MARGIN_AT_THE_GOAL = LAP };

typedef struct {
    const Board *board;
    size_t visits_left;
    int64_t detour; /* down to `at`, or -1 if there is no route */
    Descent *at;
} Proof;

/* The row in which steps forward end, or the board's last. `at` is brought to within two laps of it. */
static size_t find_obstacle(const Board *board, Descent *at, size_t band)
{
    Descent ahead, probe;
    descent_copy(board, &ahead, at);
    descent_copy(board, &probe, at);
    size_t last = board->rows - 1;
    while (descend(board, &probe, MIN(probe.row + LAP, last), band) && probe.row < last) {
        descent_copy(board, at, &ahead);
        descent_copy(board, &ahead, &probe);
    }
    return probe.row;
}

/* The least detour across a strip from some places, which are moved across. False if it gives up. */
static bool detour_from(Proof *proof, Strip strip, Masks *places, int64_t *detour)
{
    size_t words = (strip.bottom - strip.top + 1) * strip.board->stride;
    if (VISITS_TO_PREPARE * words > proof->visits_left)
        return false;
    proof->visits_left -= VISITS_TO_PREPARE * words;
    Effort effort;
    SearchState state =
        least_detour(strip, places, MIN(VISITS_PER_WORD * words, proof->visits_left), &effort);
    /* Where one strip is too costly, so is the next. */
    proof->visits_left -= state == ANSWERED ? MIN(effort.visits, proof->visits_left) : proof->visits_left;
    *detour = effort.detour;
    return state == ANSWERED;
}

/* Takes the route on from the top of a strip, provided that no route crosses that with less detour. */
static bool cross(Proof *proof, Strip strip, Descent *top)
{
    int64_t least = 0, ours = -1;
    Masks anywhere[BOARD_MAX_SIDE / 64];
    memset(anywhere, 0xff, strip.board->stride * sizeof(Masks));
    bool first = strip.top == 0; /* every route enters it as ours does */
    /* Our way forward ended here, so there is nothing to prove if another goes through. */
    if (!first && (!detour_from(proof, strip, anywhere, &least) || (least == 0 && !is_last(strip))))
        return false;
    if (least >= 0 && (!detour_from(proof, strip, top->places, &ours) || (!first && ours != least)))
        return false;
    proof->detour = ours < 0 ? -1 : proof->detour + ours;
    top->row = strip.bottom;
    descent_copy(proof->board, proof->at, top);
    return true;
}

static bool cross_obstacle(Proof *proof, const Descent *near, size_t obstacle, size_t band)
{
    const Board *board = proof->board;
    size_t last = board->rows - 1, widest = obstacle + MARGIN < last ? MARGIN : MARGIN_AT_THE_GOAL;
    for (size_t margin = LEAST_MARGIN; margin <= widest; margin *= 4) {
        Strip strip = {.board = board,
                       .top = obstacle - MIN(margin, obstacle - near->row),
                       .bottom = MIN(obstacle + margin, last)};
        Descent top;
        descent_copy(board, &top, near);
        descend(board, &top, strip.top, band);
        if (cross(proof, strip, &top))
            return true;
    }
    return false;
}

/* Most obstacles only fill a narrow band, and most that cross the board have a gap in one. So one is worth a
 * strip as soon as a wider band gets no further, and again when the band is the whole board. */
static bool pass_obstacle(Proof *proof)
{
    const Board *board = proof->board;
    for (size_t band = 1, before = SIZE_MAX, tried = SIZE_MAX;; band *= BAND_GROWTH) {
        Descent near;
        descent_copy(board, &near, proof->at);
        size_t obstacle = find_obstacle(board, &near, band);
        bool whole = band >= board->stride, firm = obstacle == before || obstacle == board->rows - 1;
        if (whole || (firm && obstacle != tried)) {
            bool crossed = cross_obstacle(proof, &near, obstacle, band);
            if (crossed || whole || !proof->visits_left)
                return crossed;
            tried = obstacle;
        }
        before = obstacle;
    }
}

bool prove_by_strips(const Board *board, size_t most_visits, int64_t *moves)
{
    Descent at; /* clearing it all would cost a small board more than its proof */
    memset(&at, 0, offsetof(Descent, places) + board->stride * sizeof(Masks));
    at.places[0].flat = 1;
    Proof proof = {.board = board, .visits_left = most_visits, .at = &at};
    do {
        if (!pass_obstacle(&proof))
            return false;
    } while (proof.detour >= 0 && at.row < board->rows - 1);
    *moves = moves_with(board, proof.detour);
    return true;
}
