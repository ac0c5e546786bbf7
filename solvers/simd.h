/* Which vector instructions to use: what the processor has, capped by GRIDJUDGE_SIMD. */
#pragma once

#include <stdbool.h>

typedef enum { SIMD_SCALAR, SIMD_AVX2, SIMD_AVX512, SIMD_LEVELS } SimdLevel;

extern const char *const simd_names[SIMD_LEVELS];

SimdLevel simd_level(void);

/* Lowers the level to the named one; call it before any solver runs. False for an unknown name. */
bool simd_cap(const char *name);

#ifdef __x86_64__
#include <immintrin.h>
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define TARGET_AVX512 __attribute__((target("avx512f,avx512bw,avx512vl,avx2,bmi,bmi2,popcnt")))
#else
#define TARGET_AVX2
#define TARGET_AVX512
#endif

/* For a body that is written once and compiled into one function a level. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))
