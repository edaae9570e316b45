//! `samebits __run TRIPLE PROGRAM [ARG...]`: starts any program as the matrix starts a cell's.
//!
//! It is for CMake's cross builds and this project's own tests, so `--help` does not know it.

use std::ffi::OsString;
use std::process::{ExitCode, ExitStatus};

use crate::error::{Error, Result};
use crate::output;
use crate::targets::runner::Runner;

pub const NAME: &str = "__run";

/// Exits as the program did, and as a shell does if a signal ended it.
pub fn run(words: Vec<OsString>) -> ExitCode {
    match start(&words) {
        #[cfg(unix)]
        Ok(status) if status.code().is_none() => {
            128 + std::os::unix::process::ExitStatusExt::signal(&status).unwrap_or(0) as u8
        }
        Ok(status) => status.code().and_then(|code| code.try_into().ok()).unwrap_or(u8::MAX),
        Err(error) => return output::finish(Err(error)),
    }
    .into()
}

fn start(words: &[OsString]) -> Result<ExitStatus> {
    let [target, program, arguments @ ..] = words else {
        return Err(bad_input!("usage: samebits {NAME} TRIPLE PROGRAM [ARG...]"));
    };
    let runner = Runner::choose(&target.to_string_lossy(), env!("SAMEBITS_TARGET"), &[])?;
    if let Some(missing) = runner.tools().iter().find(|tool| !tool.is_installed()) {
        return Err(Error::could_not_run(missing.advice()));
    }
    let scratch = tempfile::tempdir().map_err(Error::could_not_run)?;
    let (mut command, _wine) = runner.command(program.as_ref(), scratch.path(), &[])?;
    let status = command.args(arguments).status();
    status.map_err(|error| could_not_run!("cannot run {}: {error}", program.display()))
}
