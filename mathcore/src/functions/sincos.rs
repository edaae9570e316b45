//! sin x and cos x from one reduction. The exact path is that of the two functions.

use super::{cos, sin};
use crate::fast::circular::{Angle, SingleAngle};
use crate::fast::{DoubleEstimate, SingleEstimate};

/// The estimates of the sine and the cosine.
pub struct Both<T>(pub T, pub T);

macro_rules! round_both {
    ($estimate:ty, $float:ty) => {
        impl Both<$estimate> {
            /// Both results, and whether both are certain.
            #[inline(always)]
            pub fn round(self) -> (($float, $float), bool) {
                let ((sine, sine_certain), (cosine, cosine_certain)) =
                    (self.0.round(), self.1.round());
                ((sine, cosine), sine_certain & cosine_certain)
            }
        }
    };
}
round_both!(SingleEstimate, f32);
round_both!(DoubleEstimate, f64);

#[inline(always)]
pub fn single(x: f32) -> Both<SingleEstimate> {
    single_from(x, SingleAngle::from_radians(x).look_up())
}

#[inline(always)]
pub fn single_from(x: f32, row: [f64; 2]) -> Both<SingleEstimate> {
    Both(sin::single_from(x, row), cos::single_from(x, row))
}

#[inline(always)]
pub fn double(x: f64) -> Both<DoubleEstimate> {
    let angle = Angle::from_radians(x);
    Both(angle.sin().away_from_zero(), angle.cos())
}
