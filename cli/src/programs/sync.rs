//! What the C library says of a program's sync tests, on standard error.

use crate::dumps::printed::records::record;

const MOST_LINES: usize = 200;

#[derive(Clone, Default)]
pub struct SyncTests {
    /// Of the report that is being read.
    lines: Vec<String>,
    stage: Option<String>,
    /// The last line of the latest report that passed.
    pub passed: Option<String>,
    /// The first that did not.
    pub failure: Option<SyncFailure>,
}

#[derive(Clone)]
pub struct SyncFailure {
    pub report: String,
    /// The first tick and field that differ, unless a check could not run.
    pub place: Option<(u64, String)>,
    pub stage: Option<String>,
}

impl SyncTests {
    /// Whether the line was the library's.
    pub fn take(&mut self, line: &[u8]) -> bool {
        match record(line).map(|(word, rest)| (word, String::from_utf8_lossy(rest))) {
            Some((b"report", _)) if self.lines.len() == MOST_LINES => {}
            Some((b"report", text)) => self.lines.push(text.into()),
            Some((b"stage", name)) => self.stage = Some(name.into()),
            Some((b"sync", verdict)) if verdict == "passed" => {
                self.passed = std::mem::take(&mut self.lines).pop();
            }
            Some((b"sync", verdict)) => {
                let place = verdict.strip_prefix("failed ").and_then(|place| {
                    let (tick, field) = place.split_once(' ').unwrap_or((place, ""));
                    Some((tick.parse().ok()?, field.into()))
                });
                let report = std::mem::take(&mut self.lines).join("\n");
                self.failure.get_or_insert(SyncFailure { report, place, stage: self.stage.take() });
            }
            _ => return false,
        }
        true
    }
}
