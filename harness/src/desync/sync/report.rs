//! What a sync test found.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Bug, Check};
use crate::state::words::count;

/// How each check ended. `Display` gives the report for people.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use = "a failed check does nothing until the report is looked at"]
pub struct Report {
    pub(super) seed: u64,
    pub(super) ticks: u64,
    pub(super) checks: Vec<(Check, Status)>,
}

/// How one check ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Status {
    /// It found no difference. The text says what it did.
    Passed(String),
    /// It found a difference.
    Failed(Finding),
    /// It could not run, for this reason. That fails the test.
    NotRun(String),
    /// It does not apply to this game, for this reason. A check that [`only`](super::SyncTest::only)
    /// names is `NotRun` instead.
    Skipped(String),
}

/// Where a check first left the plain run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finding {
    /// The first tick that differs. Tick 0 is the starting state.
    pub tick: u64,
    /// The first field that differs, such as `ships[3].pos.x`. A crash or a save's bytes have none.
    pub field: Option<String>,
    /// The first stage of that tick after which the runs differ, if the game has
    /// [marks](samebits::mark). `details` then has the fields of that stage's view.
    #[serde(default)]
    pub stage: Option<String>,
    /// The likely kind of bug.
    pub bug: Bug,
    /// What the check was doing, such as `after joining at tick 40`.
    pub situation: String,
    /// The difference, in words and values.
    pub details: String,
}

impl Report {
    /// Whether some check passed, and none failed or could not run.
    pub fn passed(&self) -> bool {
        let [passed, failed, not_run, _] = self.counts();
        passed > 0 && failed + not_run == 0
    }

    /// Each check with its status, in the order in which they ran.
    pub fn checks(&self) -> impl Iterator<Item = (Check, &Status)> {
        self.checks.iter().map(|(check, status)| (*check, status))
    }

    /// One check's status, unless [`only`](super::SyncTest::only) left it out.
    pub fn status(&self, check: Check) -> Option<&Status> {
        self.checks().find(|entry| entry.0 == check).map(|entry| entry.1)
    }

    /// The checks that failed, with what they found.
    pub fn findings(&self) -> impl Iterator<Item = (Check, &Finding)> {
        self.checks().filter_map(|(check, status)| match status {
            Status::Failed(finding) => Some((check, finding)),
            _ => None,
        })
    }

    fn counts(&self) -> [usize; 4] {
        let mut counts = [0; 4];
        for (_, status) in &self.checks {
            counts[match status {
                Status::Passed(_) => 0,
                Status::Failed(_) => 1,
                Status::NotRun(_) => 2,
                Status::Skipped(_) => 3,
            }] += 1;
        }
        counts
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (check, status) in &self.checks {
            let (label, text) = match status {
                Status::Passed(work) => ("ok", work.clone()),
                Status::Failed(finding) => ("FAIL", finding.to_string()),
                Status::NotRun(reason) => ("ERROR", format!("not run: {reason}")),
                Status::Skipped(reason) => ("skip", reason.clone()),
            };
            writeln!(f, "{label:<5} {check:<13}  {}", text.replace('\n', "\n  "))?;
        }
        let [passed, others @ ..] = self.counts();
        write!(f, "\n{passed} of {} passed", count(self.checks.len() as u64, "check"))?;
        for (number, word) in others.into_iter().zip(["failed", "not run", "skipped"]) {
            if number > 0 {
                write!(f, ", {number} {word}")?;
            }
        }
        write!(f, " ({}, seed {})", count(self.ticks, "tick"), self.seed)
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { situation, details, bug, .. } = self;
        write!(f, "{situation}\n{details}\nlikely: {bug}\nfix:    {}", bug.fix())
    }
}
