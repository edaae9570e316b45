//! The hyperbolic cosine. The fast paths are good to 2^-39 (`f32`) and 2^-67.4 (`f64`).

use core::f64::consts::LOG2_E;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::exponential::{SINGLE_STEPS, exp_single};
use crate::fast::hyperbolic::mean_of_exponentials;
use crate::fast::{DoubleEstimate, SingleEstimate};
use crate::format::Format;

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let power = exp_single(x as f64 * (LOG2_E * SINGLE_STEPS));
    SingleEstimate { value: 0.5 * power + 0.5 / power, good_bits: 39, valid: x.abs() < 100.0 }
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    mean_of_exponentials(x.abs(), 1.0)
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_nan() {
        format.nan()
    } else if x.is_below(750.0) {
        settle!(format, wide(x))
    } else {
        format.infinity()
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    let power = exact::exponential::exp(x.wide());
    power.add(Wide::ONE.div(power)).scale(-1)
}
