//! The arccosine in half turns, with the bounds of `acos`.

use core::f64::consts::FRAC_1_PI;

use super::acos;
use crate::exact::{Argument, Wide, settle};
use crate::fast::arcsine::{HALF_TURNS, arccosine_double, arccosine_single};
use crate::fast::prelude::*;
use crate::tables::series::INVERSE_PI;

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    given!(acos::is_inside(x), arccosine_single(x, FRAC_1_PI))
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(acos::is_inside(x), arccosine_double(x, HALF_TURNS))
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, _: Format) -> Answer<L> {
    acos::whole_quarters(x, 1.0)
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if !x.is_at_most(1.0) {
        format.nan()
    } else if x.has_magnitude(1.0) && !x.is_negative() {
        0
    } else {
        settle!(format, wide(x))
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    acos::wide(x).mul(INVERSE_PI.resize())
}
