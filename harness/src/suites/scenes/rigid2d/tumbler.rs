//! The starting state: a drum with a stack on its floor, loose bodies above, and two chains.

use std::hint::black_box;

use samebits::Real;

use super::Rigid2d;
use super::body::{Body, DRUM_HALF_SIDE, Kind};
use super::joint::Joint;
use crate::suites::scenes::random::Random;
use crate::suites::scenes::scalar::real;
use crate::suites::scenes::vector::Vec2;

const COLUMNS: i32 = 12;
const LOOSE_KINDS: [Kind; 5] = [Kind::Crate, Kind::Plank, Kind::Ball, Kind::Ball, Kind::Marble];

pub(super) fn build<R: Real>() -> Rigid2d<R> {
    let mut random = Random::new(1687);
    let mut world = empty_drum(real(black_box(0.5)));
    world.jet_force = real(black_box(30.0));

    // Two courses of crates stand on the floor, so that there are contacts from the first tick.
    for row in 0..2 {
        for column in 0..COLUMNS {
            let x = column_x::<R>(column) + random.within(real(0.05));
            let y = R::from_i32(row) * real(0.6) + real(0.3) - real(DRUM_HALF_SIDE);
            world.bodies.push(Body::at_rest(Kind::Crate, Vec2::new(x, y)));
        }
    }
    for row in 0..6 {
        for column in 0..COLUMNS {
            let kind = LOOSE_KINDS[random.below(LOOSE_KINDS.len() as u32) as usize];
            let x = column_x::<R>(column) + random.within(real(0.04));
            let y = R::from_i32(row) * real(0.78) - real(3.4);
            world.bodies.push(Body {
                angle: random.within(real(0.3)),
                vel: Vec2::new(random.within(real(2.0)), random.within::<R>(R::ONE) - real(2.0)),
                spin: random.within(real(3.0)),
                ..Body::at_rest(kind, Vec2::new(x, y))
            });
        }
    }
    for (x, angle) in black_box([(-1.0, 2.9), (1.0, 0.2)]) {
        hang_chain(&mut world, Vec2::new(real(x), real(1.5)), real(angle));
    }
    world
}

fn column_x<R: Real>(column: i32) -> R {
    R::from_i32(2 * column + 1 - COLUMNS) * real(0.4)
}

pub(super) fn empty_drum<R: Real>(spin: R) -> Rigid2d<R> {
    let drum = Body { spin, ..Body::at_rest(Kind::Drum, Vec2::ZERO) };
    Rigid2d {
        bodies: vec![drum],
        joints: Vec::new(),
        contacts: Vec::new(),
        jet_force: R::ZERO,
        kinetic_energy: R::ZERO,
    }
}

/// Four links and a ball, pinned to the drum at `pivot` and stretched out at `angle`.
pub(super) fn hang_chain<R: Real>(world: &mut Rigid2d<R>, mut pivot: Vec2<R>, angle: R) {
    let half_link = Vec2::from_angle(angle) * real(0.3);
    let mut previous = 0;
    for kind in [Kind::Link, Kind::Link, Kind::Link, Kind::Link, Kind::Ball] {
        let index = world.bodies.len();
        world.bodies.push(Body { angle, ..Body::at_rest(kind, pivot + half_link) });
        world.joints.push(Joint::pin(&world.bodies, previous, index, pivot));
        pivot += half_link + half_link;
        previous = index;
    }
}
