//! Seeded bit patterns that lean toward ties, cancellation, subnormals and overflow.

/// SplitMix64, and the layout of the floats to draw.
pub struct Inputs {
    state: u64,
    fraction_bits: u32,
    exponent_bits: u32,
}

impl Inputs {
    pub fn new(width: u32, seed: u64) -> Self {
        let (fraction_bits, exponent_bits) = if width == 32 { (23, 8) } else { (52, 11) };
        Self { state: seed, fraction_bits, exponent_bits }
    }

    pub fn word(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub fn below(&mut self, limit: u64) -> u64 {
        self.word() % limit
    }

    /// Few set bits or long runs of them, which is what makes exact results and ties.
    pub fn pattern(&mut self, bits: u32) -> u64 {
        let (first, second) = (self.below(bits.into()), self.below(bits.into()));
        let pattern = match self.below(8) {
            0 => self.below(3).wrapping_sub(1),
            1 => 1 << first | 1 << second,
            2 => (1_u64 << first).wrapping_sub(1 << second),
            3 => !(1 << first),
            4 | 5 => self.word() << first,
            _ => self.word(),
        };
        pattern & u64::MAX >> (64 - bits)
    }

    /// Any float, often with an exponent near either end or near that of 1.
    pub fn single(&mut self) -> u64 {
        let exponent = self.exponent();
        self.with_exponent(exponent)
    }

    /// Two floats whose sum, product or quotient is likely to be delicate.
    pub fn pair(&mut self) -> (u64, u64) {
        let (first, top) = (self.exponent(), self.top());
        let x = self.with_exponent(first);
        let reach = i64::from(self.fraction_bits) + 4;
        let jitter = self.below(2 * reach as u64) as i64 - reach;
        let edge = if self.below(2) == 0 { jitter } else { top - 1 + jitter % 2 };
        let second = match self.below(6) {
            0 => {
                let neighbour = x.wrapping_add(self.below(5)).wrapping_sub(2) ^ self.sign();
                return (x, neighbour & u64::MAX >> (63 - self.fraction_bits - self.exponent_bits));
            }
            1 => first + jitter % 3,
            2 => first + jitter,
            3 => edge - first + top / 2,
            4 => first - edge + top / 2,
            _ => self.exponent(),
        };
        (x, self.with_exponent(second))
    }

    fn top(&self) -> i64 {
        (1 << self.exponent_bits) - 1
    }

    fn exponent(&mut self) -> i64 {
        match self.below(6) {
            0 => self.below(3) as i64,
            1 => self.top() - self.below(3) as i64,
            2 | 3 => self.top() / 2 - 160 + self.below(320) as i64,
            _ => self.below(self.top() as u64) as i64,
        }
    }

    fn sign(&mut self) -> u64 {
        self.below(2) << (self.fraction_bits + self.exponent_bits)
    }

    fn with_exponent(&mut self, exponent: i64) -> u64 {
        let stored = exponent.clamp(0, self.top()) as u64;
        self.sign() | stored << self.fraction_bits | self.pattern(self.fraction_bits)
    }
}
