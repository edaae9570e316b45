//! 1/√x. The fast paths are good to 2^-51 (`f32`) and 2^-72 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::prelude::*;

/// Two roundings.
#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    given!(x.is_within(f64::MIN_POSITIVE, f64::INFINITY), SingleEstimate::new(1.0 / x.sqrt(), 51))
}

/// y/√(1 - e), where y has 26 bits and e = 1 - x·y² is below 2^-24 and good to 2^-75.5. The series
/// stops before 5e³/16 < 2^-73.6, and its five roundings add 2^-75.6.
#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(x.is_within(two_to(-900), two_to(900)), {
        let y = truncate(x.sqrt() * (1.0 / x), 26);
        let product = Short::new(x).times(Short::new(y * y));
        let e = (1.0 - product.hi) - product.lo;
        let value = Pair { hi: y, lo: (y * e) * (0.5 + 0.375 * e) };
        DoubleEstimate::new(value, y * (0.75 * two_to(-72)))
    })
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, _: Format) -> Answer<L> {
    cases! { x.equals(0.0) => signed(f64::INFINITY, x) }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_zero() {
        format.sign(x.is_negative()) | format.infinity()
    } else if x.is_nan() || x.is_negative() {
        format.nan()
    } else if x.is_infinite() {
        0
    } else {
        settle!(format, wide(x))
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    exact::roots::rsqrt(x.wide())
}
