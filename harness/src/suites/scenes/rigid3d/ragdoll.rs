//! The starting state: three ragdolls and four jacks, thrown at the floor of the cage.

use std::hint::black_box;

use samebits::Real;

use super::Rigid3d;
use super::body::Body;
use super::joint::Joint;
use super::material::{Kind, vector};
use super::rotation::Quaternion;
use crate::suites::scenes::random::Random;
use crate::suites::scenes::scalar::real;
use crate::suites::scenes::vector::Vec3;

/// A part's kind and centre, its parent (0 is the torso), their joint and that joint's cone.
type Limb = (Kind, [f64; 3], usize, [f64; 3], f64);

/// Upright, about the centre of the torso.
const LIMBS: [Limb; 9] = [
    (Kind::Head, [0.0, 0.41, 0.0], 0, [0.0, 0.29, 0.0], 0.7),
    (Kind::Arm, [-0.25, 0.07, 0.0], 0, [-0.25, 0.22, 0.0], 2.2),
    (Kind::Arm, [-0.25, -0.23, 0.0], 2, [-0.25, -0.08, 0.0], 1.8),
    (Kind::Arm, [0.25, 0.07, 0.0], 0, [0.25, 0.22, 0.0], 2.2),
    (Kind::Arm, [0.25, -0.23, 0.0], 4, [0.25, -0.08, 0.0], 1.8),
    (Kind::Leg, [-0.1, -0.47, 0.0], 0, [-0.1, -0.27, 0.0], 1.2),
    (Kind::Leg, [-0.1, -0.87, 0.0], 6, [-0.1, -0.67, 0.0], 1.4),
    (Kind::Leg, [0.1, -0.47, 0.0], 0, [0.1, -0.27, 0.0], 1.2),
    (Kind::Leg, [0.1, -0.87, 0.0], 8, [0.1, -0.67, 0.0], 1.4),
];

pub(super) fn build<R: Real>() -> Rigid3d<R> {
    let mut random = Random::new(1843);
    let mut scatter = |limit: f64| {
        let mut draw = || random.within::<R>(real(limit));
        Vec3::new(draw(), draw(), draw())
    };
    let mut world = empty_cage(vector(black_box([0.5, 0.3, 1.1])));
    // One lies on the floor, one lies across it, and one stands.
    let poses = [
        ([-0.4, -1.39, 0.2], [1.57, 0.0, 0.0]),
        ([-0.2, -1.18, 0.2], [1.21, 1.21, -1.21]),
        ([0.8, -0.41, -0.6], [0.0, 0.5, 0.0]),
    ];
    for (pos, turn) in black_box(poses) {
        add_ragdoll(&mut world, vector(pos), Quaternion::from_turn(vector(turn)));
    }
    for pos in [[-0.8, 0.2, -0.8], [-0.8, 0.6, 0.7], [0.0, 0.9, 0.0], [0.8, -0.3, 0.8]] {
        let jack = Body::at_rest(Kind::Jack, vector(pos), Quaternion::from_turn(scatter(2.0)));
        world.bodies.push(Body { spin: scatter(8.0), ..jack });
    }
    for body in &mut world.bodies[1..] {
        body.vel = scatter(0.5) - vector([0.0, 1.0, 0.0]);
    }
    world
}

pub(super) fn empty_cage<R: Real>(spin: Vec3<R>) -> Rigid3d<R> {
    let cage = Body { spin, ..Body::at_rest(Kind::Cage, Vec3::ZERO, Quaternion::IDENTITY) };
    Rigid3d {
        bodies: vec![cage],
        joints: Vec::new(),
        contacts: Vec::new(),
        kinetic_energy: R::ZERO,
    }
}

pub(super) fn add_ragdoll<R: Real>(world: &mut Rigid3d<R>, pos: Vec3<R>, pose: Quaternion<R>) {
    let torso = world.bodies.len();
    let place = |point| pos + pose.rotate(vector(point));
    world.bodies.push(Body::at_rest(Kind::Torso, pos, pose));
    for (kind, centre, parent, joint, cone) in LIMBS {
        let limb = world.bodies.len();
        world.bodies.push(Body::at_rest(kind, place(centre), pose));
        world.joints.push(Joint::new(
            &world.bodies,
            torso + parent,
            limb,
            place(joint),
            real(cone),
        ));
    }
}
