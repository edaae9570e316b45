//! Sines and cosines: one polynomial over half a turn for `f32`, and for `f64` a table of the
//! whole turn with sin(a + r) = sin a · cos r + cos a · sin r.

use super::pair::head;
use super::{DoubleEstimate, Pair, Short, flip_sign, nearest, polynomial};
use crate::format::two_to;
use crate::tables::circular::*;

/// Whether an `f32` angle is small enough for [`subtract_half_turns`].
#[inline(always)]
pub fn is_moderate(x: f32) -> bool {
    x.abs() < 262_144.0
}

/// x - count·π, for a count that is a multiple of ½, to within 2^-39.
///
/// The head of π has 35 bits, so the first difference is exact. The tail's product errs by
/// 2^-68.5, and no `f32` below 2^18 is within 2^-28 of a non-zero multiple of π/2.
#[inline(always)]
pub fn subtract_half_turns(x: f64, count: f64) -> f64 {
    let [pi_head, pi_tail] = SINGLE_PI;
    (x - count * pi_head) - count * pi_tail
}

/// sin(r + half_turns·π) for |r| ≤ π/2, to within 2^-43.
#[inline(always)]
pub fn sin_single(r: f64, half_turns: u64) -> f64 {
    flip_sign(r, half_turns << 63) * polynomial(r * r, &SINGLE_SINE)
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
    pub error: f64,
    pub valid: bool,
}

/// The relative error of [`Angle::sin`], without the reduction's.
///
/// With |r| < 2^-8.34, |cos r - 1| < 2^-17.68. Its term takes eleven roundings, counting r's twice
/// and the test's, and sin a is at most twice the result: 2^-66.2. |sin r - r| < 2^-19.27·|r| takes
/// fifteen, and |r| is at most the result: 2^-68.3. The tails and polynomials add 2^-73.
pub const DOUBLE_ERROR: f64 = 1.125 * two_to(-66);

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
        Self::new(steps.index, rest, x.abs() * two_to(-93), x.abs() < two_to(24))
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

    #[inline(always)]
    fn quarter_on(self) -> Self {
        Self { steps: self.steps.wrapping_add(SINES.len() as u64 / 4), ..self }
    }
}
