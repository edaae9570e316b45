// Generated: in samebits, `SAMEBITS_REWRITE=1 cargo test -p samebits-js` writes it.

/** The sine of an angle in radians. */
export function sin<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The sine of an angle in radians. */
export function sinf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The cosine of an angle in radians. */
export function cos<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The cosine of an angle in radians. */
export function cosf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The tangent of an angle in radians. */
export function tan<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The tangent of an angle in radians. */
export function tanf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The sine of an angle in half turns, sin(πx). */
export function sinpi<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The sine of an angle in half turns, sin(πx). */
export function sinpif<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The cosine of an angle in half turns, cos(πx). */
export function cospi<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The cosine of an angle in half turns, cos(πx). */
export function cospif<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The tangent of an angle in half turns, tan(πx). */
export function tanpi<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The tangent of an angle in half turns, tan(πx). */
export function tanpif<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The arcsine, from -π/2 to π/2. */
export function asin<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The arcsine, from -π/2 to π/2. */
export function asinf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The arccosine, from 0 to π. */
export function acos<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The arccosine, from 0 to π. */
export function acosf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The arctangent, from -π/2 to π/2. */
export function atan<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The arctangent, from -π/2 to π/2. */
export function atanf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The arcsine in half turns, from -½ to ½. */
export function asinpi<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The arcsine in half turns, from -½ to ½. */
export function asinpif<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The arccosine in half turns, from 0 to 1. */
export function acospi<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The arccosine in half turns, from 0 to 1. */
export function acospif<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The arctangent in half turns, from -½ to ½. */
export function atanpi<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The arctangent in half turns, from -½ to ½. */
export function atanpif<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The hyperbolic sine. */
export function sinh<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The hyperbolic sine. */
export function sinhf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The hyperbolic cosine. */
export function cosh<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The hyperbolic cosine. */
export function coshf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The hyperbolic tangent. */
export function tanh<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The hyperbolic tangent. */
export function tanhf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The inverse hyperbolic sine. */
export function asinh<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The inverse hyperbolic sine. */
export function asinhf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The inverse hyperbolic cosine. */
export function acosh<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The inverse hyperbolic cosine. */
export function acoshf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The inverse hyperbolic tangent. */
export function atanh<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The inverse hyperbolic tangent. */
export function atanhf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The exponential, e^x. */
export function exp<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The exponential, e^x. */
export function expf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The power of two, 2^x. */
export function exp2<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The power of two, 2^x. */
export function exp2f<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The power of ten, 10^x. */
export function exp10<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The power of ten, 10^x. */
export function exp10f<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** e^x - 1, which keeps its precision near zero. */
export function expm1<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** e^x - 1, which keeps its precision near zero. */
export function expm1f<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** 2^x - 1, which keeps its precision near zero. */
export function exp2m1<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** 2^x - 1, which keeps its precision near zero. */
export function exp2m1f<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** 10^x - 1, which keeps its precision near zero. */
export function exp10m1<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** 10^x - 1, which keeps its precision near zero. */
export function exp10m1f<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The natural logarithm. */
export function log<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The natural logarithm. */
export function logf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The logarithm in base 2. */
export function log2<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The logarithm in base 2. */
export function log2f<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The logarithm in base 10. */
export function log10<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The logarithm in base 10. */
export function log10f<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** ln(1 + x), which keeps its precision near zero. */
export function log1p<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** ln(1 + x), which keeps its precision near zero. */
export function log1pf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** log₂(1 + x), which keeps its precision near zero. */
export function log2p1<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** log₂(1 + x), which keeps its precision near zero. */
export function log2p1f<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** log₁₀(1 + x), which keeps its precision near zero. */
export function log10p1<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** log₁₀(1 + x), which keeps its precision near zero. */
export function log10p1f<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The square root. */
export function sqrt<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The square root. */
export function sqrtf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The reciprocal of the square root. */
export function rsqrt<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The reciprocal of the square root. */
export function rsqrtf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The cube root. */
export function cbrt<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The cube root. */
export function cbrtf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The error function. */
export function erf<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The error function. */
export function erff<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** 1 - erf x, which keeps its precision for large x. */
export function erfc<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** 1 - erf x, which keeps its precision for large x. */
export function erfcf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The gamma function, Γ(x). */
export function tgamma<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The gamma function, Γ(x). */
export function tgammaf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The natural logarithm of |Γ(x)|. */
export function lgamma<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, output?: T): T;
/** The natural logarithm of |Γ(x)|. */
export function lgammaf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, output?: T): T;
/** The angle of the point (x, y), from -π to π. The ordinate y comes first. */
export function atan2<T extends Float64Array = ReturnType<Float64Array["slice"]>>(first: Float64Array, second: Float64Array, output?: T): T;
/** The angle of the point (x, y), from -π to π. The ordinate y comes first. */
export function atan2f<T extends Float32Array = ReturnType<Float32Array["slice"]>>(first: Float32Array, second: Float32Array, output?: T): T;
/** The angle of the point (x, y) in half turns, from -1 to 1. The ordinate y comes first. */
export function atan2pi<T extends Float64Array = ReturnType<Float64Array["slice"]>>(first: Float64Array, second: Float64Array, output?: T): T;
/** The angle of the point (x, y) in half turns, from -1 to 1. The ordinate y comes first. */
export function atan2pif<T extends Float32Array = ReturnType<Float32Array["slice"]>>(first: Float32Array, second: Float32Array, output?: T): T;
/** The first argument raised to the power of the second. */
export function pow<T extends Float64Array = ReturnType<Float64Array["slice"]>>(first: Float64Array, second: Float64Array, output?: T): T;
/** The first argument raised to the power of the second. */
export function powf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(first: Float32Array, second: Float32Array, output?: T): T;
/** The length of the vector (x, y), without overflow on the way. */
export function hypot<T extends Float64Array = ReturnType<Float64Array["slice"]>>(first: Float64Array, second: Float64Array, output?: T): T;
/** The length of the vector (x, y), without overflow on the way. */
export function hypotf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(first: Float32Array, second: Float32Array, output?: T): T;
/** `x` raised to an integer power. */
export function powi<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, n: Int32Array, output?: T): T;
/** `x` raised to an integer power. */
export function powif<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, n: Int32Array, output?: T): T;
/** The sine and the cosine of an angle in radians. */
export function sincos<T extends Float64Array = ReturnType<Float64Array["slice"]>>(x: Float64Array, sines?: T, cosines?: T): [T, T];
/** The sine and the cosine of an angle in radians. */
export function sincosf<T extends Float32Array = ReturnType<Float32Array["slice"]>>(x: Float32Array, sines?: T, cosines?: T): [T, T];
