//! sin x and cos x from one reduction. The other paths are those of the two functions.

use super::{cos, sin};
use crate::fast::circular::{Angle, RADIANS};
use crate::fast::prelude::*;
use crate::fast::single_angle::{SingleAngle, is_near};

/// The estimates of the sine and the cosine.
#[derive(Default)]
pub struct Both<T>(pub T, pub T);

macro_rules! both {
    ($estimate:ident) => {
        impl<L: Lanes> Both<$estimate<L>> {
            #[inline(always)]
            fn only_if(self, condition: Mask<L>) -> Self {
                Self(self.0.only_if(condition), self.1.only_if(condition))
            }

            #[inline(always)]
            pub fn round(self) -> [Answer<L>; 2] {
                [self.0.round(), self.1.round()]
            }
        }
    };
}
both!(SingleEstimate);
both!(DoubleEstimate);

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> Both<SingleEstimate<L>> {
    given!(is_near(x), {
        let (sine, cosine) = SingleAngle::from_radians(x).sin_cos();
        Both(sine, cosine)
    })
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> Both<DoubleEstimate<L>> {
    given!(x.abs().is_within(TINY, RADIANS), {
        let angle = Angle::from_radians(x);
        Both(angle.sin(), angle.cos())
    })
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, format: Format) -> [Answer<L>; 2] {
    [sin::edges(x, format), cos::edges(x, format)]
}
