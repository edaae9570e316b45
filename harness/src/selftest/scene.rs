//! A simulation, ours or the game's, with the chained hash of the vectors.
//!
//! `run::Run` would link the code that names fields and saves states into the game.

use std::hint::black_box;

use super::check::{Check, Stop, Subject};
use crate::run::link;
use crate::{Simulation, Tier, Vector};

pub struct Scene<S> {
    state: S,
    /// How many states are in the chain, which starts with tick 0.
    hashed: u64,
    chain: u64,
}

impl<S: Simulation + Send + 'static> Scene<S> {
    pub fn boxed(state: S) -> Box<dyn Subject> {
        black_box(Box::new(Self { state, hashed: 0, chain: 0 }))
    }
}

impl<S: Simulation + Send> Subject for Scene<S> {
    fn stride(&self) -> u64 {
        1
    }

    fn advance_to(&mut self, tick: u64) -> Result<u64, String> {
        while self.hashed <= tick {
            if self.hashed > 0 {
                self.state.step(&S::Input::default());
            }
            let hash = samebits::hash::of(&self.state)
                .map_err(|error| format!("cannot serialise the state: {error}"))?;
            self.chain = link(self.chain, hash);
            self.hashed += 1;
        }
        Ok(self.chain)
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
    Ok(Check::new(&vector.suite, Scene::boxed(new()), stops.collect(), ends))
}
