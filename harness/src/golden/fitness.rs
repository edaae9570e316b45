//! Whether a vector would prove anything, and could ever pass.

use std::collections::HashSet;

use samebits_vectors::{Tier, Value, Vector};

use super::Suite;
use super::replay::{self, Window};
use crate::backend::Backend;
use crate::error::Error;
use crate::state::diff::values::{is_nan, size_of_float};
use crate::state::{Divergence, Edition, Frame};

/// Two maps of two entries have one order half of the time.
const PAIRS_OF_RUNS: usize = 8;

/// Why `vector`, which was just recorded, must not be kept.
pub fn objection(
    suite: &Suite,
    backend: Backend,
    vector: &Vector,
) -> Result<Option<String>, Error> {
    if let Some(emptiness) = emptiness(suite, backend, vector)? {
        return Ok(Some(format!("{emptiness}, so its vector would pass on any machine")));
    }
    // The built-in suites are known to repeat, and their long tier takes minutes on soft.
    let tier = if Edition::of(vector) == Edition::First { Tier::Quick } else { Tier::Long };
    let Some(rough) = suite.verify(backend, tier, vector, &mut |_, _| {})?.divergence else {
        return Ok(None);
    };
    Ok(Some(format!(
        "two runs on this machine differ, so no vector could hold; look for hash-map order, \
         threads, clocks, or state outside the simulation\n{}",
        narrowed(suite, backend, vector, &rough)?.unwrap_or(rough)
    )))
}

fn emptiness(suite: &Suite, backend: Backend, vector: &Vector) -> Result<Option<String>, Error> {
    let Some(last) = vector.states.last() else { return Ok(None) };
    let (mut run, _choice) = suite.run(backend)?;
    let mut ticks = 1..=last.tick;
    while let Some(tick) = run.source.is_between_states().then(|| ticks.next()).flatten() {
        run.advance_to(tick)?;
    }
    let (start, first) = (run.frame()?, run.source.digest(Edition::Second)?);
    // A program may print its result alone.
    let Some(second) = ticks.next() else {
        let is_empty = start.fields().all(|(_, value)| is_nan(value));
        return Ok(is_empty.then(|| "its only state has no field, or none but NaN".into()));
    };
    run.advance_to(second)?;
    let after_one = run.frame()?;
    while run.source.is_between_states() || run.source.digest(Edition::Second)? == first {
        let Some(tick) = ticks.next() else {
            let is_empty = start.fields().all(|(_, value)| *value == Value::Word("()".into()));
            let what = if is_empty { "has no serialised field" } else { "never changes" };
            return Ok(Some(format!("its state {what}")));
        };
        run.advance_to(tick)?;
    }

    let is_number = |value: &Value| size_of_float(value).is_some() && !is_nan(value);
    let numbers = |frame: &Frame| -> Vec<Value> {
        frame.fields().map(|field| field.1.clone()).filter(is_number).collect()
    };
    let constants = numbers(&after_one);
    // A NaN that was there from the start, beside constants, is a sentinel.
    let sentinels: HashSet<_> = start.fields().filter(|it| is_nan(it.1)).map(|it| it.0).collect();
    let mut lost = after_one.fields().filter(|(_, value)| is_nan(value));
    let Some((path, _)) = lost.find(|(path, _)| constants.is_empty() || !sentinels.contains(path))
    else {
        return Ok(None);
    };
    // Afresh, since a vector may hold only an excerpt of these states.
    drop(run);
    let mut run = suite.run(backend)?.0;
    for state in &vector.states {
        run.advance_to(state.tick)?;
        if numbers(&run.frame()?) != constants {
            return Ok(None);
        }
    }
    Ok(Some(format!("{path} is NaN from tick {second}, and no other float changes")))
}

/// The very tick and field at which two more runs part, if they do so where the first two did.
fn narrowed(
    suite: &Suite,
    backend: Backend,
    vector: &Vector,
    rough: &Divergence,
) -> Result<Option<Divergence>, Error> {
    let &Divergence::Scene { last_good_tick, tick: end, .. } = rough else { return Ok(None) };
    let Some(&first_bad) = vector.checkpoints.iter().find(|it| it.tick == end) else {
        return Ok(None);
    };
    let window = Window { last_good: None, first_bad, vector, end, span: 0 };
    let mut earliest: Option<(u64, Divergence)> = None;
    for _ in 0..PAIRS_OF_RUNS {
        let (mut a, _choice) = suite.run(backend)?;
        let mut b = suite.run(backend)?.0;
        let found = replay::part(&mut a, &mut b, 0, &window)?;
        if let Some((found @ Divergence::Scene { tick, .. }, _)) = found
            && Some(tick) > last_good_tick
            && earliest.as_ref().is_none_or(|known| tick < known.0)
        {
            earliest = Some((tick, found));
        }
    }
    Ok(earliest.map(|known| known.1))
}
