//! How long a run is, and how far it has come.

use samebits_vectors::Tier;

/// Is told now and then how much work is done, and how much there is in all.
pub type Progress<'a> = &'a mut dyn FnMut(u64, u64);

/// The length of each tier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticks([u64; 3]);

impl Ticks {
    /// Tiers of these lengths.
    ///
    /// # Panics
    ///
    /// Unless `0 < quick <= standard <= long`.
    pub const fn new(quick: u64, standard: u64, long: u64) -> Self {
        assert!(0 < quick && quick <= standard && standard <= long, "tiers must not get shorter");
        Self([quick, standard, long])
    }

    /// Those of a program, whose only state may be that of tick 0.
    #[cfg(feature = "trace")]
    pub(crate) const fn unchecked(ticks: [u64; 3]) -> Self {
        Self(ticks)
    }

    /// The length of one tier.
    pub const fn of(self, tier: Tier) -> u64 {
        match tier {
            Tier::Quick => self.0[0],
            Tier::Standard => self.0[1],
            _ => self.0[2],
        }
    }
}
