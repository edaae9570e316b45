//! What verifying a suite can find.

use std::fmt;

use crate::causes::{self, Cause};
use crate::{Backend, Value};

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

/// How a run differs from its vector.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Divergence {
    /// A simulation's state differs at some tick after `last_good_tick`, and no later than `tick`.
    /// A replay beside the soft backend narrows that to one tick; without one, these are checkpoints.
    #[non_exhaustive]
    Scene {
        /// The last tick known to agree, unless the starting state differs already.
        last_good_tick: Option<u64>,
        /// The first tick known to differ.
        tick: u64,
        /// `tick` after a replay. Otherwise the first tick at which the vector holds a state and that
        /// state differs, unless the difference healed.
        state_tick: Option<u64>,
        /// What differs at `state_tick`.
        fields: Vec<FieldDifference>,
        /// How the difference grows from `tick` on. Empty without a replay.
        growth: Vec<Spread>,
    },
    /// These functions gave other results. Never empty.
    Functions(Vec<FunctionDifference>),
}

/// How far a run is from the soft backend at one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spread {
    /// Steps taken.
    pub tick: u64,
    /// How many fields differ.
    pub fields: usize,
    /// The greatest distance between two floats that differ, if there are any.
    pub ulps: Option<u64>,
}

/// A field that differs, or that only one side has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FieldDifference {
    /// Such as `bodies[17].vel.x`.
    pub path: String,
    /// The value in the vector.
    pub expected: Option<Value>,
    /// The value in the run.
    pub actual: Option<Value>,
}

/// The first digest of one function that differs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FunctionDifference {
    /// The name in the vector.
    pub function: String,
    /// How many calls are known to agree.
    pub good_calls: u64,
    /// How many calls the digest covers.
    pub calls: u64,
    /// The digest in the vector.
    pub expected: u64,
    /// The digest of the run.
    pub actual: u64,
    /// The first call whose results are not the soft backend's, if a replay found one.
    pub call: Option<Call>,
}

/// A call that gave a wrong result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Call {
    /// How many calls of this digest came before it.
    pub index: u64,
    /// What the function was given.
    pub arguments: Vec<Value>,
    /// The soft backend's results.
    pub expected: Vec<Value>,
    /// The run's results.
    pub actual: Vec<Value>,
}

/// Why a suite has no outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The vector is sound as a file, but does not describe this suite.
    UnfitVector(String),
    /// The suite does not run on this backend.
    MissingBackend(Backend),
    /// The state's `Serialize` implementation failed.
    Unserializable(String),
    /// The suite is a table of functions, so it has no state to trace.
    NotASimulation,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnfitVector(cause) => f.write_str(cause),
            Self::MissingBackend(backend) => write!(f, "the suite has no {backend} backend"),
            Self::Unserializable(cause) => write!(f, "cannot serialise the state: {cause}"),
            Self::NotASimulation => f.write_str("the suite is not a simulation, and has no state"),
        }
    }
}

impl std::error::Error for Error {}
