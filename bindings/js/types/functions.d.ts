// Generated: in samebits, `SAMEBITS_REWRITE=1 cargo test -p samebits-js` writes it.

/** The sine of an angle in radians. */
export function sin(x: number): number;
/** The sine of an angle in radians. In 32-bit floats. */
export function sinf(x: number): number;
/** The cosine of an angle in radians. */
export function cos(x: number): number;
/** The cosine of an angle in radians. In 32-bit floats. */
export function cosf(x: number): number;
/** The tangent of an angle in radians. */
export function tan(x: number): number;
/** The tangent of an angle in radians. In 32-bit floats. */
export function tanf(x: number): number;
/** The sine of an angle in half turns, sin(πx). */
export function sinpi(x: number): number;
/** The sine of an angle in half turns, sin(πx). In 32-bit floats. */
export function sinpif(x: number): number;
/** The cosine of an angle in half turns, cos(πx). */
export function cospi(x: number): number;
/** The cosine of an angle in half turns, cos(πx). In 32-bit floats. */
export function cospif(x: number): number;
/** The tangent of an angle in half turns, tan(πx). */
export function tanpi(x: number): number;
/** The tangent of an angle in half turns, tan(πx). In 32-bit floats. */
export function tanpif(x: number): number;
/** The arcsine, from -π/2 to π/2. */
export function asin(x: number): number;
/** The arcsine, from -π/2 to π/2. In 32-bit floats. */
export function asinf(x: number): number;
/** The arccosine, from 0 to π. */
export function acos(x: number): number;
/** The arccosine, from 0 to π. In 32-bit floats. */
export function acosf(x: number): number;
/** The arctangent, from -π/2 to π/2. */
export function atan(x: number): number;
/** The arctangent, from -π/2 to π/2. In 32-bit floats. */
export function atanf(x: number): number;
/** The arcsine in half turns, from -½ to ½. */
export function asinpi(x: number): number;
/** The arcsine in half turns, from -½ to ½. In 32-bit floats. */
export function asinpif(x: number): number;
/** The arccosine in half turns, from 0 to 1. */
export function acospi(x: number): number;
/** The arccosine in half turns, from 0 to 1. In 32-bit floats. */
export function acospif(x: number): number;
/** The arctangent in half turns, from -½ to ½. */
export function atanpi(x: number): number;
/** The arctangent in half turns, from -½ to ½. In 32-bit floats. */
export function atanpif(x: number): number;
/** The hyperbolic sine. */
export function sinh(x: number): number;
/** The hyperbolic sine. In 32-bit floats. */
export function sinhf(x: number): number;
/** The hyperbolic cosine. */
export function cosh(x: number): number;
/** The hyperbolic cosine. In 32-bit floats. */
export function coshf(x: number): number;
/** The hyperbolic tangent. */
export function tanh(x: number): number;
/** The hyperbolic tangent. In 32-bit floats. */
export function tanhf(x: number): number;
/** The inverse hyperbolic sine. */
export function asinh(x: number): number;
/** The inverse hyperbolic sine. In 32-bit floats. */
export function asinhf(x: number): number;
/** The inverse hyperbolic cosine. */
export function acosh(x: number): number;
/** The inverse hyperbolic cosine. In 32-bit floats. */
export function acoshf(x: number): number;
/** The inverse hyperbolic tangent. */
export function atanh(x: number): number;
/** The inverse hyperbolic tangent. In 32-bit floats. */
export function atanhf(x: number): number;
/** The exponential, e^x. */
export function exp(x: number): number;
/** The exponential, e^x. In 32-bit floats. */
export function expf(x: number): number;
/** The power of two, 2^x. */
export function exp2(x: number): number;
/** The power of two, 2^x. In 32-bit floats. */
export function exp2f(x: number): number;
/** The power of ten, 10^x. */
export function exp10(x: number): number;
/** The power of ten, 10^x. In 32-bit floats. */
export function exp10f(x: number): number;
/** e^x - 1, which keeps its precision near zero. */
export function expm1(x: number): number;
/** e^x - 1, which keeps its precision near zero. In 32-bit floats. */
export function expm1f(x: number): number;
/** 2^x - 1, which keeps its precision near zero. */
export function exp2m1(x: number): number;
/** 2^x - 1, which keeps its precision near zero. In 32-bit floats. */
export function exp2m1f(x: number): number;
/** 10^x - 1, which keeps its precision near zero. */
export function exp10m1(x: number): number;
/** 10^x - 1, which keeps its precision near zero. In 32-bit floats. */
export function exp10m1f(x: number): number;
/** The natural logarithm. */
export function log(x: number): number;
/** The natural logarithm. In 32-bit floats. */
export function logf(x: number): number;
/** The logarithm in base 2. */
export function log2(x: number): number;
/** The logarithm in base 2. In 32-bit floats. */
export function log2f(x: number): number;
/** The logarithm in base 10. */
export function log10(x: number): number;
/** The logarithm in base 10. In 32-bit floats. */
export function log10f(x: number): number;
/** ln(1 + x), which keeps its precision near zero. */
export function log1p(x: number): number;
/** ln(1 + x), which keeps its precision near zero. In 32-bit floats. */
export function log1pf(x: number): number;
/** log₂(1 + x), which keeps its precision near zero. */
export function log2p1(x: number): number;
/** log₂(1 + x), which keeps its precision near zero. In 32-bit floats. */
export function log2p1f(x: number): number;
/** log₁₀(1 + x), which keeps its precision near zero. */
export function log10p1(x: number): number;
/** log₁₀(1 + x), which keeps its precision near zero. In 32-bit floats. */
export function log10p1f(x: number): number;
/** The square root. */
export function sqrt(x: number): number;
/** The square root. In 32-bit floats. */
export function sqrtf(x: number): number;
/** The reciprocal of the square root. */
export function rsqrt(x: number): number;
/** The reciprocal of the square root. In 32-bit floats. */
export function rsqrtf(x: number): number;
/** The cube root. */
export function cbrt(x: number): number;
/** The cube root. In 32-bit floats. */
export function cbrtf(x: number): number;
/** The error function. */
export function erf(x: number): number;
/** The error function. In 32-bit floats. */
export function erff(x: number): number;
/** 1 - erf x, which keeps its precision for large x. */
export function erfc(x: number): number;
/** 1 - erf x, which keeps its precision for large x. In 32-bit floats. */
export function erfcf(x: number): number;
/** The gamma function, Γ(x). */
export function tgamma(x: number): number;
/** The gamma function, Γ(x). In 32-bit floats. */
export function tgammaf(x: number): number;
/** The natural logarithm of |Γ(x)|. */
export function lgamma(x: number): number;
/** The natural logarithm of |Γ(x)|. In 32-bit floats. */
export function lgammaf(x: number): number;
/** The angle of the point (x, y), from -π to π. The ordinate y comes first. */
export function atan2(first: number, second: number): number;
/** The angle of the point (x, y), from -π to π. The ordinate y comes first. In 32-bit floats. */
export function atan2f(first: number, second: number): number;
/** The angle of the point (x, y) in half turns, from -1 to 1. The ordinate y comes first. */
export function atan2pi(first: number, second: number): number;
/** The angle of the point (x, y) in half turns, from -1 to 1. The ordinate y comes first. In 32-bit floats. */
export function atan2pif(first: number, second: number): number;
/** The first argument raised to the power of the second. */
export function pow(first: number, second: number): number;
/** The first argument raised to the power of the second. In 32-bit floats. */
export function powf(first: number, second: number): number;
/** The length of the vector (x, y), without overflow on the way. */
export function hypot(first: number, second: number): number;
/** The length of the vector (x, y), without overflow on the way. In 32-bit floats. */
export function hypotf(first: number, second: number): number;
/** `x` raised to an integer power. */
export function powi(x: number, n: number): number;
/** `x` raised to an integer power. In 32-bit floats. */
export function powif(x: number, n: number): number;
/** The sine and the cosine of an angle in radians. */
export function sincos(x: number): [number, number];
/** The sine and the cosine of an angle in radians. In 32-bit floats. */
export function sincosf(x: number): [number, number];
/** `lgamma(x)`, and the sign of the gamma function as 1 or -1. */
export function lgamma_r(x: number): [number, number];
/** `lgamma(x)`, and the sign of the gamma function as 1 or -1. In 32-bit floats. */
export function lgammaf_r(x: number): [number, number];
/** `x * y + z`, rounded once, without the FMA instruction. */
export function fma(x: number, y: number, z: number): number;
/** `x * y + z`, rounded once, without the FMA instruction. In 32-bit floats. */
export function fmaf(x: number, y: number, z: number): number;
/** The greatest integer that is not above this number. */
export function floor(x: number): number;
/** The greatest integer that is not above this number. In 32-bit floats. */
export function floorf(x: number): number;
/** The least integer that is not below this number. */
export function ceil(x: number): number;
/** The least integer that is not below this number. In 32-bit floats. */
export function ceilf(x: number): number;
/** The integer part: rounds toward zero. */
export function trunc(x: number): number;
/** The integer part: rounds toward zero. In 32-bit floats. */
export function truncf(x: number): number;
/** The nearest integer, with ties away from zero. */
export function round(x: number): number;
/** The nearest integer, with ties away from zero. In 32-bit floats. */
export function roundf(x: number): number;
/** The nearest integer, with ties to even. */
export function roundeven(x: number): number;
/** The nearest integer, with ties to even. In 32-bit floats. */
export function roundevenf(x: number): number;
/** `x % y`: the exact `x - n * y`, where n is `x / y` rounded toward zero. */
export function fmod(x: number, y: number): number;
/** `x % y`: the exact `x - n * y`, where n is `x / y` rounded toward zero. In 32-bit floats. */
export function fmodf(x: number, y: number): number;
/** The exact `x - n * y`, where n is the integer nearest `x / y`, with ties to even. */
export function remainder(x: number, y: number): number;
/** The exact `x - n * y`, where n is the integer nearest `x / y`, with ties to even. In 32-bit floats. */
export function remainderf(x: number, y: number): number;
/** The fractional part and the integer part, both with this number's sign. */
export function modf(x: number): [number, number];
/** The fractional part and the integer part, both with this number's sign. In 32-bit floats. */
export function modff(x: number): [number, number];
/** `(m, n)` such that this number is m · 2^n and ½ ≤ |m| < 1. Zeros, infinities and NaN come back with n = 0. */
export function frexp(x: number): [number, number];
/** `(m, n)` such that this number is m · 2^n and ½ ≤ |m| < 1. Zeros, infinities and NaN come back with n = 0. In 32-bit floats. */
export function frexpf(x: number): [number, number];
/** This number times 2^n, rounded once. */
export function ldexp(x: number, n: number): number;
/** This number times 2^n, rounded once. In 32-bit floats. */
export function ldexpf(x: number, n: number): number;
/** The neighbour of this number in the direction of `y`, or `y` if they are equal. */
export function nextafter(x: number, y: number): number;
/** The neighbour of this number in the direction of `y`, or `y` if they are equal. In 32-bit floats. */
export function nextafterf(x: number, y: number): number;
/** Radians to degrees: one multiplication by the float nearest 180/π. */
export function degrees(x: number): number;
/** Radians to degrees: one multiplication by the float nearest 180/π. In 32-bit floats. */
export function degreesf(x: number): number;
/** Degrees to radians: one multiplication by the float nearest π/180. */
export function radians(x: number): number;
/** Degrees to radians: one multiplication by the float nearest π/180. In 32-bit floats. */
export function radiansf(x: number): number;
/** `remainder(x, y)`, and the low 31 bits of its quotient's magnitude, with the sign of `x / y`. With NaN comes 0. */
export function remquo(x: number, y: number): [number, number];
/** `remainder(x, y)`, and the low 31 bits of its quotient's magnitude, with the sign of `x / y`. With NaN comes 0. In 32-bit floats. */
export function remquof(x: number, y: number): [number, number];
/** The exponent of this number's leading bit. Zeros and NaN give the least 32-bit integer, and infinities the greatest. */
export function ilogb(x: number): number;
/** The exponent of this number's leading bit. Zeros and NaN give the least 32-bit integer, and infinities the greatest. In 32-bit floats. */
export function ilogbf(x: number): number;
/** +0 if `x <= y`, and otherwise `x - y`. */
export function fdim(x: number, y: number): number;
/** +0 if `x <= y`, and otherwise `x - y`. In 32-bit floats. */
export function fdimf(x: number, y: number): number;
/** The lesser number, with -0 below +0. If either operand is NaN, NaN. */
export function fminimum(x: number, y: number): number;
/** The lesser number, with -0 below +0. If either operand is NaN, NaN. In 32-bit floats. */
export function fminimumf(x: number, y: number): number;
/** The greater number, with +0 above -0. If either operand is NaN, NaN. */
export function fmaximum(x: number, y: number): number;
/** The greater number, with +0 above -0. If either operand is NaN, NaN. In 32-bit floats. */
export function fmaximumf(x: number, y: number): number;
/** The absolute value. */
export function fabs(x: number): number;
/** The absolute value. In 32-bit floats. */
export function fabsf(x: number): number;
/** The magnitude of `x` with the sign of `y`. Every NaN counts as positive. */
export function copysign(x: number, y: number): number;
/** The magnitude of `x` with the sign of `y`. Every NaN counts as positive. In 32-bit floats. */
export function copysignf(x: number, y: number): number;
/** The lesser number, with -0 below +0. If one operand is NaN, the other. */
export function fmin(x: number, y: number): number;
/** The lesser number, with -0 below +0. If one operand is NaN, the other. In 32-bit floats. */
export function fminf(x: number, y: number): number;
/** The greater number, with +0 above -0. If one operand is NaN, the other. */
export function fmax(x: number, y: number): number;
/** The greater number, with +0 above -0. If one operand is NaN, the other. In 32-bit floats. */
export function fmaxf(x: number, y: number): number;
/** The same as `fmin`. */
export function fminimum_num(x: number, y: number): number;
/** The same as `fmin`. In 32-bit floats. */
export function fminimum_numf(x: number, y: number): number;
/** The same as `fmax`. */
export function fmaximum_num(x: number, y: number): number;
/** The same as `fmax`. In 32-bit floats. */
export function fmaximum_numf(x: number, y: number): number;
/** The same as `roundeven`: the nearest integer, with ties to even. */
export function rint(x: number): number;
/** The same as `roundeven`: the nearest integer, with ties to even. In 32-bit floats. */
export function rintf(x: number): number;
/** The same as `ldexp`: `x` times 2^n, rounded once. */
export function scalbn(x: number, n: number): number;
/** The same as `ldexp`: `x` times 2^n, rounded once. In 32-bit floats. */
export function scalbnf(x: number, n: number): number;
/** `x` kept within the bounds. NaN stays NaN, a NaN bound is no bound, and if the bounds cross, `high` wins. */
export function clamp(x: number, low: number, high: number): number;
/** `x` kept within the bounds. NaN stays NaN, a NaN bound is no bound, and if the bounds cross, `high` wins. In 32-bit floats. */
export function clampf(x: number, low: number, high: number): number;
/** Rounds toward zero and saturates. NaN gives 0. */
export function f64_to_i8(x: number): number;
/** Rounds toward zero and saturates. NaN gives 0. In 32-bit floats. */
export function f32_to_i8(x: number): number;
/** Rounds toward zero and saturates. NaN gives 0. */
export function f64_to_i16(x: number): number;
/** Rounds toward zero and saturates. NaN gives 0. In 32-bit floats. */
export function f32_to_i16(x: number): number;
/** Rounds toward zero and saturates. NaN gives 0. */
export function f64_to_i32(x: number): number;
/** Rounds toward zero and saturates. NaN gives 0. In 32-bit floats. */
export function f32_to_i32(x: number): number;
/** Rounds toward zero and saturates. NaN gives 0. */
export function f64_to_i64(x: number): bigint;
/** Rounds toward zero and saturates. NaN gives 0. In 32-bit floats. */
export function f32_to_i64(x: number): bigint;
/** Rounds toward zero and saturates. NaN gives 0. */
export function f64_to_u8(x: number): number;
/** Rounds toward zero and saturates. NaN gives 0. In 32-bit floats. */
export function f32_to_u8(x: number): number;
/** Rounds toward zero and saturates. NaN gives 0. */
export function f64_to_u16(x: number): number;
/** Rounds toward zero and saturates. NaN gives 0. In 32-bit floats. */
export function f32_to_u16(x: number): number;
/** Rounds toward zero and saturates. NaN gives 0. */
export function f64_to_u32(x: number): number;
/** Rounds toward zero and saturates. NaN gives 0. In 32-bit floats. */
export function f32_to_u32(x: number): number;
/** Rounds toward zero and saturates. NaN gives 0. */
export function f64_to_u64(x: number): bigint;
/** Rounds toward zero and saturates. NaN gives 0. In 32-bit floats. */
export function f32_to_u64(x: number): bigint;
/** The nearest float, ties to even. */
export function f64_from_i32(n: number): number;
/** The nearest float, ties to even. In 32-bit floats. */
export function f32_from_i32(n: number): number;
/** The nearest float, ties to even. */
export function f64_from_i64(n: bigint): number;
/** The nearest float, ties to even. In 32-bit floats. */
export function f32_from_i64(n: bigint): number;
/** The nearest float, ties to even. */
export function f64_from_u32(n: number): number;
/** The nearest float, ties to even. In 32-bit floats. */
export function f32_from_u32(n: number): number;
/** The nearest float, ties to even. */
export function f64_from_u64(n: bigint): number;
/** The nearest float, ties to even. In 32-bit floats. */
export function f32_from_u64(n: bigint): number;
/** -1, 0 or 1 as `x` is below, equal to or above `y`. -0 is below +0, and NaN is above infinity. */
export function totalcmp(x: number, y: number): number;
/** -1, 0 or 1 as `x` is below, equal to or above `y`. -0 is below +0, and NaN is above infinity. In 32-bit floats. */
export function totalcmpf(x: number, y: number): number;
