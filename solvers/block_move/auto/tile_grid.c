#include "solvers/block_move/auto/tile_grid.h"

#include <string.h>
#include <sys/param.h>

#include "solvers/block_move/masks.h"

enum { TILES_PER_WORD = 64 / TILE_SIDE, CACHE_LINE = 64 };

static size_t tiles_across(size_t cells)
{
    return (cells + TILE_SIDE - 1) / TILE_SIDE + 2;
}

size_t tile_grid_bytes(const Board *board)
{
    size_t count = tiles_across(board->rows) * tiles_across(board->cols);
    return roundup(count * (sizeof(Tile) + sizeof(uint32_t) + sizeof(uint8_t)), CACHE_LINE);
}

TileGrid tile_grid_in(void *memory, const Board *board)
{
    TileGrid grid = {.board = board, .tiles = memory, .stride = tiles_across(board->cols)};
    size_t count = tiles_across(board->rows) * grid.stride;
    grid.notes = (uint32_t *)(grid.tiles + count);
    grid.states = (uint8_t *)(grid.notes + count);
    return grid;
}

/* A row's flat and upright poses, byte by byte in turn: a lane for each tile.
 *
 *   flat      a b c d ...
 *   upright   e f g h ...
 *   lanes     ae bf cg dh ...
 */
static TilePoses lanes_for_tiles(Masks masks)
{
    typedef uint8_t Bytes __attribute__((vector_size(16)));
    typedef uint64_t Words __attribute__((vector_size(16)));
    return (TilePoses)SHUFFLE((Bytes)(Words){masks.flat}, (Bytes)(Words){masks.upright}, 0, 16, 1, 17, 2, 18,
                              3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

/* Three perfect shuffles of 8x8 lanes trade rows for columns. */
static void transpose(TilePoses lanes[TILE_SIDE])
{
    for (int shuffles = 0; shuffles < 3; shuffles++) {
        TilePoses from[TILE_SIDE];
        memcpy(from, lanes, sizeof from);
        for (int i = 0; i < TILE_SIDE / 2; i++) {
            lanes[2 * i] = SHUFFLE(from[i], from[i + 4], 0, 8, 1, 9, 2, 10, 3, 11);
            lanes[2 * i + 1] = SHUFFLE(from[i], from[i + 4], 4, 12, 5, 13, 6, 14, 7, 15);
        }
    }
}

/* Prepares all the tiles that share the board's words with this one. */
static void prepare_tile(const TileGrid *grid, uint32_t tile)
{
    const Board board = *grid->board;
    size_t down = tile / (uint32_t)grid->stride, across = tile % (uint32_t)grid->stride;
    grid->states[tile] = PLAIN;
    if (down == 0 || across == 0)
        return;
    size_t word = (across - 1) / TILES_PER_WORD, first = down * grid->stride + word * TILES_PER_WORD + 1;
    TilePoses lanes[TILE_SIDE];
    size_t top = (down - 1) * TILE_SIDE;
    RowWord above = row_word(&board, top, word);
    for (size_t row = 0; row < TILE_SIDE; row++) {
        RowWord below = row_word(&board, top + row + 1, word);
        lanes[row] = lanes_for_tiles(masks_between(above, below));
        above = below;
    }
    transpose(lanes);
    for (size_t i = 0; i < TILES_PER_WORD && first + i < (down + 1) * grid->stride; i++) {
        grid->tiles[first + i].fits = lanes[i];
        grid->states[first + i] = PLAIN;
    }
}

void window_prepare(const TileGrid *grid, uint32_t window)
{
    for (uint32_t i = 0; i < 4; i++) {
        uint32_t tile = window + i / 2 * (uint32_t)grid->stride + i % 2;
        if (grid->states[tile] == UNPREPARED)
            prepare_tile(grid, tile);
    }
}
