#include "solvers/pack.h"

#include <string.h>

#include "solvers/simd.h"

/* Bit i says whether text[i] is `byte`, for 64 bytes. */
typedef uint64_t Match(const char *text, char byte);

/* Eight bytes at a time in a plain word. Looking for '1' in the text "011,":
 *
 *   ^ '1' in each byte   01 00 00 1d
 *   (& 7f) + 7f          80 7f 7f 9c   the top bit is set unless the low seven were 0
 *   zero_bytes           00 01 01 00
 *   the product's top    .11.          a multiplication gathers the eight flags in one byte
 */
ALWAYS_INLINE uint64_t match_scalar(const char *text, char byte)
{
    const uint64_t ones = UINT64_MAX / 255, low = ones * 0x7f;
    uint64_t bits = 0;
    for (size_t i = 0; i < 64; i += 8) {
        uint64_t eight;
        memcpy(&eight, text + i, sizeof eight);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
        eight = __builtin_bswap64(eight);
#endif
        eight ^= ones * (uint8_t)byte;
        uint64_t zero_bytes = ~(((eight & low) + low) | eight | low) >> 7;
        bits |= zero_bytes * UINT64_C(0x0102040810204080) >> 56 << i;
    }
    return bits;
}

/* Drops the odd bits, and closes the gaps.
 *
 *   the even bits   a.b.c.d.e.f.g.h.
 *   in twos         ab..cd..ef..gh..
 *   in fours        abcd....efgh....
 *   in eights       abcdefgh........
 */
ALWAYS_INLINE uint64_t even_bits(uint64_t bits)
{
    bits &= UINT64_C(0x5555555555555555);
    bits = (bits | bits >> 1) & UINT64_C(0x3333333333333333);
    bits = (bits | bits >> 2) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    bits = (bits | bits >> 4) & UINT64_C(0x00ff00ff00ff00ff);
    bits = (bits | bits >> 8) & UINT64_C(0x0000ffff0000ffff);
    return (uint32_t)(bits | bits >> 16);
}

/* A cell fits if it is spelt rightly and its separator follows. Adding 1 carries to the first that does not.
 *
 *   text       0110x100           text               0,1,1;0,
 *   marks      .11..1..           cells              1.1.1.1.
 *   fits       1111.111           separators >> 1    1.1...1.
 *   fits + 1   ....1111           fits               11.1
 *   the word   .11.....
 */
ALWAYS_INLINE size_t pack(Match match, const char *text, size_t length, Spelling spelling, uint64_t *words)
{
    size_t span = spelling.separator ? 128 : 64, cells = 0;
    for (; length >= span; text += span, length -= span, cells += 64) {
        uint64_t marks = match(text, spelling.marked), fits = marks | match(text, spelling.clear);
        if (spelling.separator) {
            uint64_t more_marks = match(text + 64, spelling.marked);
            uint64_t more_fit = more_marks | match(text + 64, spelling.clear);
            fits = even_bits(fits & match(text, spelling.separator) >> 1) |
                   even_bits(more_fit & match(text + 64, spelling.separator) >> 1) << 32;
            marks = even_bits(marks) | even_bits(more_marks) << 32;
        }
        if (fits != UINT64_MAX) {
            *words = marks & fits & ~(fits + 1);
            return cells + (size_t)__builtin_ctzll(~fits);
        }
        *words++ = marks;
    }
    return cells;
}

#ifdef __x86_64__
TARGET_AVX2 ALWAYS_INLINE uint64_t match_avx2(const char *text, char byte)
{
    __m256i wanted = _mm256_set1_epi8(byte);
    __m256i low = _mm256_cmpeq_epi8(_mm256_loadu_si256((const void *)text), wanted);
    __m256i high = _mm256_cmpeq_epi8(_mm256_loadu_si256((const void *)(text + 32)), wanted);
    return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)(uint32_t)_mm256_movemask_epi8(high) << 32;
}

TARGET_AVX512 ALWAYS_INLINE uint64_t match_avx512(const char *text, char byte)
{
    return _mm512_cmpeq_epi8_mask(_mm512_loadu_si512(text), _mm512_set1_epi8(byte));
}

TARGET_AVX2 static size_t pack_avx2(const char *text, size_t length, Spelling spelling, uint64_t *words)
{
    return pack(match_avx2, text, length, spelling, words);
}

TARGET_AVX512 static size_t pack_avx512(const char *text, size_t length, Spelling spelling, uint64_t *words)
{
    return pack(match_avx512, text, length, spelling, words);
}
#endif

size_t pack_cells(const char *text, size_t length, Spelling spelling, uint64_t *words)
{
    switch (simd_level()) {
#ifdef __x86_64__
    case SIMD_AVX512:
        return pack_avx512(text, length, spelling, words);
    case SIMD_AVX2:
        return pack_avx2(text, length, spelling, words);
#endif
    default:
        return pack(match_scalar, text, length, spelling, words);
    }
}
