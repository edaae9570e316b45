//! Takes a simulation from checkpoint to checkpoint, to record it or to verify it.

use samebits_vectors::__private::{Inputs, State};
use samebits_vectors::{Tier, Vector};

use super::excerpt::{self, side_by_side};
use super::ledger::{self, Ledger};
use super::names::Renamings;
use super::replay::{self, Twin, Window};
use super::run::{Run, Start};
use super::{Diagnosis, Outcome, Progress, Ticks};
use crate::error::Error;
use crate::state::diff::runs::next_checkpoint;
use crate::state::diff::{self, Options};
use crate::state::divergence::{scene_divergence, with_parts};
use crate::state::parts::Parts;
use crate::state::{Chain, Edition, Source};

/// About how much of a vector's text the inputs may take, beyond those of the quick tier.
const INPUT_BYTES: usize = 48 << 10;

pub fn record(
    start: &Start,
    ticks: Ticks,
    tier: Tier,
    edition: Edition,
    vector: &mut Vector,
    progress: Progress,
) -> Result<(), Error> {
    let (mut ledger, mut tick) = (Ledger::start(start, edition)?, 0);
    vector.checkpoints.push(ledger.advance_to(tick)?.at(tick));
    for part in tier.and_shorter() {
        while tick < ticks.of(part) {
            tick = next_checkpoint(tick).min(ticks.of(part));
            vector.checkpoints.push(ledger.advance_to(tick)?.at(tick));
            progress(tick, ticks.of(tier));
        }
        vector.states.push(excerpt::state(part, &ledger.run.frame()?, ledger.take(), edition));
    }
    ledger.run.source.finish()?;
    if edition != Edition::First {
        vector.inputs = inputs(&*ledger.run.source, ticks.of(Tier::Quick), tick);
    }
    Ok(())
}

/// What the self-test needs to play a script that it was not given. Default inputs need nothing.
fn inputs(source: &dyn Source, least: u64, most: u64) -> Vec<Inputs> {
    let (mut inputs, mut bytes, mut are_default) = (Vec::<Inputs>::new(), 0, true);
    for tick in (1..=most).take_while(|_| source.is_scripted()) {
        let Some((packed, is_default)) = source.input(tick) else {
            // The self-test refuses this, where it would otherwise fail a sound machine.
            inputs.push(Inputs { packed: vec![0], ticks: 1 });
            return inputs;
        };
        are_default &= is_default;
        match inputs.last_mut() {
            Some(last) if last.packed == packed => last.ticks += 1,
            _ if bytes > INPUT_BYTES && tick > least => break,
            _ => {
                bytes += 2 * packed.len() + 2;
                inputs.push(Inputs { packed, ticks: 1 });
            }
        }
    }
    if are_default { Vec::new() } else { inputs }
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
    let edition = Edition::of(expected);
    let (mut run, mut digest) = (Run::start(start, edition)?, 0);
    let (mut last_good, mut first_bad, mut wrong_state) = (None, None, None);
    let mut renamings = Renamings::default();
    let mut compare = || {
        for &checkpoint in expected.checkpoints.iter().filter(|it| it.tick <= end) {
            let tick = checkpoint.tick;
            let chain = run.advance_to(tick)?;
            let is_met = chain.meets(checkpoint);
            renamings.are_hashed |= is_met && chain.shapes != checkpoint.shapes;
            let is_proved = is_met && run.source.hashes_by_name();
            let state = states.iter().find(|state| state.tick == tick);
            if let Some(state) = state.filter(|_| wrong_state.is_none() && !is_proved) {
                let [stored, frame] = side_by_side(state, run.frame()?);
                let found = || diff::compare(&stored, &frame, &Options::default());
                if run.source.hashes_by_name() {
                    wrong_state = found().map(|found| (tick, Some(found)));
                } else if stored != frame
                    && !(is_met && renamings.explain(&stored, &frame, edition))
                {
                    wrong_state = Some((tick, found()));
                }
            }
            if !is_met || wrong_state.is_some() {
                first_bad.get_or_insert((checkpoint, chain));
            } else if first_bad.is_none() {
                last_good = Some(checkpoint);
            }
            digest = chain.whole();
            progress(tick, end.max(1));
        }
        run.source.finish()
    };
    // A program that diverged and then failed has still diverged.
    let is_whole = match compare() {
        Err(Error::Stopped(_)) if first_bad.is_some() => false,
        other => other.map(|()| true)?,
    };
    drop(run);

    let Some((first_bad, wrong_hash)) = first_bad else {
        let divergence = renamings.into_divergence();
        let diagnosis = divergence.as_ref().map(|_| Diagnosis::Renamed);
        return Ok(Outcome::new(digest, divergence, diagnosis));
    };
    let last_good_tick = last_good.map(|good| good.tick);
    let rough = scene_divergence(last_good_tick, first_bad.tick, wrong_state, Vec::new());
    // Soft is tens of times slower, so this much of it costs a few times the standard tier.
    let span = (ticks.of(Tier::Standard) / 8).max(64);
    let window = Window { last_good, first_bad, vector: expected, end, span };
    let diagnosis = match twin.map(|twin| replay::explain(start, twin, &window)).transpose()? {
        Some(Ok(exact)) => return Ok(Outcome::new(digest, Some(exact), None)),
        Some(Err(diagnosis)) => Some(diagnosis),
        None => None,
    };
    // Without a twin, this is also the test of whether the run repeats.
    let runs_again = is_whole && (twin.is_none() || ledger::parts_of(expected).next().is_some());
    let (repeats, parts) = match runs_again.then(|| again(start, &window)) {
        None => (true, None),
        Some(Err(Error::Stopped(_))) => (false, None),
        Some(again) => again.map(|(chain, parts)| (chain == wrong_hash, parts))?,
    };
    let diagnosis = diagnosis.or((!repeats).then_some(Diagnosis::NotRepeatable));
    // The parts of another run than the one that failed would mislead.
    let is_excerpt = states.iter().any(|state| state.is_excerpt);
    let unnamed = is_excerpt.then(|| Parts { is_excerpt, ..Parts::default() });
    let divergence = with_parts(rough, parts.filter(|_| repeats).or(unnamed));
    Ok(Outcome::new(digest, Some(divergence), diagnosis))
}

/// Runs to the first bad checkpoint again, and gives the hashes there and the parts that differ.
/// If parts have only come or gone by then, it goes on, to show whether the others change later.
fn again(start: &Start, window: &Window) -> Result<(Chain, Option<Parts>), Error> {
    let Window { vector, first_bad, end, .. } = *window;
    let (mut ledger, mut noted) = (Ledger::start(start, Edition::of(vector))?, Vec::new());
    let mut ticks = vector.checkpoints.iter().map(|it| it.tick).filter(|&tick| tick <= end);
    for tick in ticks.by_ref().take_while(|&tick| tick < first_bad.tick) {
        ledger.advance_to(tick)?;
    }
    let chain = ledger.advance_to(first_bad.tick)?;
    loop {
        noted.extend(ledger.take());
        let parts = ledger::compare(vector, noted.iter());
        let is_open = parts.as_ref().is_some_and(|it| it.changed.is_empty());
        match ticks.next().filter(|_| is_open) {
            Some(tick) => ledger.advance_to(tick)?,
            None => return Ok((chain, parts)),
        };
    }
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

#[cfg(test)]
mod tests {
    use samebits_vectors::Value;

    use super::*;
    use crate::golden::run::Load;
    use crate::state::{Digest, Digests, Divergence, Frame};

    /// As a program or a dump is: it has only named fields, and can be neither saved nor copied.
    struct Printed {
        tick: u64,
        loses_a_ship_at: u64,
    }

    impl Digests for Printed {
        fn step(&mut self, tick: u64) -> Result<(), Error> {
            self.tick = tick;
            Ok(())
        }

        fn digest(&self, edition: Edition) -> Result<Digest, Error> {
            Digest::of(&format!("{:?}", self.frame(self.tick, edition)?), edition)
        }
    }

    impl Source for Printed {
        fn frame(&self, tick: u64, _: Edition) -> Result<Frame, Error> {
            let ships = (0..5).filter(|&ship| ship != 1 || tick < self.loses_a_ship_at);
            let field = |(place, ship): (usize, u64)| {
                (format!("ships[{place}].x"), Value::Integer((1000 * ship + tick).into()))
            };
            Ok(Frame::from_fields(tick, ships.enumerate().map(field)))
        }
    }

    fn printed(loses_a_ship_at: u64) -> Start {
        Box::new(move || Ok(Box::new(Printed { tick: 0, loses_a_ship_at })))
    }

    #[test]
    fn a_stream_of_frames_is_verified_and_only_its_lost_element_is_blamed() {
        let (ticks, sound, mut vector) =
            (Ticks::new(5, 90, 90), printed(999), Vector::new("ships"));
        record(&sound, ticks, Tier::Standard, Edition::Second, &mut vector, &mut |_, _| {})
            .unwrap();
        let load: Load = Box::new(|_| None);
        let place = |start, twin| {
            let outcome = verify(&start, twin, ticks, Tier::Standard, &vector, &mut |_, _| {});
            outcome.unwrap().divergence.map(|divergence| match divergence {
                Divergence::Scene { tick, fields, .. } => {
                    (tick, fields.into_iter().map(|field| field.path).collect::<Vec<_>>())
                }
                other => panic!("{other}"),
            })
        };
        assert_eq!(place(printed(999), None), None);
        assert_eq!(place(printed(42), None), Some((44, vec!["ships[1].x".into()])));
        let twin = Twin { start: &sound, load: &load };
        assert_eq!(place(printed(42), Some(twin)), Some((42, vec!["ships[1].x".into()])));
    }
}
