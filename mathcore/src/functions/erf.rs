//! The error function, from a table of polynomials. The fast paths are good to 2^-38 (`f32`) and,
//! at worst, 2^-62 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::expansion::expand;
use crate::fast::prelude::*;
use crate::tables::erf::{ERF, SINGLE_ERF};

/// From here on the result is within 2^-55 of 1, and rounds to it.
pub const SATURATED: f64 = 6.0;

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    // From 5.25 on the result is within 2^-43 of 1.
    given!(x.abs().is_within(f32::MIN_POSITIVE as f64, 5.25), {
        let centre = nearest(x.abs(), two_to(-4));
        SingleEstimate::new(x * polynomial(x.abs() - centre.value, &centre.row(&SINGLE_ERF)), 38)
    })
}

/// The bound is absolute, except in the first row of the table.
#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let size = x.abs();
    given!(size.is_within(two_to(-900), SATURATED), {
        let centre = nearest(size, two_to(-5));
        let value = expand(centre.row(&ERF), size - centre.value);
        DoubleEstimate::new(value, size.lesser(two_to(-6)) * two_to(-63)).with_sign_of(x)
    })
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, format: Format) -> Answer<L> {
    cases! {
        x.abs().at_least(if format.is_single() { 5.25 } else { SATURATED }) => signed(1.0, x),
        x.equals(0.0) => x,
    }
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
