//! The error function, from a table of polynomials. The fast paths are good to 2^-38 (`f32`) and,
//! at worst, 2^-62 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::expansion::expand;
use crate::fast::{DoubleEstimate, SingleEstimate, lesser, nearest, polynomial};
use crate::format::{Format, two_to};
use crate::tables::erf::{ERF, SINGLE_ERF};

/// From here on the result is within 2^-55 of 1, and rounds to it.
pub const SATURATED: f64 = 6.0;

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    // From here on the result is within 2^-43 of 1.
    let size = lesser(5.25, x.abs() as f64);
    let centre = nearest(size, two_to(-4));
    let value = size.copysign(x as f64) * polynomial(size - centre.value, centre.row(&SINGLE_ERF));
    SingleEstimate { value, good_bits: 38, valid: true }.away_from_zero()
}

/// The bound is absolute, except in the first row of the table.
#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    let size = x.abs();
    let centre = nearest(size, two_to(-5));
    DoubleEstimate {
        value: expand(centre.row(&ERF), size - centre.value),
        error: lesser(size, two_to(-6)) * two_to(-63),
        scale: 1.0,
        valid: (size > two_to(-900)) & (size < SATURATED),
    }
    .with_sign_of(x)
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_nan() || x.is_zero() {
        x.bits(format)
    } else if !x.is_below(SATURATED) {
        format.sign(x.is_negative()) | format.one()
    } else {
        settle!(format, wide(x))
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    if x.is_below(exact::erf::CROSSOVER) {
        exact::erf::erf(x.wide())
    } else {
        Wide::ONE.sub(exact::erf::erfc(x.wide().abs())).negate_if(x.is_negative())
    }
}
