//! A simulation, ours or the game's, with the chained hash of the vectors.

use std::sync::Arc;

use samebits_vectors::__private::Inputs;
use samebits_vectors::{Tier, Vector};

use super::check::{Check, Stop, Subject};
use crate::golden::Observable;
use crate::golden::run::Run;
use crate::golden::scripted::{Script, Scripted};
use crate::state::digest::but_for_names;
use crate::state::{Digests, Edition, pack};

pub fn subject<S: Observable + Send + 'static>(
    state: S,
    script: Script<S>,
    edition: Edition,
) -> Result<Box<dyn Subject>, String> {
    let run = Run::<dyn Digests>::new(Scripted::<S>::boxed(state, script), edition);
    Ok(Box::new(run.map_err(|error| error.to_string())?))
}

impl Subject for Run<dyn Digests> {
    fn stride(&self) -> u64 {
        1
    }

    fn advance_to(&mut self, tick: u64) -> Result<u64, String> {
        let chain = Run::advance_to(self, tick).map_err(|error| error.to_string())?;
        Ok(but_for_names(chain.at(tick)))
    }

    fn describe(&self, good: Option<u64>, bad: u64) -> String {
        match good {
            Some(good) => format!("the state is right at tick {good}, and wrong by tick {bad}"),
            None => format!("the state is wrong at tick {bad}"),
        }
    }
}

pub fn of_the_game<S: Observable + Send + 'static>(
    new: impl FnOnce() -> S,
    vector: &[u8],
) -> Result<Check, String> {
    let vector = Vector::parse(vector, Tier::Long)
        .map_err(|error| format!("its vector cannot be read: {error}"))?;
    let Some(last) = vector.checkpoints.last().filter(|last| last.tick > 0) else {
        return Err(format!("the vector of {} has no checkpoint after tick 0", vector.suite));
    };
    let end = |tier| {
        vector.states.iter().find(|state| state.tier == tier).map_or(last.tick, |state| state.tick)
    };
    let (script, scripted_ticks) = script::<S>(&vector.inputs).map_err(|cause| {
        format!("the inputs in the vector of {} are unfit: {cause}", vector.suite)
    })?;
    let checkpoints = vector.checkpoints.iter().filter(|at| at.tick <= scripted_ticks);
    let stops = checkpoints.map(|&at| Stop { count: at.tick, hash: but_for_names(at) });
    let ends = [end(Tier::Quick), end(Tier::Standard)];
    let subject = subject(new(), script, Edition::of(&vector))?;
    Ok(Check::new(&vector.suite, subject, stops.collect(), ends))
}

/// The script that a vector was recorded with, and the last tick that it reaches.
fn script<S: Observable>(inputs: &[Inputs]) -> Result<(Script<S>, u64), String> {
    let (mut runs, mut end) = (Vec::new(), 0_u64);
    for Inputs { packed, ticks } in inputs {
        pack::unpack::<S::Input>(packed)?;
        end = end.saturating_add(*ticks);
        runs.push((end, packed.clone()));
    }
    let script = move |tick| {
        let run = runs.get(runs.partition_point(|run| run.0 < tick));
        run.and_then(|run| pack::unpack(&run.1).ok()).unwrap_or_default()
    };
    Ok(if inputs.is_empty() { (None, u64::MAX) } else { (Some(Arc::new(script)), end) })
}
