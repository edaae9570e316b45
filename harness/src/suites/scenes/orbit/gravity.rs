//! Newtonian gravity between point masses.

use samebits::Real;
use serde::{Deserialize, Serialize};

use crate::suites::scenes::scalar::real;
use crate::suites::scenes::vector::Vec3;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Body<R: Real> {
    /// Mass times the gravitational constant.
    pub gm: R,
    pub pos: Vec3<R>,
    pub vel: Vec3<R>,
}

/// Applies the attraction of every pair for a time `dt`.
pub(super) fn kick<R: Real>(bodies: &mut [Body<R>], dt: R) {
    // Pulls are summed before they meet the velocity, which would round the faint ones away.
    let mut accelerations = vec![Vec3::ZERO; bodies.len()];
    for (i, a) in bodies.iter().enumerate() {
        for (j, b) in bodies.iter().enumerate().skip(i + 1) {
            let offset = b.pos - a.pos;
            let squared = offset.length_squared();
            let pull = offset * (squared * squared.sqrt()).recip();
            accelerations[i] += pull * b.gm;
            accelerations[j] -= pull * a.gm;
        }
    }
    for (body, acceleration) in bodies.iter_mut().zip(accelerations) {
        body.vel += acceleration * dt;
    }
}

/// The acceleration of a test particle, softened over 0.001 au so that the tick resolves a fly-by.
pub(super) fn field_at<R: Real>(pos: Vec3<R>, bodies: &[Body<R>]) -> Vec3<R> {
    let mut field = Vec3::ZERO;
    for body in bodies {
        let offset = body.pos - pos;
        let squared = offset.length_squared() + real(1e-6);
        field += offset * (body.gm / (squared * squared.sqrt()));
    }
    field
}

/// Kinetic plus potential energy, times G.
pub(super) fn energy<R: Real>(bodies: &[Body<R>]) -> R {
    let mut total = R::ZERO;
    for (i, a) in bodies.iter().enumerate() {
        total += a.gm * a.vel.length_squared() * real(0.5);
        for b in &bodies[i + 1..] {
            total -= a.gm * b.gm / (b.pos - a.pos).length();
        }
    }
    total
}
