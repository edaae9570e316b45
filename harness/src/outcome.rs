//! What verifying a suite can find.

use std::fmt;

use crate::{Backend, Value};

/// The result of a run that reached its end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The hash of all that this run computed, right or wrong. Two runs with one digest agree.
    pub digest: u64,
    /// How the run differs from the vector, if it does.
    pub divergence: Option<Divergence>,
}

/// How a run differs from its vector.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Divergence {
    /// A simulation's state differs at some tick after `last_good_tick`, and no later than `tick`.
    #[non_exhaustive]
    Scene {
        /// The last checkpoint that agrees, unless the starting state differs already.
        last_good_tick: Option<u64>,
        /// The first checkpoint that differs.
        tick: u64,
        /// The first tick at which the vector holds a state and that state differs. There is none
        /// if the difference healed.
        state_tick: Option<u64>,
        /// What differs at `state_tick`.
        fields: Vec<FieldDifference>,
    },
    /// These functions gave other results. Never empty.
    Functions(Vec<FunctionDifference>),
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
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnfitVector(cause) => f.write_str(cause),
            Self::MissingBackend(backend) => write!(f, "the suite has no {backend} backend"),
            Self::Unserializable(cause) => write!(f, "cannot serialise the state: {cause}"),
        }
    }
}

impl std::error::Error for Error {}
