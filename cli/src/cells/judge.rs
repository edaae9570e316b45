//! Turns what the cells' programs printed into the report.

use serde_json::json;

use super::agreement;
use super::cell::Cell;
use crate::error::{Error, Exit, Result};
use crate::process::Finished;
use crate::process::interrupt;
use crate::report::{self, Report, Status, SuiteReport};

/// The key that says whether a cell refused the user's files or arguments.
const BAD_INPUT: &str = "bad_input";

/// A cell's run, or the reason why there was none.
pub struct Attempt {
    pub runner: Option<String>,
    pub rustc: Option<String>,
    pub run: Result<Finished>,
}

impl Attempt {
    pub fn none(reason: Error) -> Self {
        Self { runner: None, rustc: None, run: Err(reason) }
    }
}

pub fn cell(cell: &Cell, Attempt { runner, rustc, run }: Attempt) -> report::Cell {
    let bad_input = run.as_ref().is_ok_and(|finished| {
        // A runner may have an exit code 2 of its own.
        let is_ours = finished.stdout.starts_with('{') || finished.stderr.starts_with("error: ");
        is_ours && finished.status.code() == Some(Exit::BadInput as i32)
    });
    of_suites(cell, run.and_then(|finished| read_suites(&finished)), runner, rustc, bad_input)
}

pub fn of_suites(
    cell: &Cell,
    suites: Result<Vec<SuiteReport>>,
    runner: Option<String>,
    rustc: Option<String>,
    bad_input: bool,
) -> report::Cell {
    let (suites, error) = match suites {
        Ok(suites) => (suites, None),
        Err(error) => (Vec::new(), Some(error.message)),
    };
    let mut judged = report::Cell::new(&cell.target, "", suites);
    match cell.is_of_programs {
        true => _ = judged.more.insert(report::CFLAGS.into(), json!(cell.flags)),
        false => judged.rustflags.clone_from(&cell.flags),
    }
    if error.as_deref() == Some(interrupt::MESSAGE) {
        judged.status = Status::Skipped;
    }
    let more = [
        ("tier", json!(cell.tier.name())),
        ("backend", json!(cell.backend.name())),
        ("rustc", json!(rustc)),
        (BAD_INPUT, json!(bad_input)),
    ];
    judged.more.extend(more.map(|(key, value)| (key.into(), value)));
    judged = report::Cell { runner, error, expected_to_diverge: cell.expects_divergence, ..judged };
    // A suite may be left out of one target's build.
    judged.must_have_run(cell.owed.iter().map(String::as_str));
    judged
}

/// The small runner's divergence, with what a second build found out about it. That build can add
/// to a failure, and never takes one away.
pub fn explained(mut first: report::Cell, second: report::Cell) -> report::Cell {
    let reason = second.error.as_deref().unwrap_or("it did not show the difference");
    for suite in &mut first.suites {
        match second.suite(&suite.name).filter(|it| it.status == Status::Diverged) {
            Some(explained) => *suite = explained.clone(),
            None if suite.status == Status::Diverged => {
                suite.error = Some(format!(
                    "the digest is not the vector's, and a second build could not say why: {reason}"
                ));
            }
            None => {}
        }
    }
    first
}

/// A pass takes both a report that says so and exit code 0.
fn read_suites(finished: &Finished) -> Result<Vec<SuiteReport>> {
    #[derive(serde::Deserialize)]
    struct Verified {
        suites: Vec<SuiteReport>,
    }
    // A user's simulation may print too. The report comes last.
    let start = finished.stdout.rfind("{\n  \"version\": ").unwrap_or(0);
    let Verified { suites } = serde_json::from_str(&finished.stdout[start..])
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

/// The report is headed by the first cell's tier and backend. A cell's label says how it departs.
pub fn all(cells: &[Cell], mut results: Vec<report::Cell>, rustc: &str) -> Report {
    let Cell { tier, backend, .. } = cells[0];
    for (cell, result) in cells.iter().zip(&mut results) {
        let departures = [
            cell.tools(),
            (cell.tier != tier).then(|| format!("{} tier", cell.tier.name())),
            (cell.backend != backend).then(|| format!("{} backend", cell.backend)),
        ];
        let label = departures.into_iter().flatten().collect::<Vec<_>>().join(", ");
        result.label = Some(label).filter(|label| !label.is_empty());
    }
    let mut report = Report::new(tier.name(), backend.name(), results);
    let is_used = |result: &report::Cell| result.more["rustc"] == rustc;
    report.rustc = report.cells.iter().any(is_used).then(|| rustc.into());
    agreement::add(cells, &mut report);
    report
}

pub fn exit(report: &Report) -> Exit {
    match report.exit() {
        Exit::CouldNotRun if report.cells.iter().any(|cell| cell.more[BAD_INPUT] == true) => {
            Exit::BadInput
        }
        other => other,
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::process::ExitStatusExt;
    use std::process::ExitStatus;
    use std::time::Duration;

    use samebits_harness::{Backend, Tier};

    use super::*;

    type Run = Result<Finished>;

    fn finished(code: i32, stdout: impl ToString) -> Run {
        let status = ExitStatus::from_raw(code << 8);
        Ok(Finished { status, stdout: stdout.to_string(), stderr: String::new() })
    }

    fn one_suite(code: i32, status: &str, digest: &str) -> Run {
        finished(code, json!({"suites": [{"name": "orbit", "status": status, "digest": digest}]}))
    }

    fn report<const N: usize>(backend: Backend, runs: [Run; N]) -> Report {
        let cells: [_; N] = std::array::from_fn(|index| Cell {
            target: format!("target-{index}"),
            is_of_programs: false,
            is_prebuilt: false,
            cmake_options: Vec::new(),
            flags: String::new(),
            toolchain: None,
            tier: Tier::Quick,
            backend,
            suites: Vec::new(),
            owed: vec!["orbit".into()],
            limit: Duration::MAX,
            expects_divergence: false,
        });
        let judge = |(planned, run)| cell(planned, Attempt { runner: None, rustc: None, run });
        all(&cells, cells.iter().zip(runs).map(judge).collect(), "rustc")
    }

    fn exit_beside_a_pass(run: Run) -> Exit {
        exit(&report(Backend::Hardware, [one_suite(0, "identical", "aa"), run]))
    }

    #[test]
    fn a_pass_takes_the_same_digests() {
        assert_eq!(exit_beside_a_pass(one_suite(0, "identical", "aa")), Exit::Success);
        assert_eq!(exit_beside_a_pass(one_suite(0, "identical", "bb")), Exit::Diverged);
    }

    #[test]
    fn a_cell_that_did_not_run_is_never_a_pass() {
        let failures = [
            Err(could_not_run!("a tool is missing")),
            finished(0, ""),
            finished(2, ""),
            finished(1, "{\"suites\": [{\"name\""),
            finished(0, json!({"suites": []})),
            finished(
                0,
                json!({"suites": [{"name": "other", "status": "identical", "digest": "aa"}]}),
            ),
            one_suite(0, "skipped", "aa"),
            one_suite(3, "error", "aa"),
            one_suite(134, "identical", "aa"),
        ];
        for failure in failures {
            assert_eq!(exit_beside_a_pass(failure), Exit::CouldNotRun);
        }
    }

    #[test]
    fn a_divergence_outweighs_an_error() {
        let runs = [Err(could_not_run!("crash")), one_suite(1, "diverged", "bb")];
        assert_eq!(exit(&report(Backend::Hardware, runs)), Exit::Diverged);
    }

    #[test]
    fn under_a_foreign_library_the_cells_that_agree_are_grouped() {
        let diverged = |digest| one_suite(1, "diverged", digest);
        let pass = || one_suite(0, "identical", "aa");
        let runs = || {
            [diverged("bb"), pass(), Err(could_not_run!("crash")), diverged("cc"), diverged("bb")]
        };
        let report_of_std = report(Backend::Std, runs());
        let groups = report_of_std.more["groups"].as_array().unwrap();
        let members: Vec<_> = groups.iter().map(|group| &group["cells"]).collect();
        assert_eq!(json!(members), json!([[0, 4], [1], [3]]));
        insta::assert_snapshot!(report_of_std.notes.join("\n"));
        assert!(report(Backend::Hardware, runs()).notes.is_empty());
    }
}
