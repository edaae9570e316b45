/* Loops over SLEEF's 1-ulp kernels for one instruction set. The count is a multiple of 16. */
#include <immintrin.h>
#include <sleef.h>
#include <stddef.h>

#if defined(__AVX512F__)
#define LOOPS(name) \
    LOOP(name##f_avx512, float, 16, _mm512, ps, Sleef_##name##f16_u10avx512f) \
    LOOP(name##_avx512, double, 8, _mm512, pd, Sleef_##name##d8_u10avx512f)
#elif defined(__AVX2__)
#define LOOPS(name) \
    LOOP(name##f_avx2, float, 8, _mm256, ps, Sleef_##name##f8_u10avx2) \
    LOOP(name##_avx2, double, 4, _mm256, pd, Sleef_##name##d4_u10avx2)
#else
#define LOOPS(name) \
    LOOP(name##f_avx, float, 8, _mm256, ps, Sleef_cinz_##name##f8_u10avx) \
    LOOP(name##_avx, double, 4, _mm256, pd, Sleef_cinz_##name##d4_u10avx)
#endif

#define LOOP(name, type, lanes, prefix, suffix, kernel) \
    void sleef_##name(const type *input, type *output, size_t count) { \
        for (size_t i = 0; i < count; i += lanes) \
            prefix##_storeu_##suffix(output + i, kernel(prefix##_loadu_##suffix(input + i))); \
    }

LOOPS(sin)
LOOPS(exp)
LOOPS(log)
LOOPS(acos)
LOOPS(tanh)
LOOPS(log1p)
