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
#define SAMEBITS_PROBES_SOUND 0x5b0100u
#define SAMEBITS_PROBES_FMA_CONTRACTION 0x01u
#define SAMEBITS_PROBES_REASSOCIATION 0x02u
#define SAMEBITS_PROBES_RECIPROCAL 0x04u
#define SAMEBITS_PROBES_FINITE_MATH 0x08u
#define SAMEBITS_PROBES_SIGNED_ZERO 0x10u
#define SAMEBITS_PROBES_EXCESS_PRECISION 0x20u
#define SAMEBITS_PROBES_FLUSH_TO_ZERO 0x40u
#define SAMEBITS_PROBES_ROUNDING_MODE 0x80u

static inline double samebits_probes_hide(double x) {
    volatile double hidden = x;
    return hidden;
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
    uint64_t stored = 1023 + exponent;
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

/* A quarter of an ulp must be dropped, and three quarters must count as one. */
static inline int samebits_probes_rounds_to_nearest(void) {
    double three_quarters = samebits_probes_double(UINT64_C(0x3ca8000000000000));
    uint64_t one = UINT64_C(0x3ff0000000000000);
    return samebits_probes_bits(samebits_probes_hide(1.0) + samebits_probes_two_to(-54)) == one &&
           samebits_probes_bits(samebits_probes_hide(1.0) + three_quarters) == one + 1;
}

/* Runs every probe on the calling thread. It computes with infinities and
 * subnormals, so floating-point exceptions must be masked, as they are by default. */
static inline uint32_t samebits_probes_run(void) {
    uint32_t found = SAMEBITS_PROBES_SOUND | samebits_probes_declared();
    double infinity = samebits_probes_two_to(1024);
    double minus_zero = samebits_probes_double(UINT64_C(1) << 63);
    if (samebits_probes_contracts()) found |= SAMEBITS_PROBES_FMA_CONTRACTION;
    if (samebits_probes_reassociates()) found |= SAMEBITS_PROBES_REASSOCIATION;
    if (samebits_probes_uses_reciprocal()) found |= SAMEBITS_PROBES_RECIPROCAL;
    if (samebits_probes_bits(infinity - infinity) << 1 == 0) found |= SAMEBITS_PROBES_FINITE_MATH;
    if (samebits_probes_bits(minus_zero + 0.0) !=
        samebits_probes_bits(samebits_probes_hide(minus_zero) + samebits_probes_hide(0.0)))
        found |= SAMEBITS_PROBES_SIGNED_ZERO;
    if (samebits_probes_flushes()) found |= SAMEBITS_PROBES_FLUSH_TO_ZERO;
    if (!samebits_probes_rounds_to_nearest()) found |= SAMEBITS_PROBES_ROUNDING_MODE;
    return found;
}

#endif
