//! Repeats a failing stretch of a run beside the soft backend, to find the first wrong tick.

use samebits_vectors::__private::Checkpoint;
use samebits_vectors::Vector;

use super::Diagnosis;
use super::excerpt::side_by_side;
use super::run::{Load, Run, Start};
use crate::error::Error;
use crate::state::diff::difference::spread_of_nothing;
use crate::state::diff::runs::next_checkpoint;
use crate::state::diff::{self, Difference, Options};
use crate::state::divergence::{scene_divergence, with_stages};
use crate::state::marks::{Marks, Stages, compare_marks};
use crate::state::{Chain, Divergence, Edition};

/// A simulation on the soft backend.
#[derive(Clone, Copy)]
pub struct Twin<'a> {
    pub start: &'a Start,
    pub load: &'a Load,
}

/// Where a run went wrong, as far as its vector can tell.
pub struct Window<'a> {
    pub last_good: Option<Checkpoint>,
    pub first_bad: Checkpoint,
    pub vector: &'a Vector,
    /// The last tick of the tier.
    pub end: u64,
    /// How many ticks to follow the difference for.
    pub span: u64,
}

/// The exact divergence, or else why the replay cannot give one.
pub fn explain(
    start: &Start,
    twin: Twin,
    window: &Window,
) -> Result<Result<Divergence, Diagnosis>, Error> {
    let (mut run, mut tick) = (Run::start(start, Edition::of(window.vector))?, 0);
    if let Some(good) = window.last_good {
        tick = good.tick;
        if !run.advance_to(tick)?.meets(good) {
            return Ok(Err(Diagnosis::NotRepeatable));
        }
    }
    let Some(mut soft) = reference(&run, tick, twin, window)? else {
        return Ok(Err(Diagnosis::SoftDisagrees));
    };
    let Some((found, parting)) = part(&mut run, &mut soft, tick, window)? else {
        return Ok(Err(Diagnosis::NotRepeatable));
    };
    drop((run, soft));
    Ok(Ok(with_stages(found, stages(start, twin.start, parting))))
}

/// The first tick at which two runs differ, and their hashes there.
#[derive(Clone, Copy)]
pub struct Parting {
    tick: u64,
    run: Chain,
    reference: Chain,
}

/// Both runs start afresh, since a view may show more than a converted state holds.
fn stages(run: &Start, reference: &Start, parting: Parting) -> Option<Stages> {
    let marks = |start, before: Chain| match Run::marked(start, before.edition(), parting.tick) {
        Ok((again, marks)) if again == before || marks.is_empty() => marks,
        Ok(_) => Marks::failed("the tick gave other bits when it was run again"),
        Err(error) => Marks::failed(&error.to_string()),
    };
    // First, since it is the quicker one, and most simulations have no marks.
    let actual = &mut Some(marks(run, parting.run)).filter(|marks| !marks.is_empty())?;
    let expected = &mut || marks(reference, parting.reference);
    compare_marks(parting.tick, expected, &mut || std::mem::take(actual), &Options::default())
}

/// Steps a run beside its `reference` from `tick`, and gives where they part within the window.
pub fn part(
    run: &mut Run,
    reference: &mut Run,
    mut tick: u64,
    window: &Window,
) -> Result<Option<(Divergence, Parting)>, Error> {
    while run.advance_to(tick)? == reference.advance_to(tick)? {
        if tick == window.first_bad.tick {
            return Ok(None);
        }
        tick += 1;
    }
    let parting =
        Parting { tick, run: run.advance_to(tick)?, reference: reference.advance_to(tick)? };

    let mut frames_at = |tick| -> Result<_, Error> {
        run.advance_to(tick)?;
        reference.advance_to(tick)?;
        Ok((reference.frame()?, run.frame()?))
    };
    let options = Options::default();
    let difference = frames_at(tick).map(|(a, b)| diff::compare(&a, &b, &options))?;
    let mut growth = vec![difference.as_ref().map_or(spread_of_nothing(tick), Difference::spread)];
    // Spaced like checkpoints, so that their number grows with the logarithm of the span.
    let (mut since, span) = (0, window.span.min(window.end - tick));
    while since < span {
        since = next_checkpoint(since).min(span);
        let (a, b) = frames_at(tick + since)?;
        growth.push(diff::measure(&a, &b, &options));
    }
    let found = scene_divergence(tick.checked_sub(1), tick, Some((tick, difference)), growth);
    Ok(Some((found, parting)))
}

/// The soft run at `tick`, where `run` is, provided that it goes on to what the vector holds.
fn reference(run: &Run, tick: u64, twin: Twin, window: &Window) -> Result<Option<Run>, Error> {
    let converted = || run.convert(twin.load).filter(|_| tick > 0);
    if converted().map_or(Ok(false), |soft| reaches_vector(soft, window))? {
        return Ok(converted());
    }
    // A state that does not survive serialisation must not be blamed on the vector.
    let start = || Run::start(twin.start, Edition::of(window.vector));
    reaches_vector(start()?, window)?.then(start).transpose()
}

fn reaches_vector(mut soft: Run, window: &Window) -> Result<bool, Error> {
    let tick = window.first_bad.tick;
    if !soft.advance_to(tick)?.meets(window.first_bad) {
        return Ok(false);
    }
    let state = window.vector.states.iter().find(|state| state.tick == tick);
    let Some(state) = state else { return Ok(true) };
    let [stored, frame] = side_by_side(state, soft.frame()?);
    Ok(stored == frame)
}
