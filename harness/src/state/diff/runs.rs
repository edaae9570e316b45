//! Compares two runs, holding one tick of each.

use std::borrow::Borrow;

use xxhash_rust::xxh3::xxh3_64;

use super::frames::{agree_in_place, measure};
use super::values::is_empty_collection;
use super::{Difference, Options, Spread, compare};
use crate::state::Frame;

/// Where states are this large, measuring a difference takes far longer than reading them.
const MANY_FIELDS: usize = 50_000;

/// Every tick up to 16, then eight for each doubling: a window is at most an eighth of the run so far.
pub fn next_checkpoint(tick: u64) -> u64 {
    let gap = 1 << (tick / 8).max(1).ilog2();
    (tick / gap + 1) * gap
}

/// What [`compare_runs`] found. Only ticks that both runs have are compared, so look at `compared`
/// and the two coverages before taking no difference for a pass.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison {
    /// The first difference.
    pub difference: Option<Difference>,
    /// The last tick that agrees before the first difference, or of all if there is none.
    pub last_good_tick: Option<u64>,
    /// How the difference spreads: at its first tick, at ever wider intervals, and at the last tick
    /// compared. The length grows with the logarithm of the run's.
    pub growth: Vec<Spread>,
    /// The tick from which the runs agree again to the end, if they do.
    pub healed_tick: Option<u64>,
    /// How many ticks both runs have.
    pub compared: u64,
    /// How many of those differ.
    pub differing: u64,
    /// The ticks of the expected run.
    pub expected: Coverage,
    /// The ticks of the actual run.
    pub actual: Coverage,
}

/// Which ticks a run has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coverage {
    /// How many it has.
    pub ticks: u64,
    /// The first, unless it is empty.
    pub first_tick: Option<u64>,
    /// The last, unless it is empty.
    pub last_tick: Option<u64>,
    /// How many of the other run's ticks it lacks between those two.
    pub skipped: u64,
    /// The first of the skipped ticks.
    pub first_skipped_tick: Option<u64>,
    /// The first of the other run's ticks that it lacks, be that before, among or after its own.
    pub first_missing_tick: Option<u64>,
}

/// Finds the first difference of two runs, and follows it to their end. Ticks must increase.
///
/// ```
/// use samebits_harness::diff::{Options, compare_runs};
/// use samebits_harness::trace::Frame;
///
/// let expected = (0..100).map(|tick| Frame::of(tick, &[tick]));
/// let actual = (0..100).map(|tick| Frame::of(tick, &[tick.min(41)]));
/// let found = compare_runs(expected, actual, &Options::default())?;
/// assert_eq!(found.difference.unwrap().tick, 42);
/// assert_eq!((found.compared, found.differing), (100, 58));
/// # Ok::<(), samebits_harness::Error>(())
/// ```
///
/// # Errors
///
/// The first that either run gives.
pub fn compare_runs<E>(
    expected: impl IntoIterator<Item = Result<Frame, E>>,
    actual: impl IntoIterator<Item = Result<Frame, E>>,
    options: &Options,
) -> Result<Comparison, E> {
    let (found, outcome) = compare_paired_runs(expected, actual, options, &mut ());
    outcome.map(|()| found)
}

/// Has a say in each pair of states of one tick.
pub trait Pairing<S> {
    /// Before they are compared.
    fn reconcile(&mut self, _expected: &mut S, _actual: &mut S) {}
    /// After that, with all that has been found so far.
    fn compared(&mut self, _expected: &S, _actual: &S, _found: &Comparison) {}
}

impl Pairing<Frame> for () {}

/// [`compare_runs`] for states that are more than frames. What it found before an error is kept.
pub fn compare_paired_runs<S: Borrow<Frame>, E>(
    expected: impl IntoIterator<Item = Result<S, E>>,
    actual: impl IntoIterator<Item = Result<S, E>>,
    options: &Options,
    pairing: &mut impl Pairing<S>,
) -> (Comparison, Result<(), E>) {
    let (mut expected, mut actual) = (expected.into_iter(), actual.into_iter());
    let mut found = Comparison::default();
    // The latest pair, if `growth` does not have it: it may turn out to be the last.
    let mut unmeasured = None;
    let tick = |state: &S| state.borrow().tick();
    let mut follow = || {
        let mut a = found.expected.advance(&mut expected)?;
        let mut b = found.actual.advance(&mut actual)?;
        loop {
            (a, b) = match (a, b) {
                (None, None) => return Ok(()),
                (Some(mut a), Some(mut b)) if tick(&a) == tick(&b) => {
                    // Its memory is given back before the next pair is worked on.
                    drop(unmeasured.take());
                    pairing.reconcile(&mut a, &mut b);
                    let is_unmeasured = found.take(a.borrow(), b.borrow(), options);
                    pairing.compared(&a, &b, &found);
                    unmeasured = is_unmeasured.then_some((a, b));
                    (found.expected.advance(&mut expected)?, found.actual.advance(&mut actual)?)
                }
                (Some(a), b) if b.as_ref().is_none_or(|b| tick(&a) < tick(b)) => {
                    found.actual.lacks(tick(&a));
                    (found.expected.advance(&mut expected)?, b)
                }
                (a, b) => {
                    b.inspect(|b| found.expected.lacks(tick(b)));
                    (a, found.actual.advance(&mut actual)?)
                }
            };
        }
    };
    let outcome = follow();
    found.growth.extend(unmeasured.map(|(a, b)| measure(a.borrow(), b.borrow(), options)));
    (found, outcome)
}

impl Comparison {
    /// Compares one tick. Returns whether it follows the first difference and was not measured.
    fn take(&mut self, a: &Frame, b: &Frame, options: &Options) -> bool {
        let tick = a.tick();
        self.compared += 1;
        let (Some(first), Some(last)) = (self.growth.first(), self.growth.last()) else {
            self.difference = compare(a, b, options);
            match &self.difference {
                Some(difference) => (self.differing, self.growth) = (1, vec![difference.spread()]),
                None => self.last_good_tick = Some(tick),
            }
            return false;
        };
        // The bound keeps the next checkpoint within 64 bits.
        let measured = last.tick.saturating_sub(first.tick);
        let next = || match a.values.len() {
            ..MANY_FIELDS => next_checkpoint(measured),
            _ => (4 * measured).max(1),
        };
        let due = measured < 1 << 62 && tick.saturating_sub(first.tick) >= next();
        let agree = if due {
            let spread = measure(a, b, options);
            self.growth.push(spread);
            spread.fields == 0
        } else {
            agree(a, b, options)
        };
        self.differing += u64::from(!agree);
        self.healed_tick = agree.then(|| self.healed_tick.unwrap_or(tick));
        !due
    }
}

/// Whether [`compare`] finds nothing. It spares most ticks after an entity has gone missing the work
/// of finding out which: states that agree have the same paths, in some order.
pub fn agree(a: &Frame, b: &Frame, options: &Options) -> bool {
    let paths = |frame: &Frame| {
        let leaves = (0..frame.values.len()).filter(|&leaf| !options.ignores_leaf(frame, leaf));
        let leaves = leaves.filter(|&leaf| !is_empty_collection(&frame.values[leaf]));
        // A set's elements may have other paths on each side.
        let path = |leaf| if options.sorted_side.is_some() { "" } else { frame.paths.get(leaf) };
        leaves.fold(0_u64, |sum, leaf| sum.wrapping_add(xxh3_64(path(leaf).as_bytes())))
    };
    let in_any_order = || paths(a) == paths(b) && compare(a, b, options).is_none();
    agree_in_place(a, b, options).unwrap_or_else(in_any_order)
}

impl Coverage {
    fn advance<S: Borrow<Frame>, E>(
        &mut self,
        run: &mut impl Iterator<Item = Result<S, E>>,
    ) -> Result<Option<S>, E> {
        let state = run.next().transpose()?;
        if let Some(frame) = state.as_ref().map(S::borrow) {
            self.ticks += 1;
            self.first_tick.get_or_insert(frame.tick());
            self.last_tick = Some(frame.tick());
        }
        Ok(state)
    }

    /// Notes a tick that only the other run has.
    fn lacks(&mut self, tick: u64) {
        self.first_missing_tick.get_or_insert(tick);
        if self.first_tick.is_some_and(|first| first < tick) && Some(tick) < self.last_tick {
            self.skipped += 1;
            self.first_skipped_tick.get_or_insert(tick);
        }
    }
}
