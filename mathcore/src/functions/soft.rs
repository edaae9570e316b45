//! The public functions of the soft backend: the exact path alone.

use crate::exact::Argument;
use crate::format::Format;

macro_rules! function {
    ($double:ident, $single:ident, ($($argument:ident),*), $doc:literal) => {
        #[doc = $doc]
        ///
        /// Correctly rounded, with integers only.
        #[must_use]
        pub const fn $double($($argument: f64),*) -> f64 {
            f64::from_bits(super::$double::exact($(Argument::from_f64($argument),)* Format::DOUBLE))
        }

        #[doc = $doc]
        ///
        /// Correctly rounded, with integers only.
        #[must_use]
        pub const fn $single($($argument: f32),*) -> f32 {
            let bits = super::$double::exact($(Argument::from_f32($argument),)* Format::SINGLE);
            f32::from_bits(bits as u32)
        }
    };
}

macro_rules! functions {
    (
        unary: [$(($unary:ident, $unary_f32:ident, $_unary:ident, $unary_doc:literal),)*]
        binary: [$(($binary:ident, $binary_f32:ident, $_binary:ident, $binary_doc:literal),)*]
    ) => {
        $(function!($unary, $unary_f32, (x), $unary_doc);)*
        $(function!($binary, $binary_f32, (first, second), $binary_doc);)*
    };
}
crate::__rounded_functions!(functions);

/// The sine and the cosine of an angle in radians, correctly rounded, with integers only.
#[must_use]
pub const fn sincos(x: f64) -> (f64, f64) {
    (sin(x), cos(x))
}

/// The sine and the cosine of an angle in radians, correctly rounded, with integers only.
#[must_use]
pub const fn sincosf(x: f32) -> (f32, f32) {
    (sinf(x), cosf(x))
}
