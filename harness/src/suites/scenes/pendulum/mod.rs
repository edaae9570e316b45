//! Five chaotic pendulums, with unit masses and rods, in metres and seconds.
//!
//! Their laws of force are chosen so that, between them, they call many different functions.

mod double;
pub(super) mod draw;
mod driven;
mod elastic;
mod integrate;
mod magnetic;
#[cfg(test)]
mod tests;
mod trolley;

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::random::Random;
use super::scalar::real;
use super::vector::Vec2;
use crate::golden::Simulation;
use double::Double;
use driven::Driven;
use elastic::Elastic;
use integrate::Phase;
use magnetic::Magnetic;
use trolley::Trolley;

const TICKS_PER_SECOND: i32 = 400;
const GRAVITY: f64 = 9.81;
/// The ticks between two readings of the energies and of the double pendulum's twin.
const READING_TICKS: u32 = 16;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Pendulum<R: Real> {
    tick: u32,
    double: Double<R>,
    trolley: Trolley<R>,
    elastic: Elastic<R>,
    magnetic: Magnetic<R>,
    driven: Driven<R>,
    /// Of the first four, which have no friction.
    energies: [R; 4],
}

fn time_step<R: Real>() -> R {
    R::ONE / R::from_i32(TICKS_PER_SECOND)
}

impl<R: Real> Pendulum<R> {
    pub(crate) fn new() -> Self {
        let mut random = Random::new(1673);
        let mut near = |start: [f64; 4]| {
            let [x, y, vel_x, vel_y] = start.map(|x| real::<R>(x) + random.within(real(0.01)));
            Phase { pos: Vec2::new(x, y), vel: Vec2::new(vel_x, vel_y) }
        };
        let mut world = Self {
            tick: 0,
            double: Double::new(near([2.0, 2.4, 0.0, 0.0])),
            trolley: Trolley::new(near([0.9, 2.2, 0.0, 0.0])),
            elastic: Elastic::new(near([0.9, 0.3, 0.0, 0.0])),
            magnetic: Magnetic { phase: near([0.8, 0.3, 0.0, 0.2]) },
            driven: Driven::new(near([1.0, 0.0, 2.0, 0.66]), real(11.0)),
            energies: [R::ZERO; 4],
        };
        world.read_energies();
        world
    }

    fn read_energies(&mut self) {
        let Self { double, trolley, elastic, magnetic, .. } = self;
        self.energies = [double.energy(), trolley.energy(), elastic.energy(), magnetic.energy()];
    }
}

impl<R: Real> Simulation for Pendulum<R> {
    type Input = ();

    fn step(&mut self, (): &()) {
        let dt = time_step();
        self.double.swing(dt);
        self.trolley.swing(dt);
        self.elastic.swing(dt);
        self.magnetic.swing(dt);
        self.driven.swing(dt);
        self.tick += 1;
        if self.tick.is_multiple_of(READING_TICKS) {
            self.double.rein_in();
            self.read_energies();
        }
    }
}
