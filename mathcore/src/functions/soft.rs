//! The public functions of the soft backend: the exact path alone.

use crate::exact::Argument;
use crate::format::Format;

macro_rules! function {
    ($module:ident as $name:ident($($argument:ident),*) -> $float:ident, $format:ident, $doc:literal) => {
        #[doc = $doc]
        ///
        /// Correctly rounded, with integers only.
        #[inline]
        #[must_use]
        pub const fn $name($($argument: $float),*) -> $float {
            // Where LLVM can see that bits came from a float, it may turn a test of them into a
            // float comparison, which obeys the FPU's denormals-are-zero mode.
            #[inline(never)]
            const fn on_bits($($argument: u64),*) -> u64 {
                super::$module::exact($(Argument::new($argument, Format::$format),)* Format::$format)
            }
            $float::from_bits(on_bits($($argument.to_bits() as u64),*) as _)
        }
    };
}

macro_rules! functions {
    (
        unary: [$(($unary:ident, $unary_f32:ident, $_unary:ident, $unary_doc:literal),)*]
        binary: [$(($binary:ident, $binary_f32:ident, $_binary:ident, $binary_doc:literal),)*]
    ) => {
        $(function!($unary as $unary(x) -> f64, DOUBLE, $unary_doc);)*
        $(function!($unary as $unary_f32(x) -> f32, SINGLE, $unary_doc);)*
        $(function!($binary as $binary(first, second) -> f64, DOUBLE, $binary_doc);)*
        $(function!($binary as $binary_f32(first, second) -> f32, SINGLE, $binary_doc);)*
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

/// x raised to an integer power, correctly rounded, with integers only.
#[must_use]
pub const fn powi(x: f64, n: i32) -> f64 {
    f64::from_bits(super::powi::exact(x.to_bits(), n, Format::DOUBLE))
}

/// x raised to an integer power, correctly rounded, with integers only.
#[must_use]
pub const fn powif(x: f32, n: i32) -> f32 {
    f32::from_bits(super::powi::exact(x.to_bits() as u64, n, Format::SINGLE) as u32)
}

/// [`lgamma`], and the sign of Γ(x) as 1 or -1, with integers only.
#[must_use]
pub const fn lgamma_r(x: f64) -> (f64, i32) {
    (lgamma(x), super::lgamma::sign(x.to_bits(), Format::DOUBLE))
}

/// [`lgammaf`], and the sign of Γ(x) as 1 or -1, with integers only.
#[must_use]
pub const fn lgammaf_r(x: f32) -> (f32, i32) {
    (lgammaf(x), super::lgamma::sign(x.to_bits() as u64, Format::SINGLE))
}
