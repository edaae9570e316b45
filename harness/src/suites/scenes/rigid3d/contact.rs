//! Inelastic contacts with a round cone of Coulomb friction.

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::body::Motion;
use super::closing_speed;
use super::collide::Touch;
use crate::suites::scenes::scalar::real;
use crate::suites::scenes::vector::Vec3;

pub(super) const FRICTION: f64 = 0.6;
/// An overlap this deep is left alone, so that resting contacts last.
const SLOP: f64 = 0.002;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct CachedImpulse<R: Real> {
    pub key: u32,
    pub impulse: Vec3<R>,
}

pub(super) struct Contact<R: Real> {
    touch: Touch<R>,
    fastest_approach: R,
    normal_mass: R,
    /// No more than the effective mass along any tangent, so that friction never overshoots.
    tangent_mass: R,
    load: R,
    friction: Vec3<R>,
}

impl<R: Real> Contact<R> {
    /// Also applies the impulse that `cache` has for this touch.
    pub fn prepare(
        touch: Touch<R>,
        cache: &[CachedImpulse<R>],
        motions: &mut [Motion<R>],
        dt: R,
    ) -> Self {
        let cached = cache.binary_search_by_key(&touch.key, |cached| cached.key);
        let impulse = cached.map_or(Vec3::ZERO, |index| cache[index].impulse);
        touch.arms.push(motions, impulse);
        let response = touch.arms.response(motions);
        let give = response.times(touch.normal).dot(touch.normal);
        let load = impulse.dot(touch.normal);
        Self {
            fastest_approach: closing_speed(touch.gap + real(SLOP), dt),
            normal_mass: give.recip(),
            tangent_mass: (response.trace() - give).recip(),
            load,
            friction: impulse - touch.normal * load,
            touch,
        }
    }

    pub fn solve(&mut self, motions: &mut [Motion<R>]) {
        let Touch { arms, normal, .. } = &self.touch;
        let velocity = arms.relative_velocity(motions);
        let parting = velocity.dot(*normal);
        let load = (self.load - (parting + self.fastest_approach) * self.normal_mass).max(R::ZERO);
        if load == R::ZERO && self.load == R::ZERO {
            return;
        }
        arms.push(motions, *normal * (load - self.load));
        self.load = load;

        let velocity = arms.relative_velocity(motions);
        let slip = velocity - *normal * velocity.dot(*normal);
        let (mut friction, grip) =
            (self.friction - slip * self.tangent_mass, load * real(FRICTION));
        if friction.length_squared() > grip * grip {
            friction = friction * (grip / friction.length());
        }
        arms.push(motions, friction - self.friction);
        self.friction = friction;
    }

    pub fn impulse_to_keep(&self) -> Option<CachedImpulse<R>> {
        let impulse = self.touch.normal * self.load + self.friction;
        (self.load > R::ZERO).then_some(CachedImpulse { key: self.touch.key, impulse })
    }
}
