//! sin x and cos x from one reduction. The exact path is that of the two functions.

use core::f64::consts::FRAC_1_PI;

use crate::fast::circular::{Angle, is_moderate, sin_single, subtract_half_turns};
use crate::fast::{DoubleEstimate, SingleEstimate, nearest, sign_of};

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

/// The cosine is the sine of the distance to the nearer odd multiple of π/2. The bounds are `sinf`'s.
#[inline(always)]
pub fn single(x: f32) -> Both<SingleEstimate> {
    let half_turns = nearest(x as f64 * FRAC_1_PI, 1.0);
    let rest = subtract_half_turns(x as f64, half_turns.value);
    let side = sign_of(rest);
    let complement = -side * subtract_half_turns(x as f64, half_turns.value + 0.5 * side);
    let estimate = |angle| SingleEstimate {
        value: sin_single(angle, half_turns.index),
        good_bits: 38,
        valid: is_moderate(x),
    };
    Both(estimate(rest), estimate(complement))
}

#[inline(always)]
pub fn double(x: f64) -> Both<DoubleEstimate> {
    let angle = Angle::from_radians(x);
    Both(angle.sin().away_from_zero(), angle.cos())
}
