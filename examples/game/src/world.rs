//! The game's simulation: primitive floats, with samebits's functions.

use samebits_harness::Simulation;
use serde::{Deserialize, Serialize};

const TIME_STEP: f32 = 1.0 / 60.0;

/// A puck on a driven spring.
#[derive(Clone, Serialize, Deserialize)]
pub struct World {
    time: f32,
    position: f32,
    speed: f32,
    /// Fades through the subnormals in mid-game, where flush-to-zero would change it.
    glow: f32,
}

impl World {
    pub fn new() -> Self {
        Self { time: 0.0, position: 1.0, speed: 0.0, glow: 1.0 }
    }
}

impl Simulation for World {
    type Input = ();

    fn step(&mut self, (): &()) {
        let force = samebits::cosf(self.time) - 4.0 * samebits::sinf(self.position);
        self.speed += force * TIME_STEP;
        self.position += self.speed * TIME_STEP;
        self.time += TIME_STEP;
        self.glow *= 0.85;
    }
}
