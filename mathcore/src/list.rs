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
                (exp, expf, exp, "The exponential, e^x."),
                (log, logf, ln, "The natural logarithm."),
                (sqrt, sqrtf, sqrt, "The square root."),
            ]
            binary: [
                (atan2, atan2f, atan2, "The angle of the point (x, y), from -π to π. The ordinate y comes first."),
                (pow, powf, powf, "The first argument raised to the power of the second."),
            ]
        }
    };
}
