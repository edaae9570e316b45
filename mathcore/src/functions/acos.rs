//! The arccosine. The fast paths are good to 2^-39 (`f32`) and 2^-66.6 (`f64`).

use core::f64::consts::PI;

use super::asin::other_leg;
use crate::exact::{self, Argument, Wide, settle};
use crate::fast::arcsine::{RADIANS, arccosine_double, arccosine_single};
use crate::fast::prelude::*;

/// Below this, the result rounds to a quarter turn.
const NEGLIGIBLE: f64 = two_to(-60);

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    given!(is_inside(x), arccosine_single(x, 1.0))
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(is_inside(x), arccosine_double(x, RADIANS))
}

#[inline(always)]
pub fn is_inside<L: Lanes>(x: Float<L>) -> Mask<L> {
    x.abs().is_within(NEGLIGIBLE, 1.0)
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, _: Format) -> Answer<L> {
    whole_quarters(x, PI)
}

/// The results at -1, 0 and 1.
#[inline(always)]
pub fn whole_quarters<L: Lanes>(x: Float<L>, half_turn: f64) -> Answer<L> {
    cases! {
        x.abs().equals(1.0) => if_negative(x, half_turn),
        x.abs().below(NEGLIGIBLE) => 0.5 * half_turn,
    }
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
    exact::arctangent::angle(other_leg(x.wide()), x.wide())
}
