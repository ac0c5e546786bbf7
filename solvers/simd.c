#include "solvers/simd.h"

#include <string.h>

const char *const simd_names[SIMD_LEVELS] = {
    [SIMD_SCALAR] = "scalar", [SIMD_AVX2] = "avx2", [SIMD_AVX512] = "avx512"};

static SimdLevel cap = SIMD_AVX512;

static SimdLevel supported(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") ? SIMD_AVX512
                                                                                        : SIMD_AVX2;
#endif
    return SIMD_SCALAR;
}

SimdLevel simd_level(void)
{
    SimdLevel level = supported();
    return level < cap ? level : cap;
}

bool simd_cap(const char *name)
{
    for (SimdLevel level = SIMD_SCALAR; level < SIMD_LEVELS; level++) {
        if (strcmp(name, simd_names[level]) == 0) {
            cap = level;
            return true;
        }
    }
    return false;
}
