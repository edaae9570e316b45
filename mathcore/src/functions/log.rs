//! ln x. The `f32` fast path is good to 2^-37. The `f64` one takes normal arguments, and is good to
//! 2^-69.4 absolutely, and better near 1.

use core::f64::consts::LN_2;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::logarithm::{has_log_single, log_double, log_single};
use crate::fast::{DoubleEstimate, SingleEstimate};
use crate::format::Format;

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    SingleEstimate { value: log_single(x as f64, LN_2), good_bits: 37, valid: has_log_single(x) }
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    log_double(x)
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    match special(x, format) {
        Some(bits) => bits,
        None => settle!(format, wide(x)),
    }
}

/// The cases that are the same in every base.
#[inline(always)]
pub const fn special(x: Argument, format: Format) -> Option<u64> {
    if x.is_zero() {
        Some(format.sign(true) | format.infinity())
    } else if x.is_nan() || x.is_negative() {
        Some(format.nan())
    } else if x.is_infinite() {
        Some(format.infinity())
    } else if x.has_magnitude(1.0) {
        Some(0)
    } else {
        None
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    exact::logarithm::log(x.wide())
}
