//! Finds where capsules touch the cage and one another.

use samebits::Real;

use super::CAGE_HALF_SIDE;
use super::body::{Arms, Body};
use super::joint::Joint;
use super::material::{Capsule, Material};
use super::rotation::Tensor;
use crate::suites::scenes::scalar::real;
use crate::suites::scenes::vector::Vec3;

/// Surfaces this close count as touching, so that the solver stops them before they overlap.
const MARGIN: f64 = 0.03;

pub(super) struct Touch<R: Real> {
    /// In decimal `aaabbbff`: two capsules, counted from 1. The cage is 0, and `ff` then tells
    /// which end of the capsule meets which wall.
    pub key: u32,
    pub arms: Arms<R>,
    /// From `a` to `b`.
    pub normal: Vec3<R>,
    /// Negative where they overlap.
    pub gap: R,
}

/// A capsule in the world's frame.
pub(super) struct Part<R: Real> {
    pub body: usize,
    pub capsule: Capsule<R>,
    /// The radius of the bounding ball.
    reach: R,
}

pub(super) fn parts<R: Real>(bodies: &[Body<R>], materials: &[Material<R>]) -> Vec<Part<R>> {
    let mut parts = Vec::with_capacity(2 * bodies.len());
    for (index, body) in bodies.iter().enumerate() {
        for &Capsule { centre, half, radius } in &materials[body.kind as usize].capsules {
            let centre = body.pos + body.orientation.rotate(centre);
            let capsule = Capsule { centre, half: body.orientation.rotate(half), radius };
            parts.push(Part { body: index, capsule, reach: half.length() + radius });
        }
    }
    parts
}

/// In the order of their keys. Jointed bodies pass through each other.
pub(super) fn touches<R: Real>(
    bodies: &[Body<R>],
    materials: &[Material<R>],
    joints: &[Joint<R>],
) -> Vec<Touch<R>> {
    let (parts, margin) = (parts(bodies, materials), real::<R>(MARGIN));
    let mut touches = Vec::with_capacity(4 * parts.len());
    let mut add = |key: usize, (a, b): (usize, usize), point: Vec3<R>, normal, gap| {
        let arms = Arms { a, b, from_a: point - bodies[a].pos, from_b: point - bodies[b].pos };
        touches.push(Touch { key: key as u32, arms, normal, gap });
    };

    let [x, y, z] = Tensor::IDENTITY.0.map(|axis| bodies[0].orientation.rotate(axis));
    for (index, Part { body, capsule, .. }) in parts.iter().enumerate() {
        let ends = [capsule.centre - capsule.half, capsule.centre + capsule.half];
        for (end, centre) in ends.into_iter().enumerate() {
            for (wall, normal) in [x, -x, y, -y, z, -z].into_iter().enumerate() {
                let gap = centre.dot(normal) + real(CAGE_HALF_SIDE) - capsule.radius;
                if gap < margin {
                    let key = (index + 1) * 100 + end * 10 + wall;
                    add(key, (0, *body), centre - normal * capsule.radius, normal, gap);
                }
            }
        }
    }

    for (i, a) in parts.iter().enumerate() {
        for (j, b) in parts.iter().enumerate().skip(i + 1) {
            let (pair, reach) = ((a.body, b.body), a.reach + b.reach + margin);
            if (b.capsule.centre - a.capsule.centre).length_squared() > reach * reach
                || a.body == b.body
            {
                continue;
            }
            let (on_a, on_b) = nearest_points(&a.capsule, &b.capsule);
            let gap = (on_b - on_a).length() - a.capsule.radius - b.capsule.radius;
            if gap < margin && !joints.iter().any(|joint| joint.bodies() == pair) {
                let (key, normal) = ((i + 1) * 100_000 + (j + 1) * 100, (on_b - on_a).direction());
                add(key, pair, on_a + normal * a.capsule.radius, normal, gap);
            }
        }
    }
    touches
}

/// The closest points of the two axes, neither of which may have zero length.
pub(super) fn nearest_points<R: Real>(a: &Capsule<R>, b: &Capsule<R>) -> (Vec3<R>, Vec3<R>) {
    let offset = b.centre - a.centre;
    let (aa, ab, bb) = (a.half.length_squared(), a.half.dot(b.half), b.half.length_squared());
    let (along_a, along_b) = (offset.dot(a.half), offset.dot(b.half));
    let on_segment = |share: R| share.clamp(-R::ONE, R::ONE);
    let skew = aa * bb - ab * ab;
    // Between parallel axes any point is as good a start as another.
    let start = if skew > aa * bb * real(1e-5) {
        on_segment((along_a * bb - along_b * ab) / skew)
    } else {
        R::ZERO
    };
    let share_b = on_segment((start * ab - along_b) / bb);
    let share_a = on_segment((share_b * ab + along_a) / aa);
    (a.centre + a.half * share_a, b.centre + b.half * share_b)
}
