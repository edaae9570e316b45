//! The angle of the point (x, y) in half turns, with the bounds of `atan2`.

use core::f64::consts::FRAC_1_PI;

use super::atan2;
use crate::exact::{Argument, Wide, settle};
use crate::fast::arctangent::angle_single;
use crate::fast::prelude::*;
use crate::tables::arctangent::SHORT_INVERSE_PI;
use crate::tables::series::INVERSE_PI;

#[inline(always)]
pub fn single<L: Lanes>(y: Float<L>, x: Float<L>) -> SingleEstimate<L> {
    angle_single(y, x, FRAC_1_PI)
}

#[inline(always)]
pub fn double<L: Lanes>(y: Float<L>, x: Float<L>) -> DoubleEstimate<L> {
    atan2::double(y, x).times(SHORT_INVERSE_PI)
}

#[inline(always)]
pub fn edges<L: Lanes>(y: Float<L>, x: Float<L>, format: Format) -> Answer<L> {
    let (on_axis, scale) = (atan2::near_axis(y, x, 1.0), atan2::into_range(y, x));
    either!(on_axis.certain, on_axis, in_double!(format, double(y * scale, x * scale)))
}

#[inline(always)]
pub const fn exact(y: Argument, x: Argument, format: Format) -> u64 {
    if y.is_nan() || x.is_nan() {
        return format.nan();
    }
    match atan2::special_eighths(y, x) {
        Some(0) => format.sign(y.is_negative()),
        Some(eighths) => {
            Wide::<1>::from_integer(eighths).scale(-2).negate_if(y.is_negative()).round(format)
        }
        None => settle!(format, wide(y, x)),
    }
}

pub const fn wide<const N: usize>(y: Argument, x: Argument) -> Wide<N> {
    atan2::wide(y, x).mul(INVERSE_PI.resize())
}
