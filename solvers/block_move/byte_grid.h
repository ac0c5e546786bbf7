/* The board as one byte of flags a cell, and a breadth-first wave over it.
 *
 * A pose is named by its left or upper cell and by whether it lies flat or stands upright. A border of empty
 * flags round the board makes bounds checks unnecessary. */
#pragma once

#include "solvers/board.h"
#include "solvers/simd.h"

enum {
    FLAT = 1,    /* this cell and the one to its right are free */
    UPRIGHT = 2, /* this cell and the one below are free */
    SQUARE = 4,  /* the 2x2 square from here is free */
};

/* A wave clears a pose's flag when it gets there. The flags stand again this many bits higher for a second
 * wave, and a wave ends at a pose that the other has been to. One cell's byte:
 *
 *   at first                        111.11..
 *   the first wave lies flat here   .11.11..
 *   and so does the second          .11..1..   they have met
 */
enum { SECOND_WAVE = 4 };

typedef struct {
    uint8_t *cells;
    uint32_t stride;
    uint32_t start, goal; /* the top-left and bottom-right cells */
    size_t size;
} ByteGrid;

/* The cells of the poses that a wave reached last, all of one orientation. */
typedef struct {
    uint32_t *cells;
    size_t count, capacity;
} Frontier;

typedef struct {
    Frontier flat, upright;
    Frontier next_flat, next_upright;
    int64_t moves; /* that it took to reach the frontiers */
    bool arrived;  /* they hold a pose that the other wave has been to */
} Wave;

/* False when memory runs out. */
bool byte_grid_init(ByteGrid *grid, const Board *board);
void byte_grid_clear(ByteGrid *grid);

/* Trades a frontier for an empty one with room for `capacity` cells, or with none when memory runs out. */
Frontier frontier_grown(Frontier frontier, size_t capacity);
void wave_free(Wave wave);

static inline size_t wave_size(const Wave *wave)
{
    return wave->flat.count + wave->upright.count;
}

/* Adds a pose to the wave if it is legal and new. `pose` is the wave's own flag for it. */
ALWAYS_INLINE void visit(uint8_t *flags, uint32_t cell, uint8_t pose, uint32_t **frontier_end)
{
    if (flags[cell] & pose) {
        flags[cell] &= (uint8_t)~pose;
        *(*frontier_end)++ = cell;
    }
}

/* Starts the first wave and the second. False when memory runs out. */
bool waves_start(ByteGrid *grid, Wave *from_start, Wave *from_goal);

/* Makes all moves of the robots in `from`. A robot is `along` long; a sideways step is `across`.
 * Returns the flags that all their cells have in common. */
ALWAYS_INLINE uint8_t move_all(uint8_t *flags, Frontier from, uint8_t same, uint8_t turned, uint32_t along,
                               uint32_t across, uint32_t **same_end, uint32_t **turned_end)
{
    uint8_t common = UINT8_MAX;
    for (size_t i = 0; i < from.count; i++) {
        uint32_t cell = from.cells[i], before = cell - across;
        uint8_t here = flags[cell];
        common &= here;
        visit(flags, cell + along, same, same_end);
        visit(flags, cell - along, same, same_end);
        if (here & SQUARE) {
            visit(flags, cell + across, same, same_end);
            visit(flags, cell, turned, turned_end);
            visit(flags, cell + along, turned, turned_end);
        }
        if (flags[before] & SQUARE) {
            visit(flags, before, same, same_end);
            visit(flags, before, turned, turned_end);
            visit(flags, before + along, turned, turned_end);
        }
    }
    return common;
}

/* Takes the wave one move further, unless it turns out to have arrived. False when memory runs out. */
ALWAYS_INLINE bool wave_advance(Wave *wave, const ByteGrid *grid, int shift)
{
    Frontier *flat = &wave->next_flat, *upright = &wave->next_upright;
    size_t most = 4 * wave_size(wave); /* a robot has four slides and four turns */
    if (flat->capacity < most || upright->capacity < most) {
        *flat = frontier_grown(*flat, 2 * most);
        *upright = frontier_grown(*upright, 2 * most);
        if (!flat->cells || !upright->cells)
            return false;
    }

    uint8_t *cells = grid->cells, lying = (uint8_t)(FLAT << shift), standing = (uint8_t)(UPRIGHT << shift);
    uint32_t *flat_end = flat->cells, *upright_end = upright->cells, stride = grid->stride;
    int unmet = (move_all(cells, wave->flat, lying, standing, 1, stride, &flat_end, &upright_end) >>
                     (SECOND_WAVE - shift) &
                 FLAT) |
                (move_all(cells, wave->upright, standing, lying, stride, 1, &upright_end, &flat_end) >>
                     (SECOND_WAVE - shift) &
                 UPRIGHT);
    flat->count = (size_t)(flat_end - flat->cells);
    upright->count = (size_t)(upright_end - upright->cells);
    bool arrived = unmet != (FLAT | UPRIGHT);
    *wave = (Wave){.flat = *flat,
                   .upright = *upright,
                   .next_flat = wave->flat,
                   .next_upright = wave->upright,
                   .moves = wave->moves + !arrived,
                   .arrived = arrived};
    return true;
}
