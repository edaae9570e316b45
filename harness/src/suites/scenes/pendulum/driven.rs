//! A pendulum that a crank drives against friction, air and a bearing whose oil thins as it warms.
//!
//! `x` is the rod's angle from straight down, and `y` the crank's angle in half turns.

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::GRAVITY;
use super::integrate::Phase;
use crate::suites::scenes::scalar::{real, wrap_angle};
use crate::suites::scenes::vector::Vec2;

/// The crank's radius over the length of its connecting rod.
pub(super) const CRANK_RATIO: f64 = 0.3;
/// The bearing's rise in temperature for each watt, in kelvins, once it has settled.
const THERMAL_RESISTANCE: f64 = 20.0;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Driven<R: Real> {
    pub phase: Phase<R>,
    /// The drive's torque when the slider moves as fast as the crank pin.
    pub drive: R,
    /// In kelvins above the air.
    pub warmth: R,
    /// The power lost in the bearing, in decibels over a milliwatt.
    noise: R,
}

/// The slider's speed over the crank pin's. The slider drives the pendulum through a dashpot.
pub(super) fn slider_speed<R: Real>(half_turns: R) -> R {
    let sin = half_turns.sinpi();
    let rod_angle = (sin * real(CRANK_RATIO)).asin();
    sin + half_turns.cospi() * rod_angle.tan()
}

/// Coulomb friction, smoothed near rest, and oil that thins under shear by Eyring's law.
fn bearing_torque<R: Real>(spin: R, viscosity: R) -> R {
    (spin * real(5.0)).tanh() * real(0.1) + (spin * viscosity).asinh() * real(0.5)
}

/// Putnam's drag on a ball, which grows with the Reynolds number to the power of 2/3.
fn air_torque<R: Real>(spin: R) -> R {
    let root = (spin * real(100.0)).cbrt();
    spin * (R::ONE + root * root / real(6.0)) * real(0.02)
}

impl<R: Real> Driven<R> {
    pub fn new(phase: Phase<R>, drive: R) -> Self {
        Self { phase, drive, warmth: R::ZERO, noise: R::ZERO }
    }

    pub fn swing(&mut self, dt: R) {
        // It falls tenfold in 60 kelvins.
        let viscosity = (-self.warmth / real(60.0)).exp10();
        let drive = self.drive;
        let acceleration = |Phase { pos, vel }: Phase<R>| {
            let losses = bearing_torque(vel.x, viscosity) + air_torque(vel.x);
            Vec2::new(drive * slider_speed(pos.y) - pos.x.sin() * real(GRAVITY) - losses, R::ZERO)
        };
        self.phase.advance(&acceleration, dt);
        let Phase { pos, vel } = &mut self.phase;
        pos.x = wrap_angle(pos.x);
        if pos.y > R::ONE {
            pos.y -= real(2.0);
        }

        // Newton's law of cooling, solved over the tick. The swing fans the bearing.
        let power = bearing_torque(vel.x, viscosity) * vel.x;
        let settling = -(-dt * (vel.x.abs() * real(0.05) + real(0.1))).exp_m1();
        self.warmth += (power * real(THERMAL_RESISTANCE) - self.warmth) * settling;
        self.noise = (power * real(1000.0) + R::ONE).log10() * real(10.0);
    }
}
