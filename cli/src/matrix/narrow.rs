//! Finds the first wrong tick where no soft twin could, by comparing a failing cell with one that
//! passes.
//!
//! A window can be an eighth of the run, which is too much to trace. So the two cells first give
//! their hashes across it, and then a trace of the ticks around the first hash that differs.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::ops::RangeInclusive;
use std::path::Path;

use samebits_harness::diff::{self, Options};
use samebits_harness::trace::Reader;

use super::driver::Job;
use super::package::Package;
use super::plan::Plan;
use crate::report::{self, Divergence, Status, SuiteReport};
use crate::{files, program, record};

/// For how many ticks a difference is followed.
const SPAN: u64 = 64;
const UNREADABLE: &str = "a cell's answer cannot be read";

/// Narrows what it can in `results`, which are those of the plan's cells. Gives a note for each
/// failure that it cannot narrow.
pub fn all(
    plan: &Plan,
    package: &Package,
    results: &mut [report::Cell],
    on_step: &dyn Fn(&str),
) -> Vec<String> {
    let mut fetcher = Fetcher { plan, package, on_step, fetched: BTreeMap::new() };
    let mut notes = Vec::new();
    for failing in (0..results.len()).filter(|&index| !plan.cells[index].expects_divergence) {
        for place in 0..results[failing].suites.len() {
            let suite = &results[failing].suites[place];
            let Some(rough) = suite.divergence.as_ref().filter(|it| it.lacks_replay()) else {
                continue;
            };
            let name = &suite.name;
            let narrowed = match passing(results, name, rough.tick) {
                None => Err(format!(
                    "No cell passes {name}, so there is none to compare with. Unless the \
                     simulation has changed,\nadd the target that its vector was blessed on."
                )),
                Some(passing) => {
                    let peer = results[passing].to_string();
                    fetcher.narrow([passing, failing], suite, rough, &peer).map_err(|cause| {
                        format!(
                            "Cannot compare {name} on {} with {peer}: {cause}",
                            results[failing]
                        )
                    })
                }
            };
            match narrowed {
                Ok(exact) => results[failing].suites[place].divergence = Some(exact),
                Err(note) if notes.contains(&note) => {}
                Err(note) => notes.push(note),
            }
        }
    }
    notes
}

/// A cell that matched the vector up to `tick`; a native one if possible, which is quickest.
fn passing(results: &[report::Cell], suite: &str, tick: u64) -> Option<usize> {
    let passes = |it: &SuiteReport| it.status == Status::Identical && it.ticks >= tick;
    (0..results.len())
        .filter(|&index| results[index].suite(suite).is_some_and(passes))
        .min_by_key(|&index| results[index].runner.as_deref() != Some("native"))
}

struct Fetcher<'a> {
    plan: &'a Plan,
    package: &'a Package,
    on_step: &'a dyn Fn(&str),
    /// Hashes, by cell and arguments. Failing cells mostly ask the passing one for the same.
    fetched: BTreeMap<(usize, Vec<String>), String>,
}

impl Fetcher<'_> {
    /// `pair` is the passing cell and the failing one.
    fn narrow(
        &mut self,
        pair: [usize; 2],
        suite: &SuiteReport,
        rough: &Divergence,
        peer: &str,
    ) -> Result<Divergence, String> {
        const FLICKERS: &str = "a second run gave other bits; look for hash-map order, threads, \
            or state outside the simulation";
        let window = rough.last_good_tick.map_or(0, |good| good + 1).min(rough.tick)..=rough.tick;
        let tick = self.first_other_hash(pair, &suite.name, window)?.ok_or(FLICKERS)?;

        let traces_to = |last| -> Result<_, String> {
            let job = Job::window(&suite.name, &(tick.saturating_sub(1)..=last), false);
            let trace = |cell| from_hex(&self.run(cell, &job)?);
            Ok([trace(pair[0])?, trace(pair[1])?])
        };
        // A large state's span may be more than a cell can print.
        let last = tick.saturating_add(SPAN).min(suite.ticks);
        let traces = traces_to(last).or_else(|_| traces_to(tick))?;
        let [expected, actual] = traces.each_ref().map(|trace| Reader::new(Cursor::new(trace)));
        let found = expected
            .and_then(|expected| diff::compare_runs(expected, actual?, &Options::default()))
            .map_err(|error| error.to_string())?;
        let difference = found.difference.filter(|it| it.tick == tick).ok_or(FLICKERS)?;

        let folder = self.package.folder("traces")?;
        let save = |side: usize, role| {
            let name = format!("{}-cell{}-{role}.trace", suite.name, pair[1] + 1);
            save(&folder.join(name), &traces[side])
        };
        let files = vec![save(0, "expected")?, save(1, "actual")?];
        Ok(rough.compared(difference, &found.growth, peer, files))
    }

    /// Hashes are chained, so from the first that differs all do.
    fn first_other_hash(
        &mut self,
        pair: [usize; 2],
        suite: &str,
        mut window: RangeInclusive<u64>,
    ) -> Result<Option<u64>, String> {
        while window.start() < window.end() {
            let ticks: Vec<_> = record::samples(&window).collect();
            let job = Job::window(suite, &window, true);
            let (expected, actual) = (self.hashes(pair[0], &job)?, self.hashes(pair[1], &job)?);
            if [&expected, &actual].iter().any(|text| text.lines().count() != ticks.len()) {
                return Err(UNREADABLE.into());
            }
            window = match expected.lines().zip(actual.lines()).position(|(a, b)| a != b) {
                None => return Ok(None),
                Some(0) => ticks[0]..=ticks[0],
                Some(place) => ticks[place - 1] + 1..=ticks[place],
            };
        }
        Ok(Some(*window.end()))
    }

    fn hashes(&mut self, index: usize, job: &Job) -> Result<String, String> {
        let key = (index, job.arguments(&self.plan.cells[index], "", false));
        if !self.fetched.contains_key(&key) {
            self.fetched.insert(key.clone(), self.run(index, job)?);
        }
        Ok(self.fetched[&key].clone())
    }

    /// The cell's program is built already, so Cargo only has to find it again.
    fn run(&self, index: usize, job: &Job) -> Result<String, String> {
        let cell = &self.plan.cells[index];
        (self.on_step)(&format!("tracing {cell}"));
        let driver = self.plan.machine.driver(&cell.target, cell.toolchain.as_deref())?;
        let finished = driver.execute(cell, self.package, job, &|_| {})?;
        match finished.stdout.rsplit_once(record::WINDOW).filter(|_| finished.status.success()) {
            Some((_, answer)) => Ok(answer.trim().into()),
            None => Err(finished.complaint(&format!("the run on {cell} failed"))),
        }
    }
}

fn from_hex(text: &str) -> Result<Vec<u8>, String> {
    let byte = |pair| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok();
    text.as_bytes().chunks(2).map(byte).collect::<Option<_>>().ok_or(UNREADABLE.into())
}

fn save(path: &Path, trace: &[u8]) -> Result<String, String> {
    let file = program::shortened(path).display().to_string();
    files::write_atomically(path, trace)
        .map_err(|error| format!("cannot write {file}: {error}"))?;
    Ok(file)
}
