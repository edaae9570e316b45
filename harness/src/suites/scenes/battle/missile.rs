//! Homing missiles, and the point defence that shoots them down.

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::ship::Ship;
use super::shock_wave::ShockWave;
use super::{SHIPS_PER_FLEET, Score, TICKS_PER_SECOND, time_step};
use crate::suites::scenes::random::Random;
use crate::suites::scenes::scalar::{real, wrap_angle};
use crate::suites::scenes::vector::Vec2;

const RELOAD_TICKS: u16 = 3 * TICKS_PER_SECOND;
const FUEL_TICKS: u16 = 5 * TICKS_PER_SECOND;
const TOP_SPEED: f64 = 260.0;
/// In radians a second.
const TURN_RATE: f64 = 4.0;
/// The fuse fires this far from the target's hull.
const FUSE_DISTANCE: f64 = 6.0;
const WARHEAD_DAMAGE: f64 = 35.0;

const DEFENCE_RANGE: f64 = 110.0;
const DEFENCE_RELOAD_TICKS: u16 = TICKS_PER_SECOND / 5;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Missile<R: Real> {
    pub pos: Vec2<R>,
    pub heading: R,
    speed: R,
    /// An index into the enemy's ships.
    pub target: u8,
    fuel: u16,
}

/// Once reloaded, fires a missile off the bow at any one of the enemy's ships.
pub(super) fn launch<R: Real>(ship: &mut Ship<R>, random: &mut Random) -> Option<Missile<R>> {
    if ship.missile_reload > 0 {
        ship.missile_reload -= 1;
        return None;
    }
    ship.missile_reload = RELOAD_TICKS + random.below(TICKS_PER_SECOND.into()) as u16;
    Some(Missile {
        pos: ship.pos,
        heading: wrap_angle(ship.heading + random.within(R::ONE)),
        speed: ship.vel.length() + real(60.0),
        target: random.below(SHIPS_PER_FLEET as u32) as u8,
        fuel: FUEL_TICKS,
    })
}

impl<R: Real> Missile<R> {
    /// Returns whether the missile flies on.
    pub fn fly(
        &mut self,
        enemies: &mut [Ship<R>],
        score: &mut Score<R>,
        waves: &mut Vec<ShockWave<R>>,
    ) -> bool {
        let target = &mut enemies[usize::from(self.target)];
        let offset = target.pos - self.pos;
        let distance = offset.length();
        if distance < target.radius() + real(FUSE_DISTANCE) {
            target.take_damage(real(WARHEAD_DAMAGE));
            score.missile_hits += 1;
            score.damage += real(WARHEAD_DAMAGE);
            waves.push(ShockWave::new(self.pos, real(300.0)));
            return false;
        }

        // Lead pursuit: head for where the target will be on arrival.
        let dt = time_step::<R>();
        let aim = (offset + target.vel * (distance / real(TOP_SPEED))).angle();
        let turn_rate = wrap_angle(aim - self.heading) * real(8.0);
        let turn_rate = turn_rate.clamp(-real::<R>(TURN_RATE), real(TURN_RATE));
        self.heading = wrap_angle(self.heading + turn_rate * dt);
        self.speed += (real::<R>(TOP_SPEED) - self.speed) * dt;
        self.pos += Vec2::from_angle(self.heading) * (self.speed * dt);
        self.fuel -= 1;
        self.fuel > 0
    }
}

/// Fires a burst at the oldest missile in range, and returns whether that destroyed it.
pub(super) fn point_defence<R: Real>(
    ship: &mut Ship<R>,
    incoming: &mut Vec<Missile<R>>,
    random: &mut Random,
) -> bool {
    if ship.defence_reload > 0 {
        ship.defence_reload -= 1;
        return false;
    }
    let range = real::<R>(DEFENCE_RANGE);
    let in_range = |missile: &Missile<R>| (missile.pos - ship.pos).length_squared() < range * range;
    let Some(index) = incoming.iter().position(in_range) else {
        return false;
    };
    ship.defence_reload = DEFENCE_RELOAD_TICKS;
    let distance = (incoming[index].pos - ship.pos).length();
    let kill_chance = (-distance / real(45.0)).exp();
    let destroyed = random.within(R::ONE).abs() < kill_chance;
    if destroyed {
        incoming.remove(index);
    }
    destroyed
}
