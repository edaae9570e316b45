//! Turrets that lead their target, and the shells they fire.

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::ship::Ship;
use super::{Score, TICKS_PER_SECOND, time_step};
use crate::suites::scenes::random::Random;
use crate::suites::scenes::scalar::{real, wrap_angle};
use crate::suites::scenes::vector::Vec2;

const MUZZLE_SPEED: f64 = 900.0;
const RANGE: f64 = 450.0;
/// In radians a second.
const TRAVERSE_RATE: f64 = 2.5;
/// In radians: the most a shell strays, and the most a turret may be off its aim when it fires.
const SPREAD: f64 = 0.05;
const RELOAD_TICKS: u16 = TICKS_PER_SECOND / 2;
const SHELL_LIFE: u16 = TICKS_PER_SECOND * 3 / 5;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Turret<R: Real> {
    /// Gyro-stabilised, so measured from the world's x axis.
    pub bearing: R,
    reload: u16,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Shell<R: Real> {
    pub pos: Vec2<R>,
    pub vel: Vec2<R>,
    life: u16,
}

impl<R: Real> Turret<R> {
    pub fn new(heading: R, random: &mut Random) -> Self {
        let bearing = wrap_angle(heading + random.within(real(0.1)));
        Self { bearing, reload: random.below(20) as u16 }
    }
}

/// Trains the ship's turrets on where `target` will be, and fires those that bear.
pub(super) fn fire_at<R: Real>(
    target: &Ship<R>,
    ship: &mut Ship<R>,
    shells: &mut Vec<Shell<R>>,
    random: &mut Random,
) {
    let offset = target.pos - ship.pos;
    let distance = offset.length();
    let aim = (offset + (target.vel - ship.vel) * (distance / real(MUZZLE_SPEED))).angle();
    let traverse = time_step::<R>() * real(TRAVERSE_RATE);
    for turret in &mut ship.turrets {
        let error = wrap_angle(aim - turret.bearing);
        turret.bearing = wrap_angle(turret.bearing + error.clamp(-traverse, traverse));
        turret.reload = turret.reload.saturating_sub(1);
        if turret.reload == 0 && error.abs() < real(SPREAD) && distance < real(RANGE) {
            let barrel = Vec2::from_angle(turret.bearing + random.within(real(SPREAD)));
            let vel = ship.vel + barrel * real(MUZZLE_SPEED);
            shells.push(Shell { pos: ship.pos, vel, life: SHELL_LIFE });
            turret.reload = RELOAD_TICKS + random.below(20) as u16;
        }
    }
}

impl<R: Real> Shell<R> {
    /// Returns whether the shell flies on. A tick's travel is under half of any ship's radius.
    pub fn fly(&mut self, enemies: &mut [Ship<R>], score: &mut Score<R>) -> bool {
        self.pos += self.vel * time_step();
        self.life -= 1;
        for ship in enemies {
            if (ship.pos - self.pos).length_squared() < ship.radius() * ship.radius() {
                // Penetration grows as a power of impact speed, as in de Marre's formula.
                let speed = (self.vel - ship.vel).length() / real(MUZZLE_SPEED);
                let damage = speed.powf(real(1.43)) * real(7.0);
                ship.take_damage(damage);
                score.shell_hits += 1;
                score.damage += damage;
                return false;
            }
        }
        self.life > 0
    }
}
