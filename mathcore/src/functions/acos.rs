//! The arccosine. The fast paths are good to 2^-38 (`f32`) and 2^-64.8 (`f64`).

use super::asin::other_leg;
use crate::exact::{self, Argument, Wide, settle};
use crate::fast::arcsine::{Unfold, arcsine_double, arcsine_single, is_central};
use crate::fast::{DoubleEstimate, SingleEstimate, flip_sign, select};
use crate::format::Format;

/// π/2 ∓ asin s in the middle, 2·asin s above it, and π - 2·asin s below.
#[inline(always)]
fn unfold(x: f64) -> Unfold {
    let scale = flip_sign(select(is_central(x), -1.0, 2.0), x.to_bits());
    // The scales -2, -1, 1 and 2 go with -1, -1, 1 and 0 quarters.
    Unfold { quarters: flip_sign(select(x <= 0.5, 1.0, 0.0), scale.to_bits()), scale }
}

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    arcsine_single(x as f64, unfold(x as f64))
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    arcsine_double(x, unfold(x))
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
