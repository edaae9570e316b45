//! The solar system and a few ion-driven ships, in astronomical units and days.

pub(super) mod draw;
mod gravity;
mod kepler;
mod ship;
mod solar_system;
#[cfg(test)]
mod tests;

use samebits::Real;
use serde::{Deserialize, Serialize};

use crate::golden::Simulation;
use gravity::Body;
use kepler::Elements;
use ship::Ship;

const TICKS_PER_DAY: u32 = 48;

fn time_step<R: Real>() -> R {
    R::ONE / R::from_i32(TICKS_PER_DAY as i32)
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Orbit<R: Real> {
    tick: u32,
    /// The Sun, the planets outwards, then the Moon.
    bodies: Vec<Body<R>>,
    ships: Vec<Ship<R>>,
    /// Each planet's osculating orbit about the Sun. One is refreshed each tick.
    almanac: Vec<Elements<R>>,
    /// Total energy of the bodies times G, refreshed daily.
    energy: R,
}

impl<R: Real> Orbit<R> {
    pub(crate) fn new() -> Self {
        let almanac = solar_system::planet_orbits();
        let bodies = solar_system::bodies(&almanac);
        let ships = solar_system::ships(&bodies[0]);
        Self { tick: 0, energy: gravity::energy(&bodies), bodies, ships, almanac }
    }

    /// Drift, kick, drift: second order and symplectic, with one force evaluation.
    fn leapfrog(&mut self) {
        let dt = time_step::<R>();
        let half = dt / R::from_i32(2);
        self.drift(half);
        gravity::kick(&mut self.bodies, dt);
        for ship in &mut self.ships {
            let engine = ship.run_engine(&self.bodies[0], dt);
            ship.vel += (gravity::field_at(ship.pos, &self.bodies) + engine) * dt;
        }
        self.drift(half);
    }

    fn drift(&mut self, dt: R) {
        for body in &mut self.bodies {
            body.pos += body.vel * dt;
        }
        for ship in &mut self.ships {
            ship.pos += ship.vel * dt;
        }
    }

    fn survey(&mut self) {
        let index = self.tick as usize % self.almanac.len();
        let (sun, planet) = (&self.bodies[0], &self.bodies[index + 1]);
        self.almanac[index] =
            Elements::from_state(planet.pos - sun.pos, planet.vel - sun.vel, sun.gm + planet.gm);
        if self.tick.is_multiple_of(TICKS_PER_DAY) {
            self.energy = gravity::energy(&self.bodies);
        }
    }
}

impl<R: Real> Simulation for Orbit<R> {
    type Input = ();

    fn step(&mut self, (): &()) {
        // The ships take turns at the navigation computer.
        if let Some(turn) = (self.tick as usize).checked_rem(self.ships.len()) {
            self.ships[turn].navigate(&self.bodies[0]);
        }
        self.leapfrog();
        self.tick += 1;
        self.survey();
    }
}
