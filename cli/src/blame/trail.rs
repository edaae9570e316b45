//! All that an experiment keeps of a run: the hashes of its states.

use std::collections::BTreeMap;

use crate::error::Result;

/// Chained hashes by tick, or why the run failed.
#[derive(Clone, Debug)]
pub struct Trail(pub Result<BTreeMap<u64, u64>>);

impl Trail {
    /// A run that failed agrees with none.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.0.is_ok() && other.0.is_ok() && self.parting(other).is_none()
    }

    /// The first tick that both have, and at which they differ.
    pub fn parting(&self, other: &Self) -> Option<u64> {
        let (own, other) = (self.0.as_ref().ok()?, other.0.as_ref().ok()?);
        let differs = |(tick, hash): &(&u64, &u64)| other.get(tick).is_some_and(|it| it != *hash);
        own.iter().find(differs).map(|(&tick, _)| tick)
    }
}
