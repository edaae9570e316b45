//! Chooses the cells to experiment on, and puts the answers into the matrix's report.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use samebits_harness::__private::{checkpoint_hash, read_vector};
use serde_json::json;

use super::inquiry::{Goal, Inquiry};
use super::rigs::Rig;
use super::say;
use super::side::Side;
use super::trail::Trail;
use crate::cells::cell::Cell;
use crate::error::Result;
use crate::output::distinct;
use crate::process::interrupt;
use crate::report::blame::{Blame, Evidence};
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
        let names = distinct(
            report.cells.iter().flat_map(|cell| &cell.suites).map(|suite| suite.name.clone()),
        );
        for name in &names {
            let ran = |cell: &usize| {
                !self.cells[*cell].expects_divergence && report.cells[*cell].suite(name).is_some()
            };
            let cells: Vec<_> = (0..self.cells.len()).filter(ran).collect();
            let suite = |report: &Report, cell: usize| {
                report.cells[cell].suite(name).cloned().unwrap_or_default()
            };
            let fails =
                |cell: &usize| suite(report, *cell).divergence.is_some_and(|it| it.can_be_blamed());
            let failing: Vec<_> = cells.iter().copied().filter(fails).collect();
            for (place, &cell) in failing.iter().enumerate() {
                let own = suite(report, cell);
                let twin = failing[..place]
                    .iter()
                    .find(|&&it| own.digest.is_some() && suite(report, it).digest == own.digest);
                let shared = twin.and_then(|&twin| {
                    let blame = suite(report, twin).divergence?.blame?;
                    Some(Blame { shown_on: Some(report.cells[twin].to_string()), runs: 0, ..blame })
                });
                let found = match shared {
                    Some(blame) => own.divergence.unwrap_or_default().blamed(blame),
                    None => {
                        self.inquire(report, cell, self.reference(report, &cells, cell, &own), &own)
                    }
                };
                set(report, cell, name, found);
            }
            // Cells on one machine share their heap's history and their locale, which players do not.
            let is_sound = |cell: &usize| suite(report, *cell).status <= Status::Skipped;
            let calm = cells
                .iter()
                .copied()
                .filter(is_sound)
                .min_by_key(|&cell| self.cells[cell].target != HOST);
            if let (Some(cell), []) = (calm, &failing[..]) {
                let found = self.inquire(report, cell, None, &suite(report, cell));
                match found.blame.clone().unwrap_or_default() {
                    blame if blame.verdicts.is_empty() && !blame.is_unrepeatable => {
                        clear(report, cell, name, &blame)
                    }
                    _ => set(report, cell, name, found),
                }
            }
        }
        sum_up(report);
    }

    /// The passing cell that is most like the failing one, or else one that fails in another way.
    fn reference(
        &self,
        report: &Report,
        cells: &[usize],
        failing: usize,
        own: &SuiteReport,
    ) -> Option<usize> {
        let suite =
            |cell: usize| report.cells[cell].suite(&own.name).filter(|it| it.ticks >= own.ticks);
        let differs = |cell: &usize| {
            suite(*cell).is_some_and(|it| {
                it.digest.is_some()
                    && it.digest != own.digest
                    && (it.ticks == own.ticks || it.status == Status::Identical)
            })
        };
        let mine = &self.cells[failing];
        cells.iter().copied().filter(|cell| *cell != failing).filter(differs).min_by_key(|&cell| {
            let (other, fails) =
                (&self.cells[cell], suite(cell).is_none_or(|it| it.status != Status::Identical));
            (
                fails,
                other.target != mine.target,
                other.target != HOST,
                other.toolchain != mine.toolchain,
                other.flags != mine.flags,
            )
        })
    }

    fn inquire(
        &self,
        report: &Report,
        cell: usize,
        reference: Option<usize>,
        suite: &SuiteReport,
    ) -> Explained {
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
        let stopped =
            conduct(&mut inquiry).err().map(|error| match self.start.elapsed() >= self.limit {
                true => format!(
                    "at the time limit of {} s, which --time-limit sets",
                    self.limit.as_secs()
                ),
                false => error.message,
            });
        let found = suite
            .divergence
            .clone()
            .unwrap_or_else(|| Explained::perturbed(inquiry.difference.as_ref()));
        let runs = inquiry.sides.iter().map(|side| side.run_count).sum();
        found.blamed(Blame { stopped, runs, ..inquiry.blame })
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

/// Gives the report its verdict, and the keys that hold all failures' answers.
fn sum_up(report: &mut Report) {
    let found =
        report.cells.iter().flat_map(|cell| &cell.suites).flat_map(|suite| &suite.divergence);
    let causes = distinct(found.clone().flat_map(|it| &it.causes));
    let verdicts: Vec<_> =
        found.clone().flat_map(|it| &it.blame).flat_map(|blame| &blame.verdicts).collect();
    let places = verdicts.iter().flat_map(|verdict| {
        verdict
            .places
            .iter()
            .map(|it| (&it.place, &verdict.cause, verdict.shown_by != Evidence::Audit))
    });
    let entry = |(place, cause, is_shown): (&crate::report::blame::Place, _, _)| json!({"file": place.file, "function": place.function, "line": place.line, "cause": cause, "is_shown": is_shown});
    let fixes = distinct(found.flat_map(|it| &it.fixes));
    let mend = (!fixes.is_empty()).then(|| {
        json!({
            "fixes": fixes,
            "add": distinct(verdicts.iter().flat_map(|it| &it.add)),
            "remove": distinct(verdicts.iter().flat_map(|it| &it.remove)),
            "is_tried": !verdicts.is_empty() && verdicts.iter().all(|it| it.is_tried),
        })
    });
    let blame: Vec<_> = distinct(places).into_iter().map(entry).collect();
    let more = [("causes", json!(causes)), ("mend", json!(mend)), ("blame", json!(blame))];
    report.more.extend(more.map(|(key, value)| (key.into(), value)));
    report.status = Status::of_all(report.cells.iter().map(crate::report::Cell::verdict));
}
