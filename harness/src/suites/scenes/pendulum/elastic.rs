//! A bob on a rubber cord, which bounces as it swings.
//!
//! The cord is a chain of links that each point forwards or backwards, so its tension is the
//! `atanh` of its share of the full length. `x` and `y` are the bob's place, from the hook.

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::GRAVITY;
use super::integrate::Phase;
use crate::suites::scenes::scalar::real;
use crate::suites::scenes::vector::Vec2;

/// The cord is slack up to this length, and can stretch by `GIVE` at most.
const SLACK_LENGTH: f64 = 0.7;
const GIVE: f64 = 1.5;
const TENSION_SCALE: f64 = 50.0;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Elastic<R: Real> {
    pub phase: Phase<R>,
    /// The cord's angle from straight down, to either side.
    lean: R,
}

fn strain<R: Real>(length: R) -> R {
    (length - real(SLACK_LENGTH)).max(R::ZERO) / real(GIVE)
}

fn acceleration<R: Real>(Phase { pos, .. }: Phase<R>) -> Vec2<R> {
    let tension = strain(pos.x.hypot(pos.y)).atanh() * real(TENSION_SCALE);
    -pos.direction() * tension - Vec2::new(R::ZERO, real(GRAVITY))
}

impl<R: Real> Elastic<R> {
    pub fn new(phase: Phase<R>) -> Self {
        Self { phase, lean: R::ZERO }
    }

    pub fn swing(&mut self, dt: R) {
        self.phase.advance(&acceleration, dt);
        self.lean = (-self.phase.pos.direction().y).clamp(-R::ONE, R::ONE).acos();
    }

    pub fn energy(&self) -> R {
        let Phase { pos, vel } = self.phase;
        let strain = strain(pos.x.hypot(pos.y));
        let stored = strain * strain.atanh() + (-strain * strain).ln_1p() * real(0.5);
        (vel.length_squared() * real(0.5) + pos.y * real(GRAVITY))
            + stored * real(TENSION_SCALE) * real(GIVE)
    }
}
