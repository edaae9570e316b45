//! Exit codes, and the one type of error.

use std::fmt;

use samebits_harness::__private::catch;

/// The exit codes, for `--help`.
pub const HELP: &str = "Exit codes: 0 identical, 1 diverged, 2 bad usage or input, 3 could not run";

/// How a command ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Exit {
    /// Identical, or clean.
    Success = 0,
    /// A divergence or a finding.
    Diverged = 1,
    /// Bad usage or input.
    BadInput = 2,
    /// A build failed, a tool is missing, something crashed or timed out, or nothing ran.
    CouldNotRun = 3,
}

/// Why a command, or a part of it, has no result. In a JSON report it is its message.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(transparent)]
pub struct Error {
    #[serde(skip)]
    pub exit: Exit,
    pub message: String,
}

pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// An [`Error`] that the user can fix by changing the command line or a file. Takes a format.
macro_rules! bad_input {
    ($($format:tt)+) => { $crate::error::Error::new($crate::error::Exit::BadInput, format!($($format)+)) };
}

/// An [`Error`] for a sound request that this machine could not carry out. Takes a format.
macro_rules! could_not_run {
    ($($format:tt)+) => { $crate::error::Error::new($crate::error::Exit::CouldNotRun, format!($($format)+)) };
}

impl Error {
    pub fn new(exit: Exit, message: String) -> Self {
        Self { exit, message }
    }

    /// Another library's error, or one of ours that turns out to be the user's.
    pub fn bad_input(cause: impl fmt::Display) -> Self {
        bad_input!("{cause}")
    }

    pub fn could_not_run(cause: impl fmt::Display) -> Self {
        could_not_run!("{cause}")
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Runs a user's simulation. One that panics could not run, and the other suites still do.
pub fn contained<T>(suite: &str, run: impl FnOnce() -> Result<T>) -> Result<T> {
    catch(run).unwrap_or_else(|text| Err(could_not_run!("{suite} panicked: {text}")))
}
