//! The arcsine. The fast paths are good to 2^-38 (`f32`) and 2^-63.7 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::arcsine::{Unfold, arcsine_double, arcsine_single, folded, look_up_expansion};
use crate::fast::{DoubleEstimate, SingleEstimate, widen};
use crate::format::Format;

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    arcsine_single(widen(x), 1.0)
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    arcsine_double(x, Unfold::to_asin(x, folded(x)), &look_up_expansion(x))
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if !x.is_at_most(1.0) {
        format.nan()
    } else if x.is_tiny() {
        x.bits(format)
    } else {
        settle!(format, wide(x))
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    exact::arctangent::angle(x.wide(), other_leg(x.wide()))
}

/// √(1 - x²), in a form that does not cancel.
pub const fn other_leg<const N: usize>(x: Wide<N>) -> Wide<N> {
    exact::roots::sqrt(Wide::ONE.sub(x).mul(Wide::ONE.add(x)))
}
