//! e^x - 1. The fast paths are good to 2^-39 (`f32`) and, at worst, 2^-62.1 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::exponential::{DOUBLE_ERROR, exp_double, exp_in_parts};
use crate::fast::hyperbolic::SERIES_LIMIT;
use crate::fast::{
    DoubleEstimate, Pair, Short, SingleEstimate, greater, is_minus_zero, polynomial,
};
use crate::format::{Format, two_to};
use crate::tables::exponential::DOUBLE_EXPM1;

/// x + x²/2 + x³·q(x). The cubic term takes nine roundings with the test's, and q is good to 2u.
/// The square's tail, and the sum's, cost 2^-76·x² and 2^-105·|x|.
#[inline(always)]
fn series(x: f64) -> DoubleEstimate {
    let half_square = Short::new(x).squared().scaled(0.5);
    let cubic = (x * (x * x)) * polynomial(x, &DOUBLE_EXPM1);
    DoubleEstimate {
        value: Pair::ordered_sum(x, half_square.hi).plus(half_square.lo).plus(cubic),
        error: cubic.abs() * (11.0 * two_to(-53)) + x.abs() * two_to(-80),
        scale: 1.0,
        valid: true,
    }
    .away_from_zero()
}

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let (power, rest) = exp_in_parts(x as f64, 1.0);
    SingleEstimate {
        value: (power - 1.0) + rest,
        good_bits: 39,
        valid: (x.abs() < 100.0) & !is_minus_zero(x),
    }
}

/// The exponential's error stays as it is; the sum with its low part adds 2^-105.
#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    if x.abs() < SERIES_LIMIT {
        return series(x);
    }
    // Below -80 the exponential is under 2^-115.
    let estimate = exp_double(greater(-80.0, x).into());
    let power = estimate.value.scaled(estimate.scale);
    DoubleEstimate {
        value: Pair::sum(power.hi, -1.0).plus(power.lo),
        error: power.hi * DOUBLE_ERROR + two_to(-104),
        scale: 1.0,
        valid: estimate.valid,
    }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_nan() || x.is_below(two_to(-60)) {
        x.bits(format)
    } else if x.is_negative() && !x.is_below(80.0) {
        format.sign(true) | format.one()
    } else if x.is_below(750.0) {
        settle!(format, wide(x))
    } else {
        format.infinity()
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    exact::exponential::expm1(x.wide())
}
