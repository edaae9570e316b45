//! The logarithm in base 10, with the bounds of `log`.

use core::f64::consts::LOG10_2;

use super::log::{self, special};
use crate::exact::{self, Argument, Wide, settle};
use crate::fast::logarithm::{is_positive_normal, is_quick, log_quickly_times, log_times};
use crate::fast::prelude::*;
use crate::fast::single_logarithm::log_of_single;
use crate::tables::logarithm::SHORT_LOG10_E;
use crate::tables::series::LOG10_E;

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    log_of_single(x, LOG10_2)
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    if L::IS_VECTOR {
        return given!(is_positive_normal(x), precise(x));
    }
    given!(is_quick(x), log_quickly_times(x, SHORT_LOG10_E))
}

#[inline(always)]
pub fn precise<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    log_times(x, SHORT_LOG10_E)
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, format: Format) -> Answer<L> {
    let known = log::known(x);
    either!(known.certain, known, in_lone_double!(L, format, precise(x)))
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    match special(x, format) {
        Some(bits) => bits,
        None => settle!(format, wide(x)),
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    exact::logarithm::log(x.wide()).mul(LOG10_E.resize())
}
