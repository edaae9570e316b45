//! The hyperbolic tangent, (e^2x - 1)/(e^2x + 1). The fast paths are good to 2^-39 (`f32`) and, at
//! worst, 2^-61.2 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::exponential::{DOUBLE_ERROR, exp_double, exp_in_parts};
use crate::fast::hyperbolic::{SERIES_LIMIT, odd_series};
use crate::fast::{DoubleEstimate, Pair, SingleEstimate, is_minus_zero};
use crate::format::{Format, two_to};
use crate::tables::hyperbolic::TANH;

/// From here on the result is within 2^-85 of 1, and rounds to it.
const SATURATED: f64 = 30.0;

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let (power, rest) = exp_in_parts(x as f64, 2.0);
    let value = ((power - 1.0) + rest) / ((power + 1.0) + rest);
    SingleEstimate { value, good_bits: 39, valid: (x.abs() < SATURATED as f32) & !is_minus_zero(x) }
}

/// A relative error in the exponential moves the result by at most half as much.
#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    let size = x.abs();
    if size < SERIES_LIMIT {
        return odd_series(size, &TANH).with_sign_of(x);
    }
    let estimate = exp_double((size + size).into());
    let power = estimate.value.scaled(estimate.scale);
    let [below, above] = [-1.0, 1.0].map(|one| Pair::ordered_sum(power.hi, one).plus(power.lo));
    DoubleEstimate {
        value: below.divide(above.shorten()),
        error: DOUBLE_ERROR / 2.0 + two_to(-72),
        scale: 1.0,
        valid: size < SATURATED,
    }
    .with_sign_of(x)
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_nan() || x.is_tiny() {
        x.bits(format)
    } else if !x.is_below(SATURATED) {
        format.sign(x.is_negative()) | format.one()
    } else {
        settle!(format, wide(x))
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    let m = exact::exponential::expm1(x.wide().abs().scale(1));
    m.div(m.add(Wide::ONE.scale(1))).negate_if(x.is_negative())
}
