//! A double pendulum, and a twin beside it that measures how fast the two part.
//!
//! `x` and `y` are the upper and the lower rod's angles from straight down.

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::GRAVITY;
use super::integrate::{Phase, coupled};
use crate::suites::scenes::scalar::{real, wrap_angle};
use crate::suites::scenes::vector::Vec2;

/// The twin is kept about 2 to this power away.
const TWIN_DISTANCE_LOG2: f64 = -8.0;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Double<R: Real> {
    pub phase: Phase<R>,
    twin: Phase<R>,
    /// How often the distance between the two has doubled. Over time, this is Lyapunov's exponent.
    pub doublings: R,
}

fn acceleration<R: Real>(Phase { pos, vel }: Phase<R>) -> Vec2<R> {
    let ((sin, cos), gravity) = ((pos.x - pos.y).sin_cos(), real::<R>(GRAVITY));
    let upper = -vel.y * vel.y * sin - (gravity + gravity) * pos.x.sin();
    let lower = vel.x * vel.x * sin - gravity * pos.y.sin();
    coupled(real(2.0), cos, Vec2::new(upper, lower))
}

fn wrapped<R: Real>(angles: Vec2<R>) -> Vec2<R> {
    Vec2::new(wrap_angle(angles.x), wrap_angle(angles.y))
}

impl<R: Real> Double<R> {
    pub fn new(phase: Phase<R>) -> Self {
        let aside = Vec2::new(real::<R>(TWIN_DISTANCE_LOG2).exp2(), R::ZERO);
        Self { phase, twin: Phase { pos: phase.pos + aside, ..phase }, doublings: R::ZERO }
    }

    pub fn swing(&mut self, dt: R) {
        for phase in [&mut self.phase, &mut self.twin] {
            phase.advance(&acceleration, dt);
            phase.pos = wrapped(phase.pos);
        }
    }

    /// Benettin's method: notes how far the twin has strayed, and draws it back.
    pub fn rein_in(&mut self) {
        let (pos, vel) = (wrapped(self.twin.pos - self.phase.pos), self.twin.vel - self.phase.vel);
        let doublings = pos.length().hypot(vel.length()).log2() - real(TWIN_DISTANCE_LOG2);
        let shrink = (-doublings).exp2();
        self.twin =
            Phase { pos: self.phase.pos + pos * shrink, vel: self.phase.vel + vel * shrink };
        self.doublings += doublings;
    }

    pub fn energy(&self) -> R {
        let Phase { pos, vel } = self.phase;
        let coupling = vel.x * vel.y * (pos.x - pos.y).cos();
        let depth = pos.x.cos() * real(2.0) + pos.y.cos();
        vel.x * vel.x + vel.y * vel.y * real(0.5) + coupling - depth * real(GRAVITY)
    }
}
