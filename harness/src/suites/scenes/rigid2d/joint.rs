//! Revolute joints: two bodies share a point and turn freely about it.

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::BAUMGARTE;
use super::body::{Arms, Body, Solid};
use crate::suites::scenes::scalar::real;
use crate::suites::scenes::vector::Vec2;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Joint<R: Real> {
    a: u16,
    b: u16,
    /// The shared point in each body's frame.
    anchor_a: Vec2<R>,
    anchor_b: Vec2<R>,
    /// Accumulated by the solver, and kept to warm-start the next tick.
    pub impulse: Vec2<R>,
}

/// A joint during one tick.
pub(super) struct Pivot<R: Real> {
    pub arms: Arms<R>,
    /// The rows of the effective mass matrix.
    mass: [Vec2<R>; 2],
    /// The relative velocity that draws the anchors back together.
    correction: Vec2<R>,
}

impl<R: Real> Joint<R> {
    /// Pins body `a` to the later body `b` at a point of the world.
    pub fn pin(bodies: &[Body<R>], a: usize, b: usize, point: Vec2<R>) -> Self {
        let anchor = |body: &Body<R>| (point - body.pos).unrotated(Vec2::from_angle(body.angle));
        let (anchor_a, anchor_b) = (anchor(&bodies[a]), anchor(&bodies[b]));
        Self { a: a as u16, b: b as u16, anchor_a, anchor_b, impulse: Vec2::ZERO }
    }

    #[inline]
    pub fn bodies(&self) -> (usize, usize) {
        (self.a.into(), self.b.into())
    }

    /// How far the anchors have drifted apart.
    pub fn gap(&self, solids: &[Solid<R>]) -> Vec2<R> {
        let (a, b) = self.bodies();
        solids[b].to_world(self.anchor_b) - solids[a].to_world(self.anchor_a)
    }

    pub fn prepare(&self, solids: &[Solid<R>], dt: R) -> Pivot<R> {
        let (a, b) = self.bodies();
        let from_a = self.anchor_a.rotated(solids[a].rotation);
        let from_b = self.anchor_b.rotated(solids[b].rotation);
        let arms = Arms { a, b, from_a, from_b };
        let to_x = arms.response(solids, Vec2::new(R::ONE, R::ZERO));
        let to_y = arms.response(solids, Vec2::new(R::ZERO, R::ONE));
        let inverse_determinant = to_x.cross(to_y).recip();
        Pivot {
            arms,
            mass: [-to_y.perp() * inverse_determinant, to_x.perp() * inverse_determinant],
            correction: -self.gap(solids) * (real::<R>(BAUMGARTE) / dt),
        }
    }
}

impl<R: Real> Pivot<R> {
    /// Solves both axes at once, and returns the impulse it applied.
    #[inline]
    pub fn solve(&self, solids: &mut [Solid<R>]) -> Vec2<R> {
        let change = self.correction - self.arms.relative_velocity(solids);
        let impulse = Vec2::new(self.mass[0].dot(change), self.mass[1].dot(change));
        self.arms.push(solids, impulse);
        impulse
    }
}
