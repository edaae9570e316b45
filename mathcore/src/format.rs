//! The two IEEE 754 formats, as an argument: one integer routine serves both widths.
//!
//! Bit patterns travel in a `u64` whatever the width.

/// The layout of an IEEE 754 binary format.
#[derive(Clone, Copy)]
pub struct Format {
    /// Stored significand bits, without the implicit one.
    pub fraction_bits: u32,
    /// Bits of the biased exponent.
    pub exponent_bits: u32,
}

/// A finite, non-zero number: `significand * 2^(exponent - 63)`, with the significand's top bit set.
#[derive(Clone, Copy)]
pub struct Unpacked {
    /// The sign.
    pub negative: bool,
    /// The magnitude lies in `[2^exponent, 2^(exponent + 1))`.
    pub exponent: i32,
    /// At least 2^63.
    pub significand: u64,
}

impl Format {
    /// `f32`.
    pub const SINGLE: Self = Self { fraction_bits: 23, exponent_bits: 8 };
    /// `f64`.
    pub const DOUBLE: Self = Self { fraction_bits: 52, exponent_bits: 11 };

    /// Whether this is `f32`.
    #[inline(always)]
    pub const fn is_single(self) -> bool {
        self.fraction_bits == Self::SINGLE.fraction_bits
    }

    /// What the stored exponent exceeds the true one by; also the largest true exponent.
    #[inline(always)]
    pub const fn bias(self) -> i32 {
        (1 << (self.exponent_bits - 1)) - 1
    }

    /// The sign bit if `negative`, else nothing: also the bits of a signed zero.
    #[inline(always)]
    pub const fn sign(self, negative: bool) -> u64 {
        (negative as u64) << (self.fraction_bits + self.exponent_bits)
    }

    /// The bits of positive infinity.
    #[inline(always)]
    pub const fn infinity(self) -> u64 {
        ((1 << self.exponent_bits) - 1) << self.fraction_bits
    }

    /// The bits of the canonical NaN.
    #[inline(always)]
    pub const fn nan(self) -> u64 {
        self.infinity() | 1 << (self.fraction_bits - 1)
    }

    /// The bits of 1.
    #[inline(always)]
    pub const fn one(self) -> u64 {
        (self.bias() as u64) << self.fraction_bits
    }

    /// `bits` without the sign. Magnitudes order as the numbers do, with NaNs above infinity.
    #[inline(always)]
    pub const fn magnitude(self, bits: u64) -> u64 {
        bits & (self.sign(true) - 1)
    }

    /// Whether the sign bit is set.
    #[inline(always)]
    pub const fn is_negative(self, bits: u64) -> bool {
        bits & self.sign(true) != 0
    }

    /// Whether `bits` is any NaN.
    #[inline(always)]
    pub const fn is_nan(self, bits: u64) -> bool {
        self.magnitude(bits) > self.infinity()
    }

    /// Whether `bits` is something that [`unpack`](Self::unpack) takes.
    #[inline(always)]
    pub const fn is_finite_nonzero(self, bits: u64) -> bool {
        self.magnitude(bits).wrapping_sub(1) < self.infinity() - 1
    }

    /// `bits`, with every NaN replaced by the canonical one.
    #[inline(always)]
    pub const fn canonical(self, bits: u64) -> u64 {
        if self.is_nan(bits) { self.nan() } else { bits }
    }

    /// Takes apart a finite, non-zero number.
    #[inline(always)]
    pub const fn unpack(self, bits: u64) -> Unpacked {
        let negative = self.is_negative(bits);
        let stored = (self.magnitude(bits) >> self.fraction_bits) as i32;
        let fraction = bits << (64 - self.fraction_bits) >> 1;
        if stored == 0 {
            let shift = fraction.leading_zeros();
            let exponent = 1 - self.bias() - shift as i32;
            Unpacked { negative, exponent, significand: fraction.wrapping_shl(shift) }
        } else {
            Unpacked { negative, exponent: stored - self.bias(), significand: fraction | 1 << 63 }
        }
    }

    /// Rounds to nearest, ties to even, with overflow and gradual underflow.
    ///
    /// If the caller dropped non-zero bits, it must set the significand's lowest bit.
    #[inline(always)]
    pub const fn round(self, number: Unpacked) -> u64 {
        let Unpacked { negative, exponent, mut significand } = number;
        // One less than the stored exponent: adding the significand's leading bit makes it up.
        let mut stored = exponent + self.bias() - 1;
        if stored as u32 >= 2 * self.bias() as u32 {
            if stored > 0 {
                return self.sign(negative) | self.infinity();
            }
            significand = shift_right_sticky(significand, stored.unsigned_abs());
            stored = 0;
        }
        let kept = significand >> (63 - self.fraction_bits);
        let dropped = significand << (self.fraction_bits + 1);
        let up = (dropped | (kept & 1)) > 1 << 63;
        self.sign(negative) | (((stored as u64) << self.fraction_bits) + kept + up as u64)
    }

    /// Converts `bits` from this format to `target`, rounding to nearest. NaN becomes canonical.
    #[inline(always)]
    pub const fn convert(self, bits: u64, target: Self) -> u64 {
        let magnitude = self.magnitude(bits);
        let sign = target.sign(self.is_negative(bits));
        if self.fraction_bits == target.fraction_bits {
            self.canonical(bits)
        } else if magnitude > self.infinity() {
            target.nan()
        } else if magnitude == self.infinity() {
            sign | target.infinity()
        } else if magnitude == 0 {
            sign
        } else {
            target.round(self.unpack(bits))
        }
    }
}

/// Shifts right by any distance, and sets the lowest bit if a set bit fell off.
#[inline(always)]
pub const fn shift_right_sticky(value: u64, distance: u32) -> u64 {
    if distance >= 64 {
        (value != 0) as u64
    } else {
        value >> distance | (value & ((1 << distance) - 1) != 0) as u64
    }
}

/// 2^exponent, within the normal range.
#[inline(always)]
pub const fn two_to(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}
