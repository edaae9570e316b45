//! ln x. The `f32` fast path is good to 2^-37. The `f64` ones take normal arguments, and are good
//! to 2^-59 and then 2^-68.2 absolutely; the second is better near 1.

use core::f64::consts::LN_2;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::logarithm::{is_positive_normal, is_quick, log_double, log_quickly};
use crate::fast::prelude::*;
use crate::fast::single_logarithm::log_of_single;

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    log_of_single(x, LN_2)
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    if L::IS_VECTOR {
        return given!(is_positive_normal(x), precise(x));
    }
    given!(is_quick(x), log_quickly(x))
}

#[inline(always)]
pub fn precise<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    log_double(x)
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, format: Format) -> Answer<L> {
    let known = known(x);
    either!(known.certain, known, in_lone_double!(L, format, precise(x)))
}

/// The results that are the same in every base.
#[inline(always)]
pub fn known<L: Lanes>(x: Float<L>) -> Answer<L> {
    cases! { x.equals(1.0) => 0.0, x.equals(0.0) => f64::NEG_INFINITY }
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
