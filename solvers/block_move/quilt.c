#include "solvers/block_move/quilt.h"

#include <stdlib.h>

#include "solvers/block_move/masks.h"
#include "solvers/pages.h"

enum { BLOCKS_PER_WORD = 64 / PATCH_SIDE };

bool quilt_init(Quilt *quilt, const Board *board)
{
    size_t stride = board->stride * BLOCKS_PER_WORD + 2, count = (board->rows / PATCH_SIDE + 3) * stride;
    *quilt = (Quilt){board, pages_new(count * sizeof(Block)), calloc(count, sizeof(bool)), (uint32_t)stride,
                     (uint32_t)count};
    return quilt->blocks && quilt->derived;
}

void quilt_clear(Quilt *quilt)
{
    pages_free(quilt->blocks, quilt->count * sizeof(Block));
    free(quilt->derived);
}

/* Derives all the blocks that share the board's words with this one. */
void quilt_derive(Quilt *quilt, uint32_t block)
{
    const Board board = *quilt->board;
    size_t top = ((size_t)(block / quilt->stride) - 1) * PATCH_SIDE,
           word = ((size_t)(block % quilt->stride) - 1) / BLOCKS_PER_WORD;
    quilt->derived[block] = true;
    if (top >= board.rows || word >= board.stride)
        return;
    Block *blocks = block_at(quilt, top, word * 64);
    uint64_t cells[PATCH_SIDE + 1], flat[PATCH_SIDE];
    for (size_t row = 0; row <= PATCH_SIDE; row++)
        cells[row] = free_at(&board, top + row, word);
    for (size_t row = 0; row < PATCH_SIDE; row++)
        flat[row] = flat_at(&board, top + row, word);
    for (size_t i = 0; i < BLOCKS_PER_WORD; i++)
        for (size_t row = 0; row < PATCH_SIDE; row++)
            PATCH_ROW(blocks[i].fits, row) = (uint16_t)(flat[row] >> i * PATCH_SIDE) |
                                             (uint32_t)((cells[row] & cells[row + 1]) >> i * PATCH_SIDE)
                                                 << PATCH_SIDE;
    for (size_t i = 0; i < BLOCKS_PER_WORD; i++)
        quilt->derived[blocks + i - quilt->blocks] = true;
}
