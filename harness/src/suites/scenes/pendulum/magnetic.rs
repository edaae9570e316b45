//! An iron bob on a long string, swinging over three magnets.
//!
//! `x` and `y` are the bob's place, seen from above.

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::integrate::Phase;
use crate::suites::scenes::scalar::real;
use crate::suites::scenes::vector::Vec2;

pub(super) const MAGNETS: [[f64; 2]; 3] = [[0.0, 0.6], [-0.52, -0.3], [0.52, -0.3]];
const STRENGTH: f64 = 0.5;
/// The square of the bob's height over the magnets.
const CLEARANCE_SQUARED: f64 = 0.06;
/// Gravity over the string's length.
const RESTORING: f64 = 2.0;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Magnetic<R: Real> {
    pub phase: Phase<R>,
}

/// The level offset to a magnet, and the inverse of the distance to it.
fn toward<R: Real>([x, y]: [f64; 2], pos: Vec2<R>) -> (Vec2<R>, R) {
    let offset = Vec2::new(real(x), real(y)) - pos;
    (offset, (offset.length_squared() + real(CLEARANCE_SQUARED)).rsqrt())
}

fn acceleration<R: Real>(Phase { pos, .. }: Phase<R>) -> Vec2<R> {
    let mut pull = -pos * real(RESTORING);
    for magnet in MAGNETS {
        let (offset, nearness) = toward(magnet, pos);
        pull += offset * (nearness * nearness * nearness * real(STRENGTH));
    }
    pull
}

impl<R: Real> Magnetic<R> {
    pub fn swing(&mut self, dt: R) {
        self.phase.advance(&acceleration, dt);
    }

    pub fn energy(&self) -> R {
        let Phase { pos, vel } = self.phase;
        let mut energy =
            (vel.length_squared() + pos.length_squared() * real(RESTORING)) * real(0.5);
        for magnet in MAGNETS {
            energy -= toward(magnet, pos).1 * real(STRENGTH);
        }
        energy
    }
}
