//! The game under test.

use super::dice;
use crate::golden::Simulation;

/// All that decides the plain run.
pub struct Game<'a, S: Simulation> {
    pub start: Box<dyn Fn() -> S + 'a>,
    pub inputs: Box<dyn Fn(u64, u64) -> S::Input + 'a>,
    pub ticks: u64,
    pub seed: u64,
}

impl<S: Simulation> Game<'_, S> {
    /// The input that leads to `tick`.
    pub fn input(&self, tick: u64) -> S::Input {
        (self.inputs)(tick, dice::roll(self.seed, tick))
    }
}
