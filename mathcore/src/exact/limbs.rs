//! Unsigned integers of `N` 64-bit limbs.

/// An unsigned integer, most significant limb first: a prefix is the same fraction, truncated.
#[derive(Clone, Copy)]
pub struct Limbs<const N: usize>(pub [u64; N]);

impl<const N: usize> Limbs<N> {
    pub const BITS: u32 = 64 * N as u32;

    /// The leading `N` limbs of `source`, padded with zeros.
    #[inline(always)]
    pub const fn leading<const M: usize>(source: &[u64; M]) -> Self {
        let mut limbs = [0; N];
        let mut i = 0;
        while i < N && i < M {
            limbs[i] = source[i];
            i += 1;
        }
        Self(limbs)
    }

    /// The wrapped sum, and the carry.
    #[inline(always)]
    pub const fn add(mut self, other: Self) -> (Self, bool) {
        let mut carry = 0;
        let mut i = N;
        while i > 0 {
            i -= 1;
            let sum = self.0[i] as u128 + other.0[i] as u128 + carry;
            self.0[i] = sum as u64;
            carry = sum >> 64;
        }
        (self, carry != 0)
    }

    /// The wrapped difference, and the borrow.
    #[inline(always)]
    pub const fn sub(mut self, other: Self) -> (Self, bool) {
        let mut borrow = false;
        let mut i = N;
        while i > 0 {
            i -= 1;
            let (difference, first) = self.0[i].overflowing_sub(other.0[i]);
            let (difference, second) = difference.overflowing_sub(borrow as u64);
            self.0[i] = difference;
            borrow = first | second;
        }
        (self, borrow)
    }

    /// The two's complement if `negate`, without a branch.
    #[inline(always)]
    pub const fn negate_if(mut self, negate: bool) -> Self {
        let mask = (negate as u64).wrapping_neg();
        let mut i = 0;
        while i < N {
            self.0[i] ^= mask;
            i += 1;
        }
        self.sub(Self([mask; N])).0
    }

    /// The upper half of the product, too small by less than `2N - 1`: the partial products that
    /// lie wholly in the lower half are skipped.
    #[inline(always)]
    pub const fn mul_high(self, other: Self) -> Self {
        let mut product = [0; N];
        let mut i = N;
        while i > 0 {
            i -= 1;
            let factor = self.0[i] as u128;
            let mut j = N - 1 - i;
            let mut carry = (factor * other.0[j] as u128) >> 64;
            while j > 0 {
                j -= 1;
                let sum = factor * other.0[j] as u128 + product[i + j + 1] as u128 + carry;
                product[i + j + 1] = sum as u64;
                carry = sum >> 64;
            }
            product[i] = carry as u64;
        }
        Self(product)
    }

    /// Shifts right by any distance.
    #[inline(always)]
    pub const fn shr(mut self, mut distance: u32) -> Self {
        if distance >= Self::BITS {
            return Self([0; N]);
        }
        while distance >= 64 {
            let mut i = N - 1;
            while i > 0 {
                self.0[i] = self.0[i - 1];
                i -= 1;
            }
            self.0[0] = 0;
            distance -= 64;
        }
        let mut i = N - 1;
        while i > 0 {
            self.0[i] = (join(self.0[i - 1], self.0[i]) >> distance) as u64;
            i -= 1;
        }
        self.0[0] >>= distance;
        self
    }

    /// Shifts left until the top bit is set, and returns the distance. Zero stays zero.
    #[inline(always)]
    pub const fn normalize(mut self) -> (Self, u32) {
        let mut distance = 0;
        while self.0[0] == 0 {
            if distance == Self::BITS {
                return (self, distance);
            }
            let mut i = 0;
            while i + 1 < N {
                self.0[i] = self.0[i + 1];
                i += 1;
            }
            self.0[N - 1] = 0;
            distance += 64;
        }
        let bits = self.0[0].leading_zeros();
        let mut i = 0;
        while i + 1 < N {
            self.0[i] = (join(self.0[i], self.0[i + 1]) << bits >> 64) as u64;
            i += 1;
        }
        self.0[N - 1] <<= bits;
        (self, distance + bits)
    }

    /// The top limb, with its lowest bit set if any other limb is not zero.
    #[inline(always)]
    pub const fn sticky_top(self) -> u64 {
        let mut top = self.0[0];
        let mut i = 1;
        while i < N {
            top |= (self.0[i] != 0) as u64;
            i += 1;
        }
        top
    }
}

/// Two limbs as one number.
#[inline(always)]
pub const fn join(high: u64, low: u64) -> u128 {
    (high as u128) << 64 | low as u128
}
