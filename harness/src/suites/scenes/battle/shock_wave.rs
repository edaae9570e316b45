//! The expanding fronts of explosions, which shove and damage ships of either fleet.

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::ship::Ship;
use super::time_step;
use crate::suites::scenes::scalar::{gaussian, real};
use crate::suites::scenes::vector::Vec2;

/// The width of the front's bell-shaped pressure profile.
const THICKNESS: f64 = 5.0;
/// A wave has died out at this radius.
const REACH: f64 = 250.0;
/// Pressure below this pushes a ship but does it no harm.
const HARMLESS_PRESSURE: f64 = 30.0;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct ShockWave<R: Real> {
    pub centre: Vec2<R>,
    pub radius: R,
    /// The pressure at the crest.
    peak: R,
}

impl<R: Real> ShockWave<R> {
    pub fn new(centre: Vec2<R>, peak: R) -> Self {
        Self { centre, radius: real(10.0), peak }
    }

    /// Returns whether the wave lives on. The stronger it is, the more it outruns sound.
    pub fn expand(&mut self) -> bool {
        let speed = (R::ONE + self.peak / real(500.0)).sqrt() * real(340.0);
        let radius = self.radius + speed * time_step();
        self.peak *= (self.radius / radius).powf(real(0.75));
        self.radius = radius;
        radius < real(REACH)
    }
}

/// Applies every wave's pressure to a ship for one tick.
pub(super) fn buffet<R: Real>(ship: &mut Ship<R>, waves: &[ShockWave<R>]) {
    let dt = time_step::<R>();
    ship.pressure = R::ZERO;
    for wave in waves {
        let offset = ship.pos - wave.centre;
        let pressure = wave.peak * gaussian(offset.length() - wave.radius, real(THICKNESS));
        ship.pressure += pressure;
        // Area over mass falls as the ship grows.
        ship.vel += offset.direction() * (pressure * real(20.0) / ship.radius() * dt);
    }
    if ship.pressure > real(HARMLESS_PRESSURE) {
        ship.take_damage((ship.pressure - real(HARMLESS_PRESSURE)) * real(2.0) * dt);
    }
}
