//! The public functions of the hardware backend: the fast paths, and the exact one when in doubt.

use super::stages::{self, Stages};
use crate::format::Format;

macro_rules! function {
    ($name:ident($x:ident $(, $y:ident)?) -> $float:ty, $doc:literal) => {
        #[doc = $doc]
        ///
        /// Correctly rounded, with C's special cases and the canonical NaN.
        #[inline]
        #[must_use]
        pub fn $name($x: $float $(, $y: $float)?) -> $float {
            stages::$name::all($x, ($($y)?))
        }
    };
}

macro_rules! functions {
    (
        unary: [$(($unary:ident, $unary_f32:ident, $_unary:ident, $unary_doc:literal),)*]
        binary: [$(($binary:ident, $binary_f32:ident, $_binary:ident, $binary_doc:literal),)*]
    ) => {
        $(function!($unary(x) -> f64, $unary_doc);)*
        $(function!($unary_f32(x) -> f32, $unary_doc);)*
        $(function!($binary(first, second) -> f64, $binary_doc);)*
        $(function!($binary_f32(first, second) -> f32, $binary_doc);)*
    };
}
crate::__rounded_functions!(functions);

/// The sine and the cosine of an angle in radians: the bits of [`sin`] and [`cos`], sooner.
#[inline]
#[must_use]
pub fn sincos(x: f64) -> (f64, f64) {
    stages::sincos::all(x, ())
}

/// The sine and the cosine of an angle in radians: the bits of [`sinf`] and [`cosf`], sooner.
#[inline]
#[must_use]
pub fn sincosf(x: f32) -> (f32, f32) {
    stages::sincosf::all(x, ())
}

/// x raised to an integer power, correctly rounded: not a chain of rounded products, as std's is.
#[inline]
#[must_use]
pub fn powi(x: f64, n: i32) -> f64 {
    stages::powi::all(x, n)
}

/// x raised to an integer power, correctly rounded: not a chain of rounded products, as std's is.
#[inline]
#[must_use]
pub fn powif(x: f32, n: i32) -> f32 {
    stages::powif::all(x, n)
}

/// [`lgamma`], and the sign of Γ(x) as 1 or -1. At the poles the sign is 1, except at -0.
#[inline]
#[must_use]
pub fn lgamma_r(x: f64) -> (f64, i32) {
    (lgamma(x), super::lgamma::sign(x.to_bits(), Format::DOUBLE))
}

/// [`lgammaf`], and the sign of Γ(x) as 1 or -1. At the poles the sign is 1, except at -0.
#[inline]
#[must_use]
pub fn lgammaf_r(x: f32) -> (f32, i32) {
    (lgammaf(x), super::lgamma::sign(x.to_bits().into(), Format::SINGLE))
}
