#include "solvers/block_move/flags.h"

#include <stdlib.h>
#include <string.h>

#include "solvers/block_move/masks.h"
#include "solvers/pages.h"

/* Bit i of `bits` becomes the lowest bit of the i-th byte in memory. */
static uint64_t spread(uint8_t bits)
{
    uint64_t bytes = __builtin_bswap64(bits * UINT64_C(0x8040201008040201) >> 7 & UINT64_MAX / 255);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    bytes = __builtin_bswap64(bytes);
#endif
    return bytes;
}

bool flags_init(Flags *flags, const Board *board)
{
    /* Whole words, and a border that also keeps the stride off a power of two. */
    size_t stride = board->stride * 64 + 8;
    *flags = (Flags){.stride = (uint32_t)stride,
                     .start = (uint32_t)(stride + 1),
                     .corner = (uint32_t)(board->rows * stride + board->cols),
                     .size = (board->rows + 2) * stride};
    flags->cells = pages_new(flags->size);
    if (!flags->cells)
        return false;
    for (size_t row = 0; row < board->rows; row++) {
        uint8_t *out = flags->cells + flags->start + row * stride;
        for (size_t word = 0; word < board->stride; word++) {
            Masks masks = masks_at(board, row, word);
            for (int bit = 0; bit < 64; bit += 8, out += 8) {
                uint64_t poses = spread((uint8_t)(masks.flat >> bit)) * FLAT |
                                 spread((uint8_t)(masks.upright >> bit)) * UPRIGHT;
                uint64_t eight = poses | poses << SECOND_WAVE | spread((uint8_t)(masks.square >> bit)) * SQUARE;
                memcpy(out, &eight, sizeof eight);
            }
        }
    }
    return true;
}

void flags_clear(Flags *flags)
{
    pages_free(flags->cells, flags->size);
}

bool frontier_grow(Frontier *frontier, size_t capacity)
{
    uint32_t *cells = realloc(frontier->cells, 2 * capacity * sizeof *cells);
    if (cells)
        *frontier = (Frontier){cells, frontier->count, 2 * capacity};
    return cells;
}

bool wave_seed(Flags *flags, Frontier *frontier, uint32_t cell, uint8_t pose)
{
    if (!frontier_grow(frontier, 1))
        return false;
    uint32_t *end = frontier->cells;
    reach(flags->cells, cell, pose, &end);
    frontier->count = (size_t)(end - frontier->cells);
    return true;
}

void wave_clear(Wave *wave)
{
    free(wave->flat.cells);
    free(wave->upright.cells);
    free(wave->next_flat.cells);
    free(wave->next_upright.cells);
}
