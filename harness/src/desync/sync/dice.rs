//! The checks' random choices.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::Check;

/// The same number for the same arguments, on every platform.
pub fn roll(seed: u64, index: u64) -> u64 {
    xxh3_64_with_seed(&index.to_le_bytes(), seed)
}

/// Each check has its own, so that it does the same alone as among the others.
pub struct Dice {
    seed: u64,
    rolls: u64,
}

impl Dice {
    pub fn new(seed: u64, check: Check) -> Self {
        Self { seed: xxh3_64_with_seed(check.to_string().as_bytes(), seed), rolls: 0 }
    }

    /// A number in `0..bound`.
    pub fn below(&mut self, bound: u64) -> u64 {
        self.rolls += 1;
        roll(self.seed, self.rolls) % bound
    }
}
