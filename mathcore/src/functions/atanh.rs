//! The inverse hyperbolic tangent, ln((1 + x)/(1 - x))/2. The fast paths are good to 2^-37 (`f32`)
//! and, at worst, 2^-61.2 (`f64`).

use core::f64::consts::LN_2;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::logarithm::log_double;
use crate::fast::prelude::*;
use crate::fast::series::{SERIES_LIMIT, odd_series};
use crate::fast::single_logarithm::log_single;
use crate::tables::odd::ATANH;

/// Two terms of the series are good to 2^-38.3 below 2^-9. Above, the quotient errs by u, which is
/// 2^-45 of its logarithm.
#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    let value = either!(
        x.abs().below(two_to(-9)),
        x * (1.0 + x * x * (1.0 / 3.0)),
        log_single((1.0 + x) / (1.0 - x), LN_2 / 2.0)
    );
    SingleEstimate::new(value, 37).only_if(x.abs().below(1.0))
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let size = x.abs();
    given!(
        size.is_within(TINY, 1.0),
        either!(size.below(SERIES_LIMIT), odd_series(size, &ATANH), from_quotient(size))
            .with_sign_of(x)
    )
}

/// The logarithm is taken of 26 bits of the quotient. What is left is ln(a/b) for two numbers that
/// are as near, and 2(a - b)/(a + b) is within 2^-78 of that. Its roundings add 2^-75.
#[inline(always)]
fn from_quotient<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let (above, below) = (1.0 + x, Pair { hi: Float::new(1.0), lo: -x }.shorten());
    let quotient = head(above / below.value);
    let remainder = ((1.0 - quotient * below.head) + x) - quotient * below.tail;
    let leading = log_double(quotient);
    let value = leading.value.plus(remainder / (above - 0.5 * remainder));
    DoubleEstimate::new(value, leading.error + two_to(-74)).scaled(0.5)
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, _: Format) -> Answer<L> {
    cases! {
        x.abs().below(TINY) => x,
        x.abs().equals(1.0) => x * f64::INFINITY,
    }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if !x.is_at_most(1.0) {
        format.nan()
    } else if x.has_magnitude(1.0) {
        format.sign(x.is_negative()) | format.infinity()
    } else if x.is_tiny() {
        x.bits(format)
    } else {
        settle!(format, wide(x))
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    let size = x.wide().abs();
    exact::logarithm::log1p(size.scale(1).div(Wide::ONE.sub(size)))
        .scale(-1)
        .negate_if(x.is_negative())
}
