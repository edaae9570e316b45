//! Boxes, circles and jointed chains in a turning drum, in metres, kilograms and seconds.

mod body;
mod collide;
mod contact;
pub(super) mod draw;
mod joint;
#[cfg(test)]
mod tests;
mod tumbler;

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::scalar::{gaussian, real};
use crate::golden::Simulation;
use body::{Body, Kind, Solid};
use contact::{CachedImpulse, Contact};
use joint::Joint;

const TICKS_PER_SECOND: i32 = 60;
const SOLVER_ITERATIONS: u32 = 8;
const GRAVITY: f64 = 9.81;
/// The rate at which air slows motion and spin, per second.
const AIR_DRAG: f64 = 0.05;
/// The share of a constraint's position error that is corrected each tick.
const BAUMGARTE: f64 = 0.2;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Rigid2d<R: Real> {
    /// The drum comes first.
    bodies: Vec<Body<R>>,
    joints: Vec<Joint<R>>,
    /// The last tick's contact impulses, sorted by key, which warm-start the solver.
    contacts: Vec<CachedImpulse<R>>,
    /// The upward force at the centre of the air jet.
    jet_force: R,
    /// Of everything in the drum, after the last tick.
    kinetic_energy: R,
}

impl<R: Real> Rigid2d<R> {
    pub(crate) fn new() -> Self {
        tumbler::build()
    }

    /// A narrow upward jet sweeps from side to side as the drum turns.
    fn blow(&mut self) {
        let jet_x = self.bodies[0].angle.cos() * real(-3.0);
        for body in &mut self.bodies[1..] {
            body.lift = self.jet_force * gaussian(body.pos.x - jet_x, real(0.25));
        }
    }

    fn accelerate(&mut self, dt: R) -> Vec<Solid<R>> {
        let materials = Kind::ALL.map(Kind::material::<R>);
        let damping = (-dt * real(AIR_DRAG)).exp();
        let accelerate = |body: &Body<R>| {
            let mut solid = Solid::new(body, materials[body.kind as usize]);
            if body.kind != Kind::Drum {
                solid.vel.y += (body.lift * solid.material.inverse_mass - real(GRAVITY)) * dt;
                solid.vel = solid.vel * damping;
                solid.spin *= damping;
            }
            solid
        };
        self.bodies.iter().map(accelerate).collect()
    }

    /// Sequential impulses: each constraint in turn corrects the velocities of its two bodies.
    fn solve(&mut self, solids: &mut [Solid<R>], dt: R) {
        let mut contacts = contact::find(solids, &self.joints, &self.contacts, dt);
        let pivots: Vec<_> = self.joints.iter().map(|joint| joint.prepare(solids, dt)).collect();
        for (joint, pivot) in self.joints.iter().zip(&pivots) {
            pivot.arms.push(solids, joint.impulse);
        }
        for contact in &contacts {
            contact.warm_start(solids);
        }
        for _ in 0..SOLVER_ITERATIONS {
            for contact in &mut contacts {
                contact.solve(solids);
            }
            for (joint, pivot) in self.joints.iter_mut().zip(&pivots) {
                joint.impulse += pivot.solve(solids);
            }
        }
        self.contacts.clear();
        self.contacts.extend(contacts.iter().filter_map(Contact::impulse_to_keep));
        self.contacts.sort_by_key(|impulse| impulse.key);
    }
}

impl<R: Real> Simulation for Rigid2d<R> {
    type Input = ();

    fn step(&mut self, (): &()) {
        let dt = R::ONE / R::from_i32(TICKS_PER_SECOND);
        self.blow();
        let mut solids = self.accelerate(dt);
        self.solve(&mut solids, dt);
        self.kinetic_energy = body::kinetic_energy(&solids[1..]);
        for (body, solid) in self.bodies.iter_mut().zip(&solids) {
            body.advance(solid, dt);
        }
    }
}
