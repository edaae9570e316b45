use samebits::{F32, F64, soft};

use super::material::{Capsule, vector};
use super::rotation::Quaternion;
use super::*;
use crate::suites::scenes::checks::{self, run, tiers};
use crate::suites::scenes::random::Random;
use crate::suites::scenes::vector::Vec3;

const DT: f64 = 1.0 / TICKS_PER_SECOND as f64;

fn size<R: Real>(vector: Vec3<R>) -> f64 {
    vector.length().to_f64()
}

fn mass(body: &Body<F64>) -> F64 {
    body.kind.material::<F64>().inverse_mass.recip()
}

#[test]
fn mass_and_tensor_match_a_sum_over_the_volume() {
    let material = Kind::Jack.material::<F64>();
    let (mut random, spin) = (Random::new(1), vector([1.0, -2.0, 0.5]));
    let (mut mass, mut momentum) = (0.0, Vec3::ZERO);
    let grain = 800.0 * 0.64 * 0.64 * 0.24 / 400_000.0;
    for _ in 0..400_000 {
        let [x, y, z] = [0.32, 0.32, 0.12].map(|limit| random.within(real::<F64>(limit)));
        let point = Vec3::new(x, y, z);
        for Capsule { centre, half, radius } in &material.capsules {
            let share = (point - *centre).dot(*half) / half.length_squared();
            if (point - *centre - *half * Real::clamp(share, -F64::ONE, F64::ONE)).length()
                < *radius
            {
                mass += grain;
                momentum += point.cross(spin.cross(point)) * real(grain);
            }
        }
    }
    assert!((mass * material.inverse_mass.get() - 1.0).abs() < 0.02);
    assert!(size(material.inertia.times(spin) - momentum) < 0.02 * size(momentum));
    assert!(size(material.inverse_inertia.times(material.inertia.times(spin)) - spin) < 1e-12);
}

#[test]
fn a_body_spun_about_its_middle_axis_flips_but_keeps_momentum_and_energy() {
    let material = Kind::Torso.material::<F64>();
    let mut body = Body::at_rest(Kind::Torso, Vec3::ZERO, Quaternion::IDENTITY);
    body.spin = vector([6.0, 0.01, 0.01]);
    let (momentum, energy) = (body.angular_momentum(&material), body.kinetic_energy(&material));
    let mut flipped = false;
    for _ in 0..1200 {
        body.advance(&material, real(DT));
        flipped |= body.orientation.rotate(vector([1.0, 0.0, 0.0])).x.get() < -0.99;
    }
    assert!(flipped);
    assert!(size(body.angular_momentum(&material) - momentum) < 1e-10);
    assert!(((body.kinetic_energy(&material) / energy).get() - 1.0).abs() < 1e-3);
}

#[test]
fn a_weightless_ragdoll_keeps_its_momenta() {
    let momenta = |world: &Rigid3d<F64>| {
        world.bodies[1..].iter().fold((Vec3::ZERO, Vec3::ZERO), |(linear, angular), body| {
            let own = body.angular_momentum(&body.kind.material());
            (linear + body.vel * mass(body), angular + own + body.pos.cross(body.vel) * mass(body))
        })
    };
    let mut world = ragdoll::empty_cage(Vec3::ZERO);
    ragdoll::add_ragdoll(&mut world, vector([0.0, 0.2, 0.0]), Quaternion::IDENTITY);
    world.bodies[4].vel = vector([1.0, 0.0, 3.0]);
    world.bodies[10].vel = vector([-2.0, 0.0, -2.0]);
    let before = momenta(&world);
    (0..120).for_each(|_| world.coast(real(DT)));
    let after = momenta(&world);
    assert!(size(after.0 - before.0) < 1e-10);
    assert!(size(after.1 - before.1) < 0.01 * size(before.1));
    assert!(size(world.bodies[1].vel) > 0.01, "the joints pass the blow on");
}

#[test]
fn the_floor_bears_a_fallen_ragdoll() {
    let mut world = ragdoll::empty_cage::<F64>(Vec3::ZERO);
    let leaning = Quaternion::from_turn(vector([1.2, 0.0, 0.1]));
    ragdoll::add_ragdoll(&mut world, vector([0.0, -0.8, 0.2]), leaning);
    let world = run(world, 600);
    let on_floor = world.contacts.iter().filter(|contact| contact.key < 100_000);
    let force = on_floor.map(|contact| contact.impulse.y.get()).sum::<f64>() / DT;
    let weight = world.bodies[1..].iter().map(|body| mass(body).get()).sum::<f64>() * GRAVITY;
    assert!((force / weight - 1.0).abs() < 0.01, "{force} N holds up {weight} N");
    assert!(world.kinetic_energy.get() < 0.05);
}

#[test]
fn a_sliding_torso_stops_where_friction_says() {
    let mut world = ragdoll::empty_cage::<F64>(Vec3::ZERO);
    let flat = Quaternion::from_turn(vector([std::f64::consts::FRAC_PI_2, 0.0, 0.0]));
    let torso = Body::at_rest(Kind::Torso, vector([0.0, -1.402, -0.5]), flat);
    world.bodies.push(Body { vel: vector([0.0, 0.0, 3.0]), ..torso });
    let slide = run(world, 120).bodies[1].pos.z.get() + 0.5;
    assert!((slide / (4.5 / (contact::FRICTION * GRAVITY)) - 1.0).abs() < 0.03, "{slide}");
}

fn keeps_tumbling<R: Real>() {
    let mut world = Rigid3d::<R>::new();
    for _ in 0..tiers("rigid3d").endurance() / 500 {
        let before = world.clone();
        world = run(world, 500);
        checks::assert_finite(&world);
        assert!((1.0..5000.0).contains(&world.kinetic_energy.to_f64()));
        for joint in &world.joints {
            assert!(size(joint.arms_and_gap(&world.bodies).1) < 0.03, "a joint parted");
            assert!((joint.swing(&world.bodies).1 - joint.cone).to_f64() < 0.3, "a cone gave way");
        }
        for (body, earlier) in world.bodies.iter().zip(&before.bodies).skip(1) {
            let Vec3 { x, y, z } = world.bodies[0].orientation.inverse().rotate(body.pos);
            assert!(x.abs().max(y.abs()).max(z.abs()).to_f64() < CAGE_HALF_SIDE, "a body escaped");
            assert!(size(body.pos - earlier.pos) > 1e-3, "a body went to sleep");
            let Quaternion { w, v } = body.orientation;
            assert!(((w * w + v.length_squared()).to_f64() - 1.0).abs() < 1e-6);
        }
    }
}

#[test]
fn a_long_run_keeps_tumbling_in_f32() {
    keeps_tumbling::<F32>();
}

#[test]
fn a_long_run_keeps_tumbling_in_f64() {
    keeps_tumbling::<F64>();
}

#[test]
fn quick_tier_reaches_contacts_with_the_cage_and_between_bodies() {
    fn check<R: Real>() {
        let contacts = run(Rigid3d::<R>::new(), tiers("rigid3d").quick).contacts;
        let with_cage = contacts.iter().filter(|contact| contact.key < 100_000).count();
        assert!(with_cage >= 4 && contacts.len() > with_cage, "{with_cage}, {}", contacts.len());
    }
    check::<F32>();
    check::<F64>();
}

#[test]
fn one_ulp_spreads_through_the_final_state() {
    fn changed<R: Real>() -> usize {
        checks::fields_changed(Rigid3d::<R>::new(), 400, |world| {
            checks::nudge(&mut world.bodies[1].pos.y);
        })
    }
    let changed = [changed::<F32>(), changed::<F64>()];
    assert!(changed.iter().all(|&fields| fields > 300), "{changed:?}");
}

#[test]
fn hardware_equals_soft() {
    checks::assert_backends_agree(Rigid3d::<F32>::new(), Rigid3d::<soft::F32>::new(), 20);
    checks::assert_backends_agree(Rigid3d::<F64>::new(), Rigid3d::<soft::F64>::new(), 20);
}
