//! Exit codes, and the errors that end a command.

use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;

use crate::output::BAD;

/// The exit codes, for `--help`.
pub const HELP: &str = "Exit codes: 0 identical, 1 diverged, 2 bad usage or input, 3 could not run";

/// How a command ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Debug, serde::Serialize)]
#[serde(transparent)]
pub struct Error {
    #[serde(skip)]
    pub exit: Exit,
    pub message: String,
}

impl Error {
    /// The user can mend it by changing the command line or a file.
    pub fn bad_input(message: impl Into<String>) -> Self {
        Self { exit: Exit::BadInput, message: message.into() }
    }

    /// The request was sound, but this machine could not carry it out.
    pub fn could_not_run(message: impl Into<String>) -> Self {
        Self { exit: Exit::CouldNotRun, message: message.into() }
    }
}

/// Runs a user's simulation. One that panics could not run, and the other suites still do.
pub fn contained<T>(suite: &str, run: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    panic::catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text = text.or(payload.downcast_ref().copied()).unwrap_or("no message");
        Err(Error::could_not_run(format!("{suite} panicked: {text}")))
    })
}

/// Prints the error, if there is one, and gives the process's exit code.
pub fn finish(result: Result<Exit, Error>) -> ExitCode {
    let exit = result.unwrap_or_else(|error| {
        // With standard error closed too, the exit code is all that is left to say it with.
        let _ = writeln!(anstream::stderr(), "{BAD}error:{BAD:#} {}", error.message);
        error.exit
    });
    ExitCode::from(exit as u8)
}
