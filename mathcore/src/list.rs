//! The one list of correctly rounded functions.

/// Calls the macro `$then` with a row for each correctly rounded function of one or two floats.
///
/// A row is `(f64 name, f32 name, method name, documentation)`. The free functions, the wrappers'
/// methods, `eval`, the `functions` suite and the oracle checks are all generated from these rows.
/// `sincos`, `powi` and `lgamma_r` have signatures of their own, so each user spells them out.
///
/// This is for the crates of this workspace, and is no part of the stable interface.
#[doc(hidden)]
#[macro_export]
macro_rules! __rounded_functions {
    ($then:ident $(, $($context:tt)*)?) => {
        $then! {
            $($($context)*)?
            unary: [
                (sin, sinf, sin, "The sine of an angle in radians."),
                (cos, cosf, cos, "The cosine of an angle in radians."),
                (tan, tanf, tan, "The tangent of an angle in radians."),
                (sinpi, sinpif, sinpi, "The sine of an angle in half turns, sin(πx)."),
                (cospi, cospif, cospi, "The cosine of an angle in half turns, cos(πx)."),
                (tanpi, tanpif, tanpi, "The tangent of an angle in half turns, tan(πx)."),
                (asin, asinf, asin, "The arcsine, from -π/2 to π/2."),
                (acos, acosf, acos, "The arccosine, from 0 to π."),
                (atan, atanf, atan, "The arctangent, from -π/2 to π/2."),
                (asinpi, asinpif, asinpi, "The arcsine in half turns, from -½ to ½."),
                (acospi, acospif, acospi, "The arccosine in half turns, from 0 to 1."),
                (atanpi, atanpif, atanpi, "The arctangent in half turns, from -½ to ½."),
                (sinh, sinhf, sinh, "The hyperbolic sine."),
                (cosh, coshf, cosh, "The hyperbolic cosine."),
                (tanh, tanhf, tanh, "The hyperbolic tangent."),
                (asinh, asinhf, asinh, "The inverse hyperbolic sine."),
                (acosh, acoshf, acosh, "The inverse hyperbolic cosine."),
                (atanh, atanhf, atanh, "The inverse hyperbolic tangent."),
                (exp, expf, exp, "The exponential, e^x."),
                (exp2, exp2f, exp2, "The power of two, 2^x."),
                (exp10, exp10f, exp10, "The power of ten, 10^x."),
                (expm1, expm1f, exp_m1, "e^x - 1, which keeps its precision near zero."),
                (exp2m1, exp2m1f, exp2_m1, "2^x - 1, which keeps its precision near zero."),
                (exp10m1, exp10m1f, exp10_m1, "10^x - 1, which keeps its precision near zero."),
                (log, logf, ln, "The natural logarithm."),
                (log2, log2f, log2, "The logarithm in base 2."),
                (log10, log10f, log10, "The logarithm in base 10."),
                (log1p, log1pf, ln_1p, "ln(1 + x), which keeps its precision near zero."),
                (log2p1, log2p1f, log2_1p, "log₂(1 + x), which keeps its precision near zero."),
                (log10p1, log10p1f, log10_1p, "log₁₀(1 + x), which keeps its precision near zero."),
                (sqrt, sqrtf, sqrt, "The square root."),
                (rsqrt, rsqrtf, rsqrt, "The reciprocal of the square root."),
                (cbrt, cbrtf, cbrt, "The cube root."),
                (erf, erff, erf, "The error function."),
                (erfc, erfcf, erfc, "1 - erf x, which keeps its precision for large x."),
                (tgamma, tgammaf, gamma, "The gamma function, Γ(x)."),
                (lgamma, lgammaf, lgamma, "The natural logarithm of |Γ(x)|."),
            ]
            binary: [
                (atan2, atan2f, atan2, "The angle of the point (x, y), from -π to π. The ordinate y comes first."),
                (atan2pi, atan2pif, atan2pi, "The angle of the point (x, y) in half turns, from -1 to 1. The ordinate y comes first."),
                (pow, powf, powf, "The first argument raised to the power of the second."),
                (hypot, hypotf, hypot, "The length of the vector (x, y), without overflow on the way."),
            ]
        }
    };
}
