#include "solvers/block_move/auto/tile_grid.h"

#include <stdlib.h>

#include "solvers/block_move/masks.h"
#include "solvers/pages.h"

enum { TILES_PER_WORD = 64 / TILE_SIDE };

bool tile_grid_init(TileGrid *grid, const Board *board)
{
    size_t stride = board->stride * TILES_PER_WORD + 2, count = (board->rows / TILE_SIDE + 3) * stride;
    *grid = (TileGrid){.board = board,
                       .tiles = pages_new(count * sizeof(Tile)),
                       .prepared = calloc(count, sizeof(bool)),
                       .stride = (uint32_t)stride,
                       .count = (uint32_t)count};
    return grid->tiles && grid->prepared;
}

void tile_grid_clear(TileGrid *grid)
{
    pages_free(grid->tiles, grid->count * sizeof(Tile));
    free(grid->prepared);
}

/* Prepares all the tiles that share the board's words with this one. With a letter for 16 bits of a row:
 *
 *   flat      a b c d
 *   upright   e f g h
 *   tiles     ae bf cg dh
 */
void tile_prepare(TileGrid *grid, uint32_t tile)
{
    const Board board = *grid->board;
    size_t top = ((size_t)(tile / grid->stride) - 1) * TILE_SIDE,
           word = ((size_t)(tile % grid->stride) - 1) / TILES_PER_WORD;
    grid->prepared[tile] = true;
    if (top >= board.rows || word >= board.stride)
        return;
    Tile *tiles = tile_at(grid, top, word * 64);
    uint64_t cells[TILE_SIDE + 1], flat[TILE_SIDE];
    for (size_t row = 0; row <= TILE_SIDE; row++)
        cells[row] = free_at(&board, top + row, word);
    for (size_t row = 0; row < TILE_SIDE; row++)
        flat[row] = flat_at(&board, top + row, word);
    for (size_t i = 0; i < TILES_PER_WORD; i++)
        for (size_t row = 0; row < TILE_SIDE; row++)
            TILE_ROW(tiles[i].fits, row) = (uint16_t)(flat[row] >> i * TILE_SIDE) |
                                           (uint32_t)((cells[row] & cells[row + 1]) >> i * TILE_SIDE)
                                               << TILE_SIDE;
    for (size_t i = 0; i < TILES_PER_WORD; i++)
        grid->prepared[tiles + i - grid->tiles] = true;
}
