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
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (Lanes){__VA_ARGS__})
#endif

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

ALWAYS_INLINE void window_from_patches(Window *window, const Patch patches[4])
{
    for (int i = 0; i < 4; i++) {
        Lanes sides[2];
        for (int side = 0; side < 2; side++) {
            Lanes top = patches[side].halves[i / 2], bottom = patches[2 + side].halves[i / 2];
            sides[side] = i % 2 ? SHUFFLE(top, bottom, 4, 5, 6, 7, 12, 13, 14, 15)
                                : SHUFFLE(top, bottom, 0, 1, 2, 3, 8, 9, 10, 11);
        }
        window->flat[i] = (sides[0] & 0xffff) | sides[1] << 16;
        window->upright[i] = sides[0] >> 16 | (sides[1] & 0xffff0000);
    }
}

ALWAYS_INLINE void window_to_patches(const Window *window, Patch patches[4])
{
    Lanes sides[2][4];
    for (int i = 0; i < 4; i++) {
        sides[0][i] = (window->flat[i] & 0xffff) | window->upright[i] << 16;
        sides[1][i] = window->flat[i] >> 16 | (window->upright[i] & 0xffff0000);
    }
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < 4; i += 2) {
            Lanes even = sides[side][i], odd = sides[side][i + 1];
            patches[side].halves[i / 2] = SHUFFLE(even, odd, 0, 1, 2, 3, 8, 9, 10, 11);
            patches[2 + side].halves[i / 2] = SHUFFLE(even, odd, 4, 5, 6, 7, 12, 13, 14, 15);
        }
    }
}

/* The rows below and above those of vector i. The first and last rows wrap round. */
#define BELOW(rows, i)                                                                                       \
    ((i) < 3 ? (rows)[((i) + 1) % 4] : SHUFFLE((rows)[0], (rows)[0], 1, 2, 3, 4, 5, 6, 7, 0))
#define ABOVE(rows, i)                                                                                       \
    ((i) > 0 ? (rows)[((i) + 3) % 4] : SHUFFLE((rows)[3], (rows)[3], 7, 0, 1, 2, 3, 4, 5, 6))

/* Adds every pose that one move reaches. No pose may lie on the window's rim beforehand. */
ALWAYS_INLINE void window_move(Window *poses, const Window *fits)
{
    Window from = *poses;
    Lanes squares[4]; /* the free 2x2 squares that have one of the poses for a side */
    for (int i = 0; i < 4; i++)
        squares[i] = (from.flat[i] | BELOW(from.flat, i) | from.upright[i] | from.upright[i] >> 1) &
                     (fits->flat[i] & BELOW(fits->flat, i));
    for (int i = 0; i < 4; i++) {
        Lanes along_row = (from.flat[i] << 1 | from.flat[i] >> 1) & fits->flat[i];
        Lanes along_column = (ABOVE(from.upright, i) | BELOW(from.upright, i)) & fits->upright[i];
        poses->flat[i] |= along_row | squares[i] | ABOVE(squares, i);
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
