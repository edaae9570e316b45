//! Standard output: formats, colours and closed pipes.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use crate::exit::Error;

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
pub fn print(text: &str) -> Result<(), Error> {
    let mut stdout = anstream::stdout().lock();
    written(stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()))
}

/// Writes one JSON document to standard output.
pub fn print_json(value: &impl Serialize) -> Result<(), Error> {
    let json = serde_json::to_string_pretty(value)
        .map_err(|error| Error::could_not_run(format!("cannot make the JSON report: {error}")))?;
    print(&(json + "\n"))
}

/// Judges the result of a write to standard output.
pub fn written(result: io::Result<()>) -> Result<(), Error> {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::could_not_run(format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// `1 field`, `2 fields`.
pub fn count(number: impl std::fmt::Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}
