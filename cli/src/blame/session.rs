//! Chooses the cells to experiment on, and puts the answers into the matrix's report.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use samebits_harness::__private::{checkpoint_hash, read_vector};

use super::inquiry::{Goal, Inquiry};
use super::rigs::Rig;
use super::say;
use super::side::Side;
use super::trail::Trail;
use crate::cells::cell::Cell;
use crate::error::Result;
use crate::output::distinct;
use crate::process::interrupt;
use crate::report::blame::Blame;
use crate::report::{Explained, Report, Status, SuiteReport};
use crate::targets::table::HOST;

/// Builds a cell's rig for a suite, and gives the last tick of its tier if only a run can.
pub type Builder<'a> = dyn Fn(&Cell, &str) -> Result<(Box<dyn Rig + 'a>, Option<u64>)> + 'a;

pub struct Session<'a> {
    /// One for each of the report's.
    pub cells: &'a [Cell],
    pub build: &'a Builder<'a>,
    pub vectors: PathBuf,
    /// Files are named from here.
    pub home: &'a Path,
    pub start: Instant,
    pub limit: Duration,
}

impl<'a> Session<'a> {
    pub fn run(&self, report: &mut Report) {
        interrupt::stop_at(self.start + self.limit);
        let names =
            report.cells.iter().flat_map(|cell| &cell.suites).map(|suite| suite.name.clone());
        for name in distinct(names) {
            self.run_suite(report, &name);
        }
        report.sum_up_blame();
    }

    fn run_suite(&self, report: &mut Report, name: &str) {
        let results = report
            .cells
            .iter()
            .enumerate()
            .filter(|(cell, _)| !self.cells[*cell].expects_divergence);
        let results: Vec<_> = results
            .filter_map(|(cell, result)| Some((cell, result.suite(name)?.clone())))
            .collect();
        // By the digest of the run.
        let mut known = BTreeMap::<_, (usize, Blame)>::new();
        let mut has_failure = false;
        for (cell, own) in &results {
            let Some(found) = own.divergence.clone().filter(Explained::can_be_blamed) else {
                continue;
            };
            let blame = match own.digest.as_ref().and_then(|digest| known.get(digest)) {
                Some((twin, blame)) => Blame {
                    shown_on: Some(report.cells[*twin].to_string()),
                    runs: 0,
                    ..blame.clone()
                },
                None => {
                    self.inquire(report, *cell, self.reference(&results, *cell, own), own).blame
                }
            };
            own.digest
                .iter()
                .for_each(|digest| _ = known.entry(digest).or_insert((*cell, blame.clone())));
            set(report, *cell, name, found.blamed(blame));
            has_failure = true;
        }
        // Cells on one machine share their heap's history and their locale, which players do not.
        let sound = results.iter().filter(|(_, own)| !has_failure && own.status <= Status::Skipped);
        if let Some((cell, own)) = sound.min_by_key(|(cell, _)| self.cells[*cell].target != HOST) {
            let Inquiry { blame, difference, .. } = self.inquire(report, *cell, None, own);
            match blame.verdicts.is_empty() && !blame.is_unrepeatable {
                true => clear(report, *cell, name, &blame),
                false => set(
                    report,
                    *cell,
                    name,
                    Explained::perturbed(difference.as_ref()).blamed(blame),
                ),
            }
        }
    }

    /// The passing cell that is most like the failing one, or else one that fails in another way.
    fn reference(
        &self,
        results: &[(usize, SuiteReport)],
        failing: usize,
        own: &SuiteReport,
    ) -> Option<usize> {
        let differs = |it: &SuiteReport| match it.status {
            Status::Identical => it.ticks >= own.ticks,
            _ => it.ticks == own.ticks && it.digest.is_some() && it.digest != own.digest,
        };
        let distance = |(cell, result): &&(usize, SuiteReport)| {
            let (own, other) = (&self.cells[failing], &self.cells[*cell]);
            let target = (other.target != own.target, other.target != HOST);
            (result.status, target, other.toolchain != own.toolchain, other.flags != own.flags)
        };
        results.iter().filter(|(_, result)| differs(result)).min_by_key(distance).map(|it| it.0)
    }

    fn inquire(
        &self,
        report: &Report,
        cell: usize,
        reference: Option<usize>,
        suite: &SuiteReport,
    ) -> Inquiry<'a> {
        let mut inquiry = Inquiry::new(match reference {
            Some(_) => Goal::Agree,
            None if suite.divergence.is_some() => {
                self.vector(&self.cells[cell], &suite.name).map_or(Goal::None, Goal::Meet)
            }
            None => Goal::None,
        });
        let conduct = |inquiry: &mut Inquiry<'a>| {
            for cell in [cell].into_iter().chain(reference) {
                let label = report.cells[cell].to_string().replace("   ", " ");
                say(&format!("building {} for {label}", suite.name));
                let (rig, last_tick) = (self.build)(&self.cells[cell], &suite.name)?;
                let last_tick = last_tick.unwrap_or(suite.ticks);
                let mut side = Side::new(&self.cells[cell], label, rig, last_tick, self.home)?;
                side.passes = report.cells[cell]
                    .suite(&suite.name)
                    .is_some_and(|it| it.status == Status::Identical);
                inquiry.sides.push(side);
            }
            inquiry.conduct(&suite.divergence.clone().unwrap_or_default())
        };
        inquiry.blame.stopped =
            conduct(&mut inquiry).err().map(|error| match self.start.elapsed() >= self.limit {
                true => format!(
                    "at the time limit of {} s, which --time-limit sets",
                    self.limit.as_secs()
                ),
                false => error.message,
            });
        inquiry.blame.runs = inquiry.sides.drain(..).map(|side| side.run_count).sum();
        inquiry.blame.annotate(self.home);
        inquiry
    }

    fn vector(&self, cell: &Cell, suite: &str) -> Option<Trail> {
        let vector = read_vector(&self.vectors.join(samebits_vectors::file_name(suite)), cell.tier)
            .ok()??;
        let hashes = vector.checkpoints.iter().map(|&it| Some((it.tick, checkpoint_hash(it)?)));
        Some(Trail(Ok(hashes.collect::<Option<_>>()?)))
    }
}

fn set(report: &mut Report, cell: usize, name: &str, found: Explained) {
    let cell = &mut report.cells[cell];
    cell.status = Status::Diverged;
    if let Some(suite) = cell.suites.iter_mut().find(|suite| suite.name == name) {
        (suite.status, suite.divergence) = (Status::Diverged, Some(found));
    }
}

/// What was cut short is no pass.
fn clear(report: &mut Report, cell: usize, name: &str, blame: &Blame) {
    let mut note = format!("{name} has no failing cell. On {}:", report.cells[cell]);
    note.extend(blame.ruled_out.iter().map(|it| format!("\n  ruled out: {it}")));
    note.extend(blame.untried.iter().map(|it| format!("\n  not tried: {it}")));
    if let Some(reason) = &blame.stopped {
        let cell = &mut report.cells[cell];
        (cell.status, cell.error) = (
            cell.status.max(Status::Error),
            Some(format!("the experiments on {name} stopped: {reason}")),
        );
    } else {
        report.notes.push(note);
    }
}
