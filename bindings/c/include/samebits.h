// samebits: math that gives the same bits on every platform. C99 or C++11.
//
// Generated: in samebits, `SAMEBITS_WRITE_HEADER=1 cargo test -p samebits-c` writes it.
//
// - A pointer is null, or is to live memory of the stated length. Null gets SAMEBITS_ERROR_NULL,
//   except for an array of no elements, and for a `context`, which is only passed on.
// - Text is UTF-8 and ends in NUL.
// - Any thread may call any function, but an object serves one call at a time.
// - A callback and its context must last until the call returns, or until the test that has them
//   is freed. It must not throw, longjmp, or call that test.
//
// SPDX-License-Identifier: MIT OR Apache-2.0
#ifndef SAMEBITS_H
#define SAMEBITS_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// -------------------------------------------------------------------------------------------------
// Errors. Later versions may add codes, so compare with SAMEBITS_OK.
// -------------------------------------------------------------------------------------------------

typedef uint32_t samebits_status;

// The call did its work.
#define SAMEBITS_OK 0u
// A pointer that is needed was null.
#define SAMEBITS_ERROR_NULL 1u
// A pointer was misaligned, a count or a key was out of range, arrays overlapped, or a path was not
// UTF-8.
#define SAMEBITS_ERROR_ARGUMENT 2u
// A test has started already or has not started, or a test or a monitor lacks that result.
#define SAMEBITS_ERROR_STATE 3u
// The text was cut to fit the buffer. All else was done.
#define SAMEBITS_ERROR_TRUNCATED 4u
// A bug in samebits was caught. Free the object that the call was given.
#define SAMEBITS_ERROR_PANIC 5u
// A trace could not be written or read. samebits_trace_error says why.
#define SAMEBITS_ERROR_TRACE 6u
// A monitor refused a tick, or could not write its report. samebits_trace_error says why.
#define SAMEBITS_ERROR_MONITOR 7u
// A monitor did not take a message, and the game can go on. samebits_trace_error says why.
#define SAMEBITS_ERROR_REJECTED 8u

// A status in English. The text is static.
const char *samebits_status_text(samebits_status status);

// The library's version, such as "1.2.3". The text is static.
const char *samebits_version(void);

// -------------------------------------------------------------------------------------------------
// Math. Each function is correctly rounded or exactly specified, and a NaN result is canonical.
// None sets errno. The thread's FPU must be in its default mode.
// -------------------------------------------------------------------------------------------------

// The sine of an angle in radians.
double samebits_sin(double x);
float samebits_sinf(float x);

// The cosine of an angle in radians.
double samebits_cos(double x);
float samebits_cosf(float x);

// The tangent of an angle in radians.
double samebits_tan(double x);
float samebits_tanf(float x);

// The sine of an angle in half turns, sin(pi x).
double samebits_sinpi(double x);
float samebits_sinpif(float x);

// The cosine of an angle in half turns, cos(pi x).
double samebits_cospi(double x);
float samebits_cospif(float x);

// The tangent of an angle in half turns, tan(pi x).
double samebits_tanpi(double x);
float samebits_tanpif(float x);

// The arcsine, from -pi/2 to pi/2.
double samebits_asin(double x);
float samebits_asinf(float x);

// The arccosine, from 0 to pi.
double samebits_acos(double x);
float samebits_acosf(float x);

// The arctangent, from -pi/2 to pi/2.
double samebits_atan(double x);
float samebits_atanf(float x);

// The arcsine in half turns, from -1/2 to 1/2.
double samebits_asinpi(double x);
float samebits_asinpif(float x);

// The arccosine in half turns, from 0 to 1.
double samebits_acospi(double x);
float samebits_acospif(float x);

// The arctangent in half turns, from -1/2 to 1/2.
double samebits_atanpi(double x);
float samebits_atanpif(float x);

// The hyperbolic sine.
double samebits_sinh(double x);
float samebits_sinhf(float x);

// The hyperbolic cosine.
double samebits_cosh(double x);
float samebits_coshf(float x);

// The hyperbolic tangent.
double samebits_tanh(double x);
float samebits_tanhf(float x);

// The inverse hyperbolic sine.
double samebits_asinh(double x);
float samebits_asinhf(float x);

// The inverse hyperbolic cosine.
double samebits_acosh(double x);
float samebits_acoshf(float x);

// The inverse hyperbolic tangent.
double samebits_atanh(double x);
float samebits_atanhf(float x);

// The exponential, e^x.
double samebits_exp(double x);
float samebits_expf(float x);

// The power of two, 2^x.
double samebits_exp2(double x);
float samebits_exp2f(float x);

// The power of ten, 10^x.
double samebits_exp10(double x);
float samebits_exp10f(float x);

// e^x - 1, which keeps its precision near zero.
double samebits_expm1(double x);
float samebits_expm1f(float x);

// 2^x - 1, which keeps its precision near zero.
double samebits_exp2m1(double x);
float samebits_exp2m1f(float x);

// 10^x - 1, which keeps its precision near zero.
double samebits_exp10m1(double x);
float samebits_exp10m1f(float x);

// The natural logarithm.
double samebits_log(double x);
float samebits_logf(float x);

// The logarithm in base 2.
double samebits_log2(double x);
float samebits_log2f(float x);

// The logarithm in base 10.
double samebits_log10(double x);
float samebits_log10f(float x);

// ln(1 + x), which keeps its precision near zero.
double samebits_log1p(double x);
float samebits_log1pf(float x);

// log2(1 + x), which keeps its precision near zero.
double samebits_log2p1(double x);
float samebits_log2p1f(float x);

// log10(1 + x), which keeps its precision near zero.
double samebits_log10p1(double x);
float samebits_log10p1f(float x);

// The square root.
double samebits_sqrt(double x);
float samebits_sqrtf(float x);

// The reciprocal of the square root.
double samebits_rsqrt(double x);
float samebits_rsqrtf(float x);

// The cube root.
double samebits_cbrt(double x);
float samebits_cbrtf(float x);

// The error function.
double samebits_erf(double x);
float samebits_erff(float x);

// 1 - erf x, which keeps its precision for large x.
double samebits_erfc(double x);
float samebits_erfcf(float x);

// The gamma function, gamma(x).
double samebits_tgamma(double x);
float samebits_tgammaf(float x);

// The natural logarithm of |gamma(x)|.
double samebits_lgamma(double x);
float samebits_lgammaf(float x);

// The angle of the point (x, y), from -pi to pi. The ordinate y comes first.
double samebits_atan2(double first, double second);
float samebits_atan2f(float first, float second);

// The angle of the point (x, y) in half turns, from -1 to 1. The ordinate y comes first.
double samebits_atan2pi(double first, double second);
float samebits_atan2pif(float first, float second);

// The first argument raised to the power of the second.
double samebits_pow(double first, double second);
float samebits_powf(float first, float second);

// The length of the vector (x, y), without overflow on the way.
double samebits_hypot(double first, double second);
float samebits_hypotf(float first, float second);

// `x` raised to an integer power.
double samebits_powi(double x, int32_t n);
float samebits_powif(float x, int32_t n);

// The sine and the cosine of an angle in radians. The results go to `first` and `second`, in that
// order.
samebits_status samebits_sincos(double x, double *first, double *second);
samebits_status samebits_sincosf(float x, float *first, float *second);

// `lgamma(x)`, and the sign of the gamma function as 1 or -1. The results go to `first` and
// `second`, in that order.
samebits_status samebits_lgamma_r(double x, double *first, int32_t *second);
samebits_status samebits_lgammaf_r(float x, float *first, int32_t *second);

// `x * y + z`, rounded once, without the FMA instruction.
double samebits_fma(double x, double y, double z);
float samebits_fmaf(float x, float y, float z);

// The greatest integer that is not above this number.
double samebits_floor(double x);
float samebits_floorf(float x);

// The least integer that is not below this number.
double samebits_ceil(double x);
float samebits_ceilf(float x);

// The integer part: rounds toward zero.
double samebits_trunc(double x);
float samebits_truncf(float x);

// The nearest integer, with ties away from zero.
double samebits_round(double x);
float samebits_roundf(float x);

// The nearest integer, with ties to even.
double samebits_roundeven(double x);
float samebits_roundevenf(float x);

// `x % y`: the exact `x - n * y`, where n is `x / y` rounded toward zero.
double samebits_fmod(double x, double y);
float samebits_fmodf(float x, float y);

// The exact `x - n * y`, where n is the integer nearest `x / y`, with ties to even.
double samebits_remainder(double x, double y);
float samebits_remainderf(float x, float y);

// The fractional part and the integer part, both with this number's sign. The results go to `first`
// and `second`, in that order.
samebits_status samebits_modf(double x, double *first, double *second);
samebits_status samebits_modff(float x, float *first, float *second);

// `(m, n)` such that this number is m * 2^n and 1/2 <= |m| < 1. Zeros, infinities and NaN come back
// with n = 0. The results go to `first` and `second`, in that order.
samebits_status samebits_frexp(double x, double *first, int32_t *second);
samebits_status samebits_frexpf(float x, float *first, int32_t *second);

// This number times 2^n, rounded once.
double samebits_ldexp(double x, int32_t n);
float samebits_ldexpf(float x, int32_t n);

// The neighbour of this number in the direction of `y`, or `y` if they are equal.
double samebits_nextafter(double x, double y);
float samebits_nextafterf(float x, float y);

// Radians to degrees: one multiplication by the float nearest 180/pi.
double samebits_degrees(double x);
float samebits_degreesf(float x);

// Degrees to radians: one multiplication by the float nearest pi/180.
double samebits_radians(double x);
float samebits_radiansf(float x);

// `remainder(x, y)`, and the low 31 bits of its quotient's magnitude, with the sign of `x / y`.
// With NaN comes 0. The results go to `first` and `second`, in that order.
samebits_status samebits_remquo(double x, double y, double *first, int32_t *second);
samebits_status samebits_remquof(float x, float y, float *first, int32_t *second);

// The exponent of this number's leading bit. Zeros and NaN give the least 32-bit integer, and
// infinities the greatest.
int32_t samebits_ilogb(double x);
int32_t samebits_ilogbf(float x);

// +0 if `x <= y`, and otherwise `x - y`.
double samebits_fdim(double x, double y);
float samebits_fdimf(float x, float y);

// The lesser number, with -0 below +0. If either operand is NaN, NaN.
double samebits_fminimum(double x, double y);
float samebits_fminimumf(float x, float y);

// The greater number, with +0 above -0. If either operand is NaN, NaN.
double samebits_fmaximum(double x, double y);
float samebits_fmaximumf(float x, float y);

// The absolute value.
double samebits_fabs(double x);
float samebits_fabsf(float x);

// The magnitude of `x` with the sign of `y`. Every NaN counts as positive.
double samebits_copysign(double x, double y);
float samebits_copysignf(float x, float y);

// The lesser number, with -0 below +0. If one operand is NaN, the other.
double samebits_fmin(double x, double y);
float samebits_fminf(float x, float y);

// The greater number, with +0 above -0. If one operand is NaN, the other.
double samebits_fmax(double x, double y);
float samebits_fmaxf(float x, float y);

// The same as `fmin`.
double samebits_fminimum_num(double x, double y);
float samebits_fminimum_numf(float x, float y);

// The same as `fmax`.
double samebits_fmaximum_num(double x, double y);
float samebits_fmaximum_numf(float x, float y);

// The same as `roundeven`: the nearest integer, with ties to even.
double samebits_rint(double x);
float samebits_rintf(float x);

// The same as `ldexp`: `x` times 2^n, rounded once.
double samebits_scalbn(double x, int32_t n);
float samebits_scalbnf(float x, int32_t n);

// `x` kept within the bounds. NaN stays NaN, a NaN bound is no bound, and if the bounds cross,
// `high` wins.
double samebits_clamp(double x, double low, double high);
float samebits_clampf(float x, float low, float high);

// Rounds toward zero and saturates. NaN gives 0.
int8_t samebits_f64_to_i8(double x);
int8_t samebits_f32_to_i8(float x);
int16_t samebits_f64_to_i16(double x);
int16_t samebits_f32_to_i16(float x);
int32_t samebits_f64_to_i32(double x);
int32_t samebits_f32_to_i32(float x);
int64_t samebits_f64_to_i64(double x);
int64_t samebits_f32_to_i64(float x);
uint8_t samebits_f64_to_u8(double x);
uint8_t samebits_f32_to_u8(float x);
uint16_t samebits_f64_to_u16(double x);
uint16_t samebits_f32_to_u16(float x);
uint32_t samebits_f64_to_u32(double x);
uint32_t samebits_f32_to_u32(float x);
uint64_t samebits_f64_to_u64(double x);
uint64_t samebits_f32_to_u64(float x);

// The nearest float, ties to even.
double samebits_f64_from_i32(int32_t n);
float samebits_f32_from_i32(int32_t n);
double samebits_f64_from_i64(int64_t n);
float samebits_f32_from_i64(int64_t n);
double samebits_f64_from_u32(uint32_t n);
float samebits_f32_from_u32(uint32_t n);
double samebits_f64_from_u64(uint64_t n);
float samebits_f32_from_u64(uint64_t n);

// -1, 0 or 1 as `x` is below, equal to or above `y`. -0 is below +0, and all NaNs are one value,
// above infinity.
int32_t samebits_totalcmp(double x, double y);
int32_t samebits_totalcmpf(float x, float y);

float samebits_f64_to_f32(double x);

// Converts exactly.
double samebits_f32_to_f64(float x);

// -------------------------------------------------------------------------------------------------
// Soft math. The same results from integers alone: slower, and right in any FPU mode.
// -------------------------------------------------------------------------------------------------

// `x + y`.
double samebits_soft_add(double x, double y);
float samebits_soft_addf(float x, float y);

// `x - y`.
double samebits_soft_sub(double x, double y);
float samebits_soft_subf(float x, float y);

// `x * y`.
double samebits_soft_mul(double x, double y);
float samebits_soft_mulf(float x, float y);

// `x / y`.
double samebits_soft_div(double x, double y);
float samebits_soft_divf(float x, float y);

double samebits_soft_sin(double x);
float samebits_soft_sinf(float x);

double samebits_soft_cos(double x);
float samebits_soft_cosf(float x);

double samebits_soft_tan(double x);
float samebits_soft_tanf(float x);

double samebits_soft_sinpi(double x);
float samebits_soft_sinpif(float x);

double samebits_soft_cospi(double x);
float samebits_soft_cospif(float x);

double samebits_soft_tanpi(double x);
float samebits_soft_tanpif(float x);

double samebits_soft_asin(double x);
float samebits_soft_asinf(float x);

double samebits_soft_acos(double x);
float samebits_soft_acosf(float x);

double samebits_soft_atan(double x);
float samebits_soft_atanf(float x);

double samebits_soft_asinpi(double x);
float samebits_soft_asinpif(float x);

double samebits_soft_acospi(double x);
float samebits_soft_acospif(float x);

double samebits_soft_atanpi(double x);
float samebits_soft_atanpif(float x);

double samebits_soft_sinh(double x);
float samebits_soft_sinhf(float x);

double samebits_soft_cosh(double x);
float samebits_soft_coshf(float x);

double samebits_soft_tanh(double x);
float samebits_soft_tanhf(float x);

double samebits_soft_asinh(double x);
float samebits_soft_asinhf(float x);

double samebits_soft_acosh(double x);
float samebits_soft_acoshf(float x);

double samebits_soft_atanh(double x);
float samebits_soft_atanhf(float x);

double samebits_soft_exp(double x);
float samebits_soft_expf(float x);

double samebits_soft_exp2(double x);
float samebits_soft_exp2f(float x);

double samebits_soft_exp10(double x);
float samebits_soft_exp10f(float x);

double samebits_soft_expm1(double x);
float samebits_soft_expm1f(float x);

double samebits_soft_exp2m1(double x);
float samebits_soft_exp2m1f(float x);

double samebits_soft_exp10m1(double x);
float samebits_soft_exp10m1f(float x);

double samebits_soft_log(double x);
float samebits_soft_logf(float x);

double samebits_soft_log2(double x);
float samebits_soft_log2f(float x);

double samebits_soft_log10(double x);
float samebits_soft_log10f(float x);

double samebits_soft_log1p(double x);
float samebits_soft_log1pf(float x);

double samebits_soft_log2p1(double x);
float samebits_soft_log2p1f(float x);

double samebits_soft_log10p1(double x);
float samebits_soft_log10p1f(float x);

double samebits_soft_sqrt(double x);
float samebits_soft_sqrtf(float x);

double samebits_soft_rsqrt(double x);
float samebits_soft_rsqrtf(float x);

double samebits_soft_cbrt(double x);
float samebits_soft_cbrtf(float x);

double samebits_soft_erf(double x);
float samebits_soft_erff(float x);

double samebits_soft_erfc(double x);
float samebits_soft_erfcf(float x);

double samebits_soft_tgamma(double x);
float samebits_soft_tgammaf(float x);

double samebits_soft_lgamma(double x);
float samebits_soft_lgammaf(float x);

double samebits_soft_atan2(double first, double second);
float samebits_soft_atan2f(float first, float second);

double samebits_soft_atan2pi(double first, double second);
float samebits_soft_atan2pif(float first, float second);

double samebits_soft_pow(double first, double second);
float samebits_soft_powf(float first, float second);

double samebits_soft_hypot(double first, double second);
float samebits_soft_hypotf(float first, float second);

double samebits_soft_powi(double x, int32_t n);
float samebits_soft_powif(float x, int32_t n);

samebits_status samebits_soft_sincos(double x, double *first, double *second);
samebits_status samebits_soft_sincosf(float x, float *first, float *second);

samebits_status samebits_soft_lgamma_r(double x, double *first, int32_t *second);
samebits_status samebits_soft_lgammaf_r(float x, float *first, int32_t *second);

double samebits_soft_fma(double x, double y, double z);
float samebits_soft_fmaf(float x, float y, float z);

double samebits_soft_floor(double x);
float samebits_soft_floorf(float x);

double samebits_soft_ceil(double x);
float samebits_soft_ceilf(float x);

double samebits_soft_trunc(double x);
float samebits_soft_truncf(float x);

double samebits_soft_round(double x);
float samebits_soft_roundf(float x);

double samebits_soft_roundeven(double x);
float samebits_soft_roundevenf(float x);

double samebits_soft_fmod(double x, double y);
float samebits_soft_fmodf(float x, float y);

double samebits_soft_remainder(double x, double y);
float samebits_soft_remainderf(float x, float y);

samebits_status samebits_soft_modf(double x, double *first, double *second);
samebits_status samebits_soft_modff(float x, float *first, float *second);

samebits_status samebits_soft_frexp(double x, double *first, int32_t *second);
samebits_status samebits_soft_frexpf(float x, float *first, int32_t *second);

double samebits_soft_ldexp(double x, int32_t n);
float samebits_soft_ldexpf(float x, int32_t n);

double samebits_soft_nextafter(double x, double y);
float samebits_soft_nextafterf(float x, float y);

double samebits_soft_degrees(double x);
float samebits_soft_degreesf(float x);

double samebits_soft_radians(double x);
float samebits_soft_radiansf(float x);

samebits_status samebits_soft_remquo(double x, double y, double *first, int32_t *second);
samebits_status samebits_soft_remquof(float x, float y, float *first, int32_t *second);

int32_t samebits_soft_ilogb(double x);
int32_t samebits_soft_ilogbf(float x);

double samebits_soft_fdim(double x, double y);
float samebits_soft_fdimf(float x, float y);

double samebits_soft_fminimum(double x, double y);
float samebits_soft_fminimumf(float x, float y);

double samebits_soft_fmaximum(double x, double y);
float samebits_soft_fmaximumf(float x, float y);

double samebits_soft_fabs(double x);
float samebits_soft_fabsf(float x);

double samebits_soft_copysign(double x, double y);
float samebits_soft_copysignf(float x, float y);

double samebits_soft_fmin(double x, double y);
float samebits_soft_fminf(float x, float y);

double samebits_soft_fmax(double x, double y);
float samebits_soft_fmaxf(float x, float y);

double samebits_soft_fminimum_num(double x, double y);
float samebits_soft_fminimum_numf(float x, float y);

double samebits_soft_fmaximum_num(double x, double y);
float samebits_soft_fmaximum_numf(float x, float y);

double samebits_soft_rint(double x);
float samebits_soft_rintf(float x);

double samebits_soft_scalbn(double x, int32_t n);
float samebits_soft_scalbnf(float x, int32_t n);

double samebits_soft_clamp(double x, double low, double high);
float samebits_soft_clampf(float x, float low, float high);

int8_t samebits_soft_f64_to_i8(double x);
int8_t samebits_soft_f32_to_i8(float x);
int16_t samebits_soft_f64_to_i16(double x);
int16_t samebits_soft_f32_to_i16(float x);
int32_t samebits_soft_f64_to_i32(double x);
int32_t samebits_soft_f32_to_i32(float x);
int64_t samebits_soft_f64_to_i64(double x);
int64_t samebits_soft_f32_to_i64(float x);
uint8_t samebits_soft_f64_to_u8(double x);
uint8_t samebits_soft_f32_to_u8(float x);
uint16_t samebits_soft_f64_to_u16(double x);
uint16_t samebits_soft_f32_to_u16(float x);
uint32_t samebits_soft_f64_to_u32(double x);
uint32_t samebits_soft_f32_to_u32(float x);
uint64_t samebits_soft_f64_to_u64(double x);
uint64_t samebits_soft_f32_to_u64(float x);

double samebits_soft_f64_from_i32(int32_t n);
float samebits_soft_f32_from_i32(int32_t n);
double samebits_soft_f64_from_i64(int64_t n);
float samebits_soft_f32_from_i64(int64_t n);
double samebits_soft_f64_from_u32(uint32_t n);
float samebits_soft_f32_from_u32(uint32_t n);
double samebits_soft_f64_from_u64(uint64_t n);
float samebits_soft_f32_from_u64(uint64_t n);

int32_t samebits_soft_totalcmp(double x, double y);
int32_t samebits_soft_totalcmpf(float x, float y);

float samebits_soft_f64_to_f32(double x);

double samebits_soft_f32_to_f64(float x);

// -------------------------------------------------------------------------------------------------
// Arrays. A batch gives the bits of the scalar function for each of `count` elements, with vector
// instructions. An output may be the very same array as an input; any other overlap with an output
// is SAMEBITS_ERROR_ARGUMENT.
// -------------------------------------------------------------------------------------------------
samebits_status samebits_batch_sin(const double *input, double *output, size_t count);
samebits_status samebits_batch_sinf(const float *input, float *output, size_t count);
samebits_status samebits_batch_cos(const double *input, double *output, size_t count);
samebits_status samebits_batch_cosf(const float *input, float *output, size_t count);
samebits_status samebits_batch_tan(const double *input, double *output, size_t count);
samebits_status samebits_batch_tanf(const float *input, float *output, size_t count);
samebits_status samebits_batch_sinpi(const double *input, double *output, size_t count);
samebits_status samebits_batch_sinpif(const float *input, float *output, size_t count);
samebits_status samebits_batch_cospi(const double *input, double *output, size_t count);
samebits_status samebits_batch_cospif(const float *input, float *output, size_t count);
samebits_status samebits_batch_tanpi(const double *input, double *output, size_t count);
samebits_status samebits_batch_tanpif(const float *input, float *output, size_t count);
samebits_status samebits_batch_asin(const double *input, double *output, size_t count);
samebits_status samebits_batch_asinf(const float *input, float *output, size_t count);
samebits_status samebits_batch_acos(const double *input, double *output, size_t count);
samebits_status samebits_batch_acosf(const float *input, float *output, size_t count);
samebits_status samebits_batch_atan(const double *input, double *output, size_t count);
samebits_status samebits_batch_atanf(const float *input, float *output, size_t count);
samebits_status samebits_batch_asinpi(const double *input, double *output, size_t count);
samebits_status samebits_batch_asinpif(const float *input, float *output, size_t count);
samebits_status samebits_batch_acospi(const double *input, double *output, size_t count);
samebits_status samebits_batch_acospif(const float *input, float *output, size_t count);
samebits_status samebits_batch_atanpi(const double *input, double *output, size_t count);
samebits_status samebits_batch_atanpif(const float *input, float *output, size_t count);
samebits_status samebits_batch_sinh(const double *input, double *output, size_t count);
samebits_status samebits_batch_sinhf(const float *input, float *output, size_t count);
samebits_status samebits_batch_cosh(const double *input, double *output, size_t count);
samebits_status samebits_batch_coshf(const float *input, float *output, size_t count);
samebits_status samebits_batch_tanh(const double *input, double *output, size_t count);
samebits_status samebits_batch_tanhf(const float *input, float *output, size_t count);
samebits_status samebits_batch_asinh(const double *input, double *output, size_t count);
samebits_status samebits_batch_asinhf(const float *input, float *output, size_t count);
samebits_status samebits_batch_acosh(const double *input, double *output, size_t count);
samebits_status samebits_batch_acoshf(const float *input, float *output, size_t count);
samebits_status samebits_batch_atanh(const double *input, double *output, size_t count);
samebits_status samebits_batch_atanhf(const float *input, float *output, size_t count);
samebits_status samebits_batch_exp(const double *input, double *output, size_t count);
samebits_status samebits_batch_expf(const float *input, float *output, size_t count);
samebits_status samebits_batch_exp2(const double *input, double *output, size_t count);
samebits_status samebits_batch_exp2f(const float *input, float *output, size_t count);
samebits_status samebits_batch_exp10(const double *input, double *output, size_t count);
samebits_status samebits_batch_exp10f(const float *input, float *output, size_t count);
samebits_status samebits_batch_expm1(const double *input, double *output, size_t count);
samebits_status samebits_batch_expm1f(const float *input, float *output, size_t count);
samebits_status samebits_batch_exp2m1(const double *input, double *output, size_t count);
samebits_status samebits_batch_exp2m1f(const float *input, float *output, size_t count);
samebits_status samebits_batch_exp10m1(const double *input, double *output, size_t count);
samebits_status samebits_batch_exp10m1f(const float *input, float *output, size_t count);
samebits_status samebits_batch_log(const double *input, double *output, size_t count);
samebits_status samebits_batch_logf(const float *input, float *output, size_t count);
samebits_status samebits_batch_log2(const double *input, double *output, size_t count);
samebits_status samebits_batch_log2f(const float *input, float *output, size_t count);
samebits_status samebits_batch_log10(const double *input, double *output, size_t count);
samebits_status samebits_batch_log10f(const float *input, float *output, size_t count);
samebits_status samebits_batch_log1p(const double *input, double *output, size_t count);
samebits_status samebits_batch_log1pf(const float *input, float *output, size_t count);
samebits_status samebits_batch_log2p1(const double *input, double *output, size_t count);
samebits_status samebits_batch_log2p1f(const float *input, float *output, size_t count);
samebits_status samebits_batch_log10p1(const double *input, double *output, size_t count);
samebits_status samebits_batch_log10p1f(const float *input, float *output, size_t count);
samebits_status samebits_batch_sqrt(const double *input, double *output, size_t count);
samebits_status samebits_batch_sqrtf(const float *input, float *output, size_t count);
samebits_status samebits_batch_rsqrt(const double *input, double *output, size_t count);
samebits_status samebits_batch_rsqrtf(const float *input, float *output, size_t count);
samebits_status samebits_batch_cbrt(const double *input, double *output, size_t count);
samebits_status samebits_batch_cbrtf(const float *input, float *output, size_t count);
samebits_status samebits_batch_erf(const double *input, double *output, size_t count);
samebits_status samebits_batch_erff(const float *input, float *output, size_t count);
samebits_status samebits_batch_erfc(const double *input, double *output, size_t count);
samebits_status samebits_batch_erfcf(const float *input, float *output, size_t count);
samebits_status samebits_batch_tgamma(const double *input, double *output, size_t count);
samebits_status samebits_batch_tgammaf(const float *input, float *output, size_t count);
samebits_status samebits_batch_lgamma(const double *input, double *output, size_t count);
samebits_status samebits_batch_lgammaf(const float *input, float *output, size_t count);
samebits_status samebits_batch_atan2(const double *first, const double *second, double *output, size_t count);
samebits_status samebits_batch_atan2f(const float *first, const float *second, float *output, size_t count);
samebits_status samebits_batch_atan2pi(const double *first, const double *second, double *output, size_t count);
samebits_status samebits_batch_atan2pif(const float *first, const float *second, float *output, size_t count);
samebits_status samebits_batch_pow(const double *first, const double *second, double *output, size_t count);
samebits_status samebits_batch_powf(const float *first, const float *second, float *output, size_t count);
samebits_status samebits_batch_hypot(const double *first, const double *second, double *output, size_t count);
samebits_status samebits_batch_hypotf(const float *first, const float *second, float *output, size_t count);
samebits_status samebits_batch_powi(const double *first, const int32_t *second, double *output, size_t count);
samebits_status samebits_batch_powif(const float *first, const int32_t *second, float *output, size_t count);
samebits_status samebits_batch_sincos(const double *input, double *sines, double *cosines, size_t count);
samebits_status samebits_batch_sincosf(const float *input, float *sines, float *cosines, size_t count);

// The exact sum, rounded once, so the order of the terms does not matter.
samebits_status samebits_sum(const double *terms, size_t count, double *total);

// The exact sum of the exact products, rounded once.
samebits_status samebits_dot(const double *x, const double *y, size_t count, double *total);

samebits_status samebits_sumf(const float *terms, size_t count, float *total);

samebits_status samebits_dotf(const float *x, const float *y, size_t count, float *total);

// -------------------------------------------------------------------------------------------------
// The canonical hash, which is the same on every platform and in Rust. Every NaN hashes alike; -0
// and +0 do not. It finds accidents, not cheats.
// -------------------------------------------------------------------------------------------------

typedef struct samebits_hasher samebits_hasher;

// The hash of one array: what a new hasher gives after it alone.
samebits_status samebits_hash_f64s(const double *values, size_t count, uint64_t *hash);
samebits_status samebits_hash_f32s(const float *values, size_t count, uint64_t *hash);

// Makes a hasher that has seen nothing. No other call on a hasher allocates.
samebits_status samebits_hasher_new(samebits_hasher **hasher);

// Frees a hasher.
samebits_status samebits_hasher_free(samebits_hasher *hasher);

// Forgets all that was written.
samebits_status samebits_hasher_reset(samebits_hasher *hasher);

// The hash of everything so far. More can be written afterwards.
samebits_status samebits_hasher_finish(samebits_hasher *hasher, uint64_t *hash);

// Adds a number.
samebits_status samebits_hasher_write_u64(samebits_hasher *hasher, uint64_t value);
samebits_status samebits_hasher_write_f64(samebits_hasher *hasher, double value);
samebits_status samebits_hasher_write_f32(samebits_hasher *hasher, float value);

// Adds the elements and then their count.
samebits_status samebits_hasher_write_f64s(samebits_hasher *hasher, const double *values, size_t count);
samebits_status samebits_hasher_write_f32s(samebits_hasher *hasher, const float *values, size_t count);
samebits_status samebits_hasher_write_bytes(samebits_hasher *hasher, const void *values, size_t count);

// -------------------------------------------------------------------------------------------------
// The guard. The FPU's mode belongs to a thread. Faults are a set of these bits, and 0 is the
// default mode.
// -------------------------------------------------------------------------------------------------

typedef void (*samebits_call_fn)(void *context);

// Results are rounded toward plus infinity.
#define SAMEBITS_FAULT_ROUNDS_UP 1u
// Results are rounded toward minus infinity.
#define SAMEBITS_FAULT_ROUNDS_DOWN 2u
// Results are rounded toward zero.
#define SAMEBITS_FAULT_ROUNDS_TOWARD_ZERO 4u
// Ties are rounded away from zero, as RISC-V can.
#define SAMEBITS_FAULT_ROUNDS_TIES_AWAY 8u
// Subnormal results become zero.
#define SAMEBITS_FAULT_FLUSH_TO_ZERO 16u
// Subnormal operands count as zero.
#define SAMEBITS_FAULT_DENORMALS_ARE_ZERO 32u
// Arm's FPU drops the payloads of NaNs.
#define SAMEBITS_FAULT_DEFAULT_NAN 64u
// The x87 unit rounds to another precision than the system gave it.
#define SAMEBITS_FAULT_X87_PRECISION 128u

// This thread's faults. It is cheap enough for every frame.
uint32_t samebits_fpenv_check(void);

// Puts this thread back in the default mode, and returns the faults that it had.
uint32_t samebits_fpenv_restore(void);

// 1 if the guard reads the control register here. If 0, samebits_fpenv_restore only reports.
uint32_t samebits_fpenv_reads_register(void);

// Writes faults in English. 256 bytes hold any set.
samebits_status samebits_fpenv_describe(uint32_t faults, char *text, size_t size);

// Runs `call(context)` in the default mode, and restores that mode after it. `faults` gets what was
// wrong on either side. `text` gets a sentence that blames `label` or earlier code, and is empty if
// nothing was wrong.
samebits_status samebits_fpenv_scope(const char *label, samebits_call_fn call, void *context, uint32_t *faults, char *text, size_t size);

// -------------------------------------------------------------------------------------------------
// The self-test. Make one, add to it, start it in one of three ways, poll or wait until there is a
// verdict, read that, and free it.
// -------------------------------------------------------------------------------------------------

typedef struct samebits_selftest samebits_selftest;
typedef uint32_t (*samebits_probes_fn)(void);
typedef uint64_t (*samebits_u64_fn)(void *context);

// Outcome: there is no verdict yet.
#define SAMEBITS_SELFTEST_RUNNING 0u
// Outcome: the quick checks finished, and everything that ran was right.
#define SAMEBITS_SELFTEST_PASSED 1u
// Outcome: this machine or this build computes differently.
#define SAMEBITS_SELFTEST_FAILED 2u
// Outcome: nothing was wrong, but it was cancelled before the quick checks finished.
#define SAMEBITS_SELFTEST_CANCELLED 3u
// Outcome: nothing was wrong, but a check could not run.
#define SAMEBITS_SELFTEST_ERROR 4u
// Text: a sentence for the player, in English.
#define SAMEBITS_TEXT_SENTENCE 1u
// Text: the report for the developer, with the first wrong operation and its cause.
#define SAMEBITS_TEXT_REPORT 2u
// Text: the fingerprint for the lobby, if the quick checks finished.
#define SAMEBITS_TEXT_FINGERPRINT 3u
// Number: the SAMEBITS_FAULT_ bits of every thread that was checked.
#define SAMEBITS_NUMBER_FAULTS 101u
// Number: how many calls and ticks were found right.
#define SAMEBITS_NUMBER_COVERAGE 102u
// Number: the fingerprint's scheme. Compare only hashes of one scheme.
#define SAMEBITS_NUMBER_FINGERPRINT_SCHEME 103u
// Number: the fingerprint's hash.
#define SAMEBITS_NUMBER_FINGERPRINT_HASH 104u
// The most hashes that one simulation may have.
#define SAMEBITS_SELFTEST_MOST_TICKS 100000u

// Makes the quick test, and does not start it.
samebits_status samebits_selftest_new(samebits_selftest **test);

// Cancels the test, waits for the step that is under way, and frees the test and its texts. No
// callback runs after this returns.
samebits_status samebits_selftest_free(samebits_selftest *test);

// Lets the test go on to longer checks for this long. The quick checks always finish.
samebits_status samebits_selftest_set_budget(samebits_selftest *test, uint64_t microseconds);

// Adds a function that returns samebits_probes_run() of samebits_probes.h, compiled with the
// engine's flags. It is called on the starting thread and on the test's.
samebits_status samebits_selftest_add_probes(samebits_selftest *test, samebits_probes_fn probes);

// Adds the game's own simulation. `tick(context)` advances it and returns the hash of its state, on
// the test's thread. `hashes` has the `count` right answers, at least one, and is copied. The first
// `quick_count` ticks always run, and the rest as the budget allows.
samebits_status samebits_selftest_add_simulation(samebits_selftest *test, const char *name, samebits_u64_fn tick, void *context, const uint64_t *hashes, size_t count, size_t quick_count);

// Checks the calling thread, and leaves the rest to a background thread.
samebits_status samebits_selftest_start(samebits_selftest *test);

// Starts without a thread: each poll works for one slice. `clock(context)` returns the microseconds
// since any fixed moment.
samebits_status samebits_selftest_start_in_slices(samebits_selftest *test, uint64_t slice_microseconds, samebits_u64_fn clock, void *context);

// Instead of starting, checks only the calling thread's mode and runs the probes on it. The verdict
// is there at once, and has no fingerprint. Do this on each thread that simulates.
samebits_status samebits_selftest_check_thread(samebits_selftest *test);

// Gives a SAMEBITS_SELFTEST_ outcome. It never waits for the background thread.
samebits_status samebits_selftest_poll(samebits_selftest *test, uint32_t *outcome);

// Waits for the outcome, or without a thread, does all the remaining work.
samebits_status samebits_selftest_wait(samebits_selftest *test, uint32_t *outcome);

// Asks the test to stop, and returns at once. A verdict on the work so far follows.
samebits_status samebits_selftest_cancel(samebits_selftest *test);

// Gives a SAMEBITS_TEXT_ of the verdict, once a poll or a wait has seen one. The text lasts until
// the test is freed.
samebits_status samebits_selftest_text(samebits_selftest *test, uint32_t key, const char **text);

// Gives a SAMEBITS_NUMBER_ of the verdict, once a poll or a wait has seen one.
samebits_status samebits_selftest_number(samebits_selftest *test, uint32_t key, uint64_t *number);

// -------------------------------------------------------------------------------------------------
// A frame: one tick's named fields, to record or to compare. A name is added to the path of the
// groups that are open. An empty name stands for the group's next element: [0], [1] and so on.
// -------------------------------------------------------------------------------------------------

typedef struct samebits_frame samebits_frame;

// Makes a frame with no fields.
samebits_status samebits_frame_new(samebits_frame **frame);

// Frees a frame.
samebits_status samebits_frame_free(samebits_frame *frame);

// Empties a frame for the next tick, and keeps its memory.
samebits_status samebits_frame_clear(samebits_frame *frame);

// Opens a group: a struct, a list or one of its elements.
samebits_status samebits_frame_enter(samebits_frame *frame, const char *name);

// Opens a group that is named [id], for an entity that has a number of its own.
samebits_status samebits_frame_enter_id(samebits_frame *frame, uint64_t id);

// Closes the group that was opened last.
samebits_status samebits_frame_leave(samebits_frame *frame);

// Adds a field.
samebits_status samebits_frame_f64(samebits_frame *frame, const char *name, double value);
samebits_status samebits_frame_f32(samebits_frame *frame, const char *name, float value);
samebits_status samebits_frame_i64(samebits_frame *frame, const char *name, int64_t value);
samebits_status samebits_frame_u64(samebits_frame *frame, const char *name, uint64_t value);

// Adds `false` for 0, or `true`.
samebits_status samebits_frame_bool(samebits_frame *frame, const char *name, uint32_t value);

// Adds a list of numbers.
samebits_status samebits_frame_f64s(samebits_frame *frame, const char *name, const double *values, size_t count);
samebits_status samebits_frame_f32s(samebits_frame *frame, const char *name, const float *values, size_t count);

// Adds a field of text.
samebits_status samebits_frame_text(samebits_frame *frame, const char *name, const char *text);

// Adds bytes as one field. A struct's padding would count, so add its members instead.
samebits_status samebits_frame_bytes(samebits_frame *frame, const char *name, const void *bytes, size_t size);

// Adds fields as samebits_suite.h encodes them. Its samebits_suite_to_frame calls this.
samebits_status samebits_frame_add_encoded(samebits_frame *frame, const void *names, size_t names_size, const void *values, size_t values_size);

// -------------------------------------------------------------------------------------------------
// Recording a trace, which `samebits diff` compares with another. The ticks of frames must
// increase, and so must those of inputs and of snapshots.
// -------------------------------------------------------------------------------------------------

typedef struct samebits_recorder samebits_recorder;

// The cause of this thread's latest SAMEBITS_ERROR_TRACE, _MONITOR or _REJECTED, in English. The
// text lasts until the next one.
const char *samebits_trace_error(void);

// Starts a trace in a file. One that is there is kept as PATH.previous until the finish.
samebits_status samebits_recorder_create(samebits_recorder **recorder, const char *path);

// Adds metadata, such as a build's name.
samebits_status samebits_recorder_note(samebits_recorder *recorder, const char *key, const char *value);

// Stores a saved game that a replay can start from.
samebits_status samebits_recorder_snapshot(samebits_recorder *recorder, uint64_t tick, const void *bytes, size_t size);

// Stores the input that led to `tick`. Call it before recording that tick.
samebits_status samebits_recorder_input(samebits_recorder *recorder, uint64_t tick, const void *bytes, size_t size);

// Records a frame, all of whose groups are closed.
samebits_status samebits_recorder_record(samebits_recorder *recorder, uint64_t tick, const samebits_frame *frame);

// Writes out all that was recorded. Otherwise a crash loses up to 256 ticks.
samebits_status samebits_recorder_flush(samebits_recorder *recorder);

// Marks the trace as whole, and closes the file. The recorder must still be freed.
samebits_status samebits_recorder_finish(samebits_recorder *recorder);

// Frees a recorder. A trace that was not finished keeps its ticks, and reads as cut off.
samebits_status samebits_recorder_free(samebits_recorder *recorder);

// -------------------------------------------------------------------------------------------------
// Reading a trace: to compare a running game with an earlier run, or to replay one. Text and bytes
// last until the same function is called on that reader again. Bytes are not aligned.
// -------------------------------------------------------------------------------------------------

typedef struct samebits_reader samebits_reader;

// Compared: every field that counts is the same.
#define SAMEBITS_COMPARED_IDENTICAL 1u
// Compared: the frame differs from the trace's.
#define SAMEBITS_COMPARED_DIVERGED 2u
// Compared: the trace has no frame of that tick.
#define SAMEBITS_COMPARED_ABSENT 3u

// Opens a trace. One that was cut off reads up to its last whole block.
samebits_status samebits_reader_open(samebits_reader **reader, const char *path);

// Frees a reader.
samebits_status samebits_reader_free(samebits_reader *reader);

// The ticks of the first and the last frame. If there is none, 1 and 0.
samebits_status samebits_reader_ticks(samebits_reader *reader, uint64_t *first, uint64_t *last);

// Leaves fields out of later comparisons, by a pattern such as "ships[*].sprite".
samebits_status samebits_reader_ignore(samebits_reader *reader, const char *pattern);

// Compares a frame with the trace's of that tick. `outcome` gets a SAMEBITS_COMPARED_ value, and
// `report` the fields that differ, or an empty text.
samebits_status samebits_reader_compare(samebits_reader *reader, uint64_t tick, const samebits_frame *frame, uint32_t *outcome, const char **report);

// The first snapshot at or after tick `from`, and its own tick. If there is none, `bytes` gets
// NULL.
samebits_status samebits_reader_snapshot(samebits_reader *reader, uint64_t from, uint64_t *tick, const void **bytes, size_t *size);

// The input that led to `tick`. If there is none, `bytes` gets NULL.
samebits_status samebits_reader_input(samebits_reader *reader, uint64_t tick, const void **bytes, size_t *size);

// -------------------------------------------------------------------------------------------------
// Sync tests: they play a game again while doing what must not matter, and name the first tick and
// field that differ. A state is whatever `create` returns, if not null. `describe` adds its fields
// to an empty frame. `load` replaces what a state holds, and returns 0 to refuse the bytes. Inputs
// and saves are not aligned.
// -------------------------------------------------------------------------------------------------

typedef struct samebits_sync samebits_sync;
typedef struct samebits_bytes samebits_bytes;
typedef void *(*samebits_create_fn)(void *context);
typedef void (*samebits_state_fn)(void *context, void *state);
typedef void (*samebits_step_fn)(void *context, void *state, const void *input, size_t size);
typedef void (*samebits_describe_fn)(void *context, void *state, samebits_frame *frame);
typedef void (*samebits_save_fn)(void *context, void *state, samebits_bytes *save);
typedef uint32_t (*samebits_load_fn)(void *context, void *state, const void *save, size_t size);
typedef void (*samebits_inputs_fn)(void *context, uint64_t tick, uint64_t random, samebits_bytes *input);
typedef void (*samebits_threads_fn)(void *context, void *state, size_t count);
typedef void (*samebits_hear_fn)(const char *stage, const void *names, size_t names_size, const void *values, size_t values_size);
typedef void (*samebits_listen_fn)(samebits_hear_fn hear);

// Check: runs again in this process. It cannot be skipped.
#define SAMEBITS_CHECK_REPEAT 1u
// Check: starts this program again, with its arguments, and plays there.
#define SAMEBITS_CHECK_FRESH_PROCESS 2u
// Check: saves and loads at every tick.
#define SAMEBITS_CHECK_RELOAD 3u
// Check: a save that is loaded and saved again has the same bytes.
#define SAMEBITS_CHECK_SAVE_BYTES 4u
// Check: at every tick, loads an earlier save, mispredicts, loads it again and catches up.
#define SAMEBITS_CHECK_ROLLBACK 5u
// Check: joins in mid-game, and plays to the end.
#define SAMEBITS_CHECK_JOIN 6u
// Check: renders at several rates.
#define SAMEBITS_CHECK_RENDER 7u
// Check: steps on several numbers of threads.
#define SAMEBITS_CHECK_THREADS 8u
// Outcome: no difference was found.
#define SAMEBITS_SYNC_PASSED 1u
// Outcome: a difference was found.
#define SAMEBITS_SYNC_FAILED 2u
// Outcome: a check could not run. That is no pass.
#define SAMEBITS_SYNC_ERROR 3u
// Outcome of one check: it was left out, or the test lacks its callbacks.
#define SAMEBITS_SYNC_SKIPPED 4u
// Setting: how many steps a run takes. The default is 600.
#define SAMEBITS_SYNC_TICKS 301u
// Setting: decides the checks' choices, and the `random` of inputs. The default is 0.
#define SAMEBITS_SYNC_SEED 302u
// Setting: the most ticks to roll back. The default is 8.
#define SAMEBITS_SYNC_ROLLBACK_DEPTH 303u
// Setting: if not 0, even a change of order in a save's bytes fails.
#define SAMEBITS_SYNC_EXACT_BYTES 304u
// Setting: how many seconds the fresh process may take.
#define SAMEBITS_SYNC_PROCESS_SECONDS 305u
// Setting: adds a tick to join at. With none, there is one in each eighth of the run.
#define SAMEBITS_SYNC_JOIN_TICK 306u
// Setting: adds a number of threads to try. With none, they are 1, 2, 3 and 8.
#define SAMEBITS_SYNC_THREAD_COUNT 307u

// Appends to the save or the input that a callback was asked for.
samebits_status samebits_bytes_write(samebits_bytes *bytes, const void *data, size_t size);

// Makes a test. `free_state` may be null, as for a game whose state is global.
samebits_status samebits_sync_new(samebits_sync **test, void *context, samebits_create_fn create_state, samebits_state_fn free_state, samebits_step_fn step, samebits_describe_fn describe);

// Frees a test and its texts.
samebits_status samebits_sync_free(samebits_sync *test);

// The game's saves. Without them, the checks that load are skipped.
samebits_status samebits_sync_set_saves(samebits_sync *test, samebits_save_fn save, samebits_load_fn load);

// What a late joiner is sent, if that is not a save.
samebits_status samebits_sync_set_snapshots(samebits_sync *test, samebits_save_fn send, samebits_load_fn receive);

// `inputs` writes the input that leads to `tick`, from 1, and depends only on its arguments. A
// wrong guess is an earlier input, or as many zeros as tick 1's has bytes.
samebits_status samebits_sync_set_inputs(samebits_sync *test, samebits_inputs_fn inputs);

// What the game does with a state between ticks: drawing, sound and the interface.
samebits_status samebits_sync_set_render(samebits_sync *test, samebits_state_fn render);

// `threads` makes the state's next step use `count` threads.
samebits_status samebits_sync_set_threads(samebits_sync *test, samebits_threads_fn threads);

// Has a failed check name the stage, too. `listen` is samebits_suite_listen, of samebits_suite.h,
// which has the marks.
samebits_status samebits_sync_set_marks(samebits_sync *test, samebits_listen_fn listen);

// Changes a SAMEBITS_SYNC_ setting.
samebits_status samebits_sync_set(samebits_sync *test, uint32_t key, uint64_t value);

// Leaves out a SAMEBITS_CHECK_.
samebits_status samebits_sync_skip(samebits_sync *test, uint32_t key);

// Runs the checks. `outcome` gets SAMEBITS_SYNC_PASSED, _FAILED or _ERROR, and `report` a text that
// lasts until the next run. In the fresh process, the code before this call runs as usual, and this
// call does not return.
samebits_status samebits_sync_run(samebits_sync *test, uint32_t *outcome, const char **report);

// After a run, one SAMEBITS_CHECK_'s outcome. If it failed, this gives its first tick and field,
// and otherwise 0 and an empty text. The text lasts until this is called again.
samebits_status samebits_sync_result(samebits_sync *test, uint32_t key, uint32_t *outcome, uint64_t *tick, const char **field);

// After a run, the first stage after which one SAMEBITS_CHECK_ differed, or else an empty text. The
// text lasts until this is called again.
samebits_status samebits_sync_stage(samebits_sync *test, uint32_t key, const char **stage);

// -------------------------------------------------------------------------------------------------
// The monitor between peers. It finds a match's first bad tick, and has each peer write a report
// for `samebits diff`. The game carries its messages, which may be lost, repeated or late. What a
// function lends lasts until it is called on that monitor again.
// -------------------------------------------------------------------------------------------------

typedef struct samebits_monitor samebits_monitor;

// No message is longer than this many bytes.
#define SAMEBITS_MONITOR_MESSAGE_SIZE 256u
// Desync: none is known.
#define SAMEBITS_DESYNC_NONE 0u
// Desync: two peers differ, and they are still narrowing it down.
#define SAMEBITS_DESYNC_FOUND 1u
// Desync: every peer has found its first tick. Now all write reports of the same ticks.
#define SAMEBITS_DESYNC_SETTLED 2u
// Number: the first bad tick or, during the search, the latest that it can be.
#define SAMEBITS_DESYNC_TICK 201u
// Number: the earliest that the first bad tick can be.
#define SAMEBITS_DESYNC_EARLIEST 202u
// Number: 1 if this peer no longer holds the state at that tick, and otherwise 0.
#define SAMEBITS_DESYNC_STATES_LOST 203u
// Number: the first tick that a report would hold.
#define SAMEBITS_DESYNC_REPORT_START 204u
// Number: the tick after the last that a report would hold.
#define SAMEBITS_DESYNC_REPORT_END 205u

// Makes the monitor of peer number `peer`, which will confirm `first_tick` first. All peers give
// the same `match_id`, and no other match should have it.
samebits_status samebits_monitor_new(samebits_monitor **monitor, uint64_t match_id, uint32_t peer, uint64_t first_tick);

// Frees a monitor.
samebits_status samebits_monitor_free(samebits_monitor *monitor);

// Keeps this many recent states: 512 unless told.
samebits_status samebits_monitor_keep_states(samebits_monitor *monitor, size_t states);

// Keeps the states within about this many bytes, packed if need be: 64 MB unless told.
samebits_status samebits_monitor_keep_bytes(samebits_monitor *monitor, size_t bytes);

// Reports this many ticks before and after the first bad one: 30 of each unless told.
samebits_status samebits_monitor_report_ticks(samebits_monitor *monitor, uint32_t before, uint32_t after);

// Expects messages from this peer.
samebits_status samebits_monitor_add_peer(samebits_monitor *monitor, uint32_t peer);

// Stops waiting for a peer that has left.
samebits_status samebits_monitor_remove_peer(samebits_monitor *monitor, uint32_t peer);

// Copies the state at `tick`, once no rollback can change it. Confirm every tick, in order. The
// input that led to it and a saved game are for a replay from the report, and may be empty: one
// save every few ticks is enough.
samebits_status samebits_monitor_confirm(samebits_monitor *monitor, uint64_t tick, const samebits_frame *frame, const void *input, size_t input_size, const void *save, size_t save_size);

// The tick that is to be confirmed next.
samebits_status samebits_monitor_next_tick(samebits_monitor *monitor, uint64_t *tick);

// Lends a message for any or all of the peers. Go on sending while the game is paused.
samebits_status samebits_monitor_message(samebits_monitor *monitor, const void **bytes, size_t *size);

// Takes exactly the bytes of another peer's message.
samebits_status samebits_monitor_receive(samebits_monitor *monitor, const void *bytes, size_t size);

// The last tick up to which `peer` is known to agree. If there is none yet, the status is
// SAMEBITS_ERROR_STATE.
samebits_status samebits_monitor_agreed_tick(samebits_monitor *monitor, uint32_t peer, uint64_t *tick);

// Keeps no further states, so that a game that halts at a desync can settle.
samebits_status samebits_monitor_stop(samebits_monitor *monitor);

// Gives SAMEBITS_DESYNC_NONE, _FOUND or _SETTLED, and lends a line for the log, which is empty if
// there is no desync.
samebits_status samebits_monitor_desync(samebits_monitor *monitor, uint32_t *stage, const char **text);

// Gives a SAMEBITS_DESYNC_ number. Without a desync, the status is SAMEBITS_ERROR_STATE.
samebits_status samebits_monitor_number(samebits_monitor *monitor, uint32_t key, uint64_t *number);

// Lends the peers that a majority outvotes at the first bad tick. There are none between two peers,
// or while too few have been heard.
samebits_status samebits_monitor_minority(samebits_monitor *monitor, const uint32_t **peers, size_t *count);

// Adds a note to the report, such as the game's build.
samebits_status samebits_monitor_note(samebits_monitor *monitor, const char *key, const char *value);

// Writes the desync's report as a trace, whole or not at all. Call it on the simulation's thread,
// once the desync is settled.
samebits_status samebits_monitor_save_report(samebits_monitor *monitor, const char *path);

#ifdef __cplusplus
}
#endif

#endif
