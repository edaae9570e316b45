//! Keeps an earlier run's report from standing for a run that fails early, or is killed.

use std::ffi::OsString;
use std::path::Path;

use samebits_harness::__private::read_bytes;

use super::model::{Cell, Report};
use super::outputs::{destination, plain};
use crate::error::Result;
use crate::files;

/// The tier and the backend of a run that has no report yet.
pub const UNFINISHED: &str = "unknown";
const MAX_MEBIBYTES: u64 = 256;

/// Replaces each report of ours that `--report` names by one that says so. It reads the words
/// itself, since a mistake among them is one way to fail early.
pub fn withdraw(arguments: &[OsString]) -> Result {
    let words: Vec<_> = arguments.iter().map(|word| word.to_str().unwrap_or_default()).collect();
    let words = words.split(|&word| word == "--").next().unwrap_or_default();
    if words.iter().any(|word| ["help", "--help", "-h", "--list", "--list-needs"].contains(word)) {
        return Ok(());
    }
    let (mut reports, mut others, mut words) = (Vec::new(), Vec::new(), words.iter().copied());
    while let Some(word) = words.next() {
        match word.strip_prefix("--report=") {
            Some(name) => reports.push(name),
            None if word == "--report" => reports.extend(words.next()),
            None => others.extend(Path::new(word).canonicalize()),
        }
    }
    for (format, path) in reports.into_iter().flat_map(destination) {
        let is_input = path.canonicalize().is_ok_and(|path| others.contains(&path));
        if !is_input && read_bytes(&path, MAX_MEBIBYTES).is_ok_and(|old| is_report(&old)) {
            let error = Some("the run that was to write this report did not finish".into());
            let cell = Cell { error, ..Cell::new(env!("SAMEBITS_TARGET"), "", Vec::new()) };
            files::write(&path, plain(&Report::new(UNFINISHED, UNFINISHED, vec![cell]), format))?;
        }
    }
    Ok(())
}

/// Any other file is left alone until there is a whole report to put in its place.
fn is_report(file: &[u8]) -> bool {
    let text = String::from_utf8_lossy(file);
    ["identical", "diverged", "<testsuites"].iter().any(|word| text.contains(word))
}
