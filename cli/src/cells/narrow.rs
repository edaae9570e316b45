//! Finds the first wrong tick where no soft twin could, by comparing a failing cell with one that
//! passes.
//!
//! A window can be an eighth of the run, which is too much to trace. So the two cells first give
//! their hashes across it, and then a trace of the ticks around the first hash that differs. Last,
//! they give the marks of that tick.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::Cursor;
use std::ops::RangeInclusive;

use samebits_harness::__private::{Marks, compare_marks, scene_divergence, with_stages};
use samebits_harness::trace::Reader;
use samebits_harness::{Divergence, diff};

use super::workshop::Workshop;
use crate::error::{Error, Result};
use crate::report::{self, Explained, Status, SuiteReport};
use crate::suites::window::samples;
use crate::{files, output};

pub const UNREADABLE: &str = "a cell's answer cannot be read";

/// Narrows what it can in `results`, which are those of the workshop's cells. Gives a note for each
/// failure that it cannot narrow.
pub fn all(
    workshop: &dyn Workshop,
    results: &mut [report::Cell],
    on_step: &dyn Fn(&str),
) -> Vec<String> {
    let mut fetcher = Fetcher { workshop, on_step, fetched: BTreeMap::new() };
    let mut notes = Vec::new();
    for failing in (0..results.len()).filter(|&index| !workshop.cells()[index].expects_divergence) {
        for place in 0..results[failing].suites.len() {
            let suite = &results[failing].suites[place];
            let Some(rough) = suite.divergence.as_ref().filter(|it| it.lacks_replay()) else {
                continue;
            };
            let name = &suite.name;
            let narrowed = match passing(results, name, rough.place.tick) {
                None => Err(could_not_run!(
                    "No cell passes {name}, so there is none to compare with. Unless the \
                     simulation has changed,\nadd the target that its vector was blessed on."
                )),
                Some(passing) => {
                    let peer = results[passing].to_string();
                    fetcher.narrow([passing, failing], suite, rough, &peer).map_err(|cause| {
                        could_not_run!(
                            "Cannot compare {name} on {} with {peer}: {cause}",
                            results[failing]
                        )
                    })
                }
            };
            match narrowed {
                Ok(exact) => results[failing].suites[place].divergence = Some(exact),
                Err(note) if notes.contains(&note.message) => {}
                Err(note) => notes.push(note.message),
            }
        }
    }
    notes
}

/// A cell that matched the vector up to `tick`; a native one if possible, which is quickest.
pub(super) fn passing(results: &[report::Cell], suite: &str, tick: u64) -> Option<usize> {
    let passes = |it: &SuiteReport| it.status == Status::Identical && it.ticks >= tick;
    (0..results.len())
        .filter(|&index| results[index].suite(suite).is_some_and(passes))
        .min_by_key(|&index| results[index].runner.as_deref() != Some("native"))
}

/// The first trace is the expected one.
pub fn compare(traces: &[Vec<u8>; 2], options: &diff::Options) -> Result<diff::Comparison> {
    let [expected, actual] = traces.each_ref().map(|trace| Reader::new(Cursor::new(trace)));
    expected
        .and_then(|expected| diff::compare_runs(expected, actual?, options))
        .map_err(Error::could_not_run)
}

/// Adds the stage. `marks` runs the tick again on the expected side, 0, or on the actual one. The
/// tick and the field stand, whatever becomes of that.
pub fn staged(
    exact: Divergence,
    tick: u64,
    options: &diff::Options,
    marks: impl FnMut(usize) -> Result<Marks>,
) -> Divergence {
    let marks = RefCell::new(marks);
    let of = |side| {
        marks.borrow_mut()(side).unwrap_or_else(|error| {
            let cause = error.message.lines().next().unwrap_or_default();
            Marks::failed(&format!("with its marks on, {cause}"))
        })
    };
    let stages = compare_marks(tick, &mut || of(0), &mut || of(1), options);
    with_stages(exact, stages)
}

/// Compares the cells of one workshop.
struct Fetcher<'a> {
    workshop: &'a dyn Workshop,
    on_step: &'a dyn Fn(&str),
    /// Hashes, by cell, suite and ticks. Failing cells mostly ask the passing one for the same.
    fetched: BTreeMap<(usize, String, (u64, u64)), Vec<String>>,
}

impl Fetcher<'_> {
    /// Gives the tick, the stage and the field. `pair` is the passing cell, which the report calls
    /// `peer`, and the failing one. `rough` is the latter's failure in `suite`.
    fn narrow(
        &mut self,
        pair: [usize; 2],
        suite: &SuiteReport,
        rough: &Explained,
        peer: &str,
    ) -> Result<Explained> {
        const FLICKERS: &str = "a second run gave other bits; look for hash-map order, threads, \
            or state outside the simulation";
        let window = rough.place.last_good_tick.map_or(0, |good| good + 1).min(rough.place.tick)
            ..=rough.place.tick;
        let tick = self
            .first_other_hash(pair, &suite.name, window)?
            .ok_or_else(|| Error::could_not_run(FLICKERS))?;

        let traces_to = |last| -> Result<_> {
            let trace =
                |cell| self.workshop.trace(cell, &suite.name, &(tick.saturating_sub(1)..=last));
            Ok([trace(pair[0])?, trace(pair[1])?])
        };
        // A large state's span may be more than a cell can print.
        let (span, options) = self.workshop.comparison(pair[0], &suite.name);
        let last = tick.saturating_add(span).min(suite.ticks);
        let traces = traces_to(last).or_else(|_| traces_to(tick))?;
        let found = compare(&traces, &options)?;
        let difference = found
            .difference
            .filter(|it| it.tick == tick)
            .ok_or_else(|| Error::could_not_run(FLICKERS))?;

        let folder = self.workshop.folder("traces")?;
        let save = |side: usize, role| {
            let name = format!("{}-cell{}-{role}.trace", suite.name, pair[1] + 1);
            let path = output::shortened(&folder.join(name));
            files::write(&path, &traces[side]).map(|()| path.display().to_string())
        };
        let files = vec![save(0, "expected")?, save(1, "actual")?];
        let state = Some((tick, Some(difference)));
        let exact = scene_divergence(tick.checked_sub(1), tick, state, found.growth);
        let marks = |side: usize| self.workshop.marks(pair[side], &suite.name, tick);
        Ok(rough.compared(&staged(exact, tick, &options, marks), peer, files))
    }

    /// Hashes are chained, so from the first that differs all do.
    fn first_other_hash(
        &mut self,
        pair: [usize; 2],
        suite: &str,
        mut window: RangeInclusive<u64>,
    ) -> Result<Option<u64>> {
        while window.start() < window.end() {
            let ticks: Vec<_> = samples(&window).collect();
            let (expected, actual) =
                (self.hashes(pair[0], suite, &window)?, self.hashes(pair[1], suite, &window)?);
            if [&expected, &actual].iter().any(|hashes| hashes.len() != ticks.len()) {
                return Err(Error::could_not_run(UNREADABLE));
            }
            window = match expected.iter().zip(&actual).position(|(a, b)| a != b) {
                None => return Ok(None),
                Some(0) => ticks[0]..=ticks[0],
                Some(place) => ticks[place - 1] + 1..=ticks[place],
            };
        }
        Ok(Some(*window.end()))
    }

    fn hashes(
        &mut self,
        cell: usize,
        suite: &str,
        ticks: &RangeInclusive<u64>,
    ) -> Result<Vec<String>> {
        let key = (cell, suite.to_owned(), ticks.clone().into_inner());
        if !self.fetched.contains_key(&key) {
            (self.on_step)(&format!("tracing {}", self.workshop.cells()[cell]));
            self.fetched.insert(key.clone(), self.workshop.hashes(cell, suite, ticks)?);
        }
        Ok(self.fetched[&key].clone())
    }
}
