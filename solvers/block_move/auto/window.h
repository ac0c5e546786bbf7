/* Sets of poses, laid out so that a move of them all is a few vector instructions. A tile is 8x8 cells, and a
 * window is 2x2 tiles.
 *
 * `wide` says that the code is compiled for AVX2. GCC splits arithmetic in two for narrower registers by
 * itself, but it needs to be told the quick way to do what crosses lanes. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "solvers/simd.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "wide lanes are also read as narrow ones");

enum { TILE_SIDE = 8 };

/* A lane for each row of a tile. Its low 8 bits are the flat poses, and its high 8 the upright ones. */
typedef uint16_t TilePoses __attribute__((vector_size(16)));

/* A lane for each row of a window, and the same in groups of four rows. */
typedef uint16_t Rows __attribute__((vector_size(32), aligned(16)));
typedef uint64_t RowGroups __attribute__((vector_size(32), aligned(16)));

/* The form for memory: the left and the right side of a window, each one tile above another. */
typedef union {
    Rows rows;
    TilePoses tiles[2];
} Side;

/* The form for moving. With a letter for 8 bits of a row:
 *
 *   left    a b      flat      a c
 *   right   c d      upright   b d
 */
typedef struct {
    Rows flat, upright;
} Window;

ALWAYS_INLINE Window window_from_sides(const Side sides[2])
{
    return (Window){.flat = (sides[0].rows & 0x00ff) | sides[1].rows << 8,
                    .upright = sides[0].rows >> 8 | (sides[1].rows & 0xff00)};
}

ALWAYS_INLINE void window_to_sides(const Window *window, Side sides[2])
{
    sides[0].rows = (window->flat & 0x00ff) | window->upright << 8;
    sides[1].rows = window->flat >> 8 | (window->upright & 0xff00);
}

ALWAYS_INLINE Window window_joined(const Window *a, const Window *b)
{
    return (Window){.flat = a->flat | b->flat, .upright = a->upright | b->upright};
}

#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (__typeof__(a)){__VA_ARGS__})
#endif

/* For each row, the one above it and the one below. Beyond the window is nothing. */
typedef struct {
    Rows above, below;
} Beside;

ALWAYS_INLINE Beside beside(const Rows *rows, bool wide)
{
    RowGroups groups = (RowGroups)*rows;
    RowGroups before = {0, groups[0], groups[1], groups[2]}, after = {groups[1], groups[2], groups[3], 0};
    if (!wide)
        return (Beside){.above = (Rows)(groups << 16 | before >> 48),
                        .below = (Rows)(groups >> 16 | after << 48)};
    /* By a tile, and then back within each half. Asked for in one step, it is a slow instruction of AVX-512.
     */
    Rows tile_above = (Rows)SHUFFLE((RowGroups){0}, groups, 2, 3, 4, 5),
         tile_below = (Rows)SHUFFLE(groups, (RowGroups){0}, 2, 3, 4, 5);
    return (Beside){
        .above = SHUFFLE(tile_above, *rows, 7, 16, 17, 18, 19, 20, 21, 22, 15, 24, 25, 26, 27, 28, 29, 30),
        .below = SHUFFLE(*rows, tile_below, 1, 2, 3, 4, 5, 6, 7, 16, 9, 10, 11, 12, 13, 14, 15, 24)};
}

/* Every pose that is one move from some of these, none of which may lie on the window's rim. From one flat
 * pose, with no wall near:
 *
 *   before   squares   flat   upright
 *   ....     .1..      .1..   .11.
 *   .1..     .1..      111.   .11.
 *   ....     ....      .1..   ....
 */
ALWAYS_INLINE Window window_moved(const Window *from, const Window *fits, bool wide)
{
    Beside upright = beside(&from->upright, wide);
    /* The free 2x2 squares that have one of the poses for a side. */
    Rows squares = (from->flat | from->upright | from->upright >> 1 | beside(&from->flat, wide).below) &
                   (fits->upright & fits->upright >> 1);
    Rows along_row = (from->flat << 1 | from->flat >> 1) & fits->flat;
    Rows along_column = (upright.above | upright.below) & fits->upright;
    return (Window){.flat = along_row | squares | beside(&squares, wide).above,
                    .upright = along_column | squares | squares << 1};
}

#ifdef __x86_64__
TARGET_AVX2 static inline void stack_avx2(Side *side, TilePoses top, TilePoses bottom)
{
    side->rows = (Rows)_mm256_set_m128i((__m128i)bottom, (__m128i)top);
}

TARGET_AVX2 static inline unsigned empty_groups_avx2(const Rows *rows)
{
    return (unsigned)_mm256_movemask_pd((__m256d)((RowGroups)*rows == 0));
}
#endif

ALWAYS_INLINE Side side_of(TilePoses top, TilePoses bottom, bool wide)
{
    Side side = {.tiles = {top, bottom}};
#ifdef __x86_64__
    if (wide)
        stack_avx2(&side, top, bottom);
#endif
    (void)wide;
    return side;
}

/* A bit for each group of four rows that holds no pose. */
ALWAYS_INLINE unsigned empty_groups(const Rows *rows, bool wide)
{
#ifdef __x86_64__
    if (wide)
        return empty_groups_avx2(rows);
#endif
    (void)wide;
    RowGroups groups = (RowGroups)*rows;
    return !groups[0] + 2U * !groups[1] + 4U * !groups[2] + 8U * !groups[3];
}

ALWAYS_INLINE bool rows_any(const Rows *rows)
{
    RowGroups groups = (RowGroups)*rows;
    return groups[0] | groups[1] | groups[2] | groups[3];
}
