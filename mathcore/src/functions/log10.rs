//! The logarithm in base 10, with the bounds of `log`.

use core::f64::consts::LOG10_2;

use super::log::special;
use crate::exact::{self, Argument, Wide, settle};
use crate::fast::logarithm::{log_single, log_times, widen_positive};
use crate::fast::{DoubleEstimate, SingleEstimate};
use crate::format::Format;
use crate::tables::logarithm::SHORT_LOG10_E;
use crate::tables::series::LOG10_E;

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let (x, valid) = widen_positive(x);
    SingleEstimate { value: log_single(x, LOG10_2), good_bits: 37, valid }
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    log_times(x, SHORT_LOG10_E)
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
