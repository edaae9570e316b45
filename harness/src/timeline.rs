//! Takes a simulation from checkpoint to checkpoint, to record it or to verify it.

use std::collections::BTreeMap;

use samebits_vectors::{Checkpoint, Field, State};

use crate::replay::{self, Twin, Window};
use crate::run::{Run, Start};
use crate::{
    Diagnosis, Divergence, Error, FieldDifference, Outcome, Progress, Ticks, Tier, Vector,
};

/// Every tick up to 16, then eight for each doubling: a window is at most an eighth of the run so far.
pub fn next_checkpoint(tick: u64) -> u64 {
    let gap = 1 << (tick / 8).max(1).ilog2();
    (tick / gap + 1) * gap
}

pub fn record(
    start: &Start,
    ticks: Ticks,
    tier: Tier,
    vector: &mut Vector,
    progress: Progress,
) -> Result<(), Error> {
    let (mut run, mut tick) = (Run::new(start)?, 0);
    vector.checkpoints.push(Checkpoint { tick, hash: run.advance_to(tick)? });
    for part in tier.and_shorter() {
        while tick < ticks.of(part) {
            tick = next_checkpoint(tick).min(ticks.of(part));
            vector.checkpoints.push(Checkpoint { tick, hash: run.advance_to(tick)? });
            progress(tick, ticks.of(tier));
        }
        vector.states.push(State { tier: part, tick, fields: run.fields()? });
    }
    Ok(())
}

/// Runs to the end even after a difference, so that diverging machines can compare digests.
/// With a `twin`, a difference is then narrowed to its first tick; without, it is only repeated.
pub fn verify(
    start: &Start,
    twin: Option<Twin>,
    ticks: Ticks,
    tier: Tier,
    expected: &Vector,
    progress: Progress,
) -> Result<Outcome, Error> {
    let states: Vec<&State> =
        tier.and_shorter().map(|part| state_of(expected, part, ticks)).collect::<Result<_, _>>()?;
    let end = ticks.of(tier);
    let (mut run, mut digest) = (Run::new(start)?, 0);
    let (mut last_good_tick, mut first_bad) = (None, None);
    let mut last_good = run.duplicate();
    let (mut state_tick, mut fields) = (None, Vec::new());

    for &Checkpoint { tick, hash } in expected.checkpoints.iter().filter(|c| c.tick <= end) {
        digest = run.advance_to(tick)?;
        for state in states.iter().filter(|state| state.tick == tick) {
            if state_tick.is_none() && !run.has_fields(&state.fields)? {
                state_tick = Some(tick);
                fields = differences(&state.fields, &run.fields()?);
            }
        }
        if digest != hash || state_tick.is_some() {
            first_bad.get_or_insert((Checkpoint { tick, hash }, digest));
        } else if first_bad.is_none() {
            last_good = run.duplicate();
            last_good_tick = Some(tick);
        }
        progress(tick, end);
    }

    let Some((first_bad, wrong_hash)) = first_bad else {
        return Ok(Outcome { digest, divergence: None, diagnosis: None });
    };
    let (tick, growth) = (first_bad.tick, Vec::new());
    let rough = Divergence::Scene { last_good_tick, tick, state_tick, fields, growth };
    // Soft is tens of times slower, so this much of it costs a few times the standard tier.
    let span = (ticks.of(Tier::Standard) / 8).max(64);
    let window = Window { from: last_good, first_bad, vector: expected, end, span };
    let (divergence, diagnosis) =
        match twin.map(|twin| replay::explain(window, twin)).transpose()? {
            Some(Ok(exact)) => (exact, None),
            Some(Err(diagnosis)) => (rough, Some(diagnosis)),
            None => {
                let repeats = Run::new(start)?.advance_to(tick)? == wrong_hash;
                (rough, (!repeats).then_some(Diagnosis::NotRepeatable))
            }
        };
    Ok(Outcome { digest, divergence: Some(divergence), diagnosis })
}

/// The vector's state for `tier`, provided that the run will stop there to compare it.
fn state_of(vector: &Vector, tier: Tier, ticks: Ticks) -> Result<&State, Error> {
    let end = ticks.of(tier);
    let cause = match vector.states.iter().find(|state| state.tier == tier) {
        None => format!("the vector has no {tier} tier"),
        Some(state) if state.tick != end => {
            format!("the vector's {tier} tier has {} ticks, and the suite's has {end}", state.tick)
        }
        Some(state) if vector.checkpoints.iter().any(|c| c.tick == end) => return Ok(state),
        Some(_) => format!("the vector has no checkpoint at tick {end}"),
    };
    Err(Error::UnfitVector(cause))
}

/// Pairs fields by path, so that a vanished entity does not shift the blame onto later fields.
pub fn differences(expected: &[Field], actual: &[Field]) -> Vec<FieldDifference> {
    let mut unpaired: BTreeMap<_, _> =
        actual.iter().map(|field| (&field.path, &field.value)).collect();
    let mut differences = Vec::new();
    for Field { path, value } in expected {
        let actual = unpaired.remove(path).cloned();
        if actual.as_ref() != Some(value) {
            let expected = Some(value.clone());
            differences.push(FieldDifference { path: path.clone(), expected, actual });
        }
    }
    let added = actual.iter().filter(|field| unpaired.contains_key(&field.path));
    differences.extend(added.map(|Field { path, value }| FieldDifference {
        path: path.clone(),
        expected: None,
        actual: Some(value.clone()),
    }));
    differences
}
