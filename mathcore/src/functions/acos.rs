//! The arccosine. The fast paths are good to 2^-39 (`f32`) and 2^-64.7 (`f64`).

use core::f64::consts::PI;

use super::asin::other_leg;
use crate::exact::{self, Argument, Wide, settle};
use crate::fast::arcsine::{Unfold, arcsine_double, folded, look_up_expansion};
use crate::fast::{DoubleEstimate, SingleEstimate, if_negative, polynomial, root, widen};
use crate::format::Format;
use crate::tables::arcsine::SINGLE_ACOS;

/// acos |x| = √(1 - |x|) · p(|x|), with a polynomial that is good to 2^-39.3; acos -x = π - acos x.
#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let size = widen(x).abs();
    let value =
        (root(1.0 - size) * polynomial(size, &SINGLE_ACOS) - if_negative(x as f64, PI)).abs();
    SingleEstimate { value, good_bits: 39, valid: size <= 1.0 }
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    arcsine_double(x, Unfold::to_acos(x, folded(x)), &look_up_expansion(x))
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
