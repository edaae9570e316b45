//! Runs a child process to its end or to a time limit.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use wait_timeout::ChildExt;

/// The limit for compilers, which are not expected to hang.
pub const BUILD_LIMIT: Duration = Duration::from_secs(3600);
/// How much of a child's output is read. A runaway child must not fill the memory.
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
    pub fn complaint(&self, summary: &str) -> String {
        let lines: Vec<_> = self.stderr.lines().filter(|line| !line.trim().is_empty()).collect();
        let mut text = format!("{summary} ({})", self.status);
        for line in &lines[lines.len().saturating_sub(MAX_QUOTED_LINES)..] {
            text.push_str("\n  ");
            text.extend(line.chars().take(MAX_QUOTED_WIDTH));
        }
        text
    }
}

/// Runs `command` without input, and kills it once `limit` has passed.
///
/// Output goes to files, not pipes: Wine's server inherits them and outlives its client.
pub fn run(command: &mut Command, limit: Duration) -> Result<Finished, String> {
    let program = command.get_program().display().to_string();
    match supervise(command, limit) {
        Ok(Some(finished)) => Ok(finished),
        Ok(None) => Err(format!("{program} timed out after {} s", limit.as_secs())),
        Err(error) => Err(format!("cannot run {program}: {error}")),
    }
}

/// Runs a build tool that has to succeed, and gives its standard output.
pub fn output_of(command: &mut Command, failure: &str) -> Result<String, String> {
    let finished = run(command, BUILD_LIMIT)?;
    if finished.status.success() { Ok(finished.stdout) } else { Err(finished.complaint(failure)) }
}

fn supervise(command: &mut Command, limit: Duration) -> io::Result<Option<Finished>> {
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdin(Stdio::null()).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let mut child = command.spawn()?;
    let waited = child.wait_timeout(limit);
    let Ok(Some(status)) = waited else {
        child.kill()?;
        child.wait()?;
        return waited.map(|_| None);
    };
    Ok(Some(Finished { status, stdout: read_back(stdout)?, stderr: read_back(stderr)? }))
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
        let script = "echo out; echo err >&2; exit 7";
        let finished = run(Command::new("sh").args(["-c", script]), BUILD_LIMIT).unwrap();
        assert_eq!(finished.stdout, "out\n");
        assert_eq!(finished.complaint("it broke"), "it broke (exit status: 7)\n  err");
    }

    #[test]
    fn a_hang_is_ended() {
        let error = run(Command::new("sleep").arg("600"), Duration::ZERO).unwrap_err();
        assert_eq!(error, "sleep timed out after 0 s");
    }

    #[test]
    fn a_missing_program_is_named() {
        let error = run(&mut Command::new("samebits-no-such-tool"), BUILD_LIMIT).unwrap_err();
        assert!(error.starts_with("cannot run samebits-no-such-tool: "), "{error}");
    }
}
