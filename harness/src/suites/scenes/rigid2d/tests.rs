use samebits::{F32, F64, soft};

use super::body::{DRUM_HALF_SIDE, Shape};
use super::*;
use crate::suites::scenes::checks::{self, run, tiers};
use crate::suites::scenes::vector::Vec2;

const FLOOR: f64 = -DRUM_HALF_SIDE;

/// A still drum, with bodies placed by their height above the floor.
fn still_life<R: Real>(bodies: impl IntoIterator<Item = (Kind, f64, f64)>) -> Rigid2d<R> {
    let mut world = tumbler::empty_drum(R::ZERO);
    for (kind, x, height) in bodies {
        world.bodies.push(Body::at_rest(kind, Vec2::new(real(x), real(FLOOR + height))));
    }
    world
}

fn solids<R: Real>(world: &Rigid2d<R>) -> Vec<Solid<R>> {
    world.bodies.iter().map(|body| Solid::new(body, body.kind.material())).collect()
}

fn widest_joint<R: Real>(world: &Rigid2d<R>) -> f64 {
    let solids = solids(world);
    world.joints.iter().map(|joint| joint.gap(&solids).length().to_f64()).fold(0.0, f64::max)
}

#[test]
fn a_stack_stands_and_the_floor_bears_its_weight() {
    fn check<R: Real>() {
        let place = |level: i32| (0.03 * f64::from(level % 2), 0.3 + 0.6 * f64::from(level));
        let stack = (0..6).map(place).map(|(x, height)| (Kind::Crate, x, height));
        let world = run(still_life::<R>(stack), 1200);
        for (body, (x, height)) in world.bodies[1..].iter().zip((0..).map(place)) {
            assert!((body.pos.x.to_f64() - x).abs() < 0.03);
            assert!((body.pos.y.to_f64() - FLOOR - height).abs() < 0.03);
            assert!(body.vel.length().to_f64() < 0.01);
        }
        let on_floor = world.contacts.iter().filter(|contact| contact.key < 100_000);
        let force = on_floor.map(|contact| contact.normal.to_f64()).sum::<f64>() * 60.0;
        let weight = 6.0 * GRAVITY / Kind::Crate.material::<R>().inverse_mass.to_f64();
        assert!((force / weight - 1.0).abs() < 0.01, "{force} N holds up {weight} N");
    }
    check::<F32>();
    check::<F64>();
}

#[test]
fn friction_holds_a_crate_up_to_its_angle_of_repose() {
    let slide = |slope: f64| {
        let mut world = still_life::<F64>([(Kind::Crate, 0.0, 0.3)]);
        let start = world.bodies[1].pos.rotated(Vec2::from_angle(real(slope)));
        world.bodies[1].pos = start;
        world.bodies.iter_mut().for_each(|body| body.angle = real(slope));
        (run(world, 60).bodies[1].pos - start).length().to_f64()
    };
    // The coefficient is 0.6, and atan(0.6) is 0.54.
    assert!(slide(0.5) < 0.005);
    let expected = 0.5 * GRAVITY * (0.7f64.sin() - 0.6 * 0.7f64.cos());
    assert!((slide(0.7) / expected - 1.0).abs() < 0.03);
}

#[test]
fn a_skidding_disc_rolls_on_at_two_thirds_of_its_speed() {
    let mut world = still_life::<F64>([(Kind::Ball, -3.0, 0.3)]);
    world.bodies[1].vel.x = real(3.0);
    let ball = &run(world, 30).bodies[1];
    assert!((ball.vel.x.to_f64() - 2.0 * (-AIR_DRAG * 0.5).exp()).abs() < 0.01);
    assert!((ball.vel.x.to_f64() + 0.3 * ball.spin.to_f64()).abs() < 1e-6);
}

#[test]
fn a_collision_keeps_momentum_and_returns_half_the_closing_speed() {
    for pair in [[Kind::Ball, Kind::Marble], [Kind::Ball, Kind::Crate], [Kind::Crate, Kind::Ball]] {
        let mut world = still_life::<F64>([(pair[0], -1.0, 8.0), (pair[1], 0.0, 8.0)]);
        world.bodies[1].vel.x = real(4.0);
        let world = run(world, 15);
        let masses = pair.map(|kind| kind.material::<F64>().inverse_mass.recip().to_f64());
        let speeds = [1, 2].map(|index| world.bodies[index].vel.x.to_f64());
        let unhindered = 4.0 * (-AIR_DRAG * 0.25).exp();
        assert!((masses[0] * (speeds[0] - unhindered) + masses[1] * speeds[1]).abs() < 1e-9);
        assert!((speeds[1] - speeds[0] - 0.5 * unhindered).abs() < 0.01);
    }
}

#[test]
fn a_chain_swings_without_parting_or_gaining_energy() {
    let mut world = still_life::<F64>([]);
    tumbler::hang_chain(&mut world, Vec2::ZERO, F64::ZERO);
    let mut leftmost = 0.0f64;
    for _ in 0..600 {
        world.step(&());
        assert!(widest_joint(&world) < 0.08, "{}", widest_joint(&world));
        let moment = |solid: &Solid<F64>| (solid.pos.y / solid.material.inverse_mass).to_f64();
        let potential = GRAVITY * solids(&world)[1..].iter().map(moment).sum::<f64>();
        assert!(world.kinetic_energy.to_f64() + potential < 0.0);
        leftmost = leftmost.min(world.bodies[5].pos.x.to_f64());
    }
    assert!(leftmost < -2.0);
}

fn keeps_tumbling<R: Real>() {
    let mut world = Rigid2d::<R>::new();
    for _ in 0..tiers("rigid2d").long / 100 {
        let before = world.clone();
        world = run(world, 100);
        checks::assert_finite(&world);
        assert!(widest_joint(&world) < 0.15, "{}", widest_joint(&world));
        assert!(world.contacts.len() > 30);
        assert!((50.0..5000.0).contains(&world.kinetic_energy.to_f64()));
        let solids = solids(&world);
        for (body, earlier) in world.bodies.iter().zip(&before.bodies).skip(1) {
            let local = solids[0].to_local(body.pos);
            assert!(local.x.abs().max(local.y.abs()).to_f64() < DRUM_HALF_SIDE, "a body escaped");
            assert!((body.pos - earlier.pos).length().to_f64() > 1e-3, "a body went to sleep");
            assert!(body.vel.length().to_f64() < 25.0, "the solver blew up");
        }
    }
}

#[test]
fn long_tier_keeps_tumbling_in_f32() {
    keeps_tumbling::<F32>();
}

#[test]
fn long_tier_keeps_tumbling_in_f64() {
    keeps_tumbling::<F64>();
}

#[test]
fn the_drum_holds_over_a_hundred_boxes_and_circles() {
    let loose = &solids(&Rigid2d::<F32>::new())[1..];
    let circles = loose.iter().filter(|solid| matches!(solid.material.shape, Shape::Circle { .. }));
    assert!(loose.len() >= 100);
    assert!((30..=70).contains(&circles.count()));
}

#[test]
fn quick_tier_reaches_contacts_and_subnormals() {
    fn check<R: Real>() {
        let quick = tiers("rigid2d").quick;
        assert!(checks::reaches_subnormals::<R>(Rigid2d::<R>::new(), quick));
        let contacts = run(Rigid2d::<R>::new(), quick).contacts;
        assert!(contacts.iter().filter(|contact| contact.tangent != R::ZERO).count() > 20);
    }
    check::<F32>();
    check::<F64>();
}

#[test]
fn one_ulp_spreads_through_the_final_state() {
    fn changed<R: Real>() -> usize {
        checks::fields_changed(Rigid2d::<R>::new(), 300, |world| {
            checks::nudge(&mut world.bodies[17].pos.y);
        })
    }
    let changed = [changed::<F32>(), changed::<F64>()];
    assert!(changed.iter().all(|&fields| fields > 500), "{changed:?}");
}

#[test]
fn hardware_equals_soft() {
    checks::assert_backends_agree(Rigid2d::<F32>::new(), Rigid2d::<soft::F32>::new(), 40);
    checks::assert_backends_agree(Rigid2d::<F64>::new(), Rigid2d::<soft::F64>::new(), 40);
}
