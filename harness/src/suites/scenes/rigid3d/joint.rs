//! Ball-and-socket joints, each with a cone that limits its swing.

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::body::{Arms, Body, Motion};
use super::rotation::Tensor;
use super::{BAUMGARTE, closing_speed};
use crate::suites::scenes::scalar::real;
use crate::suites::scenes::vector::Vec3;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Joint<R: Real> {
    a: u16,
    b: u16,
    /// The shared point in each body's frame.
    anchor_a: Vec3<R>,
    anchor_b: Vec3<R>,
    /// The widest angle between the two bodies' y axes.
    pub cone: R,
    /// Accumulated by the solver, and kept to warm-start the next tick.
    impulse: Vec3<R>,
    cone_impulse: R,
}

/// A joint during one tick.
pub(super) struct Socket<R: Real> {
    arms: Arms<R>,
    mass: Tensor<R>,
    /// The relative velocity that draws the anchors back together.
    correction: Vec3<R>,
    /// Turning `b` about this widens the swing.
    swing_axis: Vec3<R>,
    swing_inertia: R,
    fastest_swing: R,
}

impl<R: Real> Joint<R> {
    /// Joins body `a` to the later body `b` at a point of the world.
    pub fn new(bodies: &[Body<R>], a: usize, b: usize, point: Vec3<R>, cone: R) -> Self {
        let anchor = |body: &Body<R>| body.orientation.inverse().rotate(point - body.pos);
        let (anchor_a, anchor_b) = (anchor(&bodies[a]), anchor(&bodies[b]));
        let (a, b) = (a as u16, b as u16);
        Self { a, b, anchor_a, anchor_b, cone, impulse: Vec3::ZERO, cone_impulse: R::ZERO }
    }

    pub fn bodies(&self) -> (usize, usize) {
        (self.a.into(), self.b.into())
    }

    /// The lever arms, and how far the anchors have drifted apart.
    pub fn arms_and_gap(&self, bodies: &[Body<R>]) -> (Arms<R>, Vec3<R>) {
        let (a, b) = self.bodies();
        let from_a = bodies[a].orientation.rotate(self.anchor_a);
        let from_b = bodies[b].orientation.rotate(self.anchor_b);
        (Arms { a, b, from_a, from_b }, (bodies[b].pos + from_b) - (bodies[a].pos + from_a))
    }

    /// The axis and angle of the turn from `a`'s y axis to `b`'s.
    pub fn swing(&self, bodies: &[Body<R>]) -> (Vec3<R>, R) {
        let up = |body: u16| bodies[usize::from(body)].orientation.rotate(Tensor::IDENTITY.0[1]);
        let (a, b) = (up(self.a), up(self.b));
        let axis = a.cross(b);
        (axis.direction(), axis.length().atan2(a.dot(b)))
    }

    /// Also applies the last tick's impulses.
    pub fn prepare(&self, bodies: &[Body<R>], motions: &mut [Motion<R>], dt: R) -> Socket<R> {
        let (arms, gap) = self.arms_and_gap(bodies);
        let (swing_axis, swing) = self.swing(bodies);
        let give = |body: usize| motions[body].inverse_inertia.times(swing_axis).dot(swing_axis);
        let socket = Socket {
            mass: arms.response(motions).inverse(),
            correction: -gap * (real::<R>(BAUMGARTE) / dt),
            swing_axis,
            swing_inertia: (give(arms.a) + give(arms.b)).recip(),
            fastest_swing: closing_speed(self.cone - swing, dt),
            arms,
        };
        socket.arms.push(motions, self.impulse);
        socket.restrain(motions, self.cone_impulse);
        socket
    }

    pub fn solve(&mut self, socket: &Socket<R>, motions: &mut [Motion<R>]) {
        let arms = &socket.arms;
        let swing_rate = (motions[arms.b].spin - motions[arms.a].spin).dot(socket.swing_axis);
        let excess = (swing_rate - socket.fastest_swing) * socket.swing_inertia;
        let total = (self.cone_impulse + excess).max(R::ZERO);
        if total != self.cone_impulse {
            socket.restrain(motions, total - self.cone_impulse);
            self.cone_impulse = total;
        }

        let impulse = socket.mass.times(socket.correction - arms.relative_velocity(motions));
        arms.push(motions, impulse);
        self.impulse += impulse;
    }
}

impl<R: Real> Socket<R> {
    fn restrain(&self, motions: &mut [Motion<R>], impulse: R) {
        motions[self.arms.a].twist(self.swing_axis * impulse);
        motions[self.arms.b].twist(self.swing_axis * -impulse);
    }
}
