//! ln(1 + x), with the bounds of `log`. Tiny arguments take two terms of the series.

use core::f64::consts::LN_2;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::logarithm::log_of_pair;
use crate::fast::prelude::*;
use crate::fast::single_logarithm::log_single;

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    single_times(x, 1.0)
}

/// `factor` · ln(1 + x). From 2^-29 on, 1 + x is exact until the 1 no longer matters.
#[inline(always)]
pub fn single_times<L: Lanes>(x: Float<L>, factor: f64) -> SingleEstimate<L> {
    given!((1.0 + x).is_within(f64::MIN_POSITIVE, f64::INFINITY), {
        let value = either!(
            x.abs().below(two_to(-29)),
            (x * factor) * (1.0 - 0.5 * x),
            log_single(1.0 + x, LN_2 * factor)
        );
        SingleEstimate::new(value, 37)
    })
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(
        x.abs().is_within(two_to(-900), two_to(1023)),
        either!(
            x.abs().below(two_to(-32)),
            // The next term is x³/3.
            DoubleEstimate::new(Pair { hi: x, lo: -0.5 * (x * x) }, x.abs() * two_to(-65)),
            log_of_pair(Pair::sum(Float::new(1.0), x))
        )
    )
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, _: Format) -> Answer<L> {
    cases! { x.abs().below(two_to(-60)) => x, else ends(x) }
}

/// The results that are the same in every base.
#[inline(always)]
pub fn ends<L: Lanes>(x: Float<L>) -> Answer<L> {
    cases! { x.equals(0.0) => x, x.equals(-1.0) => f64::NEG_INFINITY }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    match special(x, format) {
        Some(bits) => bits,
        None => settle!(format, wide(x)),
    }
}

/// The cases that are the same in every base.
#[inline(always)]
pub const fn special(x: Argument, format: Format) -> Option<u64> {
    if x.is_negative() && x.has_magnitude(1.0) {
        Some(format.sign(true) | format.infinity())
    } else if x.is_negative() && !x.is_below(1.0) {
        Some(format.nan())
    } else if !x.is_finite() || x.is_zero() {
        Some(x.bits(format))
    } else {
        None
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    exact::logarithm::log1p(x.wide())
}
