/* Probes of C's and C++'s float arithmetic, for the samebits self-test. C99 or C++11.
 *
 * Compile one file like this with the same flags as the engine's simulation, and give the
 * function to the self-test:
 *
 *     #include "samebits_probes.h"
 *     extern "C" uint32_t engine_probes(void) { return samebits_probes_run(); }
 *
 * Operands are volatile, so the compiler rewrites each expression as it would the engine's, but
 * cannot work out the answer. Results are judged by their bits.
 *
 * SPDX-License-Identifier: MIT OR Apache-2.0 */
#ifndef SAMEBITS_PROBES_H
#define SAMEBITS_PROBES_H

#include <float.h>
#include <stdint.h>
#include <string.h>

/* What samebits_probes_run returns when nothing is wrong. Each finding adds its bit. */
#define SAMEBITS_PROBES_SOUND 0x5b0200u
#define SAMEBITS_PROBES_FMA_CONTRACTION 0x01u
#define SAMEBITS_PROBES_REASSOCIATION 0x02u
#define SAMEBITS_PROBES_RECIPROCAL 0x04u
#define SAMEBITS_PROBES_FINITE_MATH 0x08u
#define SAMEBITS_PROBES_SIGNED_ZERO 0x10u
#define SAMEBITS_PROBES_EXCESS_PRECISION 0x20u
#define SAMEBITS_PROBES_FLUSH_TO_ZERO 0x40u
#define SAMEBITS_PROBES_ROUNDING_MODE 0x80u
/* A constant of type double is a float, as with -fsingle-precision-constant. */
#define SAMEBITS_PROBES_OTHER 0x1000000u

static inline double samebits_probes_hide(double x) {
    volatile double hidden = x;
    return hidden;
}

static inline float samebits_probes_hidef(float x) {
    volatile float hidden = x;
    return hidden;
}

static inline float samebits_probes_float(uint32_t bits) {
    volatile uint32_t hidden = bits;
    float x;
    bits = hidden;
    memcpy(&x, &bits, sizeof x);
    return x;
}

static inline uint32_t samebits_probes_bitsf(float x) {
    uint32_t bits;
    x = samebits_probes_hidef(x);
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

static inline double samebits_probes_double(uint64_t bits) {
    volatile uint64_t hidden = bits;
    double x;
    bits = hidden;
    memcpy(&x, &bits, sizeof x);
    return x;
}

static inline uint64_t samebits_probes_bits(double x) {
    uint64_t bits;
    x = samebits_probes_hide(x);
    memcpy(&bits, &x, sizeof bits);
    return bits;
}

static inline double samebits_probes_two_to(int exponent) {
    uint64_t stored = (uint64_t)(1023 + exponent);
    return samebits_probes_double(stored << 52);
}

/* What the compiler admits to. It may use such a licence in the engine and not in a probe. */
static inline uint32_t samebits_probes_declared(void) {
    uint32_t found = 0;
#if defined __FAST_MATH__ || defined _M_FP_FAST || defined __ASSOCIATIVE_MATH__
    found |= SAMEBITS_PROBES_REASSOCIATION;
#endif
#if defined __FAST_MATH__ || defined _M_FP_FAST || defined __RECIPROCAL_MATH__
    found |= SAMEBITS_PROBES_RECIPROCAL;
#endif
#if defined __FAST_MATH__ || defined __NO_SIGNED_ZEROS__
    found |= SAMEBITS_PROBES_SIGNED_ZERO;
#endif
#if defined __FINITE_MATH_ONLY__ && __FINITE_MATH_ONLY__
    found |= SAMEBITS_PROBES_FINITE_MATH;
#endif
#if defined FLT_EVAL_METHOD && (FLT_EVAL_METHOD == 1 || FLT_EVAL_METHOD == 2)
    found |= SAMEBITS_PROBES_EXCESS_PRECISION;
#elif defined __SSE_MATH__ && !defined __clang__ && __FLT_EVAL_METHOD__ == -1
    /* GCC chooses between SSE and the x87 for each value, and may spare every probe. */
    found |= SAMEBITS_PROBES_EXCESS_PRECISION;
#endif
    return found;
}

/* (1 + 2^-40)^2 ends in 2^-80, which only a fused operation keeps. */
static inline int samebits_probes_contracts(void) {
    double factor = samebits_probes_double(UINT64_C(0x3ff0000000001000));
    double minus_head = samebits_probes_double(UINT64_C(0xbff0000000002000));
    return samebits_probes_bits(factor * factor + minus_head) ==
           samebits_probes_bits(samebits_probes_two_to(-80));
}

/* (1 + 2^-16)^2 ends in 2^-32, which a fused operation keeps, and so does a wider register. Clang
 * fuses what it works out by itself, even for a CPU that has no FMA. */
static inline int samebits_probes_keeps_product(void) {
    float factor = samebits_probes_float(0x3f800080), minus_head = samebits_probes_float(0xbf800100);
    float known = 1.0000152587890625f, known_head = -1.000030517578125f;
    double wide = 1 + (double)1 / 1073741824 / 1024, wide_head = -1 - (double)2 / 1073741824 / 1024;
    return samebits_probes_bitsf(factor * factor + minus_head) == 0x2f800000 ||
           samebits_probes_bitsf(known * known + known_head) == 0x2f800000 ||
           samebits_probes_bits(wide * wide + wide_head) << 1 != 0;
}

/* From left to right, every partial sum is exact. In lanes, the huge terms swallow some ones. */
static inline int samebits_probes_reassociates(void) {
    volatile int hidden_count = 258;
    volatile float huge = 1e30f, minus_huge = -1e30f;
    float terms[258], sum = 0;
    float *volatile hidden_terms = terms;
    const float *term = hidden_terms;
    double one = samebits_probes_two_to(0), tiny = samebits_probes_two_to(-100);
    int count = hidden_count, i;
    for (i = 0; i < 258; i++) terms[i] = i == 0 ? huge : i == 1 ? minus_huge : 1.0f;
    for (i = 0; i < count; i++) sum += term[i];
    return samebits_probes_bits(sum) != samebits_probes_bits(256.0) ||
           samebits_probes_bits((one + tiny) - one) == samebits_probes_bits(tiny);
}

/* A divisor that the compiler knows, against the same one hidden from it. */
static inline int samebits_probes_uses_reciprocal(void) {
    int n, differs = 0;
    for (n = 5; n < 18; n++) {
        differs |= samebits_probes_bits(samebits_probes_hide(n) / 3.0) !=
                   samebits_probes_bits(samebits_probes_hide(n) / samebits_probes_hide(3.0));
    }
    return differs;
}

/* An exact product with a subnormal result (FTZ), and one with a subnormal operand (DAZ). */
static inline int samebits_probes_flushes(void) {
    double subnormal = samebits_probes_double(UINT64_C(1) << 51);
    return samebits_probes_bits(samebits_probes_two_to(-1022) * samebits_probes_hide(0.5)) == 0 ||
           samebits_probes_bits(subnormal * samebits_probes_hide(4.0)) == 0;
}

/* A quarter of an ulp must be dropped, and three quarters must count as one. It is tried in float,
 * for which the x87 has room at any precision. */
static inline int samebits_probes_rounds_to_nearest(void) {
    float one = samebits_probes_float(0x3f800000);
    return samebits_probes_bitsf(one + samebits_probes_float(0x33000000)) == 0x3f800000 &&
           samebits_probes_bitsf(one + samebits_probes_float(0x33c00000)) == 0x3f800001;
}

/* An exact sum of doubles, which the x87 rounds if it was set to the precision of a float. */
static inline int samebits_probes_narrows(void) {
    return samebits_probes_bits(samebits_probes_two_to(0) + samebits_probes_two_to(-52)) !=
           UINT64_C(0x3ff0000000000001);
}

/* A sum in a register against the same sum in memory, and a sum just above a tie, which becomes
 * the tie if it is rounded to 64 bits first. */
static inline int samebits_probes_widens(void) {
    volatile float stored = samebits_probes_float(0x3f800000) + samebits_probes_float(0x30800000);
    double above_tie = samebits_probes_double(UINT64_C(0x3ca0000002000000));
    float unstored = samebits_probes_float(0x3f800000), small = samebits_probes_float(0x30800000);
    return unstored + small < stored || unstored + small > stored ||
           (samebits_probes_rounds_to_nearest() &&
            samebits_probes_bits(samebits_probes_two_to(0) + above_tie) << 12 == 0);
}

static inline int samebits_probes_assumes_finite(void) {
    double infinity = samebits_probes_two_to(1024);
    double nan = samebits_probes_double(UINT64_C(0x7ff8000000000000));
    volatile int is_nan = !(nan <= nan);
#if defined __GNUC__ || defined __clang__
    volatile int is_infinite = samebits_probes_two_to(1024) >= __builtin_huge_val();
#else
    volatile int is_infinite = samebits_probes_two_to(1024) > DBL_MAX;
#endif
    return samebits_probes_bits(infinity - infinity) << 1 == 0 || !is_nan || !is_infinite;
}

static inline int samebits_probes_ignores_sign_of_zero(void) {
    double minus_zero = samebits_probes_double(UINT64_C(1) << 63);
    return samebits_probes_bits(minus_zero + 0.0) !=
           samebits_probes_bits(samebits_probes_hide(minus_zero) + samebits_probes_hide(0.0));
}

/* One experiment for each cause. */
static inline uint32_t samebits_probes_experiments(void) {
    uint32_t found = SAMEBITS_PROBES_SOUND | samebits_probes_declared();
    if (samebits_probes_widens() || samebits_probes_narrows())
        found |= SAMEBITS_PROBES_EXCESS_PRECISION;
    if (samebits_probes_contracts() ||
        (!(found & SAMEBITS_PROBES_EXCESS_PRECISION) && samebits_probes_rounds_to_nearest() &&
         samebits_probes_keeps_product()))
        found |= SAMEBITS_PROBES_FMA_CONTRACTION;
    if (samebits_probes_reassociates()) found |= SAMEBITS_PROBES_REASSOCIATION;
    if (samebits_probes_uses_reciprocal()) found |= SAMEBITS_PROBES_RECIPROCAL;
    if (samebits_probes_assumes_finite()) found |= SAMEBITS_PROBES_FINITE_MATH;
    if (samebits_probes_ignores_sign_of_zero()) found |= SAMEBITS_PROBES_SIGNED_ZERO;
    if (samebits_probes_flushes()) found |= SAMEBITS_PROBES_FLUSH_TO_ZERO;
    if (!samebits_probes_rounds_to_nearest()) found |= SAMEBITS_PROBES_ROUNDING_MODE;
    if (sizeof 0.1 != sizeof(double)) found |= SAMEBITS_PROBES_OTHER;
    return found;
}

/* The shapes that game code has. A vectoriser can fuse these and spare a lone a*b+c: GCC 12 does so
 * to a rotation, even under -ffp-contract=off.
 *
 * A row is a name, how many results it has, and four results of a[] and b[]. M multiplies. */
#define SAMEBITS_PROBES_SHAPES(ROW, T, M)                                                          \
    ROW(T, rotate, 2, M(b[0], a[0]) - M(b[1], a[1]), M(b[0], a[1]) + M(b[1], a[0]), 0, 0)          \
    ROW(T, turn_back, 2, M(b[0], a[0]) + M(b[1], a[1]), M(b[0], a[1]) - M(b[1], a[0]), 0, 0)       \
    ROW(T, complex, 4, M(a[0], b[0]) - M(a[1], b[1]), M(a[0], b[1]) + M(a[1], b[0]),               \
        M(a[2], b[2]) - M(a[3], b[3]), M(a[2], b[3]) + M(a[3], b[2]))                              \
    ROW(T, orbit, 2, a[0] - M(b[0], b[2]), a[1] + M(b[0], b[1]), 0, 0)                             \
    ROW(T, quaternion, 4, M(a[0], b[0]) - M(a[1], b[1]) - M(a[2], b[2]) - M(a[3], b[3]),           \
        M(a[0], b[1]) + M(a[1], b[0]) + M(a[2], b[3]) - M(a[3], b[2]),                             \
        M(a[0], b[2]) - M(a[1], b[3]) + M(a[2], b[0]) + M(a[3], b[1]),                             \
        M(a[0], b[3]) + M(a[1], b[2]) - M(a[2], b[1]) + M(a[3], b[0]))                             \
    ROW(T, cross_and_dot, 4, M(a[1], b[2]) - M(a[2], b[1]), M(a[2], b[0]) - M(a[0], b[2]),         \
        M(a[0], b[1]) - M(a[1], b[0]), M(a[0], b[0]) + M(a[1], b[1]) + M(a[2], b[2]))              \
    ROW(T, matrix, 3, M(b[0], a[0]) + M(b[3], a[1]) + M(b[6], a[2]) + b[9],                        \
        M(b[1], a[0]) + M(b[4], a[1]) + M(b[7], a[2]) + b[10],                                     \
        M(b[2], a[0]) + M(b[5], a[1]) + M(b[8], a[2]) + b[11], 0)                                  \
    ROW(T, lerp, 2, a[0] + M(b[0] - a[0], b[2]), a[1] + M(b[1] - a[1], b[2]), 0, 0)                \
    ROW(T, normalise, 2, a[0] / SAMEBITS_PROBES_ROOT(T, M(a[0], a[0]) + M(a[1], a[1])),            \
        a[1] / SAMEBITS_PROBES_ROOT(T, M(a[0], a[0]) + M(a[1], a[1])), 0, 0)

/* Elsewhere a square root is a call that the optimiser leaves alone, and would need -lm. */
#if defined __OPTIMIZE__ && defined __NO_MATH_ERRNO__ && (defined __SSE2_MATH__ || defined __aarch64__)
#define SAMEBITS_PROBES_ROOT(T, x) \
    (sizeof(T) == 4 ? (T)__builtin_sqrtf((float)(x)) : (T)__builtin_sqrt((double)(x)))
#else
#define SAMEBITS_PROBES_ROOT(T, x) (x)
#endif

#define SAMEBITS_PROBES_ITEMS 16
#define SAMEBITS_PROBES_WORDS (4 * SAMEBITS_PROBES_ITEMS + 12)
#define SAMEBITS_PROBES_TIMES(x, y) (x) * (y)
#define SAMEBITS_PROBES_ROUNDED_float(x, y) samebits_probes_hidef((x) * (y))
#define SAMEBITS_PROBES_ROUNDED_double(x, y) samebits_probes_hide((x) * (y))

#define SAMEBITS_PROBES_ITEM(T, width, e0, e1, e2, e3) \
    {                                                  \
        T r0 = e0, r1 = e1, r2 = e2, r3 = e3;          \
        (void)b;                                       \
        o[0] = r0;                                     \
        o[1] = r1;                                     \
        if (width > 2) o[2] = r2;                      \
        if (width > 3) o[3] = r3;                      \
    }

/* A shape for one item, with and without restrict; in place for a known number of items, with one
 * b for all; and with restrict for any number. */
#define SAMEBITS_PROBES_FORMS(T, name, width, e0, e1, e2, e3)                                      \
    static inline void samebits_probes_##name##_##T(T *o, const T *a, const T *b)                  \
        SAMEBITS_PROBES_ITEM(T, width, e0, e1, e2, e3)                                             \
    static inline void samebits_probes_##name##_apart_##T(T *__restrict o, const T *__restrict a,  \
                                                          const T *__restrict b)                   \
        SAMEBITS_PROBES_ITEM(T, width, e0, e1, e2, e3)                                             \
    static inline void samebits_probes_##name##_in_place_##T(T *o, const T *shared) {              \
        T b[12];                                                                                   \
        int i;                                                                                     \
        memcpy(b, shared, sizeof b);                                                               \
        for (i = 0; i < SAMEBITS_PROBES_ITEMS; i++, o += width) {                                  \
            const T *a = o;                                                                        \
            SAMEBITS_PROBES_ITEM(T, width, e0, e1, e2, e3)                                         \
        }                                                                                          \
    }                                                                                              \
    static inline void samebits_probes_##name##_each_##T(T *__restrict o, const T *__restrict a,   \
                                                         const T *__restrict b, int count) {       \
        for (; count > 0; count--, o += width, a += width, b += width)                             \
            SAMEBITS_PROBES_ITEM(T, width, e0, e1, e2, e3)                                         \
    }

/* The yardstick: each product goes through memory, where nothing can fuse it. */
#define SAMEBITS_PROBES_RIGHT(T, name, width, e0, e1, e2, e3)                             \
    static inline void samebits_probes_##name##_right_##T(T *o, const T *a, const T *b)   \
        SAMEBITS_PROBES_ITEM(T, width, e0, e1, e2, e3)

#define SAMEBITS_PROBES_ENTRY(T, name, width, e0, e1, e2, e3)                     \
    {width, samebits_probes_##name##_right_##T,                                   \
     {samebits_probes_##name##_##T, samebits_probes_##name##_apart_##T},          \
     samebits_probes_##name##_in_place_##T, samebits_probes_##name##_each_##T},

/* Every call goes through a volatile pointer, so that no shape sees its operands. */
#define SAMEBITS_PROBES_WIDTH(T)                                                                   \
    SAMEBITS_PROBES_SHAPES(SAMEBITS_PROBES_FORMS, T, SAMEBITS_PROBES_TIMES)                        \
    SAMEBITS_PROBES_SHAPES(SAMEBITS_PROBES_RIGHT, T, SAMEBITS_PROBES_ROUNDED_##T)                  \
    static inline void samebits_probes_sums_##T(T *o, const T *a, const T *b, int count) {         \
        T total = 0, dot = 0;                                                                      \
        int i;                                                                                     \
        for (i = 0; i < count; i++) total += a[i];                                                 \
        for (i = 0; i < count; i++) dot += a[i] * b[i];                                            \
        o[0] = total, o[1] = dot;                                                                  \
    }                                                                                              \
    static inline uint32_t samebits_probes_shapes_##T(void) {                                      \
        static const volatile struct {                                                             \
            int width;                                                                             \
            void (*right)(T *, const T *, const T *), (*single[2])(T *, const T *, const T *);     \
            void (*in_place)(T *, const T *), (*each)(T *, const T *, const T *, int);             \
        } shapes[] = {SAMEBITS_PROBES_SHAPES(SAMEBITS_PROBES_ENTRY, T, SAMEBITS_PROBES_TIMES)};    \
        void (*volatile sums)(T *, const T *, const T *, int) = samebits_probes_sums_##T;          \
        T a[SAMEBITS_PROBES_WORDS], b[SAMEBITS_PROBES_WORDS], got[SAMEBITS_PROBES_WORDS], right[4]; \
        volatile T total = 0, dot = 0;                                                             \
        volatile int items = SAMEBITS_PROBES_ITEMS, words = SAMEBITS_PROBES_WORDS;                 \
        int i, form;                                                                               \
        uint32_t found = 0;                                                                        \
        size_t shape;                                                                              \
        for (i = 0; i < words; i++) {                                                              \
            a[i] = (T)(i * 37 % 101 - 50) / (T)(i + 7) + (T)1 / (T)(i + 11);                       \
            b[i] = (T)(i * 53 % 103 - 51) / (T)(i + 13) + (T)1 / (T)(i + 3);                       \
            total = total + a[i];                                                                  \
            dot = dot + SAMEBITS_PROBES_ROUNDED_##T(a[i], b[i]);                                   \
        }                                                                                          \
        for (shape = 0; shape < sizeof shapes / sizeof *shapes; shape++) {                         \
            int width = shapes[shape].width;                                                       \
            for (form = 0; form < 4; form++) {                                                     \
                memcpy(got, a, sizeof got);                                                        \
                if (form == 2) shapes[shape].in_place(got, b);                                     \
                if (form == 3) shapes[shape].each(got, a, b, items);                               \
                for (i = 0; i < items * width; i += width) {                                       \
                    if (form < 2) shapes[shape].single[form](got + i, a + i, b + i);               \
                    shapes[shape].right(right, a + i, form == 2 ? b : b + i);                      \
                    if (memcmp(right, got + i, (size_t)width * sizeof(T)) != 0)                    \
                        found |= SAMEBITS_PROBES_FMA_CONTRACTION;                                  \
                }                                                                                  \
            }                                                                                      \
        }                                                                                          \
        right[0] = total, right[1] = dot;                                                          \
        sums(got, a, b, words);                                                                    \
        if (memcmp(right + 1, got + 1, sizeof(T)) != 0) found |= SAMEBITS_PROBES_FMA_CONTRACTION;  \
        if (memcmp(right, got, sizeof(T)) != 0) found = SAMEBITS_PROBES_REASSOCIATION;             \
        return found;                                                                              \
    }

SAMEBITS_PROBES_WIDTH(float)
SAMEBITS_PROBES_WIDTH(double)

/* Runs every probe on the calling thread. It computes with infinities and
 * subnormals, so floating-point exceptions must be masked, as they are by default. */
static inline uint32_t samebits_probes_run(void) {
    /* These change a shape too, and would be taken for fusing. */
    const uint32_t disguises = SAMEBITS_PROBES_REASSOCIATION | SAMEBITS_PROBES_RECIPROCAL |
                               SAMEBITS_PROBES_EXCESS_PRECISION;
    uint32_t found = samebits_probes_experiments();
    if (found & disguises) return found;
    return found | samebits_probes_shapes_float() | samebits_probes_shapes_double();
}

#endif
