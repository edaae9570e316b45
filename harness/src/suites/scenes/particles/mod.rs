//! A plane fluid that sloshes in a rocking tank, in metres and seconds, seen from the tank.

pub(super) mod draw;
mod fluid;
mod grid;
mod parallel;
#[cfg(test)]
mod tests;

use std::hint::black_box;

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::random::Random;
use super::scalar::{real, wrap_angle};
use super::vector::Vec2;
use crate::golden::Simulation;
use fluid::Survey;
use grid::Grid;

const TICKS_PER_SECOND: i32 = 400;
/// Particles in one piece of work. It is fixed, so that no sum depends on the number of threads.
const BATCH: usize = 32;
/// The block of fluid at the start.
const COLUMNS: i32 = 24;
const ROWS: i32 = 24;
/// The distance between particles at rest.
const SPACING: f64 = 0.05;
/// The distance within which particles feel each other.
const RADIUS: f64 = 0.11;
const TANK_WIDTH: f64 = 2.2;
const TANK_HEIGHT: f64 = 1.7;
const GRAVITY: f64 = 9.81;
/// A wall's push for each metre that a particle is beyond it, over the particle's mass.
const WALL_STIFFNESS: f64 = 40_000.0;
/// In radians a second: close to the slowest sloshing mode.
const ROCKING_RATE: f64 = 3.0;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(bound = "")]
struct Particle<R: Real> {
    pos: Vec2<R>,
    vel: Vec2<R>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Particles<R: Real> {
    particles: Vec<Particle<R>>,
    /// The greatest angle by which gravity leans, and where it is in its swing.
    rocking: R,
    phase: R,
    /// For unit masses, after the last tick. A sum over all the batches.
    kinetic_energy: R,
}

impl<R: Real> Particles<R> {
    /// A dam has just broken, and the block of fluid is hitting the floor.
    pub(crate) fn new() -> Self {
        let mut random = Random::new(1977);
        let mut particles = Vec::new();
        for index in 0..COLUMNS * ROWS {
            let place = Vec2::new(R::from_i32(index % COLUMNS), R::from_i32(index / COLUMNS));
            let mut scatter =
                |limit| Vec2::new(random.within(real(limit)), random.within(real(limit)));
            let pos = place * real(SPACING) + scatter(0.002);
            particles.push(Particle { pos, vel: scatter(0.1) + Vec2::new(real(0.5), real(-0.5)) });
        }
        Self { particles, rocking: real(black_box(0.2)), phase: R::ZERO, kinetic_energy: R::ZERO }
    }

    fn survey(&self) -> Vec<Survey<R>> {
        let grid = Grid::new(&self.particles);
        parallel::map(self.particles.len().div_ceil(BATCH), &|batch| {
            let end = self.particles.len().min((batch + 1) * BATCH);
            fluid::survey(&self.particles[batch * BATCH..end], &grid)
        })
    }

    /// One batch after a step of semi-implicit Euler, and its kinetic energy.
    fn moved(
        &self,
        batch: usize,
        surveys: &[Survey<R>],
        gravity: Vec2<R>,
    ) -> (Vec<Particle<R>>, R) {
        let (mut moved, mut doubled_energy) = (Vec::with_capacity(BATCH), R::ZERO);
        for index in batch * BATCH..self.particles.len().min((batch + 1) * BATCH) {
            let Particle { pos, vel } = self.particles[index];
            let push = fluid::acceleration(index, &self.particles, surveys);
            let vel = vel + (push + wall_push(pos) + gravity) * time_step();
            doubled_energy += vel.length_squared();
            moved.push(Particle { pos: pos + vel * time_step(), vel });
        }
        (moved, doubled_energy * real(0.5))
    }
}

fn time_step<R: Real>() -> R {
    R::ONE / R::from_i32(TICKS_PER_SECOND)
}

fn wall_push<R: Real>(pos: Vec2<R>) -> Vec2<R> {
    let back = |x: R, size: f64| x.clamp(R::ZERO, real(size)) - x;
    Vec2::new(back(pos.x, TANK_WIDTH), back(pos.y, TANK_HEIGHT)) * real(WALL_STIFFNESS)
}

impl<R: Real> Simulation for Particles<R> {
    type Input = ();

    fn step(&mut self, (): &()) {
        self.phase = wrap_angle(self.phase + time_step::<R>() * real(ROCKING_RATE));
        let gravity =
            Vec2::from_angle(self.rocking * self.phase.sin()).perp() * -real::<R>(GRAVITY);
        let surveys = self.survey();
        let batches = parallel::map(surveys.len(), &|batch| self.moved(batch, &surveys, gravity));
        self.particles.clear();
        self.kinetic_energy = R::ZERO;
        for (moved, energy) in &batches {
            self.particles.extend_from_slice(moved);
            self.kinetic_energy += *energy;
        }
    }
}
