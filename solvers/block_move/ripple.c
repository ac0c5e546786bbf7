#include "solvers/block_move/ripple.h"

#include <stdlib.h>

#include "solvers/block_move/masks.h"

enum { PIECES_PER_WINDOW = 9 };

static Front *front_new(size_t capacity)
{
    Front *front = malloc(sizeof *front + capacity * sizeof(Piece));
    if (front)
        *front = (Front){.capacity = capacity};
    return front;
}

/* The part of a piece that lies in each block of its window: the tile nearest to the middle. */
ALWAYS_INLINE void unfold(const Piece *piece, Patch patches[4])
{
    for (int i = 0; i < 4; i++)
        for (int half = 0; half < 2; half++)
            patches[i].halves[half] = piece->poses.halves[half] & PATCH_TILES[3 - i];
}

/* Hands each of the marked tiles of a window to the piece of the next frontier that it belongs to. */
ALWAYS_INLINE void pass_on(Ripple *ripple, uint32_t from, const Window *poses, bool wide)
{
    Patch patches[4];
    window_to_patches(poses, patches, wide);
    Piece *pieces = ripple->next->pieces;
    uint32_t count = (uint32_t)ripple->next->count, stride = ripple->quilt.stride;
    for (uint32_t tiles = window_tiles(poses); tiles; tiles &= tiles - 1) {
        uint32_t row = (uint32_t)__builtin_ctz(tiles) % 8, col = (uint32_t)__builtin_ctz(tiles) / 8;
        uint32_t window = from + ((row + 1) / 2 - 1) * stride + (col + 1) / 2 - 1;
        /* Whether the piece is new is a coin toss, so an empty one is always made, and kept by arithmetic. */
        pieces[count] = (Piece){.window = window};
        uint32_t place = ripple->places[window] < count ? ripple->places[window] : count;
        place = ripple->places[window] = pieces[place].window == window ? place : count;
        count += place == count;
        for (int half = 0; half < 2; half++)
            pieces[place].poses.halves[half] |=
                patches[row / 2 * 2 + col / 2].halves[half] & PATCH_TILES[row % 2 * 2 + col % 2];
    }
    ripple->next->count = count;
}

/* Where the robot fits in a window, targets included, and where a piece starts in it. */
ALWAYS_INLINE void set_out(const Piece *piece, Block *const blocks[4], Window *room, Window *poses, bool wide)
{
    Patch patches[4];
    for (int i = 0; i < 4; i++)
        for (int half = 0; half < 2; half++)
            patches[i].halves[half] = blocks[i]->fits.halves[half] | blocks[i]->seen.halves[half];
    window_from_patches(room, patches, wide);
    unfold(piece, patches);
    window_from_patches(poses, patches, wide);
}

ALWAYS_INLINE bool meets_target(const Patch patches[4], Block *const blocks[4])
{
    Lanes met = {0};
    for (int i = 0; i < 4; i++)
        for (int half = 0; half < 2; half++)
            met |= patches[i].halves[half] & ~blocks[i]->fits.halves[half];
    return lanes_any(&met);
}

/* Makes a leap over again, move by move, to learn when it met the target. */
static void time_meeting(Ripple *ripple, const Piece *piece, Block *const blocks[4])
{
    Window room, poses;
    Patch reached[4];
    set_out(piece, blocks, &room, &poses, false);
    int64_t moves = ripple->front->moves + ripple->beyond;
    do {
        window_move(&poses, &room, false);
        window_to_patches(&poses, reached, false);
        moves++;
    } while (!meets_target(reached, blocks));
    if (ripple->answer < 0 || moves < ripple->answer)
        ripple->answer = moves;
}

ALWAYS_INLINE void leap(Ripple *ripple, const Piece *piece, bool wide)
{
    Block *blocks[4];
    quilt_window(&ripple->quilt, piece->window, blocks);
    Window room, poses;
    set_out(piece, blocks, &room, &poses, wide);
    for (int move = 1; move < LEAP; move++)
        window_move(&poses, &room, wide);
    Window sooner = poses;
    window_move(&poses, &room, wide);

    Patch reached[4], seen[4];
    window_to_patches(&poses, reached, wide);
    bool met = meets_target(reached, blocks);
    for (int i = 0; i < 4; i++)
        for (int half = 0; half < 2; half++) {
            seen[i].halves[half] = blocks[i]->seen.halves[half];
            blocks[i]->seen.halves[half] |= reached[i].halves[half];
        }
    Window old;
    window_from_patches(&old, seen, wide);
    for (int i = 0; i < 4; i++) {
        poses.flat[i] &= ~(sooner.flat[i] | old.flat[i]);
        poses.upright[i] &= ~(sooner.upright[i] | old.upright[i]);
    }
    pass_on(ripple, piece->window, &poses, wide);
    if (met)
        time_meeting(ripple, piece, blocks);
}

/* Whether every pose of a piece is out of bounds. None is over 8 rows and 8 columns from the middle. */
ALWAYS_INLINE bool has_strayed(const Ripple *ripple, const Piece *piece)
{
    const Quilt *quilt = &ripple->quilt;
    int64_t rows = (int64_t)quilt->board->rows, row = (int64_t)(piece->window / quilt->stride) * PATCH_SIDE;
    int64_t cols = (int64_t)quilt->board->cols, col = (int64_t)(piece->window % quilt->stride) * PATCH_SIDE;
    int64_t covered = ripple->end == FROM_START ? row + col : rows + cols - (row + col);
    return ripple->front->moves - (covered + PATCH_SIDE) > ripple->bounds.detour ||
           llabs(row * cols - col * rows) > (ripple->bounds.lane + LEAP) * (rows + cols);
}

ALWAYS_INLINE Progress advance(Ripple *ripple, size_t visits, bool wide)
{
    for (size_t until = ripple->visits + visits; ripple->answer < 0 && ripple->front->count;) {
        Front *front = ripple->front;
        if (ripple->visits >= until)
            return SEARCHING;
        if (ripple->next->capacity <= PIECES_PER_WINDOW * front->count) {
            free(ripple->next);
            if (!(ripple->next = front_new(2 * PIECES_PER_WINDOW * front->count)))
                return OUT_OF_MEMORY;
        }
        ripple->next->moves = front->moves + LEAP;
        ripple->next->count = 0;
        for (size_t i = 0; i < front->count; i++)
            if (!has_strayed(ripple, &front->pieces[i]))
                leap(ripple, &front->pieces[i], wide);
        ripple->visits += front->count;
        ripple->front = ripple->next;
        ripple->next = front;
    }
    return ANSWERED;
}

TARGET_AVX2 static Progress advance_avx2(Ripple *ripple, size_t visits)
{
    return advance(ripple, visits, true);
}

TARGET_AVX512 static Progress advance_avx512(Ripple *ripple, size_t visits)
{
    return advance(ripple, visits, true);
}

Progress ripple_advance(Ripple *ripple, size_t visits)
{
    SimdLevel level = simd_level();
    return level == SIMD_AVX512 ? advance_avx512(ripple, visits)
           : level == SIMD_AVX2 ? advance_avx2(ripple, visits)
                                : advance(ripple, visits, false);
}

typedef enum { LOOK, MAKE_SEEN, MAKE_TARGET } Marking;

/* Says whether the search had been to any of the frontier. */
static bool mark(Quilt *quilt, const Front *front, Marking marking)
{
    Lanes passed = {0};
    for (const Piece *piece = front->pieces; piece < front->pieces + front->count; piece++) {
        Block *blocks[4];
        Patch poses[4];
        quilt_window(quilt, piece->window, blocks);
        unfold(piece, poses);
        for (int i = 0; i < 4; i++)
            for (int half = 0; half < 2; half++) {
                passed |= poses[i].halves[half] & blocks[i]->fits.halves[half] & blocks[i]->seen.halves[half];
                if (marking != LOOK)
                    blocks[i]->seen.halves[half] |= poses[i].halves[half];
                if (marking == MAKE_TARGET)
                    blocks[i]->fits.halves[half] &= ~poses[i].halves[half];
            }
    }
    return lanes_any(&passed);
}

/* Earlier targets lie behind the new one, and can stay. */
bool ripple_aim(Ripple *ripple, const Front *target)
{
    if (mark(&ripple->quilt, target, LOOK))
        return false;
    mark(&ripple->quilt, target, MAKE_TARGET);
    ripple->beyond = target->moves;
    return true;
}

static void add_pose(Front *front, const Quilt *quilt, size_t row, size_t col, bool flat)
{
    Masks fits = masks_at(quilt->board, row, col / 64);
    if (!((flat ? fits.flat : fits.upright) >> col % 64 & 1))
        return;
    Piece *piece = &front->pieces[front->count++];
    *piece = (Piece){.window = window_round(quilt, row, col)};
    PATCH_ROW(piece->poses, row % PATCH_SIDE) = 1U << (col % PATCH_SIDE + (flat ? 0 : PATCH_SIDE));
}

bool ripple_init(Ripple *ripple, const Board *board, End end, Bounds bounds)
{
    *ripple = (Ripple){end, bounds, .front = front_new(2), .next = front_new(2), .answer = -1};
    Quilt *quilt = &ripple->quilt;
    if (!ripple->front || !ripple->next || !quilt_init(quilt, board) ||
        !(ripple->places = calloc(quilt->count, sizeof *ripple->places)))
        return false;
    Front *start = end == FROM_START ? ripple->front : ripple->next,
          *goal = end == FROM_START ? ripple->next : ripple->front;
    add_pose(start, quilt, 0, 0, true);
    add_pose(goal, quilt, board->rows - 1, board->cols - 2, true);
    add_pose(goal, quilt, board->rows - 2, board->cols - 1, false);
    mark(quilt, ripple->front, MAKE_SEEN);
    if (!ripple_aim(ripple, ripple->next))
        ripple->answer = 0;
    return true;
}

void ripple_clear(Ripple *ripple)
{
    quilt_clear(&ripple->quilt);
    free(ripple->front);
    free(ripple->next);
    free(ripple->places);
}
