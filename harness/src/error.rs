//! The error of suites and frames.

use std::fmt;

use crate::backend::Backend;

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
    /// The program that prints the suite's states failed. Only the command has such suites.
    #[doc(hidden)]
    Stopped(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnfitVector(cause) | Self::Stopped(cause) => f.write_str(cause),
            Self::MissingBackend(backend) => write!(f, "the suite has no {backend} backend"),
            Self::Unserializable(cause) => write!(f, "cannot serialise the state: {cause}"),
            Self::NotASimulation => f.write_str("the suite is not a simulation, and has no state"),
        }
    }
}

impl std::error::Error for Error {}
