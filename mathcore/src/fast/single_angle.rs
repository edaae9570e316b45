//! The `f32` sines and tangents, from tables of the whole turn in steps of π/512, and
//! sin(a + r) = sin a · cos r + cos a · sin r. The tables start at -0, so a zero keeps its sign.

use super::prelude::*;
use crate::tables::circular::*;

/// Table steps in a half turn.
const STEPS: f64 = 512.0;

/// From here on, an angle is far.
const FAR: f64 = two_to(16);

/// An angle as a number of steps, and a rest of at most 0.525 steps.
#[derive(Clone, Copy)]
pub struct SingleAngle<L: Lanes> {
    steps: Bits<L>,
    rest: Float<L>,
}

#[inline(always)]
pub fn is_near<L: Lanes>(x: Float<L>) -> Mask<L> {
    x.abs().below(FAR)
}

#[inline(always)]
pub fn is_far<L: Lanes>(x: Float<L>) -> Mask<L> {
    x.abs().is_within(FAR, f64::INFINITY)
}

impl<L: Lanes> SingleAngle<L> {
    /// Reduces a near angle.
    ///
    /// The head is exact, a product of 24 bits and 29. The tail is 2^-28.7 of the angle, and good
    /// to 2^-80.7 of it. No such angle is within 2^-41.6 of itself from a multiple of a quarter
    /// turn, so the distance to one is good to 2^-39.1.
    #[inline(always)]
    pub fn from_radians(x: Float<L>) -> Self {
        let [head, tail] = SINGLE_INVERSE_PI;
        let (head, tail) = (x * (head * STEPS), x * (tail * STEPS));
        let steps = nearest(head, 1.0);
        Self { steps: steps.index, rest: (head - steps.value) + tail }
    }

    /// Reduces a far angle, by the bits of 1/π that leave less than whole turns of it.
    ///
    /// The first two products and their sums are exact, and the last is good to 2^-76 steps. No
    /// `f32` is within 2^-22 steps of a multiple of a quarter turn.
    #[inline(always)]
    pub fn from_far_radians(x: Float<L>) -> Self {
        let binade = (x.abs().to_bits() >> 52).wrapping_sub(FAR.to_bits() >> 52);
        let [first, second, third] = binade.row(&STEPS_BY_BINADE);
        let (first, second) = (x * first, x * second);
        let steps = nearest(first + second, 1.0);
        Self { steps: steps.index, rest: ((first - steps.value) + second) + x * third }
    }

    /// Reduces an angle of under 2^41 half turns.
    #[inline(always)]
    pub fn from_half_turns(x: Float<L>) -> Self {
        let steps = nearest(x * STEPS, 1.0);
        Self { steps: steps.index, rest: x * STEPS - steps.value }
    }

    /// The sine and the cosine.
    ///
    /// The polynomial for cos r is good to 2^-40.6, and sin a is at most 2.11 times the result.
    /// That for sin r is good to 2^-43, and its term is at most 1.11 times the result. With the
    /// reduction's 2^-39.1, that makes 2^-38.3.
    #[inline(always)]
    pub fn sin_cos(self) -> (SingleEstimate<L>, SingleEstimate<L>) {
        let ([sine, cosine], square) = (self.steps.row(&SINGLE_SINES), self.rest * self.rest);
        let near = polynomial(square, &SINGLE_COSINE);
        let far = self.rest * polynomial(square, &SINGLE_SINE);
        (
            SingleEstimate::new(sine * near + cosine * far, 38),
            SingleEstimate::new(cosine * near - sine * far, 38),
        )
    }

    /// (tan a + tan r)/(1 - tan a · tan r). At the pole the table has a huge number, which leaves
    /// -1/tan r.
    ///
    /// tan r is good to 2^-38 with the reduction, and that error grows at most 1.2 times.
    #[inline(always)]
    pub fn tan(self) -> SingleEstimate<L> {
        let known = Float::from_bits(self.steps.word(&SINGLE_TANGENTS));
        let small = self.rest * polynomial(self.rest * self.rest, &SINGLE_TANGENT);
        SingleEstimate::new((known + small) / (1.0 - known * small), 37)
    }
}
