//! A pendulum under a trolley that rolls on a rail shaped like a hanging chain, `y = cosh x`.
//!
//! `x` is the trolley's abscissa, and `y` the rod's angle from straight down.

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::GRAVITY;
use super::integrate::{Phase, coupled};
use crate::suites::scenes::scalar::{real, wrap_angle};
use crate::suites::scenes::vector::Vec2;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Trolley<R: Real> {
    pub phase: Phase<R>,
    /// The rail's slope under the trolley, in radians.
    pitch: R,
    /// The abscissa at which the trolley would have all of the energy as height.
    pub reach: R,
}

fn acceleration<R: Real>(Phase { pos, vel }: Phase<R>) -> Vec2<R> {
    let (slope, height, (sin, cos)) = (pos.x.sinh(), pos.x.cosh(), pos.y.sin_cos());
    let felt_gravity = height * vel.x * vel.x + real(GRAVITY);
    let along = vel.y * vel.y * (sin - slope * cos) - (slope + slope) * felt_gravity;
    coupled(height * height * real(2.0), cos + slope * sin, Vec2::new(along, -felt_gravity * sin))
}

impl<R: Real> Trolley<R> {
    pub fn new(phase: Phase<R>) -> Self {
        Self { phase, pitch: R::ZERO, reach: R::ZERO }
    }

    pub fn swing(&mut self, dt: R) {
        self.phase.advance(&acceleration, dt);
        self.phase.pos.y = wrap_angle(self.phase.pos.y);
        self.pitch = self.phase.pos.x.sinh().atan();
        self.reach = ((self.energy() / real(GRAVITY) + R::ONE) * real(0.5)).acosh();
    }

    pub fn energy(&self) -> R {
        let Phase { pos, vel } = self.phase;
        let trolley = Vec2::new(vel.x, vel.x * pos.x.sinh());
        let rod = Vec2::from_angle(pos.y);
        let bob = trolley + rod * vel.y;
        let heights = pos.x.cosh() * real(2.0) - rod.x;
        (trolley.length_squared() + bob.length_squared()) * real(0.5) + heights * real(GRAVITY)
    }
}
