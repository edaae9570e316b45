//! The sine and cosine of a wide angle, and the reduction of any argument to one.

use super::limbs::{Limbs, join};
use super::{Argument, Wide};
use crate::tables::series::{COSINE, PI, SINE, TWO_OVER_PI_BITS};

/// An angle as `quarters · π/2 + rest`, with |rest| at most π/4.
#[derive(Clone, Copy)]
pub struct Angle<const N: usize> {
    quarters: u64,
    rest: Wide<N>,
}

/// The most limbs that the reduction works with: two more than the largest result.
const WINDOW: usize = 6;

impl<const N: usize> Angle<N> {
    /// Reduces a finite angle in radians, to within 2^5 units (Payne and Hanek's method).
    ///
    /// Bits of 2/π that only add whole turns are skipped, and the next N + 2 limbs are used.
    /// The product is short by under 2^55 in its last limb. No `f64` is within 2^-62 quarter turns
    /// of a multiple of π/2, so at least 64N + 9 good bits remain.
    #[inline]
    pub const fn from_radians(x: Argument) -> Self {
        if x.is_below(0.78) {
            return Self { quarters: 0, rest: x.wide() };
        }
        let number = x.unpack();
        let integer = (number.significand >> 11) as u128;
        // x = integer · 2^(exponent - 52). The table starts with a limb of zeros, so its bit
        // number `first` has the weight 2^(63 - first), and stands for two quarters here.
        let first = (number.exponent + 10) as usize;
        // No exponent is larger. Saying so spares the program a panic, and all that prints one.
        let first = if first < 1023 + 10 { first } else { 1023 + 10 };
        let (start, shift) = (first / 64, first % 64);

        let mut product = [0; WINDOW];
        let mut carry = 0;
        let mut i = N + 2;
        while i > 0 {
            i -= 1;
            let pair = join(TWO_OVER_PI_BITS[start + i], TWO_OVER_PI_BITS[start + i + 1]);
            let sum = integer * (pair << shift >> 64) + carry;
            product[i] = sum as u64;
            carry = sum >> 64;
        }

        // The top two bits count quarters. Without them, the rest is a signed fraction.
        let past_half = product[0] >> 61 & 1 == 1;
        let quarters = (product[0] >> 62) + past_half as u64;
        product[0] = ((product[0] << 2) as i64 >> 2) as u64;
        let fraction = Wide::new(past_half, 1, Limbs(product).negate_if(past_half));
        let rest = fraction.resize().mul(PI.resize()).scale(-1);
        Self {
            quarters: if number.negative { quarters.wrapping_neg() } else { quarters },
            rest: rest.negate_if(number.negative),
        }
    }

    /// Reduces a finite angle in half turns. Only the product with π is inexact.
    #[inline]
    pub const fn from_half_turns(x: Argument) -> Self {
        if x.is_multiple_of_two_to(1) {
            return Self { quarters: 0, rest: Wide::ZERO };
        }
        let quarters = x.wide::<1>().scale(1).nearest_integer();
        let rest = x.wide().sub(Wide::from_integer(quarters).scale(-1));
        Self { quarters: quarters as u64, rest: rest.mul(PI.resize()) }
    }

    /// The sine, to within 2^8 units.
    #[inline]
    pub const fn sin(self) -> Wide<N> {
        let minus_square = self.rest.mul(self.rest).negate_if(true);
        let value = if self.quarters & 1 == 0 {
            self.rest.mul(SINE.at(minus_square))
        } else {
            COSINE.at(minus_square)
        };
        value.negate_if(self.quarters & 2 != 0)
    }

    /// The cosine, to within 2^8 units.
    #[inline]
    pub const fn cos(self) -> Wide<N> {
        Self { quarters: self.quarters.wrapping_add(1), ..self }.sin()
    }
}
