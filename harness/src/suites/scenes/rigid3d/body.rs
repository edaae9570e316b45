//! Bodies: what is stored of them, and what the solver derives from that each tick.

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::material::{Kind, Material};
use super::rotation::{Quaternion, Tensor};
use crate::suites::scenes::scalar::real;
use crate::suites::scenes::vector::Vec3;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Body<R: Real> {
    pub kind: Kind,
    pub pos: Vec3<R>,
    pub orientation: Quaternion<R>,
    pub vel: Vec3<R>,
    /// The angular velocity, in the world's frame.
    pub spin: Vec3<R>,
}

impl<R: Real> Body<R> {
    pub fn at_rest(kind: Kind, pos: Vec3<R>, orientation: Quaternion<R>) -> Self {
        Self { kind, pos, orientation, vel: Vec3::ZERO, spin: Vec3::ZERO }
    }

    /// Free flight. The angular momentum stays fixed while the tensor turns under it, which is
    /// what makes a body precess; the turn is taken by the midpoint rule.
    pub fn advance(&mut self, material: &Material<R>, dt: R) {
        self.pos += self.vel * dt;
        let spin = self.orientation.inverse().rotate(self.spin);
        let momentum = material.inertia.times(spin);
        let spin_after =
            |turn: Quaternion<R>| material.inverse_inertia.times(turn.inverse().rotate(momentum));
        let midway = spin_after(Quaternion::from_turn(spin * (dt * real(0.5))));
        let turn = Quaternion::from_turn(midway * dt);
        self.orientation = self.orientation.after(turn);
        self.spin = self.orientation.rotate(spin_after(turn));
    }

    /// About the centre of mass, in the world's frame.
    pub fn angular_momentum(&self, material: &Material<R>) -> Vec3<R> {
        let spin = self.orientation.inverse().rotate(self.spin);
        self.orientation.rotate(material.inertia.times(spin))
    }

    pub fn kinetic_energy(&self, material: &Material<R>) -> R {
        let turning = self.spin.dot(self.angular_momentum(material));
        (self.vel.length_squared() / material.inverse_mass + turning) * real(0.5)
    }
}

/// What impulses act on during one tick, in the world's frame.
pub(super) struct Motion<R: Real> {
    pub vel: Vec3<R>,
    pub spin: Vec3<R>,
    inverse_mass: R,
    pub inverse_inertia: Tensor<R>,
}

impl<R: Real> Motion<R> {
    pub fn new(body: &Body<R>, material: &Material<R>) -> Self {
        let (to_world, to_body) = (body.orientation, body.orientation.inverse());
        let inverse_inertia = if body.kind == Kind::Cage {
            Tensor::ZERO
        } else {
            Tensor::of(&|axis| {
                to_world.rotate(material.inverse_inertia.times(to_body.rotate(axis)))
            })
        };
        Self {
            vel: body.vel,
            spin: body.spin,
            inverse_mass: material.inverse_mass,
            inverse_inertia,
        }
    }

    #[inline]
    pub fn twist(&mut self, angular_impulse: Vec3<R>) {
        self.spin += self.inverse_inertia.times(angular_impulse);
    }
}

/// Where a constraint acts: two bodies, and the lever arm from the centre of each.
pub(super) struct Arms<R: Real> {
    pub a: usize,
    pub b: usize,
    pub from_a: Vec3<R>,
    pub from_b: Vec3<R>,
}

impl<R: Real> Arms<R> {
    /// The velocity of `b`'s point as seen from `a`'s.
    pub fn relative_velocity(&self, motions: &[Motion<R>]) -> Vec3<R> {
        let (a, b) = (&motions[self.a], &motions[self.b]);
        (b.vel + b.spin.cross(self.from_b)) - (a.vel + a.spin.cross(self.from_a))
    }

    /// Gives `impulse` to `b` and its opposite to `a`.
    pub fn push(&self, motions: &mut [Motion<R>], impulse: Vec3<R>) {
        let a = &mut motions[self.a];
        a.vel -= impulse * a.inverse_mass;
        a.twist(impulse.cross(self.from_a));
        let b = &mut motions[self.b];
        b.vel += impulse * b.inverse_mass;
        b.twist(self.from_b.cross(impulse));
    }

    /// Maps an impulse to the change in relative velocity that it causes.
    pub fn response(&self, motions: &[Motion<R>]) -> Tensor<R> {
        let (a, b) = (&motions[self.a], &motions[self.b]);
        Tensor::of(&|impulse| {
            impulse * (a.inverse_mass + b.inverse_mass)
                + a.inverse_inertia.times(self.from_a.cross(impulse)).cross(self.from_a)
                + b.inverse_inertia.times(self.from_b.cross(impulse)).cross(self.from_b)
        })
    }
}
