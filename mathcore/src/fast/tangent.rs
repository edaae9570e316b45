//! The `f64` tangent: from a table of tangents, or near its zeros and poles as a sine over a
//! cosine.

use super::circular::{Angle, DOUBLE_ERROR};
use super::prelude::*;
use crate::tables::circular::{DOUBLE_TANGENT, TANGENTS};

/// The largest angle in radians whose reduction is good enough for [`Angle::tan_quickly`].
pub const QUICK_RADIANS: f64 = two_to(16);

impl<L: Lanes> Angle<L> {
    /// (tan a + tan r)/(1 - tan a · tan r), unless a is a zero or a pole.
    ///
    /// The heads of tan a, of tan r and of the quotient have 53 bits between them, so the large
    /// terms of the remainder are exact. The low part is below 2^-16 and takes nine roundings.
    #[inline(always)]
    pub fn tan_quickly(self) -> DoubleEstimate<L> {
        given!(self.steps.has_any_of(TANGENTS.len() as u32 / 2 - 1), {
            let [known_head, known_tail] = self.steps.row(&TANGENTS);
            let (r, head) = (self.rest.hi + self.rest.lo, nearest(self.rest.hi, two_to(-26)).value);
            let excess = (r * (r * r)) * polynomial(r * r, &DOUBLE_TANGENT);
            let (t, tail) = (r + excess, ((self.rest.hi - head) + self.rest.lo) + excess);

            let known = known_head + known_tail;
            let reciprocal = 1.0 / (1.0 - known * t);
            let hi = truncate((known + t) * reciprocal, 17);
            let large = ((known_head + head) - hi) + hi * (known_head * head);
            let small = (known_tail + tail) + hi * (known_head * tail + known_tail * t);
            let lo = (large + small) * reciprocal;
            DoubleEstimate::new(Pair { hi, lo }, hi.abs() * (1.25 * two_to(-65)))
        })
    }

    /// The tangent of an angle whose reduction brings no absolute error, such as one in half turns.
    ///
    /// The relative errors of the sine, the cosine and the division add up.
    #[inline(always)]
    pub fn tan_as_reduced(self) -> DoubleEstimate<L> {
        let (sine, cosine) = (self.sin(), self.cos());
        let value = sine.value.divide(cosine.value.shorten());
        // Nearer to a zero or a pole, a low part could exceed its high one.
        let least = self.error * two_to(57) + two_to(-900);
        DoubleEstimate::new(value, value.hi.abs() * (2.0 * DOUBLE_ERROR + two_to(-74)))
            .only_if((sine.value.hi * cosine.value.hi).abs().above(least))
    }

    /// An error in the angle is multiplied by the derivative, 1 + tan² x. It is tripled for the
    /// roundings in the division.
    #[inline(always)]
    pub fn tan(self) -> DoubleEstimate<L> {
        let estimate = self.tan_as_reduced();
        let growth = 3.0 + 3.0 * estimate.value.hi * estimate.value.hi;
        DoubleEstimate { error: estimate.error + self.error * growth, ..estimate }
    }
}
