/* Loops over SLEEF's deterministic 1-ulp AVX kernels. The count is a multiple of eight. */
#include <immintrin.h>
#include <sleef.h>
#include <stddef.h>

#define LOOP(name, type, lanes, suffix, kernel)                                          \
    void sleef_##name(const type *input, type *output, size_t count) {                   \
        for (size_t i = 0; i < count; i += lanes)                                        \
            _mm256_storeu_##suffix(output + i, kernel(_mm256_loadu_##suffix(input + i))); \
    }

LOOP(sinf, float, 8, ps, Sleef_cinz_sinf8_u10avx)
LOOP(expf, float, 8, ps, Sleef_cinz_expf8_u10avx)
LOOP(logf, float, 8, ps, Sleef_cinz_logf8_u10avx)
LOOP(sin, double, 4, pd, Sleef_cinz_sind4_u10avx)
LOOP(exp, double, 4, pd, Sleef_cinz_expd4_u10avx)
LOOP(log, double, 4, pd, Sleef_cinz_logd4_u10avx)
