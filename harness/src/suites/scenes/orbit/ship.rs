//! Solar-electric ferries that spiral back and forth between two orbits.

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::TICKS_PER_DAY;
use super::gravity::Body;
use super::kepler::semi_major_axis;
use crate::suites::scenes::scalar::real;
use crate::suites::scenes::vector::{Vec2, Vec3};

/// In au a day: about 50 km/s.
const EXHAUST_SPEED: f64 = 0.029;
/// Thrust at 1 au over the fuelled mass, in au a day squared: about 0.4 mm/s².
const RATED_THRUST: f64 = 2e-5;
/// The engine follows its throttle with this time constant, in days: about three minutes.
const ENGINE_LAG: f64 = 0.002;
const BURN_TICKS: u32 = 6 * TICKS_PER_DAY;
/// A burn, then two days for the engine to cool.
pub(super) const CYCLE_TICKS: u32 = 8 * TICKS_PER_DAY;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Ship<R: Real> {
    pub pos: Vec3<R>,
    pub vel: Vec3<R>,
    /// As a fraction of the fuelled mass.
    pub mass: R,
    /// After cut-off this tails away through the subnormal numbers.
    pub thrust: R,
    /// The thrust's angle from the direction of flight, positive away from the Sun.
    pub pitch: R,
    /// Semi-major axes of the orbits at the two ends of this leg.
    pub origin: R,
    pub destination: R,
    /// Spent on this leg, by the rocket equation.
    pub delta_v: R,
    pub legs_flown: u32,
    /// Ticks into the duty cycle.
    pub clock: u32,
}

impl<R: Real> Ship<R> {
    /// Sets the pitch. On arrival, refuels and turns back.
    pub fn navigate(&mut self, sun: &Body<R>) {
        let (pos, vel) = (self.pos - sun.pos, self.vel - sun.vel);
        let outward = R::ONE.copysign(self.destination - self.origin);
        if (semi_major_axis(pos, vel, sun.gm) - self.destination) * outward >= R::ZERO {
            std::mem::swap(&mut self.origin, &mut self.destination);
            self.mass = R::ONE;
            self.legs_flown += 1;
        }
        // Thrust along the track changes the orbit's size; thrust against the climb keeps it round.
        let climb = pos.direction().dot(vel.direction());
        self.pitch = (-climb * real(4.0)).atan2(outward);
        self.delta_v = -self.mass.ln() * real(EXHAUST_SPEED);
    }

    /// Burns for a time `dt`, and returns the acceleration.
    pub fn run_engine(&mut self, sun: &Body<R>, dt: R) -> Vec3<R> {
        let (pos, vel) = (self.pos - sun.pos, self.vel - sun.vel);
        let throttle = if self.clock < BURN_TICKS {
            // Cold cells are more efficient, so power falls more slowly than sunlight does.
            pos.length().powf(real(-1.7)).min(real(1.5)) * real(RATED_THRUST)
        } else {
            R::ZERO
        };
        self.clock = (self.clock + 1) % CYCLE_TICKS;
        self.thrust = throttle + (self.thrust - throttle) * (-dt / real(ENGINE_LAG)).exp();
        self.mass -= self.thrust * dt / real(EXHAUST_SPEED);

        let aim = Vec2::from_angle(self.pitch) * (self.thrust / self.mass);
        vel.direction() * aim.x + pos.direction() * aim.y
    }
}
