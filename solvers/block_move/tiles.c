#include "solvers/block_move/tiles.h"

#include "solvers/pages.h"
#include "solvers/simd.h"

bool tiling_init(Tiling *tiling, const Board *board)
{
    size_t stride = board->stride * 8 + 2, count = ((board->rows + 7) / 8 + 2) * stride;
    *tiling = (Tiling){board, pages_new(count * sizeof(Tile)), (uint32_t)stride, (uint32_t)count};
    return tiling->tiles;
}

void tiling_clear(Tiling *tiling)
{
    pages_free(tiling->tiles, tiling->count * sizeof(Tile));
}

/* A row's three masks side by side, so that one vector instruction serves them all. */
typedef uint64_t Lanes __attribute__((vector_size(32)));

/* One step of transposing 8 x 8 bytes: swaps the off-diagonal blocks that are `size` bytes a side. */
ALWAYS_INLINE void swap_blocks(Lanes rows[8], int size, uint64_t low_blocks)
{
    for (int row = 0; row < 8; row++) {
        if (row & size)
            continue;
        Lanes differing = (rows[row] >> 8 * size ^ rows[row + size]) & low_blocks;
        rows[row + size] ^= differing;
        rows[row] ^= differing << 8 * size;
    }
}

/* A strip is the eight tiles under one word of eight rows. Byte i of each row goes to tile i. */
ALWAYS_INLINE void derive(const Board *board, size_t top, size_t word, Tile *strip)
{
    Lanes rows[8];
    uint64_t cells = free_at(board, top, word), flat = flat_at(board, top, word);
    for (size_t row = 0; row < 8; row++) {
        uint64_t cells_below = free_at(board, top + row + 1, word),
                 flat_below = flat_at(board, top + row + 1, word);
        rows[row] = (Lanes){flat, cells & cells_below, flat & flat_below};
        cells = cells_below;
        flat = flat_below;
    }
    swap_blocks(rows, 4, UINT64_C(0x00000000ffffffff));
    swap_blocks(rows, 2, UINT64_C(0x0000ffff0000ffff));
    swap_blocks(rows, 1, UINT64_C(0x00ff00ff00ff00ff));
    for (size_t i = 0; i < 8; i++) {
        strip[i].open = (Masks){rows[i][0], rows[i][1], rows[i][2]};
        strip[i].derived = true;
    }
}

ALWAYS_INLINE void surround(Tiling *tiling, uint32_t tile)
{
    static const int steps[][2] = {{0, 0}, {-8, 0}, {8, 0}, {0, -1}, {0, 1}};
    const Board *board = tiling->board;
    size_t top = (size_t)(tile / tiling->stride - 1) * 8, word = (tile % tiling->stride - 1) / 8;
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        size_t its_top = top + (size_t)steps[i][0], its_word = word + (size_t)steps[i][1];
        if (its_top >= board->rows || its_word >= board->stride)
            continue;
        Tile *strip = &tiling->tiles[tile_of(tiling, its_top, its_word * 64)];
        if (!strip->derived)
            derive(board, its_top, its_word, strip);
    }
    Tile *strip = &tiling->tiles[tile_of(tiling, top, word * 64)];
    for (size_t i = 0; i < 8; i++)
        strip[i].surrounded = true;
}

TARGET_AVX2 static void surround_avx2(Tiling *tiling, uint32_t tile)
{
    surround(tiling, tile);
}

void tiling_surround(Tiling *tiling, uint32_t tile)
{
    if (simd_level() >= SIMD_AVX2)
        surround_avx2(tiling, tile);
    else
        surround(tiling, tile);
}
