//! What a matrix found. JSON is this type as it stands; other formats are views of it.

use samebits_harness::{Backend, Tier};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::cell::Cell;
use super::process::Finished;
use crate::exit::Exit;

const FORMAT_VERSION: u32 = 1;

/// Ordered by weight: a whole takes the heaviest status of its parts. A divergence is a
/// firm answer even where something else could not run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Identical,
    Skipped,
    Error,
    Diverged,
}

impl Status {
    fn of_all(parts: impl Iterator<Item = Self>) -> Self {
        parts.max().unwrap_or(Self::Error)
    }

    pub fn exit(self) -> Exit {
        match self {
            Self::Identical => Exit::Success,
            Self::Diverged => Exit::Diverged,
            Self::Skipped | Self::Error => Exit::CouldNotRun,
        }
    }
}

/// One suite, as a cell's `verify` reported it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SuiteReport {
    pub name: String,
    pub status: Status,
    pub digest: Option<String>,
    /// `divergence` and every other key, passed on untouched.
    #[serde(flatten)]
    pub details: Map<String, Value>,
}

#[derive(Debug, Serialize)]
pub struct CellReport {
    #[serde(flatten)]
    pub cell: Cell,
    pub status: Status,
    /// `native`, or the emulator. `None` if a tool was missing.
    pub runner: Option<String>,
    /// What went wrong with the cell as a whole.
    pub error: Option<String>,
    pub suites: Vec<SuiteReport>,
}

#[derive(Debug, Serialize)]
pub struct Report {
    version: u32,
    pub status: Status,
    pub tier: &'static str,
    pub backend: &'static str,
    pub rustc: String,
    pub cells: Vec<CellReport>,
}

impl CellReport {
    /// Judges a cell by its run, or by the reason why there was none.
    pub fn new(cell: Cell, runner: Option<String>, run: Result<Finished, String>) -> Self {
        let (suites, error) = match run.and_then(|finished| read_suites(&finished)) {
            Ok(suites) => (suites, None),
            Err(error) => (Vec::new(), Some(error)),
        };
        let status = Status::of_all(suites.iter().map(|suite| suite.status));
        Self { cell, status, runner, error, suites }
    }

    pub fn suite(&self, name: &str) -> Option<&SuiteReport> {
        self.suites.iter().find(|suite| suite.name == name)
    }
}

/// A pass takes both a report that says so and exit code 0.
fn read_suites(finished: &Finished) -> Result<Vec<SuiteReport>, String> {
    #[derive(Deserialize)]
    struct Verified {
        suites: Vec<SuiteReport>,
    }
    let Verified { suites } = serde_json::from_str(&finished.stdout)
        .map_err(|_| finished.complaint("the run ended without a report"))?;
    if suites.is_empty() {
        return Err(finished.complaint("no suite ran"));
    }
    let passed = suites.iter().all(|suite| suite.status == Status::Identical);
    if passed && !finished.status.success() {
        return Err(finished.complaint("the run failed after its report"));
    }
    Ok(suites)
}

impl Report {
    pub fn new(tier: Tier, backend: Backend, rustc: String, mut cells: Vec<CellReport>) -> Self {
        cross_check(&mut cells);
        let status = Status::of_all(cells.iter().map(|cell| cell.status));
        Self {
            version: FORMAT_VERSION,
            status,
            tier: tier.name(),
            backend: backend.name(),
            rustc,
            cells,
        }
    }
}

/// Each cell judges itself, with code built under the flags on trial. Those that pass must
/// therefore also show the same digests as each other.
fn cross_check(cells: &mut [CellReport]) {
    let mut passed = cells.iter_mut().filter(|cell| cell.status == Status::Identical);
    let Some(first) = passed.next() else { return };
    let digests = |cell: &CellReport| -> Vec<_> {
        cell.suites.iter().map(|suite| (suite.name.clone(), suite.digest.clone())).collect()
    };
    for cell in passed.filter(|cell| digests(cell) != digests(first)) {
        cell.status = Status::Diverged;
        cell.error = Some(format!("it claims a pass, but its digests differ from {}", first.cell));
    }
}

#[cfg(all(test, unix))]
pub mod tests {
    use std::os::unix::process::ExitStatusExt;
    use std::process::ExitStatus;

    use serde_json::json;

    use super::*;

    pub fn cell(target: &str, rustflags: &str) -> Cell {
        Cell { target: target.into(), rustflags: rustflags.into() }
    }

    pub fn finished(code: i32, stdout: impl ToString) -> Result<Finished, String> {
        let status = ExitStatus::from_raw(code << 8);
        Ok(Finished { status, stdout: stdout.to_string(), stderr: String::new() })
    }

    pub fn report(cells: Vec<CellReport>) -> Report {
        Report::new(Tier::Standard, Backend::Hardware, "rustc 1.88.0".into(), cells)
    }

    fn one_suite(code: i32, status: &str, digest: &str) -> Result<Finished, String> {
        finished(code, json!({"suites": [{"name": "orbit", "status": status, "digest": digest}]}))
    }

    fn exit_of<const N: usize>(runs: [Result<Finished, String>; N]) -> Exit {
        report(runs.map(|run| CellReport::new(cell("t", ""), None, run)).into()).status.exit()
    }

    #[test]
    fn cells_that_agree_pass() {
        let pass = || one_suite(0, "identical", "aa");
        assert_eq!(exit_of([pass(), pass()]), Exit::Success);
    }

    #[test]
    fn a_cell_that_did_not_run_is_never_a_pass() {
        let failures = [
            Err("a tool is missing".into()),
            finished(0, ""),
            finished(1, "{\"suites\": [{\"name\""),
            finished(0, json!({"suites": []})),
            one_suite(0, "skipped", "aa"),
            one_suite(3, "error", "aa"),
            one_suite(134, "identical", "aa"),
        ];
        for failure in failures {
            assert_eq!(exit_of([one_suite(0, "identical", "aa"), failure]), Exit::CouldNotRun);
        }
        assert_eq!(exit_of([]), Exit::CouldNotRun);
    }

    #[test]
    fn a_divergence_outweighs_an_error() {
        assert_eq!(exit_of([Err("crash".into()), one_suite(1, "diverged", "bb")]), Exit::Diverged);
    }

    #[test]
    fn passes_with_different_digests_are_a_divergence() {
        let runs = [one_suite(0, "identical", "aa"), one_suite(0, "identical", "bb")];
        assert_eq!(exit_of(runs), Exit::Diverged);
    }

    #[test]
    fn json_has_the_fixed_keys_and_keeps_a_suites_details() {
        let suite = json!({"name": "orbit", "status": "diverged", "digest": "bb", "divergence": {"tick": 3}});
        let run = finished(1, json!({"suites": [suite]}));
        let cells = vec![CellReport::new(cell("t", "-Clto"), Some("native".into()), run)];
        let expected = json!([{
            "target": "t", "rustflags": "-Clto", "status": "diverged",
            "runner": "native", "error": null, "suites": [suite],
        }]);
        assert_eq!(serde_json::to_value(report(cells)).unwrap()["cells"], expected);
    }
}
