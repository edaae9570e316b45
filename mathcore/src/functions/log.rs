//! ln x. The fast paths take normal arguments. The `f32` one is good to 2^-37, and the `f64` one to
//! 2^-68.5 absolutely, and better near 1.

use core::f64::consts::LN_2;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::logarithm::{log_double, log_single, widen_positive};
use crate::fast::{DoubleEstimate, SingleEstimate};
use crate::format::Format;

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let (x, valid) = widen_positive(x);
    SingleEstimate { value: log_single(x, LN_2), good_bits: 37, valid }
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
