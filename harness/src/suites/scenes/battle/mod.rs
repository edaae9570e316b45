//! Two fleets fight in a plane, in metres and seconds, at 250 ticks a second.

pub(super) mod draw;
mod missile;
mod ship;
mod shock_wave;
#[cfg(test)]
mod tests;
mod turret;

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::random::Random;
use super::scalar::real;
use super::vector::Vec2;
use crate::golden::Simulation;
use missile::Missile;
use ship::Ship;
use shock_wave::ShockWave;
use turret::Shell;

const TICKS_PER_SECOND: u16 = 250;
const SHIPS_PER_FLEET: usize = 8;

#[inline]
fn time_step<R: Real>() -> R {
    real(0.004)
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Battle<R: Real> {
    random: Random,
    fleets: [Fleet<R>; 2],
    shock_waves: Vec<ShockWave<R>>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
struct Fleet<R: Real> {
    /// A reinforcement takes over a lost ship's place at once, so indices stay valid.
    ships: Vec<Ship<R>>,
    /// The mean position of the ships, on which they keep station.
    centre: Vec2<R>,
    shells: Vec<Shell<R>>,
    missiles: Vec<Missile<R>>,
    score: Score<R>,
}

/// What a fleet has done to the other.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
struct Score<R: Real> {
    /// The full hull strength of every enemy ship destroyed. The higher total wins.
    points: u32,
    kills: u32,
    shell_hits: u32,
    missile_hits: u32,
    interceptions: u32,
    /// Dealt by shells and warheads.
    damage: R,
}

impl<R: Real> Battle<R> {
    /// The fleets are already in range, and a mine has just gone off between them.
    pub(crate) fn new() -> Self {
        let mut random = Random::new(1805);
        let fleets = [R::PI, R::ZERO].map(|bearing| Fleet::line_abreast(bearing, &mut random));
        let mine = Vec2::new(random.within(real(20.0)), random.within(real(20.0)));
        Self { random, fleets, shock_waves: vec![ShockWave::new(mine, real(900.0))] }
    }
}

impl<R: Real> Simulation for Battle<R> {
    type Input = ();

    fn step(&mut self, (): &()) {
        let Self { random, fleets: [blue, red], shock_waves } = self;
        blue.attack(red, shock_waves, random);
        red.attack(blue, shock_waves, random);
        for ship in blue.ships.iter_mut().chain(&mut red.ships) {
            shock_wave::buffet(ship, shock_waves);
            ship.advance();
        }
        shock_waves.retain_mut(ShockWave::expand);
        blue.replace_losses(&mut red.score, shock_waves, random);
        red.replace_losses(&mut blue.score, shock_waves, random);
    }
}

impl<R: Real> Fleet<R> {
    /// Forms up at `bearing` from the centre, facing it.
    fn line_abreast(bearing: R, random: &mut Random) -> Self {
        let outward = Vec2::from_angle(bearing);
        let station = |place: i32| {
            let abreast = R::from_i32(2 * place + 1 - SHIPS_PER_FLEET as i32) * real(35.0);
            let pos = Vec2::new(random.within::<R>(real(15.0)) + real(75.0), abreast);
            Ship::new(pos.rotated(outward), (-outward).angle(), random)
        };
        Self {
            ships: (0..SHIPS_PER_FLEET as i32).map(station).collect(),
            centre: Vec2::ZERO,
            shells: Vec::new(),
            missiles: Vec::new(),
            score: Score {
                points: 0,
                kills: 0,
                shell_hits: 0,
                missile_hits: 0,
                interceptions: 0,
                damage: R::ZERO,
            },
        }
    }

    fn attack(&mut self, enemy: &mut Self, waves: &mut Vec<ShockWave<R>>, random: &mut Random) {
        let sum = self.ships.iter().fold(Vec2::ZERO, |sum, ship| sum + ship.pos);
        self.centre = sum * R::from_i32(SHIPS_PER_FLEET as i32).recip();
        for index in 0..self.ships.len() {
            let elbow_room = ship::elbow_room(&self.ships[index], &self.ships)
                + ship::elbow_room(&self.ships[index], &enemy.ships);
            let ship = &mut self.ships[index];
            let target = &enemy.ships[ship.nearest(&enemy.ships)];
            ship.steer(target, self.centre, elbow_room);
            turret::fire_at(target, ship, &mut self.shells, random);
            self.missiles.extend(missile::launch(ship, random));
            if missile::point_defence(ship, &mut enemy.missiles, random) {
                self.score.interceptions += 1;
            }
        }
        self.shells.retain_mut(|shell| shell.fly(&mut enemy.ships, &mut self.score));
        self.missiles.retain_mut(|missile| missile.fly(&mut enemy.ships, &mut self.score, waves));
    }

    /// A destroyed ship explodes, and a fresh one jumps in at the rim of the battle.
    fn replace_losses(
        &mut self,
        enemy_score: &mut Score<R>,
        waves: &mut Vec<ShockWave<R>>,
        random: &mut Random,
    ) {
        for ship in self.ships.iter_mut().filter(|ship| ship.hull <= R::ZERO) {
            let strength = ship.class.design().hull;
            enemy_score.kills += 1;
            enemy_score.points += strength as u32;
            waves.push(ShockWave::new(ship.pos, R::from_i32(8 * strength)));
            let outward = Vec2::from_angle(random.within(R::PI));
            *ship = Ship::new(outward * real(600.0), (-outward).angle(), random);
        }
    }
}
