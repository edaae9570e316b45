//! e^x. The fast paths take normal results, and are good to 2^-39 (`f32`) and 2^-68 (`f64`).

use core::f64::consts::LOG2_E;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::exponential::{SINGLE_STEPS, exp_double, exp_single};
use crate::fast::{DoubleEstimate, SingleEstimate};
use crate::format::Format;

/// Scaling the argument adds 2u·|x| < 2^-45 to the kernel's 2^-39.1.
#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let value = exp_single(x as f64 * (LOG2_E * SINGLE_STEPS));
    SingleEstimate { value, good_bits: 39, valid: x.abs() < 87.0 }
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    exp_double(x.into())
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_below(750.0) { settle!(format, wide(x)) } else { out_of_range(x, format) }
}

/// Any exponential of NaN, or of an argument so large that the result is zero or infinite.
#[inline(always)]
pub const fn out_of_range(x: Argument, format: Format) -> u64 {
    if x.is_nan() {
        format.nan()
    } else if x.is_negative() {
        0
    } else {
        format.infinity()
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    exact::exponential::exp(x.wide())
}
