//! Repeats a failing stretch of a simulation beside the soft backend, to find the first wrong tick.

use samebits_vectors::Checkpoint;

use crate::run::{Load, Run, Start};
use crate::timeline::{differences, next_checkpoint};
use crate::{Diagnosis, Divergence, Error, FieldDifference, Spread, Vector};

/// A simulation on the soft backend.
#[derive(Clone, Copy)]
pub struct Twin<'a> {
    pub start: &'a Start,
    pub load: &'a Load,
}

/// Where a run went wrong, as far as its vector can tell.
pub struct Window<'a> {
    /// The run at its last good checkpoint, or at tick 0 if there is none.
    pub from: Run,
    pub first_bad: Checkpoint,
    pub vector: &'a Vector,
    /// The last tick of the tier.
    pub end: u64,
    /// How many ticks to follow the difference for.
    pub span: u64,
}

/// The exact divergence, or else why the replay cannot give one.
pub fn explain(window: Window, twin: Twin) -> Result<Result<Divergence, Diagnosis>, Error> {
    let Some(mut soft) = reference(&window, twin)? else {
        return Ok(Err(Diagnosis::SoftDisagrees));
    };
    let (mut run, mut tick) = (window.from.duplicate(), window.from.tick());
    while run.advance_to(tick)? == soft.advance_to(tick)? {
        if tick == window.first_bad.tick {
            return Ok(Err(Diagnosis::NotRepeatable));
        }
        tick += 1;
    }

    let fields = differences(&soft.fields()?, &run.fields()?);
    let mut growth = vec![spread(tick, &fields)];
    // Spaced like checkpoints, so that their number grows with the logarithm of the span.
    let (mut since, span) = (0, window.span.min(window.end - tick));
    while since < span {
        since = next_checkpoint(since).min(span);
        run.advance_to(tick + since)?;
        soft.advance_to(tick + since)?;
        growth.push(spread(tick + since, &differences(&soft.fields()?, &run.fields()?)));
    }
    let (last_good_tick, state_tick) = (tick.checked_sub(1), Some(tick));
    Ok(Ok(Divergence::Scene { last_good_tick, tick, state_tick, fields, growth }))
}

/// The soft run at the window's start, provided that it goes on to what the vector holds.
fn reference(window: &Window, twin: Twin) -> Result<Option<Run>, Error> {
    let converted = (window.from.tick() > 0).then(|| window.from.convert(twin.load)).flatten();
    if let Some(soft) = converted
        && reaches_vector(soft.duplicate(), window)?
    {
        return Ok(Some(soft));
    }
    // A state that does not survive serialisation must not be blamed on the vector.
    let mut soft = Run::new(twin.start)?;
    soft.advance_to(window.from.tick())?;
    Ok(reaches_vector(soft.duplicate(), window)?.then_some(soft))
}

fn reaches_vector(mut soft: Run, window: &Window) -> Result<bool, Error> {
    let Checkpoint { tick, hash } = window.first_bad;
    let state = window.vector.states.iter().find(|state| state.tick == tick);
    Ok(soft.advance_to(tick)? == hash
        && state.map_or(Ok(true), |state| soft.has_fields(&state.fields))?)
}

fn spread(tick: u64, fields: &[FieldDifference]) -> Spread {
    let ulps = |field: &FieldDifference| field.expected.as_ref()?.ulps(field.actual.as_ref()?);
    Spread { tick, fields: fields.len(), ulps: fields.iter().filter_map(ulps).max() }
}
