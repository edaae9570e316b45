//! The scenes' seeded generator.

use std::hint::black_box;

use samebits::Real;
use serde::{Deserialize, Serialize};

/// SplitMix64 (Steele, Lea and Flood). Written out because the vectors freeze its sequence, which
/// a dependency's next release would be free to change.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Random {
    state: u64,
}

impl Random {
    /// The seed is hidden from the optimiser, and with it everything drawn.
    pub fn new(seed: u64) -> Self {
        Self { state: black_box(seed) }
    }

    fn next_bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.state;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ (bits >> 31)
    }

    /// An integer in `0..bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        (((self.next_bits() >> 32) * u64::from(bound)) >> 32) as u32
    }

    /// A number in `[-limit, limit)`. It draws 24 bits, so both widths see the same fraction.
    pub fn within<R: Real>(&mut self, limit: R) -> R {
        const HALF: i32 = 1 << 23;
        let steps = (self.next_bits() >> 40) as i32 - HALF;
        R::from_i32(steps) / R::from_i32(HALF) * limit
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use samebits::F64;

    #[test]
    fn follows_the_splitmix64_sequence() {
        let mut random = Random::new(0);
        assert_eq!(random.next_bits(), 0xe220_a839_7b1d_cdaf);
        assert_eq!(random.next_bits(), 0x6e78_9e6a_a1b9_65f4);
    }

    #[test]
    fn draws_cover_their_range_and_no_more() {
        let mut random = Random::new(1);
        let mut quarters = [0; 4];
        for _ in 0..2000 {
            quarters[random.below(4) as usize] += 1;
            let draw = Real::to_f64(random.within(<F64 as Real>::from_i32(2)));
            assert!((-2.0..2.0).contains(&draw));
            quarters[(draw + 2.0) as usize] += 1;
        }
        assert!(quarters.iter().all(|count| (900..1100).contains(count)), "{quarters:?}");
    }
}
