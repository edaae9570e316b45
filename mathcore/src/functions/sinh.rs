//! The hyperbolic sine. The fast paths are good to 2^-39 (`f32`) and, at worst, 2^-62.2 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::exponential::exp_in_parts;
use crate::fast::hyperbolic::{SERIES_LIMIT, mean_of_exponentials, odd_series};
use crate::fast::{DoubleEstimate, SingleEstimate};
use crate::format::Format;
use crate::tables::hyperbolic::SINH;

/// (m + m/(m + 1))/2 with m = e^|x| - 1, whose error it does not magnify.
#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let (power, rest) = exp_in_parts(x.abs() as f64, 1.0);
    let m = (power - 1.0) + rest;
    let value = (m + m / (power + rest)) * 0.5f64.copysign(x as f64);
    SingleEstimate { value, good_bits: 39, valid: x.abs() < 100.0 }
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    let size = x.abs();
    if size < SERIES_LIMIT { odd_series(size, &SINH) } else { mean_of_exponentials(size, -1.0) }
        .with_sign_of(x)
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_nan() || x.is_tiny() {
        x.bits(format)
    } else if x.is_below(750.0) {
        settle!(format, wide(x))
    } else {
        format.sign(x.is_negative()) | format.infinity()
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    let m = exact::exponential::expm1(x.wide().abs());
    m.add(m.div(m.add(Wide::ONE))).scale(-1).negate_if(x.is_negative())
}
