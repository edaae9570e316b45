//! The arctangent: the angle of the point (1, x), with the bounds of `atan2`.

use super::atan2;
use crate::exact::Argument;
use crate::fast::arctangent::{angle_double, arctangent_single};
use crate::fast::{DoubleEstimate, SingleEstimate};
use crate::format::Format;

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    arctangent_single(x as f64, 1.0)
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    angle_double(x, 1.0)
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    atan2::exact(x, Argument::ONE, format)
}

#[cfg(feature = "_internals")]
pub const fn wide<const N: usize>(x: Argument) -> crate::exact::Wide<N> {
    atan2::wide(x, Argument::ONE)
}
