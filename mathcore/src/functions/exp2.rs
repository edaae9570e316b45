//! 2^x. The fast paths take normal results, and are good to 2^-39 (`f32`) and 2^-68 (`f64`).

use super::exp::out_of_range;
use crate::exact::{self, Argument, Wide, settle};
use crate::fast::exponential::{SINGLE_STEPS, exp_single, reconstruct};
use crate::fast::{DoubleEstimate, Short, SingleEstimate, nearest};
use crate::format::{Format, two_to};
use crate::tables::exponential::SHORT_LN_2;
use crate::tables::series::LN_2;

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    SingleEstimate {
        value: exp_single(x as f64 * SINGLE_STEPS),
        good_bits: 39,
        valid: x.abs() < 126.0,
    }
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    let steps = nearest(x, two_to(-8));
    reconstruct(steps.index, Short::new(x - steps.value).times(SHORT_LN_2), x.abs() < 1022.0)
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_below(1100.0) { settle!(format, exactly(x), wide(x)) } else { out_of_range(x, format) }
}

/// The result for a whole x.
pub const fn exactly(x: Argument) -> Option<Wide<1>> {
    if x.is_integer() {
        Some(Wide::ONE.scale(x.wide::<1>().nearest_integer() as i32))
    } else {
        None
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    exact::exponential::exp(x.wide().mul(LN_2.resize()))
}
