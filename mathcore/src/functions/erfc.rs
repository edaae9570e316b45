//! 1 - erf x. Its tail is e^-x² times a slowly falling function, which is tabulated. The fast paths
//! take normal results, and are good to 2^-38 (`f32`) and 2^-65 (`f64`).

use core::f64::consts::LOG2_E;

use super::erf::{self, SATURATED};
use crate::exact::{self, Argument, Wide, settle};
use crate::fast::expansion::expand;
use crate::fast::exponential::{SINGLE_STEPS, exp_double, exp_single};
use crate::fast::{DoubleEstimate, Pair, Short, SingleEstimate};
use crate::fast::{if_negative, lesser, nearest, nearest_with_bits, polynomial};
use crate::format::{Format, two_to};
use crate::tables::erf::{SCALED_ERFC, SINGLE_SCALED_ERFC};

/// erfc -x = 2 - erfc x.
#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    // From here on the tail is subnormal.
    let size = lesser(9.25, x.abs() as f64);
    let centre = nearest(size, two_to(-3));
    let tail = exp_single((size * size) * (-LOG2_E * SINGLE_STEPS))
        * polynomial(size - centre.value, centre.row(&SINGLE_SCALED_ERFC));
    let value = (tail - if_negative(x as f64, 2.0)).abs();
    SingleEstimate { value, good_bits: 38, valid: true }.away_from_zero()
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    if x < 1.0 {
        let erf = erf::double(x);
        let term = erf.value.scaled(-erf.scale);
        return DoubleEstimate {
            value: Pair::ordered_sum(1.0, term.hi).plus(term.lo),
            error: two_to(-69),
            scale: 1.0,
            valid: erf.valid,
        };
    }
    let centre = nearest_with_bits(x, 6, 1.0);
    let scaled = expand(centre.row(&SCALED_ERFC), x - centre.value);
    let fall = exp_double(Short::new(x).squared().normalize().scaled(-1.0));
    let value = fall.value.shorten().times(scaled.shorten());
    DoubleEstimate { value, error: value.hi * two_to(-65), scale: fall.scale, valid: x < 26.5 }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_nan() {
        format.nan()
    } else if x.is_below(two_to(-60)) {
        format.one()
    } else if x.is_negative() && !x.is_below(SATURATED) {
        Wide::<1>::from_integer(2).round(format)
    } else if !x.is_below(if format.is_single() { 10.1 } else { 27.3 }) {
        0
    } else {
        settle!(format, wide(x))
    }
}

/// The subtraction loses up to 11.3 bits.
pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    if x.is_negative() || x.is_below(exact::erf::CROSSOVER) {
        Wide::ONE.sub(erf::wide(x))
    } else {
        exact::erf::erfc(x.wide())
    }
}
