/* Sets of poses, laid out so that a move of them all is a few vector instructions. A tile is 16x16 cells, a
 * quad is 2x2 tiles, and a subtile is a quarter of a tile.
 *
 * A vector has eight lanes. A lane holds a row, and neighbouring rows lie in the same lane of neighbouring
 * vectors. Moving up or down is then mostly a matter of which vector is named; only every fourth row has to
 * change lanes. The rows of a quad:
 *
 *   vector 0   0  4  8 12 16 20 24 28
 *   vector 1   1  5  9 13 17 21 25 29
 *   vector 2   2  6 10 14 18 22 26 30
 *   vector 3   3  7 11 15 19 23 27 31
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "solvers/simd.h"

typedef uint32_t Vector __attribute__((vector_size(32), aligned(16)));

#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (__typeof__(a)){__VA_ARGS__})
#endif

/* `wide` says that the registers hold 32 bytes. If they do not, GCC splits arithmetic in two by itself, but
 * shuffles one lane at a time, which doubles a search's time. So shuffles are also spelt out in halves. */
typedef uint32_t Half __attribute__((vector_size(16)));
typedef union {
    Vector whole;
    Half halves[2];
} Split;

/* The low halves of `a` and `b` in `low`, and their high halves in `high`. That turns the rows of one tile
 * above another into rows of a quad, and back:
 *
 *   a    0  4  8 12  1  5  9 13      low    0  4  8 12 16 20 24 28
 *   b   16 20 24 28 17 21 25 29      high   1  5  9 13 17 21 25 29
 */
ALWAYS_INLINE void regroup(const Vector *a, const Vector *b, Vector *low, Vector *high, bool wide)
{
    Split x = {.whole = *a}, y = {.whole = *b};
    *low = wide ? SHUFFLE(*a, *b, 0, 1, 2, 3, 8, 9, 10, 11)
                : (Split){.halves = {x.halves[0], y.halves[0]}}.whole;
    *high = wide ? SHUFFLE(*a, *b, 4, 5, 6, 7, 12, 13, 14, 15)
                 : (Split){.halves = {x.halves[1], y.halves[1]}}.whole;
}

/* The rows below, and above, those of four vectors. The first and last rows wrap round.
 *
 *   rows[3]    3  7 11 15 19 23 27 31
 *   below[3]   4  8 12 16 20 24 28  0   rows[0], moved by one lane
 */
ALWAYS_INLINE void rows_below(const Vector rows[4], Vector below[4], bool wide)
{
    Half low = (Split){.whole = rows[0]}.halves[0], high = (Split){.whole = rows[0]}.halves[1];
    Split rotated = {.halves = {SHUFFLE(low, high, 1, 2, 3, 4), SHUFFLE(high, low, 1, 2, 3, 4)}};
    for (int i = 0; i < 3; i++)
        below[i] = rows[i + 1];
    below[3] = wide ? SHUFFLE(rows[0], rows[0], 1, 2, 3, 4, 5, 6, 7, 0) : rotated.whole;
}

ALWAYS_INLINE void rows_above(const Vector rows[4], Vector above[4], bool wide)
{
    Half low = (Split){.whole = rows[3]}.halves[0], high = (Split){.whole = rows[3]}.halves[1];
    Split rotated = {.halves = {SHUFFLE(low, high, 7, 0, 1, 2), SHUFFLE(high, low, 7, 0, 1, 2)}};
    for (int i = 0; i < 3; i++)
        above[i + 1] = rows[i];
    above[0] = wide ? SHUFFLE(rows[3], rows[3], 7, 0, 1, 2, 3, 4, 5, 6) : rotated.whole;
}

enum { TILE_SIDE = 16 };

/* The form for memory. A row's low 16 bits are its flat poses, the high ones its upright poses.
 *
 *   halves[0]   0  4  8 12  1  5  9 13
 *   halves[1]   2  6 10 14  3  7 11 15
 */
typedef struct {
    Vector halves[2];
} TilePoses;

#define TILE_ROW(poses, row) (poses).halves[(row) / 2 % 2][(row) % 2 * 4 + (row) / 4]

/* The form for moving, made of four tiles in reading order. Row r is lane r / 4 of vector r % 4. With a
 * letter for 16 bits of a row:
 *
 *   left tile    a b      flat      a c
 *   right tile   c d      upright   b d
 */
typedef struct {
    Vector flat[4], upright[4];
} QuadPoses;

ALWAYS_INLINE void quad_from_tiles(QuadPoses *quad, const TilePoses parts[4], bool wide)
{
    Vector sides[2][4]; /* left and right */
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < 4; i += 2)
            regroup(&parts[side].halves[i / 2], &parts[2 + side].halves[i / 2], &sides[side][i],
                    &sides[side][i + 1], wide);
    for (int i = 0; i < 4; i++) {
        quad->flat[i] = (sides[0][i] & 0xffff) | sides[1][i] << 16;
        quad->upright[i] = sides[0][i] >> 16 | (sides[1][i] & 0xffff0000);
    }
}

ALWAYS_INLINE void quad_to_tiles(const QuadPoses *quad, TilePoses parts[4], bool wide)
{
    Vector sides[2][4];
    for (int i = 0; i < 4; i++) {
        sides[0][i] = (quad->flat[i] & 0xffff) | quad->upright[i] << 16;
        sides[1][i] = quad->flat[i] >> 16 | (quad->upright[i] & 0xffff0000);
    }
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < 4; i += 2)
            regroup(&sides[side][i], &sides[side][i + 1], &parts[side].halves[i / 2],
                    &parts[2 + side].halves[i / 2], wide);
}

/* Adds every pose that one move reaches. No pose may lie on the quad's rim beforehand. From one flat pose,
 * with no wall near:
 *
 *   before   squares   flat   upright
 *   ....     .1..      .1..   .11.
 *   .1..     .1..      111.   .11.
 *   ....     ....      .1..   ....
 */
ALWAYS_INLINE void quad_move(QuadPoses *poses, const QuadPoses *fits, bool wide)
{
    QuadPoses from = *poses, below;
    Vector fits_below[4], upright_above[4], squares_above[4];
    Vector squares[4]; /* the free 2x2 squares that have one of the poses for a side */
    rows_below(fits->flat, fits_below, wide);
    rows_below(from.flat, below.flat, wide);
    rows_below(from.upright, below.upright, wide);
    rows_above(from.upright, upright_above, wide);
    for (int i = 0; i < 4; i++)
        squares[i] = (from.flat[i] | below.flat[i] | from.upright[i] | from.upright[i] >> 1) &
                     (fits->flat[i] & fits_below[i]);
    rows_above(squares, squares_above, wide);
    for (int i = 0; i < 4; i++) {
        Vector along_row = (from.flat[i] << 1 | from.flat[i] >> 1) & fits->flat[i];
        Vector along_column = (upright_above[i] | below.upright[i]) & fits->upright[i];
        poses->flat[i] |= along_row | squares[i] | squares_above[i];
        poses->upright[i] |= along_column | squares[i] | squares[i] << 1;
    }
}

/* Bit 8 * column + row says whether that subtile, of the 4x4, holds a pose. A byte of a lane lies in one
 * subtile, and so does the same byte of the lane paired with it. For a pose in row 9 and column 20:
 *
 *   lane 2 of `any`   00 00 10 00
 *   != 0              00 00 ff 00
 *   & ones << 1       00 00 02 00   bit 17: column 2, row 1
 */
ALWAYS_INLINE uint32_t occupied_subtiles(const QuadPoses *quad)
{
    typedef uint8_t Bytes __attribute__((vector_size(32)));
    typedef uint64_t SubtileRows __attribute__((vector_size(32)));
    Vector any = {0};
    for (int i = 0; i < 4; i++)
        any |= quad->flat[i] | quad->upright[i];
    const uint64_t ones = UINT64_MAX / 255;
    SubtileRows marks = (SubtileRows)((Bytes)any != 0) & (SubtileRows){ones, ones << 1, ones << 2, ones << 3};
    uint64_t all = marks[0] | marks[1] | marks[2] | marks[3];
    return (uint32_t)(all | all >> 32);
}

/* The four subtiles of a tile, in reading order, as a mask for either half. With R for columns 8 to 15:
 *
 *   row         0  4  8 12  1  5  9 13
 *   top right   R  R  .  .  R  R  .  .
 */
static const Vector SUBTILES[] = {
    {0x00ff00ff, 0x00ff00ff, 0, 0, 0x00ff00ff, 0x00ff00ff, 0, 0},
    {0xff00ff00, 0xff00ff00, 0, 0, 0xff00ff00, 0xff00ff00, 0, 0},
    {0, 0, 0x00ff00ff, 0x00ff00ff, 0, 0, 0x00ff00ff, 0x00ff00ff},
    {0, 0, 0xff00ff00, 0xff00ff00, 0, 0, 0xff00ff00, 0xff00ff00},
};

ALWAYS_INLINE bool vector_any(const Vector *lanes)
{
    typedef uint64_t Words __attribute__((vector_size(32)));
    Words words = (Words)*lanes;
    return words[0] | words[1] | words[2] | words[3];
}
