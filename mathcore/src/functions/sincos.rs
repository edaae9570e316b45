//! sin x and cos x from one reduction. The exact path is that of the two functions.

use crate::fast::circular::{Angle, SingleAngle};
use crate::fast::{DoubleEstimate, SingleEstimate, is_minus_zero};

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
    let angle = SingleAngle::from_radians(x);
    Both(angle.sin().only_if(!is_minus_zero(x)), angle.cos())
}

#[inline(always)]
pub fn double(x: f64) -> Both<DoubleEstimate> {
    let angle = Angle::from_radians(x);
    Both(angle.sin().away_from_zero(), angle.cos())
}
