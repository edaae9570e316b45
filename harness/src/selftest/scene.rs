//! A simulation, ours or the game's, with the chained hash of the vectors.

use samebits_vectors::{Tier, Vector};

use super::check::{Check, Stop, Subject};
use crate::golden::Simulation;
use crate::golden::run::Run;
use crate::golden::simulation::Scripted;
use crate::state::Digests;

pub fn subject<S: Simulation + Send + 'static>(state: S) -> Result<Box<dyn Subject>, String> {
    let run = Run::<dyn Digests>::new(Scripted::boxed(state, None));
    Ok(Box::new(run.map_err(|error| error.to_string())?))
}

impl Subject for Run<dyn Digests> {
    fn stride(&self) -> u64 {
        1
    }

    fn advance_to(&mut self, tick: u64) -> Result<u64, String> {
        Run::advance_to(self, tick).map_err(|error| error.to_string())
    }

    fn describe(&self, good: Option<u64>, bad: u64) -> String {
        match good {
            Some(good) => format!("the state is right at tick {good}, and wrong by tick {bad}"),
            None => format!("the state is wrong at tick {bad}"),
        }
    }
}

pub fn of_the_game<S: Simulation + Send + 'static>(
    new: impl FnOnce() -> S,
    vector: &[u8],
) -> Result<Check, String> {
    let vector = Vector::parse(vector, Tier::Long)
        .map_err(|error| format!("its vector cannot be read: {error}"))?;
    let Some(last) = vector.checkpoints.last() else {
        return Err(format!("the vector of {} has no checkpoint", vector.suite));
    };
    let end = |tier| {
        vector.states.iter().find(|state| state.tier == tier).map_or(last.tick, |state| state.tick)
    };
    let stops = vector.checkpoints.iter().map(|at| Stop { count: at.tick, hash: at.hash });
    let ends = [end(Tier::Quick), end(Tier::Standard)];
    Ok(Check::new(&vector.suite, subject(new())?, stops.collect(), ends))
}
