//! The arctangent in half turns: that angle of the point (1, x), with the bounds of `atan2`.

use core::f64::consts::FRAC_1_PI;

use super::atan2pi;
use crate::exact::Argument;
use crate::fast::arctangent::arctangent_single;
use crate::fast::{DoubleEstimate, SingleEstimate};
use crate::format::Format;

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    arctangent_single(x as f64, FRAC_1_PI)
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    atan2pi::double(x, 1.0)
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    atan2pi::exact(x, Argument::ONE, format)
}

#[cfg(feature = "_internals")]
pub const fn wide<const N: usize>(x: Argument) -> crate::exact::Wide<N> {
    atan2pi::wide(x, Argument::ONE)
}
