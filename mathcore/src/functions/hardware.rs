//! The public functions of the hardware backend: the fast path, and the exact one when in doubt.

use super::soft;
use crate::HARDWARE_IS_IEEE;
use crate::format::Format;

/// Keeps the call of the exact path out of the fast path's way.
#[cold]
#[inline(never)]
fn rarely<T>(exact: impl FnOnce() -> T) -> T {
    exact()
}

/// The estimate's result if it is certain, and otherwise the exact path's.
#[inline(always)]
pub(super) fn certain_or<T>((result, certain): (T, bool), exact: impl FnOnce() -> T) -> T {
    if HARDWARE_IS_IEEE && certain { result } else { rarely(exact) }
}

macro_rules! function {
    ($module:ident::$kernel:ident as $name:ident($($argument:ident),*) -> $float:ty, $doc:literal) => {
        #[doc = $doc]
        ///
        /// Correctly rounded, with C's special cases and the canonical NaN.
        #[inline]
        #[must_use]
        pub fn $name($($argument: $float),*) -> $float {
            certain_or(super::$module::$kernel($($argument),*).round(), move || soft::$name($($argument),*))
        }
    };
}

macro_rules! functions {
    (
        unary: [$(($unary:ident, $unary_f32:ident, $_unary:ident, $unary_doc:literal),)*]
        binary: [$(($binary:ident, $binary_f32:ident, $_binary:ident, $binary_doc:literal),)*]
    ) => {
        $(function!($unary::double as $unary(x) -> f64, $unary_doc);)*
        $(function!($unary::single as $unary_f32(x) -> f32, $unary_doc);)*
        $(function!($binary::double as $binary(first, second) -> f64, $binary_doc);)*
        $(function!($binary::single as $binary_f32(first, second) -> f32, $binary_doc);)*
    };
}
crate::__rounded_functions!(functions);

/// The sine and the cosine of an angle in radians: the bits of [`sin`] and [`cos`], sooner.
#[inline]
#[must_use]
pub fn sincos(x: f64) -> (f64, f64) {
    certain_or(super::sincos::double(x).round(), move || soft::sincos(x))
}

/// The sine and the cosine of an angle in radians: the bits of [`sinf`] and [`cosf`], sooner.
#[inline]
#[must_use]
pub fn sincosf(x: f32) -> (f32, f32) {
    certain_or(super::sincos::single(x).round(), move || soft::sincosf(x))
}

/// x raised to an integer power, correctly rounded: not a chain of rounded products, as std's is.
#[inline]
#[must_use]
pub fn powi(x: f64, n: i32) -> f64 {
    certain_or(super::powi::double(x, n).round(), move || soft::powi(x, n))
}

/// x raised to an integer power, correctly rounded: not a chain of rounded products, as std's is.
#[inline]
#[must_use]
pub fn powif(x: f32, n: i32) -> f32 {
    certain_or(super::powi::single(x, n).round(), move || soft::powif(x, n))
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
