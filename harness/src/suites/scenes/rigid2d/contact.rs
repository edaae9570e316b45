//! Contact constraints, with Coulomb friction and restitution.

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::BAUMGARTE;
use super::body::{Arms, Solid};
use super::collide::{MARGIN, Touch, collide};
use super::joint::Joint;
use crate::suites::scenes::scalar::real;
use crate::suites::scenes::vector::Vec2;

/// Overlap that is left alone, so that resting bodies don't jitter.
const SLOP: f64 = 0.005;
/// Slower impacts than this don't bounce.
const BOUNCE_SPEED: f64 = 1.0;

/// The impulse accumulated at one contact point.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct CachedImpulse<R: Real> {
    /// Reads in decimal as `aaabbbff`: the two bodies and the feature.
    pub key: u32,
    pub normal: R,
    pub tangent: R,
}

pub(super) struct Contact<R: Real> {
    arms: Arms<R>,
    normal: Vec2<R>,
    normal_mass: R,
    tangent_mass: R,
    friction: R,
    /// The least speed at which the bodies must part; negative while a gap remains.
    parting_speed: R,
    impulse: CachedImpulse<R>,
}

/// Finds every contact. Bodies that share a joint pass through each other, except for the drum.
pub(super) fn find<R: Real>(
    solids: &[Solid<R>],
    joints: &[Joint<R>],
    cache: &[CachedImpulse<R>],
    dt: R,
) -> Vec<Contact<R>> {
    let mut contacts = Vec::with_capacity(2 * cache.len());
    let mut test_pair = |a: usize, b: usize| {
        collide(&solids[a], &solids[b], |touch| {
            contacts.push(Contact::new(solids, (a, b), &touch, cache, dt));
        });
    };
    for b in 1..solids.len() {
        test_pair(0, b);
    }
    for (a, first) in solids.iter().enumerate().skip(1) {
        let reach = first.material.reach + real(MARGIN);
        for (b, second) in solids.iter().enumerate().skip(a + 1) {
            let range = reach + second.material.reach;
            if (second.pos - first.pos).length_squared() < range * range
                && !joints.iter().any(|joint| joint.bodies() == (a, b))
            {
                test_pair(a, b);
            }
        }
    }
    contacts
}

impl<R: Real> Contact<R> {
    fn new(
        solids: &[Solid<R>],
        (a, b): (usize, usize),
        touch: &Touch<R>,
        cache: &[CachedImpulse<R>],
        dt: R,
    ) -> Self {
        let (first, second) = (&solids[a], &solids[b]);
        let arms = Arms { a, b, from_a: touch.point - first.pos, from_b: touch.point - second.pos };
        let mass_along = |axis: Vec2<R>| arms.response(solids, axis).dot(axis).recip();

        let mut parting_speed = if touch.separation > R::ZERO {
            -touch.separation / dt
        } else {
            (-touch.separation - real(SLOP)).max(R::ZERO) * real(BAUMGARTE) / dt
        };
        let approach = -arms.relative_velocity(solids).dot(touch.normal);
        let restitution = first.material.restitution.max(second.material.restitution);
        if approach > real(BOUNCE_SPEED) && restitution > R::ZERO {
            parting_speed = parting_speed.max(approach * restitution);
        }

        let key = (a as u32 * 1000 + b as u32) * 100 + touch.feature;
        let impulse = match cache.binary_search_by_key(&key, |impulse| impulse.key) {
            Ok(index) => cache[index],
            Err(_) => CachedImpulse { key, normal: R::ZERO, tangent: R::ZERO },
        };
        Self {
            normal: touch.normal,
            normal_mass: mass_along(touch.normal),
            tangent_mass: mass_along(touch.normal.perp()),
            friction: (first.material.friction * second.material.friction).sqrt(),
            parting_speed,
            impulse,
            arms,
        }
    }

    pub fn warm_start(&self, solids: &mut [Solid<R>]) {
        let impulse = Vec2::new(self.impulse.normal, self.impulse.tangent);
        self.arms.push(solids, impulse.rotated(self.normal));
    }

    /// The totals are clamped, not the corrections, so a later pass can undo an overshoot.
    #[inline]
    pub fn solve(&mut self, solids: &mut [Solid<R>]) {
        let speed = self.arms.relative_velocity(solids).dot(self.normal);
        let total = self.impulse.normal + (self.parting_speed - speed) * self.normal_mass;
        let total = total.max(R::ZERO);
        self.arms.push(solids, self.normal * (total - self.impulse.normal));
        self.impulse.normal = total;

        let (tangent, grip) = (self.normal.perp(), self.friction * total);
        let slip = self.arms.relative_velocity(solids).dot(tangent);
        let total = (self.impulse.tangent - slip * self.tangent_mass).clamp(-grip, grip);
        self.arms.push(solids, tangent * (total - self.impulse.tangent));
        self.impulse.tangent = total;
    }

    /// Nothing, if the contact bore no load.
    pub fn impulse_to_keep(&self) -> Option<CachedImpulse<R>> {
        (self.impulse.normal > R::ZERO).then_some(self.impulse)
    }
}
