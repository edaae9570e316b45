//! Ships: their classes, helm, shields and hull.

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::turret::Turret;
use super::{TICKS_PER_SECOND, time_step};
use crate::suites::scenes::random::Random;
use crate::suites::scenes::scalar::{real, wrap_angle};
use crate::suites::scenes::vector::Vec2;

/// Shields start to recharge this long after the last hit.
pub(super) const SHIELD_DELAY: u16 = TICKS_PER_SECOND;
/// The share of the missing shield that returns each second.
const SHIELD_RECHARGE: f64 = 0.4;
/// The rate at which the drive field slows a ship, per second.
const DRAG: f64 = 0.5;
/// Ships circle their target at about this distance.
const STAND_OFF: f64 = 220.0;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Class {
    Corvette,
    Frigate,
    Cruiser,
}

/// In integers, which are exact in both widths.
pub(super) struct Design {
    pub hull: i32,
    pub shield: i32,
    pub radius: i32,
    acceleration: i32,
    turrets: usize,
}

impl Class {
    #[inline]
    pub fn design(self) -> Design {
        let (hull, shield, radius, acceleration, turrets) = match self {
            Self::Corvette => (80, 40, 8, 40, 1),
            Self::Frigate => (160, 80, 12, 28, 2),
            Self::Cruiser => (300, 140, 18, 18, 3),
        };
        Design { hull, shield, radius, acceleration, turrets }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Ship<R: Real> {
    pub class: Class,
    pub pos: Vec2<R>,
    pub vel: Vec2<R>,
    pub heading: R,
    pub hull: R,
    pub shield: R,
    /// From all shock waves together; subnormal while the nearest front is far enough away.
    pub pressure: R,
    pub turrets: Vec<Turret<R>>,
    // Ticks until each system is ready.
    pub shield_delay: u16,
    pub missile_reload: u16,
    pub defence_reload: u16,
}

impl<R: Real> Ship<R> {
    /// A ship of a random class, under way.
    pub fn new(pos: Vec2<R>, heading: R, random: &mut Random) -> Self {
        let class = [Class::Corvette, Class::Frigate, Class::Cruiser][random.below(3) as usize];
        let design = class.design();
        Self {
            class,
            pos,
            vel: Vec2::from_angle(heading) * R::from_i32(design.acceleration),
            heading,
            hull: R::from_i32(design.hull),
            shield: R::from_i32(design.shield),
            pressure: R::ZERO,
            turrets: (0..design.turrets).map(|_| Turret::new(heading, random)).collect(),
            shield_delay: 0,
            missile_reload: random.below(100) as u16,
            defence_reload: 0,
        }
    }

    #[inline]
    pub fn radius(&self) -> R {
        R::from_i32(self.class.design().radius)
    }

    /// The index of the nearest of `others`.
    pub fn nearest(&self, others: &[Self]) -> usize {
        let (mut nearest, mut least) = (0, R::MAX);
        for (index, other) in others.iter().enumerate() {
            let squared = (other.pos - self.pos).length_squared();
            if squared < least {
                (nearest, least) = (index, squared);
            }
        }
        nearest
    }

    /// Turns to close on `target` and circle it, near the fleet but clear of other ships.
    pub fn steer(&mut self, target: &Self, fleet_centre: Vec2<R>, elbow_room: Vec2<R>) {
        let offset = target.pos - self.pos;
        let closing = (offset.length() / real(STAND_OFF)).max(real(0.1)).ln() * real(2.0);
        // The pull towards the origin stops the whole battle from wandering off.
        let rally = (fleet_centre - self.pos) * real(0.003) - self.pos * real(0.002);
        let course = Vec2::new(closing, R::ONE).rotated(offset.direction()) + elbow_room + rally;
        let error = wrap_angle(course.angle() - self.heading);
        let turn_rate = (error * real(3.0)).clamp(real(-1.5), real(1.5));
        self.heading = wrap_angle(self.heading + turn_rate * time_step());
    }

    pub fn advance(&mut self) {
        let (dt, design) = (time_step::<R>(), self.class.design());
        let thrust = Vec2::from_angle(self.heading) * R::from_i32(design.acceleration);
        self.vel += (thrust - self.vel * real(DRAG)) * dt;
        self.pos += self.vel * dt;

        self.shield_delay = self.shield_delay.saturating_sub(1);
        if self.shield_delay == 0 {
            self.shield += (R::from_i32(design.shield) - self.shield) * real(SHIELD_RECHARGE) * dt;
        }
    }

    /// The shield absorbs what it can and the hull takes the rest.
    pub fn take_damage(&mut self, damage: R) {
        let absorbed = damage.min(self.shield);
        self.shield -= absorbed;
        self.hull -= damage - absorbed;
        self.shield_delay = SHIELD_DELAY;
    }
}

/// A course away from nearby ships, stronger the nearer they are. A ship adds zero for itself.
pub(super) fn elbow_room<R: Real>(ship: &Ship<R>, others: &[Ship<R>]) -> Vec2<R> {
    let mut away = Vec2::ZERO;
    for other in others {
        let offset = ship.pos - other.pos;
        let squared = offset.length_squared() + real(100.0);
        away += offset * (real::<R>(400_000.0) / (squared * squared));
    }
    away
}
