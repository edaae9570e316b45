//! Sines and cosines, from a table of the whole turn in steps of π/512, and
//! sin(a + r) = sin a · cos r + cos a · sin r.

use super::pair::head;
use super::{DoubleEstimate, Pair, Short, SingleEstimate, nearest, polynomial};
use crate::format::two_to;
use crate::tables::circular::*;

/// Table steps in a half turn.
const STEPS: f64 = 512.0;

/// An `f32` angle as a number of steps, and a rest of at most 0.525 steps.
#[derive(Clone, Copy)]
pub struct SingleAngle {
    steps: u64,
    rest: f64,
    valid: bool,
}

impl SingleAngle {
    /// Reduces an angle below 2^16.
    ///
    /// The head is exact, a product of 24 bits and 29. The tail is 2^-28.7 of the angle, and good
    /// to 2^-80.7 of it. No such angle is within 2^-41.6 of itself from a multiple of a quarter
    /// turn, so the distance to one is good to 2^-39.1.
    #[inline(always)]
    pub fn from_radians(x: f32) -> Self {
        let [head, tail] = SINGLE_INVERSE_PI.map(|part| x as f64 * (part * STEPS));
        let steps = nearest(head, 1.0);
        Self { steps: steps.index, rest: (head - steps.value) + tail, valid: x.abs() < 65_536.0 }
    }

    #[inline(always)]
    pub fn from_half_turns(x: f32) -> Self {
        let steps = nearest(x as f64 * STEPS, 1.0);
        Self {
            steps: steps.index,
            rest: x as f64 * STEPS - steps.value,
            valid: x.abs() < 8_388_608.0,
        }
    }

    /// The sine and the cosine of the whole steps.
    #[inline(always)]
    pub fn look_up(self) -> [f64; 2] {
        let table = |steps: u64| SINGLE_SINES[steps as usize % SINGLE_SINES.len()];
        [table(self.steps), table(self.steps.wrapping_add(SINGLE_SINES.len() as u64 / 4))]
    }

    /// The sine, which loses the sign of a zero.
    ///
    /// The polynomial for cos r is good to 2^-40.6, and sin a is at most 2.11 times the result. That
    /// for sin r is good to 2^-43, and its term is at most 1.11 times the result. With the
    /// reduction's 2^-39.1, that makes 2^-38.3.
    #[inline(always)]
    pub fn sin(self, [sine, cosine]: [f64; 2]) -> SingleEstimate {
        let square = self.rest * self.rest;
        let value = sine * polynomial(square, &SINGLE_COSINE)
            + (cosine * self.rest) * polynomial(square, &SINGLE_SINE);
        SingleEstimate { value, good_bits: 38, valid: self.valid }
    }

    #[inline(always)]
    pub fn cos(self, [sine, cosine]: [f64; 2]) -> SingleEstimate {
        self.sin([cosine, -sine])
    }

    /// (tan a + tan r)/(1 - tan a · tan r), which loses the sign of a zero. At the pole the table
    /// has a huge number, which leaves -1/tan r.
    ///
    /// tan r is good to 2^-38 with the reduction, and that error grows at most 1.2 times.
    #[inline(always)]
    pub fn tan(self) -> SingleEstimate {
        let known = SINGLE_TANGENTS[self.steps as usize % SINGLE_TANGENTS.len()];
        let small = self.rest * polynomial(self.rest * self.rest, &SINGLE_TANGENT);
        SingleEstimate {
            value: (known + small) / (1.0 - known * small),
            good_bits: 37,
            valid: self.valid,
        }
    }
}

/// An angle as a number of steps of π/512, and a rest of at most half a step.
#[derive(Clone, Copy)]
pub struct Angle {
    steps: u64,
    rest: Short,
    /// sin r - r.
    sine_excess: f64,
    /// cos r - 1.
    cosine_excess: f64,
    /// The absolute error that the reduction brings to a result.
    error: f64,
    valid: bool,
}

/// The relative error of [`Angle::sin`], without the reduction's.
///
/// With |r| < 2^-8.34, |cos r - 1| < 2^-17.68. Its term takes eleven roundings, counting r's twice
/// and the test's, and sin a is at most twice the result: 2^-66.2. |sin r - r| < 2^-19.27·|r| takes
/// fifteen, and |r| is at most the result: 2^-68.3. The tails and polynomials add 2^-73.
const DOUBLE_ERROR: f64 = 1.125 * two_to(-66);

impl Angle {
    /// Reduces an angle below 2^24.
    ///
    /// There are under 2^31.4 steps, and the step's first two parts have 21 bits each, so the high
    /// part is exact. The third part's product, below 2^-43.6·|x|, goes through ten roundings.
    #[inline(always)]
    pub fn from_radians(x: f64) -> Self {
        let steps = nearest(x * STEPS_PER_RADIAN, 1.0);
        let [first, second, third] = STEP_PARTS;
        let rest =
            Pair { hi: (x - steps.value * first) - steps.value * second, lo: steps.value * -third };
        Self::new(steps.index, rest, x.abs() * two_to(-92), x.abs() < two_to(24))
    }

    /// Reduces an angle of under 2^41 half turns. Only the product with π errs, by 2^-75.5 of r.
    #[inline(always)]
    pub fn from_half_turns(x: f64) -> Self {
        let steps = nearest(x, two_to(-9));
        Self::new(steps.index, Short::new(x - steps.value).times(PI), -0.0, x.abs() < two_to(41))
    }

    #[inline(always)]
    fn new(steps: u64, rest: Pair, error: f64, valid: bool) -> Self {
        let (head, value) = (head(rest.hi), rest.hi + rest.lo);
        let square = value * value;
        Self {
            steps,
            rest: Short { head, tail: (rest.hi - head) + rest.lo, value },
            sine_excess: (value * square) * polynomial(square, &DOUBLE_SINE),
            cosine_excess: square * polynomial(square, &DOUBLE_COSINE),
            error,
            valid,
        }
    }

    /// The sine. It loses the sign of a zero, and precision for angles near the subnormals.
    #[inline(always)]
    pub fn sin(self) -> DoubleEstimate {
        let [sine_head, sine_tail] = SINES[self.steps as usize % SINES.len()];
        let [cosine_head, cosine_tail] = SINES[self.quarter_on().steps as usize % SINES.len()];
        let value = Pair::ordered_sum(sine_head, cosine_head * self.rest.head)
            .plus(sine_tail + cosine_tail * self.rest.head)
            .plus(
                (cosine_head + cosine_tail) * (self.rest.tail + self.sine_excess)
                    + (sine_head + sine_tail) * self.cosine_excess,
            );
        let error = value.hi.abs() * DOUBLE_ERROR + self.error;
        DoubleEstimate { value, error, scale: 1.0, valid: self.valid }
    }

    #[inline(always)]
    pub fn cos(self) -> DoubleEstimate {
        self.quarter_on().sin()
    }

    /// The tangent of an angle whose reduction brings no absolute error, such as one in half turns.
    ///
    /// The relative errors of the sine, the cosine and the division add up.
    #[inline(always)]
    pub fn tan_as_reduced(self) -> DoubleEstimate {
        let (sine, cosine) = (self.sin(), self.cos());
        let value = sine.value.divide(cosine.value.shorten());
        // Nearer to a zero or a pole, a low part could exceed its high one.
        let least = self.error * two_to(57) + two_to(-900);
        DoubleEstimate {
            value,
            error: value.hi.abs() * (2.0 * DOUBLE_ERROR + two_to(-74)),
            scale: 1.0,
            valid: self.valid & ((sine.value.hi * cosine.value.hi).abs() > least),
        }
    }

    /// An error in the angle is multiplied by the derivative, 1 + tan² x. It is tripled for the
    /// roundings in the division.
    #[inline(always)]
    pub fn tan(self) -> DoubleEstimate {
        let estimate = self.tan_as_reduced();
        let growth = 3.0 + 3.0 * estimate.value.hi * estimate.value.hi;
        DoubleEstimate { error: estimate.error + self.error * growth, ..estimate }
    }

    #[inline(always)]
    fn quarter_on(self) -> Self {
        Self { steps: self.steps.wrapping_add(SINES.len() as u64 / 4), ..self }
    }
}
