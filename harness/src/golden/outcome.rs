//! What verifying a suite can find.

use super::causes::{self, Cause};
use crate::backend::Backend;
use crate::state::Divergence;

/// The result of a run that reached its end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The hash of all that this run computed, right or wrong. Two runs with one digest agree.
    pub digest: u64,
    /// How the run differs from the vector, if it does.
    pub divergence: Option<Divergence>,
    /// Why it differs, if it does.
    pub diagnosis: Option<Diagnosis>,
    /// The functions that were not run, since the vector is from a release that lacked them.
    pub uncovered: Vec<&'static str>,
}

impl Outcome {
    pub(crate) fn new(
        digest: u64,
        divergence: Option<Divergence>,
        diagnosis: Option<Diagnosis>,
    ) -> Self {
        Self { digest, divergence, diagnosis, uncovered: Vec::new() }
    }
}

/// Why a run differs from its vector.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Diagnosis {
    /// The probes for these causes fired on the thread that ran the suite. Never empty.
    Causes(Vec<Cause>),
    /// No probe fired.
    Unknown,
    /// The soft backend misses the vector too, so the floats are not at fault.
    SoftDisagrees,
    /// The same work gave other results the second time.
    NotRepeatable,
    /// No probe fired, and the suite has no soft backend to be replayed beside. Only another
    /// machine can tell a changed simulation from a difference between platforms.
    NoTwin,
    /// Only names changed. Blessing refreshes them, and needs no force.
    Renamed,
}

impl Diagnosis {
    pub(crate) fn probe(backend: Backend) -> Self {
        let causes = causes::affecting(backend);
        if causes.is_empty() { Self::Unknown } else { Self::Causes(causes) }
    }

    /// Whatever its backend is called, such a suite may do primitive arithmetic. Nearly every math
    /// library is inexact, so that alone is no evidence against one.
    pub(crate) fn probe_without_twin() -> Self {
        let causes = causes::probe();
        if causes.is_empty() { Self::NoTwin } else { Self::Causes(causes) }
    }
}
