//! The narrow phase: where two shapes touch.

use samebits::Real;

use super::body::{DRUM_HALF_SIDE, Shape, Solid};
use crate::suites::scenes::scalar::real;
use crate::suites::scenes::vector::Vec2;

/// Shapes this close count as touching, so that resting contacts persist from tick to tick.
pub(super) const MARGIN: f64 = 0.02;

pub(super) struct Touch<R: Real> {
    pub point: Vec2<R>,
    /// From the first body to the second.
    pub normal: Vec2<R>,
    /// Negative where the shapes overlap.
    pub separation: R,
    /// Which faces and corners meet, to recognise the contact on the next tick. Below 100.
    pub feature: u32,
}

/// Reports each point where `a` touches `b`. Only `a` may be the drum.
pub(super) fn collide<R: Real>(a: &Solid<R>, b: &Solid<R>, mut report: impl FnMut(Touch<R>)) {
    let mut report = |touch: Touch<R>| {
        if touch.separation < real(MARGIN) {
            report(touch);
        }
    };
    match (a.material.shape, b.material.shape) {
        (_, Shape::Drum) => {}
        (Shape::Drum, _) => drum_and_body(a, b, report),
        (Shape::Box { half: half_a }, Shape::Box { half: half_b }) => {
            two_boxes((a, half_a), (b, half_b), report);
        }
        (Shape::Box { half }, Shape::Circle { radius }) => {
            report(box_and_circle((a, half), b.pos, radius));
        }
        (Shape::Circle { radius }, Shape::Box { half }) => {
            let touch = box_and_circle((b, half), a.pos, radius);
            report(Touch { normal: -touch.normal, ..touch });
        }
        (Shape::Circle { radius: radius_a }, Shape::Circle { radius: radius_b }) => {
            let offset = b.pos - a.pos;
            let (normal, separation) = (offset.direction(), offset.length() - radius_a - radius_b);
            report(Touch { point: a.pos + normal * radius_a, normal, separation, feature: 0 });
        }
    }
}

/// A box and its half extents.
type Block<'a, R> = (&'a Solid<R>, Vec2<R>);

/// A box's outward normals, anticlockwise from its x axis.
fn face_normals<R: Real>(rotation: Vec2<R>) -> [Vec2<R>; 4] {
    [rotation, rotation.perp(), -rotation, -rotation.perp()]
}

/// Face `n` runs from corner `n` to the next.
fn corners<R: Real>((solid, half): Block<R>) -> [Vec2<R>; 4] {
    let (x, y) = (solid.rotation * half.x, solid.rotation.perp() * half.y);
    [x - y, x + y, y - x, -x - y].map(|corner| solid.pos + corner)
}

/// The face that looks most nearly along `local`, a direction in the box's frame.
fn face_towards<R: Real>(local: Vec2<R>, along_x: bool) -> usize {
    match along_x {
        true if local.x >= R::ZERO => 0,
        true => 2,
        false if local.y >= R::ZERO => 1,
        false => 3,
    }
}

/// The walls are half-planes, so nothing can tunnel through them.
fn drum_and_body<R: Real>(drum: &Solid<R>, body: &Solid<R>, mut report: impl FnMut(Touch<R>)) {
    for (normal, wall) in face_normals(drum.rotation).into_iter().zip(0..) {
        let height = |point: Vec2<R>| (point - drum.pos).dot(normal) + real(DRUM_HALF_SIDE);
        let mut touch = |point, corner: u32| {
            report(Touch { point, normal, separation: height(point), feature: wall * 4 + corner });
        };
        if height(body.pos) > body.material.reach + real(MARGIN) {
            continue;
        }
        if let Shape::Box { half } = body.material.shape {
            corners((body, half)).into_iter().zip(0..).for_each(|(at, corner)| touch(at, corner));
        } else {
            touch(body.pos - normal * body.material.reach, 0);
        }
    }
}

fn box_and_circle<R: Real>((block, half): Block<R>, centre: Vec2<R>, radius: R) -> Touch<R> {
    let local = block.to_local(centre);
    let gap = Vec2::new(local.x.abs() - half.x, local.y.abs() - half.y);
    let (normal, distance) = if gap.x > R::ZERO && gap.y > R::ZERO {
        let from_corner = Vec2::new(gap.x.copysign(local.x), gap.y.copysign(local.y));
        (from_corner.direction().rotated(block.rotation), gap.length())
    } else {
        (face_normals(block.rotation)[face_towards(local, gap.x > gap.y)], gap.x.max(gap.y))
    };
    Touch { point: centre - normal * radius, normal, separation: distance - radius, feature: 0 }
}

/// The face of the first box that best separates it from the second, and by how much.
fn best_face<R: Real>((a, half_a): Block<R>, (b, half_b): Block<R>) -> (usize, R) {
    let offset = a.to_local(b.pos);
    let turn = b.rotation.unrotated(a.rotation);
    let (cos, sin) = (turn.x.abs(), turn.y.abs());
    let gap_x = offset.x.abs() - half_a.x - (cos * half_b.x + sin * half_b.y);
    let gap_y = offset.y.abs() - half_a.y - (sin * half_b.x + cos * half_b.y);
    (face_towards(offset, gap_x > gap_y), gap_x.max(gap_y))
}

/// Separating axes choose a reference face; the other box's nearest edge is clipped to its width.
fn two_boxes<R: Real>(a: Block<R>, b: Block<R>, mut report: impl FnMut(Touch<R>)) {
    let ((face_a, gap_a), (face_b, gap_b)) = (best_face(a, b), best_face(b, a));
    if gap_a.max(gap_b) > real(MARGIN) {
        return;
    }
    // Favouring `a` stops the choice from flickering between two parallel faces.
    let flipped = gap_b > gap_a + real(0.002);
    let ((reference, half), incident, face) = if flipped { (b, a, face_b) } else { (a, b, face_a) };
    let normal = face_normals(reference.rotation)[face];
    let (depth, width) = if face % 2 == 0 { (half.x, half.y) } else { (half.y, half.x) };

    let against = (-normal).unrotated(incident.0.rotation);
    let edge = face_towards(against, against.x.abs() > against.y.abs());
    let corners = corners(incident);
    // In the face's frame: x is along its normal and y runs across it.
    let ends = [edge, (edge + 1) % 4].map(|n| (corners[n] - reference.pos).unrotated(normal));
    if ends[0].y.min(ends[1].y) > width || ends[0].y.max(ends[1].y) < -width {
        return;
    }
    // The edge lies within 45 degrees of the face, so the divisor is never small.
    let slope = (ends[1].x - ends[0].x) / (ends[1].y - ends[0].y);
    for (index, end) in ends.into_iter().enumerate() {
        let across = end.y.clamp(-width, width);
        let out = end.x + slope * (across - end.y);
        report(Touch {
            point: reference.pos + Vec2::new(out, across).rotated(normal),
            normal: if flipped { -normal } else { normal },
            separation: out - depth,
            feature: (usize::from(flipped) * 32 + face * 8 + edge * 2 + index) as u32,
        });
    }
}
