#include "solvers/block_move/auto/vector_bfs.h"

#include <stdlib.h>
#include <sys/param.h>

#include "solvers/block_move/masks.h"

enum {
    PIECES_PER_WINDOW = 9,
    MOVES_PER_CHECK = 4 * MOVES_PER_LEAP, /* of the bounds */
    BATCH = 32, /* pieces that leap before any is handed on, which takes branches that are hard to predict */
    PIECES_PER_WORD = 64 / GROUPS_PER_SHARES,
};

static Pieces *frontier_new(size_t capacity)
{
    Pieces *frontier = malloc(sizeof *frontier + capacity * sizeof(Piece));
    if (frontier)
        *frontier = (Pieces){.capacity = capacity};
    return frontier;
}

/* Before a leap in a window that is not plain: prepares it, and tries whether the piece meets a target. */
static void look_closely(VectorBfs *bfs, const Piece *piece)
{
    window_prepare(&bfs->grid, piece->window);
    if (window_is_plain(&bfs->grid, piece->window))
        return;
    Ground ground = ground_at(&bfs->grid, piece->window, false);
    Window fits = window_from_sides(ground.fits), seen = window_from_sides(ground.seen),
           poses = window_of(piece);
    Window with_targets = window_joined(&fits, &seen);
    for (int moves = 1; moves <= MOVES_PER_LEAP; moves++) {
        poses = window_moved(&poses, &with_targets, false);
        Rows met = (poses.flat & ~fits.flat) | (poses.upright & ~fits.upright);
        int64_t total = bfs->frontier->moves + moves + bfs->beyond;
        if (rows_any(&met) && (bfs->answer < 0 || total < bfs->answer))
            bfs->answer = total;
    }
}

/* Adds the filled groups of some pieces' shares to the next frontier. A window's note is the number of its
 * newest piece, counted from the start of the search, so the notes of earlier frontiers need no clearing. */
ALWAYS_INLINE void hand_on(VectorBfs *bfs, const Piece *from, const Shares *shares, uint64_t filled)
{
    Piece *next = bfs->next->pieces;
    uint32_t count = (uint32_t)bfs->next->count, made = bfs->made, *notes = bfs->grid.notes;
    for (; filled; filled &= filled - 1) {
        unsigned bit = (unsigned)__builtin_ctzll(filled);
        unsigned i = bit / GROUPS_PER_SHARES, group = bit % GROUPS_PER_SHARES;
        uint32_t window = from[i].window + bfs->offsets[group];
        /* Whether the piece is new is a coin toss, so an empty one is always made, and kept by arithmetic. */
        next[count] = (Piece){.window = window};
        uint32_t slot = MIN(notes[window] - made, count);
        notes[window] = made + slot;
        count += slot == count;
        next[slot].groups[1 - group % 2] |= shares[i].groups[group]; /* pieces lie one group off the window */
    }
    bfs->next->count = count;
}

/* Where the bits for a piece's shares begin, in their word. */
static size_t first_bit(size_t piece)
{
    return piece % PIECES_PER_WORD * GROUPS_PER_SHARES;
}

ALWAYS_INLINE void leap_batch(VectorBfs *bfs, const Piece *pieces, size_t count, bool wide)
{
    const TileGrid grid = bfs->grid;
    Shares shares[BATCH];
    uint64_t filled[BATCH / PIECES_PER_WORD] = {0};
    for (size_t i = 0; i < count; i++)
        if (!window_is_plain(&grid, pieces[i].window))
            look_closely(bfs, &pieces[i]);
    for (size_t i = 0; i + 1 < count; i += 2)
        filled[i / PIECES_PER_WORD] |= leap(&grid, pieces + i, 2, shares + i, wide) << first_bit(i);
    if (count % 2)
        filled[count / PIECES_PER_WORD] |= leap(&grid, pieces + count - 1, 1, shares + count - 1, wide)
                                           << first_bit(count - 1);
    for (size_t i = 0; i < count; i += PIECES_PER_WORD)
        hand_on(bfs, pieces + i, shares + i, filled[i / PIECES_PER_WORD]);
}

/* Drops the pieces that are wholly out of bounds. No pose is over 4 rows and 4 columns from the middle. */
static void keep_in_bounds(VectorBfs *bfs)
{
    Pieces *frontier = bfs->frontier;
    int64_t rows = (int64_t)bfs->grid.board->rows, cols = (int64_t)bfs->grid.board->cols;
    uint32_t stride = (uint32_t)bfs->grid.stride;
    size_t kept = 0;
    for (size_t i = 0; i < frontier->count; i++) {
        Piece piece = frontier->pieces[kept] = frontier->pieces[i];
        int64_t row = (int64_t)(piece.window / stride) * TILE_SIDE,
                col = (int64_t)(piece.window % stride) * TILE_SIDE;
        int64_t covered = bfs->end == FROM_START ? row + col : rows + cols - (row + col);
        kept += frontier->moves - (covered + TILE_SIDE) <= bfs->bounds.detour &&
                llabs(row * cols - col * rows) <= (bfs->bounds.band + TILE_SIDE / 2) * (rows + cols);
    }
    frontier->count = kept;
}

ALWAYS_INLINE SearchState advance(VectorBfs *bfs, size_t pieces, bool wide)
{
    for (size_t until = bfs->made + pieces; bfs->answer < 0 && bfs->frontier->count;) {
        Pieces *frontier = bfs->frontier;
        if (bfs->made >= until)
            return SEARCHING;
        if (bfs->next->capacity <= PIECES_PER_WINDOW * frontier->count) {
            free(bfs->next);
            if (!(bfs->next = frontier_new(2 * PIECES_PER_WINDOW * frontier->count)))
                return OUT_OF_MEMORY;
        }
        if (frontier->moves % MOVES_PER_CHECK == 0 && bfs->bounds.detour < INT64_MAX)
            keep_in_bounds(bfs);
        bfs->next->moves = frontier->moves + MOVES_PER_LEAP;
        bfs->next->count = 0;
        for (size_t i = 0; i < frontier->count; i += BATCH)
            leap_batch(bfs, frontier->pieces + i, MIN(frontier->count - i, BATCH), wide);
        bfs->made += (uint32_t)bfs->next->count;
        bfs->frontier = bfs->next;
        bfs->next = frontier;
    }
    return ANSWERED;
}

TARGET_AVX2 static SearchState advance_avx2(VectorBfs *bfs, size_t pieces)
{
    return advance(bfs, pieces, true);
}

TARGET_AVX512 static SearchState advance_avx512(VectorBfs *bfs, size_t pieces)
{
    return advance(bfs, pieces, true);
}

SearchState vector_bfs_advance(VectorBfs *bfs, size_t pieces)
{
    SimdLevel level = simd_level();
    return level == SIMD_AVX512 ? advance_avx512(bfs, pieces)
           : level == SIMD_AVX2 ? advance_avx2(bfs, pieces)
                                : advance(bfs, pieces, false);
}

typedef enum { LOOK, MAKE_SEEN, MAKE_TARGET } Marking;

/* Says whether the search had been to any of the frontier. */
static bool mark(const TileGrid *grid, const Pieces *frontier, Marking marking)
{
    Side passed = {0};
    for (const Piece *piece = frontier->pieces; piece < frontier->pieces + frontier->count; piece++) {
        window_prepare(grid, piece->window);
        Window window = window_of(piece);
        Side sides[2];
        window_to_sides(&window, sides);
        for (size_t i = 0; i < 4; i++) {
            Tile *tile = &grid->tiles[piece->window + i / 2 * grid->stride + i % 2];
            TilePoses poses = sides[i % 2].tiles[i / 2];
            passed.tiles[0] |= poses & tile->fits & tile->seen;
            if (marking != LOOK)
                tile->seen |= poses;
            if (marking == MAKE_TARGET) {
                tile->fits &= ~poses;
                grid->states[tile - grid->tiles] = HAS_TARGET;
            }
        }
    }
    return rows_any(&passed.rows);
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
    size_t down = (row + TILE_SIDE / 2) % TILE_SIDE, across = (col + TILE_SIDE / 2) % TILE_SIDE;
    Piece *piece = &frontier->pieces[frontier->count++];
    *piece = (Piece){.window = window_around(grid, row, col)};
    piece->groups[down / 4] = UINT64_C(1) << (down % 4 * 16 + across + (flat ? 0 : TILE_SIDE));
}

bool vector_bfs_init(VectorBfs *bfs, TileGrid grid, End end, Bounds bounds)
{
    *bfs = (VectorBfs){.end = end,
                       .bounds = bounds,
                       .grid = grid,
                       .frontier = frontier_new(2),
                       .next = frontier_new(2),
                       .made = 1,
                       .answer = -1};
    if (!bfs->frontier || !bfs->next)
        return false;
    static const int down[] = {-1, 0, 0, 1};
    for (int group = 0; group < GROUPS_PER_SHARES; group++)
        bfs->offsets[group] = (uint32_t)(down[group % 4] * (int)grid.stride + group / 4 - 1);
    Pieces *start = end == FROM_START ? bfs->frontier : bfs->next,
           *goal = end == FROM_START ? bfs->next : bfs->frontier;
    add_pose(start, &grid, 0, 0, true);
    add_pose(goal, &grid, grid.board->rows - 1, grid.board->cols - 2, true);
    add_pose(goal, &grid, grid.board->rows - 2, grid.board->cols - 1, false);
    mark(&grid, bfs->frontier, MAKE_SEEN);
    if (!vector_bfs_aim(bfs, bfs->next))
        bfs->answer = 0;
    return true;
}

void vector_bfs_clear(VectorBfs *bfs)
{
    free(bfs->frontier);
    free(bfs->next);
}
