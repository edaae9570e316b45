//! Standard output: formats, colours and closed pipes.

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use samebits_harness::__private::host;
pub use samebits_harness::__private::{count, hex};
use serde::Serialize;

use crate::error::{Exit, Result};

/// The style of a pass. [`print`] strips styles off a terminal and under `NO_COLOR`.
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
/// The style of a failure.
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// The value of `--format`.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

/// Writes to standard output. A reader that has gone away, as `head` does, is no error.
pub fn print(text: &str) -> Result {
    let mut stdout =
        if host::IS_WEB { plain(host::stdout()) } else { Box::new(anstream::stdout().lock()) };
    written(stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()))
}

fn plain(stream: impl Write + 'static) -> Box<dyn Write> {
    Box::new(anstream::StripStream::new(Box::new(stream) as Box<dyn Write>))
}

/// Writes one JSON document to standard output.
pub fn print_json(value: &impl Serialize) -> Result {
    let json = serde_json::to_string_pretty(value)
        .map_err(|error| could_not_run!("cannot make the JSON report: {error}"))?;
    print(&(json + "\n"))
}

/// Judges the result of a write to standard output.
pub fn written(result: io::Result<()>) -> Result {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(could_not_run!("cannot write to standard output: {error}"))
        }
        _ => Ok(()),
    }
}

/// Keeps a name out of a file from steering a terminal, or from spoiling XML.
pub fn printable(text: &str) -> String {
    let unfit = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace('\t', " ").replace(unfit, "\u{fffd}")
}

/// Whole lines that GitHub's runner takes for text. It obeys `::` at the start of a line, after any
/// spaces, and `##[` anywhere.
pub fn inert(text: &str) -> String {
    let guarded = |line: &str| {
        let guard = if line.trim_start().starts_with("::") { "> " } else { "" };
        format!("{guard}{}\n", line.replace("##[", "## ["))
    };
    text.lines().flat_map(|line| line.split('\r')).map(guarded).collect()
}

/// A simulation's panic is printed as it happens, and may hold any text.
pub fn keep_panics_inert() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let text = format!("{panic}\n");
        if inert(&text) == text {
            usual(panic);
        } else {
            _ = io::stderr().write_all(inert(&text).as_bytes());
        }
    }));
}

/// Without repeats, in the order of their first appearance.
pub fn distinct<T: Clone + Eq + std::hash::Hash>(values: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = std::collections::HashSet::new();
    values.filter(|value| seen.insert(value.clone())).collect()
}

/// `path` from the current directory, if it lies below that.
pub fn shortened(path: &Path) -> PathBuf {
    let below = env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    below.filter(|rest| !rest.as_os_str().is_empty()).unwrap_or(path).into()
}

/// Prints the error, if there is one, and gives the process's exit code.
pub fn finish(result: Result<Exit>) -> ExitCode {
    let exit = result.unwrap_or_else(|error| {
        // With standard error closed too, the exit code is all that is left to say it with.
        let mut stderr =
            if host::IS_WEB { plain(host::stderr()) } else { Box::new(anstream::stderr()) };
        let _ = write!(stderr, "{BAD}error:{BAD:#} {}", inert(&error.message));
        error.exit
    });
    ExitCode::from(exit as u8)
}
