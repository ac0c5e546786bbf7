/* Sets of poses in 16x16 and 32x32 cells, laid out so that a move of them all is a few vector instructions.
 *
 * A lane holds a row, and neighbouring rows lie in the same lane of neighbouring vectors. Moving up or down
 * is then mostly a matter of which vector is named; only every fourth row has to change lanes. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "solvers/simd.h"

typedef uint32_t Lanes __attribute__((vector_size(32), aligned(16)));

#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (__typeof__(a)){__VA_ARGS__})
#endif

/* `wide` says that the registers hold 32 bytes. If they do not, GCC splits arithmetic in two by itself, but
 * shuffles one lane at a time, which doubles a search's time. So shuffles are also spelt out in halves. */
typedef uint32_t Half __attribute__((vector_size(16)));
typedef union {
    Lanes whole;
    Half halves[2];
} Split;

/* The low halves of `a` and `b` in `low`, and their high halves in `high`. */
ALWAYS_INLINE void regroup(const Lanes *a, const Lanes *b, Lanes *low, Lanes *high, bool wide)
{
    Split x = {*a}, y = {*b};
    *low = wide ? SHUFFLE(*a, *b, 0, 1, 2, 3, 8, 9, 10, 11)
                : (Split){.halves = {x.halves[0], y.halves[0]}}.whole;
    *high = wide ? SHUFFLE(*a, *b, 4, 5, 6, 7, 12, 13, 14, 15)
                 : (Split){.halves = {x.halves[1], y.halves[1]}}.whole;
}

/* The rows below, and above, those of four vectors. The first and last rows wrap round. */
ALWAYS_INLINE void rows_below(const Lanes rows[4], Lanes below[4], bool wide)
{
    Half low = (Split){rows[0]}.halves[0], high = (Split){rows[0]}.halves[1];
    Split turned = {.halves = {SHUFFLE(low, high, 1, 2, 3, 4), SHUFFLE(high, low, 1, 2, 3, 4)}};
    for (int i = 0; i < 3; i++)
        below[i] = rows[i + 1];
    below[3] = wide ? SHUFFLE(rows[0], rows[0], 1, 2, 3, 4, 5, 6, 7, 0) : turned.whole;
}

ALWAYS_INLINE void rows_above(const Lanes rows[4], Lanes above[4], bool wide)
{
    Half low = (Split){rows[3]}.halves[0], high = (Split){rows[3]}.halves[1];
    Split turned = {.halves = {SHUFFLE(low, high, 7, 0, 1, 2), SHUFFLE(high, low, 7, 0, 1, 2)}};
    for (int i = 0; i < 3; i++)
        above[i + 1] = rows[i];
    above[0] = wide ? SHUFFLE(rows[3], rows[3], 7, 0, 1, 2, 3, 4, 5, 6) : turned.whole;
}

enum { PATCH_SIDE = 16 };

/* The form for memory. A row's low 16 bits are its flat poses, the high ones its upright poses. */
typedef struct {
    Lanes halves[2];
} Patch;

#define PATCH_ROW(patch, row) (patch).halves[(row) / 2 % 2][(row) % 2 * 4 + (row) / 4]

/* The form for moving, made of four patches in reading order. Row r is lane r / 4 of vector r % 4. */
typedef struct {
    Lanes flat[4], upright[4];
} Window;

ALWAYS_INLINE void window_from_patches(Window *window, const Patch patches[4], bool wide)
{
    Lanes sides[2][4]; /* left and right */
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < 4; i += 2)
            regroup(&patches[side].halves[i / 2], &patches[2 + side].halves[i / 2], &sides[side][i],
                    &sides[side][i + 1], wide);
    for (int i = 0; i < 4; i++) {
        window->flat[i] = (sides[0][i] & 0xffff) | sides[1][i] << 16;
        window->upright[i] = sides[0][i] >> 16 | (sides[1][i] & 0xffff0000);
    }
}

ALWAYS_INLINE void window_to_patches(const Window *window, Patch patches[4], bool wide)
{
    Lanes sides[2][4];
    for (int i = 0; i < 4; i++) {
        sides[0][i] = (window->flat[i] & 0xffff) | window->upright[i] << 16;
        sides[1][i] = window->flat[i] >> 16 | (window->upright[i] & 0xffff0000);
    }
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < 4; i += 2)
            regroup(&sides[side][i], &sides[side][i + 1], &patches[side].halves[i / 2],
                    &patches[2 + side].halves[i / 2], wide);
}

/* Adds every pose that one move reaches. No pose may lie on the window's rim beforehand. */
ALWAYS_INLINE void window_move(Window *poses, const Window *fits, bool wide)
{
    Window from = *poses, below;
    Lanes fits_below[4], upright_above[4], squares_above[4];
    Lanes squares[4]; /* the free 2x2 squares that have one of the poses for a side */
    rows_below(fits->flat, fits_below, wide);
    rows_below(from.flat, below.flat, wide);
    rows_below(from.upright, below.upright, wide);
    rows_above(from.upright, upright_above, wide);
    for (int i = 0; i < 4; i++)
        squares[i] = (from.flat[i] | below.flat[i] | from.upright[i] | from.upright[i] >> 1) &
                     (fits->flat[i] & fits_below[i]);
    rows_above(squares, squares_above, wide);
    for (int i = 0; i < 4; i++) {
        Lanes along_row = (from.flat[i] << 1 | from.flat[i] >> 1) & fits->flat[i];
        Lanes along_column = (upright_above[i] | below.upright[i]) & fits->upright[i];
        poses->flat[i] |= along_row | squares[i] | squares_above[i];
        poses->upright[i] |= along_column | squares[i] | squares[i] << 1;
    }
}

/* Bit 8 * column + row says whether that tile, of the 4x4 tiles of 8x8 cells, holds a pose. */
ALWAYS_INLINE uint32_t window_tiles(const Window *window)
{
    typedef uint8_t Bytes __attribute__((vector_size(32)));
    typedef uint64_t TileRows __attribute__((vector_size(32)));
    Lanes any = {0};
    for (int i = 0; i < 4; i++)
        any |= window->flat[i] | window->upright[i];
    const uint64_t ones = UINT64_MAX / 255;
    TileRows marks = (TileRows)((Bytes)any != 0) & (TileRows){ones, ones << 1, ones << 2, ones << 3};
    uint64_t all = marks[0] | marks[1] | marks[2] | marks[3];
    return (uint32_t)(all | all >> 32);
}

/* The four tiles of a patch, in reading order, as a mask for either half. */
static const Lanes PATCH_TILES[] = {
    {0x00ff00ff, 0x00ff00ff, 0, 0, 0x00ff00ff, 0x00ff00ff, 0, 0},
    {0xff00ff00, 0xff00ff00, 0, 0, 0xff00ff00, 0xff00ff00, 0, 0},
    {0, 0, 0x00ff00ff, 0x00ff00ff, 0, 0, 0x00ff00ff, 0x00ff00ff},
    {0, 0, 0xff00ff00, 0xff00ff00, 0, 0, 0xff00ff00, 0xff00ff00},
};

ALWAYS_INLINE bool lanes_any(const Lanes *lanes)
{
    typedef uint64_t Words __attribute__((vector_size(32)));
    Words words = (Words)*lanes;
    return words[0] | words[1] | words[2] | words[3];
}
