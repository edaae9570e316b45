//! The logarithm of 1 + x in base 10, with the bounds of `log1p`.

use super::log1p;
use crate::exact::{Argument, Wide, settle};
use crate::fast::prelude::*;
use crate::tables::logarithm::SHORT_LOG10_E;
use crate::tables::series::LOG10_E;

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    log1p::single_times(x, SHORT_LOG10_E.value).away_from_zero()
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    log1p::double(x).times(SHORT_LOG10_E)
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, _: Format) -> Answer<L> {
    log1p::ends(x)
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    match log1p::special(x, format) {
        Some(bits) => bits,
        None => settle!(format, wide(x)),
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    log1p::wide(x).mul(LOG10_E.resize())
}
