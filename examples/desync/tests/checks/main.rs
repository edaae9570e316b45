//! The sync tests' corners, each on the smallest game that shows it.

mod fresh;
mod hidden;
mod order;
mod unrun;

use samebits_harness::Simulation;
use samebits_harness::sync::{Bug, Check, Report, Status, SyncTest};
use serde::{Deserialize, Serialize};

/// A game without a fault.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Counter {
    total: u64,
}

impl Simulation for Counter {
    type Input = u64;

    fn step(&mut self, input: &u64) {
        self.total = self.total.wrapping_add(*input).wrapping_add(1);
    }
}

fn counter() -> SyncTest<'static, Counter> {
    SyncTest::new(Counter::default).ticks(20)
}

/// The check, kind, tick and field of the one finding.
#[track_caller]
fn found(report: &Report) -> (Check, Bug, u64, &str) {
    let [(check, finding)] = report.findings().collect::<Vec<_>>()[..] else {
        panic!("expected one finding:\n{report}");
    };
    assert!(!report.passed());
    (check, finding.bug, finding.tick, finding.field.as_deref().unwrap_or_default())
}

#[track_caller]
fn assert_not_run(report: &Report, check: Check, words: &str) {
    let said = matches!(report.status(check), Some(Status::NotRun(why)) if why.contains(words));
    assert!(said && !report.passed(), "\n{report}");
}
