//! Runs a child process to its end, to a time limit or to Ctrl-C.

pub mod family;
pub mod interrupt;
#[cfg(feature = "standalone")]
pub mod stream;

use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use wait_timeout::ChildExt;

use self::family::Family;
use crate::error::{Error, Result};

/// The limit for compilers, which are not expected to hang.
pub const BUILD_LIMIT: Duration = Duration::from_secs(3600);
const CLEAN_UP_LIMIT: Duration = Duration::from_secs(20);
/// How much a child may write. A runaway child must fill neither the disk nor the memory.
const MAX_OUTPUT_BYTES: u64 = 64 << 20;
const MAX_QUOTED_LINES: usize = 20;
const MAX_QUOTED_WIDTH: usize = 300;

/// What a child left behind.
#[derive(Debug)]
pub struct Finished {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    /// `summary`, the exit status, and the end of what the child wrote to standard error.
    pub fn complaint(&self, summary: &str) -> Error {
        // A backtrace would push the panic's message out.
        let mut is_in_backtrace = false;
        let is_worth_quoting = |line: &&str| {
            is_in_backtrace =
                *line == "stack backtrace:" || is_in_backtrace && line.starts_with(' ');
            !is_in_backtrace && !line.trim().is_empty()
        };
        let lines: Vec<_> = self.stderr.lines().filter(is_worth_quoting).collect();
        let mut text = format!("{summary} ({})", self.status);
        for line in &lines[lines.len().saturating_sub(MAX_QUOTED_LINES)..] {
            text.push_str("\n  ");
            text.extend(line.chars().take(MAX_QUOTED_WIDTH));
        }
        Error::could_not_run(text)
    }
}

/// Runs `command` without input. However it ends, all that it started is ended too.
pub fn run(command: &mut Command, limit: Duration) -> Result<Finished> {
    interrupt::check()?;
    supervise(command, limit, interrupt::check)
}

/// Runs a build tool that has to succeed, and gives its standard output.
pub fn output_of(command: &mut Command, failure: &str) -> Result<String> {
    let finished = run(command, BUILD_LIMIT)?;
    if finished.status.success() { Ok(finished.stdout) } else { Err(finished.complaint(failure)) }
}

/// Runs a command that stops something, even after Ctrl-C. It fails if there is nothing to stop.
pub fn clean_up(command: &mut Command) {
    _ = supervise(command, CLEAN_UP_LIMIT, || Ok(()));
}

/// Output goes to files, not pipes: Wine's server inherits them and outlives its client.
fn supervise(command: &mut Command, limit: Duration, go_on: fn() -> Result) -> Result<Finished> {
    let program = command.get_program().display().to_string();
    let failed = |error: io::Error| could_not_run!("cannot run {program}: {error}");
    let stdout = capture(|file| _ = command.stdout(file)).map_err(failed)?;
    let stderr = capture(|file| _ = command.stderr(file)).map_err(failed)?;
    let mut family = Family::spawn(command.stdin(Stdio::null())).map_err(failed)?;
    let is_too_long = |file: &File| file.metadata().is_ok_and(|file| file.len() > MAX_OUTPUT_BYTES);
    let start = Instant::now();
    let status = loop {
        if let Some(status) = family.child.wait_timeout(interrupt::POLL).map_err(failed)? {
            break status;
        }
        go_on()?;
        if start.elapsed() >= limit {
            return Err(could_not_run!("{program} timed out after {} s", limit.as_secs()));
        } else if is_too_long(&stdout) || is_too_long(&stderr) {
            return Err(could_not_run!(
                "{program} printed more than {} MiB",
                MAX_OUTPUT_BYTES >> 20
            ));
        }
    };
    drop(family);
    let (stdout, stderr) = (read_back(stdout).map_err(failed)?, read_back(stderr).map_err(failed)?);
    Ok(Finished { status, stdout, stderr })
}

fn capture(attach: impl FnOnce(File)) -> io::Result<File> {
    let file = tempfile::tempfile()?;
    attach(file.try_clone()?);
    Ok(file)
}

fn read_back(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_failure_keeps_its_status_and_both_streams() {
        let script = "echo out; printf 'err\\nstack backtrace:\\n  0: main\\n' >&2; exit 7";
        let finished = run(Command::new("sh").args(["-c", script]), BUILD_LIMIT).unwrap();
        assert_eq!(finished.stdout, "out\n");
        assert_eq!(finished.complaint("it broke").message, "it broke (exit status: 7)\n  err");
    }

    #[test]
    fn a_hang_is_ended() {
        let error = run(Command::new("sleep").arg("600"), Duration::ZERO).unwrap_err().message;
        assert_eq!(error, "sleep timed out after 0 s");
    }

    #[test]
    fn a_missing_program_is_named() {
        let error =
            run(&mut Command::new("samebits-no-such-tool"), BUILD_LIMIT).unwrap_err().message;
        assert!(error.starts_with("cannot run samebits-no-such-tool: "), "{error}");
    }
}
