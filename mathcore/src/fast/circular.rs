//! The `f64` sines and cosines, from a table of the whole turn in steps of π/512, and
//! sin(a + r) = sin a · cos r + cos a · sin r.

use super::prelude::*;
use crate::tables::circular::*;

/// An angle as a number of steps of π/512, and a rest of at most half a step.
#[derive(Clone, Copy)]
pub struct Angle<L: Lanes> {
    pub(super) steps: Bits<L>,
    pub(super) rest: Pair<L>,
    /// The absolute error that the reduction brings to a result.
    pub(super) error: Float<L>,
}

/// The limits of the three reductions.
pub const RADIANS: f64 = two_to(24);
pub const CAREFUL_RADIANS: f64 = two_to(27);
pub const HALF_TURNS: f64 = two_to(41);

/// The relative error of [`Angle::sin`], without the reduction's.
///
/// With |r| < 2^-8.34, |cos r - 1| < 2^-17.68. Its term takes eleven roundings, counting r's twice
/// and the test's, and sin a is at most twice the result: 2^-66.2. |sin r - r| < 2^-19.27·|r| takes
/// fifteen, and |r| is at most the result: 2^-68.3. The tails and polynomials add 2^-73.
pub(super) const DOUBLE_ERROR: f64 = 1.125 * two_to(-66);

impl<L: Lanes> Angle<L> {
    /// There are under 2^31.4 steps, and the step's first two parts have 21 bits each, so the high
    /// part is exact. The third part's product, below 2^-43.6·|x|, goes through ten roundings.
    #[inline(always)]
    pub fn from_radians(x: Float<L>) -> Self {
        let steps = nearest(x * STEPS_PER_RADIAN, 1.0);
        let [first, second, third] = STEP_PARTS;
        let rest =
            Pair { hi: (x - steps.value * first) - steps.value * second, lo: steps.value * -third };
        Self { steps: steps.index, rest, error: x.abs() * two_to(-92) }
    }

    /// The same with the step in five parts, which tells sin π from zero.
    ///
    /// There are under 2^34.4 steps and four parts have 18 bits each, so only the last one rounds.
    #[inline(always)]
    pub fn from_radians_carefully(x: Float<L>) -> Self {
        let steps = nearest(x * STEPS_PER_RADIAN, 1.0);
        let ([first, second, third, fourth, fifth], count) = (FINE_STEP_PARTS, steps.value);
        let exact = ((x - count * first) - count * second) - count * third;
        let rest = Pair::sum(exact, count * -fourth).plus(count * -fifth);
        Self { steps: steps.index, rest, error: x.abs() * two_to(-120) }
    }

    /// Only the product with π errs, by 2^-75.5 of r.
    #[inline(always)]
    pub fn from_half_turns(x: Float<L>) -> Self {
        let steps = nearest(x, two_to(-9));
        let rest = Short::new(x - steps.value).times(PI.short());
        Self { steps: steps.index, rest, error: Float::new(-0.0) }
    }

    /// The sine. It loses the sign of a zero, and precision for angles near the subnormals.
    #[inline(always)]
    pub fn sin(self) -> DoubleEstimate<L> {
        let (head, value) = (head(self.rest.hi), self.rest.hi + self.rest.lo);
        let (tail, square) = ((self.rest.hi - head) + self.rest.lo, value * value);
        let sine_excess = (value * square) * polynomial(square, &DOUBLE_SINE);
        let cosine_excess = square * polynomial(square, &DOUBLE_COSINE);

        let [sine_head, sine_tail] = self.steps.row(&SINES);
        let [cosine_head, cosine_tail] = self.quarter_on().steps.row(&SINES);
        let sum = Pair::ordered_sum(sine_head, cosine_head * head)
            .plus(sine_tail + cosine_tail * head)
            .plus(
                (cosine_head + cosine_tail) * (tail + sine_excess)
                    + (sine_head + sine_tail) * cosine_excess,
            );
        DoubleEstimate::new(sum, sum.hi.abs() * DOUBLE_ERROR + self.error)
    }

    #[inline(always)]
    pub fn cos(self) -> DoubleEstimate<L> {
        self.quarter_on().sin()
    }

    #[inline(always)]
    fn quarter_on(self) -> Self {
        Self { steps: self.steps.wrapping_add(SINES.len() as u64 / 4), ..self }
    }
}
