#include "solvers/block_move/byte_grid.h"

#include <stdlib.h>
#include <string.h>

#include "solvers/block_move/masks.h"
#include "solvers/pages.h"

/* Bit i of `bits` becomes the lowest bit of the i-th byte in memory. For the bits abcdefgh:
 *
 *   the product     abcdefgh .abcdefg h.abcdef   copies, nine bits apart
 *   each top bit    h....... g....... f.......
 *   bytes swapped   a....... b....... c.......
 */
static uint64_t bits_to_bytes(uint8_t bits)
{
    uint64_t bytes = __builtin_bswap64(bits * UINT64_C(0x8040201008040201) >> 7 & UINT64_MAX / 255);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    bytes = __builtin_bswap64(bytes);
#endif
    return bytes;
}

bool byte_grid_init(ByteGrid *grid, const Board *board)
{
    /* Whole words, and a border that also keeps the stride off a power of two. */
    size_t stride = board->stride * 64 + 8;
    *grid = (ByteGrid){.stride = (uint32_t)stride,
                       .start = (uint32_t)(stride + 1),
                       .goal = (uint32_t)(board->rows * stride + board->cols),
                       .size = (board->rows + 2) * stride};
    grid->cells = pages_new(grid->size);
    if (!grid->cells)
        return false;
    for (size_t row = 0; row < board->rows; row++) {
        uint8_t *out = grid->cells + grid->start + row * stride;
        for (size_t word = 0; word < board->stride; word++) {
            Masks masks = masks_at(board, row, word);
            for (int bit = 0; bit < 64; bit += 8, out += 8) {
                uint64_t poses = bits_to_bytes((uint8_t)(masks.flat >> bit)) * FLAT |
                                 bits_to_bytes((uint8_t)(masks.upright >> bit)) * UPRIGHT;
                uint64_t eight =
                    poses | poses << SECOND_WAVE | bits_to_bytes((uint8_t)(masks.square >> bit)) * SQUARE;
                memcpy(out, &eight, sizeof eight);
            }
        }
    }
    return true;
}

void byte_grid_clear(ByteGrid *grid)
{
    pages_free(grid->cells, grid->size);
}

Frontier frontier_grown(Frontier frontier, size_t capacity)
{
    free(frontier.cells);
    uint32_t *cells = malloc(capacity * sizeof *cells);
    return (Frontier){.cells = cells, .count = 0, .capacity = cells ? capacity : 0};
}

static bool start_frontier(ByteGrid *grid, Frontier *frontier, uint32_t cell, int pose)
{
    *frontier = frontier_grown(*frontier, 1);
    uint32_t *end = frontier->cells;
    if (!end)
        return false;
    visit(grid->cells, cell, (uint8_t)pose, &end);
    frontier->count = (size_t)(end - frontier->cells);
    return true;
}

bool waves_start(ByteGrid *grid, Wave *from_start, Wave *from_goal)
{
    return start_frontier(grid, &from_start->flat, grid->start, FLAT) &&
           start_frontier(grid, &from_goal->flat, grid->goal - 1, FLAT << SECOND_WAVE) &&
           start_frontier(grid, &from_goal->upright, grid->goal - grid->stride, UPRIGHT << SECOND_WAVE);
}

void wave_free(Wave wave)
{
    free(wave.flat.cells);
    free(wave.upright.cells);
    free(wave.next_flat.cells);
    free(wave.next_upright.cells);
}
