//! The classical Runge-Kutta method, for two coordinates and their rates.

use samebits::Real;
use serde::{Deserialize, Serialize};

use crate::suites::scenes::scalar::real;
use crate::suites::scenes::vector::Vec2;

/// Each pendulum says what its two coordinates mean.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Phase<R: Real> {
    pub pos: Vec2<R>,
    pub vel: Vec2<R>,
}

impl<R: Real> Phase<R> {
    pub fn advance(&mut self, acceleration: &dyn Fn(Self) -> Vec2<R>, dt: R) {
        let half = dt * real(0.5);
        let (mut stage, mut sum) = (*self, Self { pos: Vec2::ZERO, vel: Vec2::ZERO });
        for (weight, ahead) in [(1, half), (2, half), (2, dt), (1, R::ZERO)] {
            let slope = acceleration(stage);
            sum.pos += stage.vel * R::from_i32(weight);
            sum.vel += slope * R::from_i32(weight);
            stage = Self { pos: self.pos + stage.vel * ahead, vel: self.vel + slope * ahead };
        }
        let sixth = dt / real(6.0);
        self.pos += sum.pos * sixth;
        self.vel += sum.vel * sixth;
    }
}

/// The accelerations that `force` gives under the mass matrix `[[first, shared], [shared, 1]]`.
pub(super) fn coupled<R: Real>(first: R, shared: R, force: Vec2<R>) -> Vec2<R> {
    let along_first = (force.x - shared * force.y) / (first - shared * shared);
    Vec2::new(along_first, force.y - shared * along_first)
}
