//! 10^x. The fast paths take normal results, and are good to 2^-39 (`f32`) and 2^-68 (`f64`).

use core::f64::consts::LOG2_10;

use super::exp::out_of_range;
use crate::exact::{self, Argument, Wide, settle};
use crate::fast::exponential::{SINGLE_STEPS, exp_single, reconstruct};
use crate::fast::{DoubleEstimate, Pair, SingleEstimate, nearest};
use crate::format::Format;
use crate::tables::exponential::{LOG10_STEP, SHORT_LN_10};
use crate::tables::series::LN_10;

/// Scaling the argument adds 2^-45 to the kernel's 2^-39.1.
#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    SingleEstimate {
        value: exp_single(x as f64 * (LOG2_10 * SINGLE_STEPS)),
        good_bits: 39,
        valid: x.abs() < 37.875,
    }
}

/// There are under 2^18 steps and the head has 35 bits, so the high part is exact. The low part is
/// below 2^-27, and its roundings cost 2^-76.
#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    let steps = nearest(x * (LOG2_10 * 256.0), 1.0);
    let [step_head, step_tail] = LOG10_STEP;
    let rest = Pair { hi: x - steps.value * step_head, lo: steps.value * -step_tail };
    reconstruct(steps.index, rest.shorten().times(SHORT_LN_10), x.abs() < 307.0)
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_below(330.0) { settle!(format, exactly(x), wide(x)) } else { out_of_range(x, format) }
}

/// The result for a whole, positive x, while it has at most 63 bits.
pub const fn exactly(x: Argument) -> Option<Wide<1>> {
    if !x.is_integer() || x.is_negative() {
        return None;
    }
    let count = x.wide::<1>().nearest_integer() as u32;
    match 5i64.checked_pow(count) {
        Some(fives) => Some(Wide::from_integer(fives).scale(count as i32)),
        None => None,
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    exact::exponential::exp(x.wide().mul(LN_10.resize()))
}
