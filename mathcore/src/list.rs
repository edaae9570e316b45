//! The one list of correctly rounded functions.

/// Calls the macro `$then` with a row for each correctly rounded function of one or two floats.
///
/// A row is `(f64 name, f32 name, method name, documentation)`. The free functions, the wrappers'
/// methods, `eval`, the `functions` suite and the oracle checks are all generated from these rows.
/// `sincos` and `powi` have signatures of their own, so each user of the list spells them out.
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
                (asin, asinf, asin, "The arcsine, from -π/2 to π/2."),
                (acos, acosf, acos, "The arccosine, from 0 to π."),
                (atan, atanf, atan, "The arctangent, from -π/2 to π/2."),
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
                (log, logf, ln, "The natural logarithm."),
                (log2, log2f, log2, "The logarithm in base 2."),
                (log10, log10f, log10, "The logarithm in base 10."),
                (log1p, log1pf, ln_1p, "ln(1 + x), which keeps its precision near zero."),
                (sqrt, sqrtf, sqrt, "The square root."),
                (rsqrt, rsqrtf, rsqrt, "The reciprocal of the square root."),
                (cbrt, cbrtf, cbrt, "The cube root."),
            ]
            binary: [
                (atan2, atan2f, atan2, "The angle of the point (x, y), from -π to π. The ordinate y comes first."),
                (pow, powf, powf, "The first argument raised to the power of the second."),
                (hypot, hypotf, hypot, "The length of the vector (x, y), without overflow on the way."),
            ]
        }
    };
}
