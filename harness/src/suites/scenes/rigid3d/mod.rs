//! Ragdolls and jacks in a tumbling cage, in metres, kilograms and seconds, with y up.

mod body;
mod collide;
mod contact;
pub(super) mod draw;
mod joint;
mod material;
mod ragdoll;
mod rotation;
#[cfg(test)]
mod tests;

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::scalar::real;
use crate::golden::Simulation;
use body::{Body, Motion};
use contact::{CachedImpulse, Contact};
use joint::Joint;
use material::{Kind, Material};

const TICKS_PER_SECOND: i32 = 120;
const SOLVER_ITERATIONS: u32 = 8;
const GRAVITY: f64 = 9.81;
const CAGE_HALF_SIDE: f64 = 1.5;
/// The rate at which air slows spin, per second.
const SPIN_DRAG: f64 = 0.5;
/// The share of a constraint's position error that is corrected each tick.
const BAUMGARTE: f64 = 0.2;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Rigid3d<R: Real> {
    /// The cage comes first.
    bodies: Vec<Body<R>>,
    joints: Vec<Joint<R>>,
    /// The last tick's contact impulses, sorted by key, which warm-start the solver.
    contacts: Vec<CachedImpulse<R>>,
    /// Of everything in the cage, after the last tick.
    kinetic_energy: R,
}

/// How fast a gap may close: all of it in one tick. An overlap must open, but gently.
fn closing_speed<R: Real>(gap: R, dt: R) -> R {
    if gap > R::ZERO { gap / dt } else { gap * real(BAUMGARTE) / dt }
}

impl<R: Real> Rigid3d<R> {
    pub(crate) fn new() -> Self {
        ragdoll::build()
    }

    fn accelerate(&mut self, dt: R) {
        let damping = (-dt * real(SPIN_DRAG)).exp();
        for body in &mut self.bodies[1..] {
            body.vel.y -= dt * real(GRAVITY);
            body.spin = body.spin * damping;
        }
    }

    /// Sequential impulses: each constraint in turn corrects the velocities of its two bodies.
    fn solve(&mut self, materials: &[Material<R>], dt: R) {
        let mut motions = Vec::with_capacity(self.bodies.len());
        for body in &self.bodies {
            motions.push(Motion::new(body, &materials[body.kind as usize]));
        }
        let mut sockets = Vec::with_capacity(self.joints.len());
        for joint in &self.joints {
            sockets.push(joint.prepare(&self.bodies, &mut motions, dt));
        }
        let touches = collide::touches(&self.bodies, materials, &self.joints);
        let mut contacts = Vec::with_capacity(touches.len());
        for touch in touches {
            contacts.push(Contact::prepare(touch, &self.contacts, &mut motions, dt));
        }
        for _ in 0..SOLVER_ITERATIONS {
            for contact in &mut contacts {
                contact.solve(&mut motions);
            }
            for (joint, socket) in self.joints.iter_mut().zip(&sockets) {
                joint.solve(socket, &mut motions);
            }
        }
        self.contacts.clear();
        self.contacts.extend(contacts.iter().filter_map(Contact::impulse_to_keep));
        for (body, motion) in self.bodies.iter_mut().zip(&motions) {
            (body.vel, body.spin) = (motion.vel, motion.spin);
        }
    }

    /// All of a tick but gravity and drag.
    fn coast(&mut self, dt: R) {
        let materials = Kind::ALL.map(Kind::material::<R>);
        self.solve(&materials, dt);
        self.kinetic_energy = R::ZERO;
        for body in &mut self.bodies {
            let material = &materials[body.kind as usize];
            body.advance(material, dt);
            if body.kind != Kind::Cage {
                self.kinetic_energy += body.kinetic_energy(material);
            }
        }
    }
}

impl<R: Real> Simulation for Rigid3d<R> {
    type Input = ();

    fn step(&mut self, (): &()) {
        let dt = R::ONE / R::from_i32(TICKS_PER_SECOND);
        self.accelerate(dt);
        self.coast(dt);
    }
}
