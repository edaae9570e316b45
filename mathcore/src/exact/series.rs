//! Power series in fixed point.

use super::Wide;
use super::limbs::Limbs;

/// A Taylor series that starts at 1, with positive, falling coefficients.
pub struct Series {
    /// Fixed-point numbers with one integer bit, the constant term first.
    pub coefficients: &'static [[u64; 4]],
    /// How many terms leave a remainder below 2^5 units, for 1, 2 and 4 limbs.
    pub terms: [usize; 3],
}

impl Series {
    /// The sum at `x`, which is within the range that the series was generated for.
    ///
    /// Each Horner step errs by under 2N + 1 units, and |x| < 0.62 damps the earlier ones: with
    /// the remainder, and a sum of at least 0.7, the result is good to 2^7 units.
    #[inline(always)]
    pub const fn at<const N: usize>(&self, x: Wide<N>) -> Wide<N> {
        let fraction = x.significand.shr((-1 - x.exponent) as u32);
        let mut term = self.terms[N / 2] - 1;
        let mut sum = Limbs::leading(&self.coefficients[term]);
        while term > 0 {
            term -= 1;
            let coefficient = Limbs::leading(&self.coefficients[term]);
            let rest = sum.mul_high(fraction);
            sum = if x.negative { coefficient.sub(rest).0 } else { coefficient.add(rest).0 };
        }
        Wide::new(false, 0, sum)
    }
}
