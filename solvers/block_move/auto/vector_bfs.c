#include "solvers/block_move/auto/vector_bfs.h"

#include <stdlib.h>

#include "solvers/block_move/masks.h"

enum { PIECES_PER_QUAD = 9 };

static Pieces *frontier_new(size_t capacity)
{
    Pieces *frontier = malloc(sizeof *frontier + capacity * sizeof(Piece));
    if (frontier)
        *frontier = (Pieces){.capacity = capacity};
    return frontier;
}

/* The part of a piece that lies in each tile of its quad: the subtile nearest to the middle.
 *
 *   piece     quad
 *             . . . .
 *   a b       . d c .
 *   c d       . b a .
 *             . . . .
 */
ALWAYS_INLINE void unfold(const Piece *piece, TilePoses parts[4])
{
    for (int i = 0; i < 4; i++)
        for (int half = 0; half < 2; half++)
            parts[i].halves[half] = piece->poses.halves[half] & SUBTILES[3 - i];
}

/* Hands each of the occupied subtiles of a quad to the piece of the next frontier that it belongs to. */
ALWAYS_INLINE void add_to_next(VectorBfs *bfs, uint32_t from, const QuadPoses *poses, bool wide)
{
    TilePoses parts[4];
    quad_to_tiles(poses, parts, wide);
    Piece *pieces = bfs->next->pieces;
    uint32_t count = (uint32_t)bfs->next->count, stride = bfs->grid.stride;
    for (uint32_t subtiles = occupied_subtiles(poses); subtiles; subtiles &= subtiles - 1) {
        uint32_t row = (uint32_t)__builtin_ctz(subtiles) % 8, col = (uint32_t)__builtin_ctz(subtiles) / 8;
        uint32_t quad = from + ((row + 1) / 2 - 1) * stride + (col + 1) / 2 - 1;
        /* Whether the piece is new is a coin toss, so an empty one is always made, and kept by arithmetic. */
        pieces[count] = (Piece){.quad = quad};
        uint32_t slot = bfs->slots[quad] < count ? bfs->slots[quad] : count;
        slot = bfs->slots[quad] = pieces[slot].quad == quad ? slot : count;
        count += slot == count;
        for (int half = 0; half < 2; half++)
            pieces[slot].poses.halves[half] |=
                parts[row / 2 * 2 + col / 2].halves[half] & SUBTILES[row % 2 * 2 + col % 2];
    }
    bfs->next->count = count;
}

/* Where the robot fits in a quad, targets included, and where a piece starts in it. */
ALWAYS_INLINE void load_quad(const Piece *piece, Tile *const tiles[4], QuadPoses *fits, QuadPoses *poses,
                             bool wide)
{
    TilePoses parts[4];
    for (int i = 0; i < 4; i++)
        for (int half = 0; half < 2; half++)
            parts[i].halves[half] = tiles[i]->fits.halves[half] | tiles[i]->seen.halves[half];
    quad_from_tiles(fits, parts, wide);
    unfold(piece, parts);
    quad_from_tiles(poses, parts, wide);
}

ALWAYS_INLINE bool meets_target(const TilePoses parts[4], Tile *const tiles[4])
{
    Vector met = {0};
    for (int i = 0; i < 4; i++)
        for (int half = 0; half < 2; half++)
            met |= parts[i].halves[half] & ~tiles[i]->fits.halves[half];
    return vector_any(&met);
}

/* Makes a leap over again, move by move, to learn when it met the target. */
static void count_moves_to_target(VectorBfs *bfs, const Piece *piece, Tile *const tiles[4])
{
    QuadPoses fits, poses;
    TilePoses reached[4];
    load_quad(piece, tiles, &fits, &poses, false);
    int64_t moves = bfs->frontier->moves + bfs->beyond;
    do {
        quad_move(&poses, &fits, false);
        quad_to_tiles(&poses, reached, false);
        moves++;
    } while (!meets_target(reached, tiles));
    if (bfs->answer < 0 || moves < bfs->answer)
        bfs->answer = moves;
}

ALWAYS_INLINE void leap(VectorBfs *bfs, const Piece *piece, bool wide)
{
    Tile *tiles[4];
    quad_tiles(&bfs->grid, piece->quad, tiles);
    QuadPoses fits, poses;
    load_quad(piece, tiles, &fits, &poses, wide);
    for (int move = 1; move < MOVES_PER_LEAP; move++)
        quad_move(&poses, &fits, wide);
    QuadPoses sooner = poses;
    quad_move(&poses, &fits, wide);

    TilePoses reached[4], seen[4];
    quad_to_tiles(&poses, reached, wide);
    bool met = meets_target(reached, tiles);
    for (int i = 0; i < 4; i++)
        for (int half = 0; half < 2; half++) {
            seen[i].halves[half] = tiles[i]->seen.halves[half];
            tiles[i]->seen.halves[half] |= reached[i].halves[half];
        }
    QuadPoses old;
    quad_from_tiles(&old, seen, wide);
    for (int i = 0; i < 4; i++) {
        poses.flat[i] &= ~(sooner.flat[i] | old.flat[i]);
        poses.upright[i] &= ~(sooner.upright[i] | old.upright[i]);
    }
    add_to_next(bfs, piece->quad, &poses, wide);
    if (met)
        count_moves_to_target(bfs, piece, tiles);
}

/* Whether every pose of a piece is out of bounds. None is over 8 rows and 8 columns from the middle. */
ALWAYS_INLINE bool out_of_bounds(const VectorBfs *bfs, const Piece *piece)
{
    const TileGrid *grid = &bfs->grid;
    int64_t rows = (int64_t)grid->board->rows, row = (int64_t)(piece->quad / grid->stride) * TILE_SIDE;
    int64_t cols = (int64_t)grid->board->cols, col = (int64_t)(piece->quad % grid->stride) * TILE_SIDE;
    int64_t covered = bfs->end == FROM_START ? row + col : rows + cols - (row + col);
    return bfs->frontier->moves - (covered + TILE_SIDE) > bfs->bounds.detour ||
           llabs(row * cols - col * rows) > (bfs->bounds.band + MOVES_PER_LEAP) * (rows + cols);
}

ALWAYS_INLINE SearchState advance(VectorBfs *bfs, size_t visits, bool wide)
{
    for (size_t until = bfs->visits + visits; bfs->answer < 0 && bfs->frontier->count;) {
        Pieces *frontier = bfs->frontier;
        if (bfs->visits >= until)
            return SEARCHING;
        if (bfs->next->capacity <= PIECES_PER_QUAD * frontier->count) {
            free(bfs->next);
            if (!(bfs->next = frontier_new(2 * PIECES_PER_QUAD * frontier->count)))
                return OUT_OF_MEMORY;
        }
        bfs->next->moves = frontier->moves + MOVES_PER_LEAP;
        bfs->next->count = 0;
        for (size_t i = 0; i < frontier->count; i++)
            if (!out_of_bounds(bfs, &frontier->pieces[i]))
                leap(bfs, &frontier->pieces[i], wide);
        bfs->visits += frontier->count;
        bfs->frontier = bfs->next;
        bfs->next = frontier;
    }
    return ANSWERED;
}

TARGET_AVX2 static SearchState advance_avx2(VectorBfs *bfs, size_t visits)
{
    return advance(bfs, visits, true);
}

TARGET_AVX512 static SearchState advance_avx512(VectorBfs *bfs, size_t visits)
{
    return advance(bfs, visits, true);
}

SearchState vector_bfs_advance(VectorBfs *bfs, size_t visits)
{
    SimdLevel level = simd_level();
    return level == SIMD_AVX512 ? advance_avx512(bfs, visits)
           : level == SIMD_AVX2 ? advance_avx2(bfs, visits)
                                : advance(bfs, visits, false);
}

typedef enum { LOOK, MAKE_SEEN, MAKE_TARGET } Marking;

/* Says whether the search had been to any of the frontier. */
static bool mark(TileGrid *grid, const Pieces *frontier, Marking marking)
{
    Vector passed = {0};
    for (const Piece *piece = frontier->pieces; piece < frontier->pieces + frontier->count; piece++) {
        Tile *tiles[4];
        TilePoses poses[4];
        quad_tiles(grid, piece->quad, tiles);
        unfold(piece, poses);
        for (int i = 0; i < 4; i++)
            for (int half = 0; half < 2; half++) {
                passed |= poses[i].halves[half] & tiles[i]->fits.halves[half] & tiles[i]->seen.halves[half];
                if (marking != LOOK)
                    tiles[i]->seen.halves[half] |= poses[i].halves[half];
                if (marking == MAKE_TARGET)
                    tiles[i]->fits.halves[half] &= ~poses[i].halves[half];
            }
    }
    return vector_any(&passed);
}

/* Earlier targets lie behind the new one, and can stay. */
bool vector_bfs_aim(VectorBfs *bfs, const Pieces *target)
{
    if (mark(&bfs->grid, target, LOOK))
        return false;
    mark(&bfs->grid, target, MAKE_TARGET);
    bfs->beyond = target->moves;
    return true;
}

static void add_pose(Pieces *frontier, const TileGrid *grid, size_t row, size_t col, bool flat)
{
    Masks fits = masks_at(grid->board, row, col / 64);
    if (!((flat ? fits.flat : fits.upright) >> col % 64 & 1))
        return;
    Piece *piece = &frontier->pieces[frontier->count++];
    *piece = (Piece){.quad = quad_around(grid, row, col)};
    TILE_ROW(piece->poses, row % TILE_SIDE) = 1U << (col % TILE_SIDE + (flat ? 0 : TILE_SIDE));
}

bool vector_bfs_init(VectorBfs *bfs, const Board *board, End end, Bounds bounds)
{
    *bfs = (VectorBfs){
        .end = end, .bounds = bounds, .frontier = frontier_new(2), .next = frontier_new(2), .answer = -1};
    TileGrid *grid = &bfs->grid;
    if (!bfs->frontier || !bfs->next || !tile_grid_init(grid, board) ||
        !(bfs->slots = calloc(grid->count, sizeof *bfs->slots)))
        return false;
    Pieces *start = end == FROM_START ? bfs->frontier : bfs->next,
           *goal = end == FROM_START ? bfs->next : bfs->frontier;
    add_pose(start, grid, 0, 0, true);
    add_pose(goal, grid, board->rows - 1, board->cols - 2, true);
    add_pose(goal, grid, board->rows - 2, board->cols - 1, false);
    mark(grid, bfs->frontier, MAKE_SEEN);
    if (!vector_bfs_aim(bfs, bfs->next))
        bfs->answer = 0;
    return true;
}

void vector_bfs_clear(VectorBfs *bfs)
{
    tile_grid_clear(&bfs->grid);
    free(bfs->frontier);
    free(bfs->next);
    free(bfs->slots);
}
