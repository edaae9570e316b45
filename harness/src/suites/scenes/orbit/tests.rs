use std::f64::consts::TAU;

use samebits::{F32, F64, soft};

use super::solar_system::{EARTH, SUN_GM};
use super::*;
use crate::suites::scenes::checks::{self, run, tiers};
use crate::suites::scenes::scalar::real;
use crate::suites::scenes::vector::Vec3;

fn comet(mean_anomaly: f64) -> Elements<F64> {
    Elements {
        semi_major_axis: real(0.8),
        eccentricity: real(0.5),
        inclination: real(0.4),
        ascending_node: real(1.0),
        periapsis: real(-2.0),
        mean_anomaly: real(mean_anomaly),
    }
}

fn assert_same_orbit(found: &Elements<F64>, expected: &Elements<F64>, tolerance: f64) {
    let numbers = |orbit: &Elements<F64>| {
        let angles = [orbit.inclination, orbit.ascending_node, orbit.periapsis, orbit.mean_anomaly];
        [orbit.semi_major_axis, orbit.eccentricity].into_iter().chain(angles)
    };
    for (found, expected) in numbers(found).zip(numbers(expected)) {
        assert!((found - expected).abs().to_f64() < tolerance, "{found:?} is not {expected:?}");
    }
}

#[test]
fn elements_survive_a_round_trip() {
    for mean_anomaly in [-3.0, -1.0, 0.0, 0.3, 2.5] {
        let (pos, vel) = comet(mean_anomaly).to_state(real(SUN_GM));
        let found = Elements::from_state(pos, vel, real(SUN_GM));
        assert_same_orbit(&found, &comet(mean_anomaly), 1e-13);
    }
}

#[test]
fn two_bodies_follow_keplers_laws() {
    let gm = SUN_GM * 1.1;
    let (pos, vel) = comet(0.0).to_state(real(gm));
    assert!((pos.length().to_f64() - 0.4).abs() < 1e-14, "periapsis is a(1 - e)");
    let sun = Body { gm: real(SUN_GM), pos: Vec3::ZERO, vel: Vec3::ZERO };
    let bodies = vec![sun, Body { gm: real(SUN_GM * 0.1), pos, vel }];
    let mut scene = Orbit { bodies, ships: vec![], almanac: vec![comet(0.0)], ..Orbit::new() };

    let period = TAU * (0.8 * 0.8 * 0.8 / gm).sqrt();
    for day in (50..=700).step_by(50) {
        scene = run(scene, 50 * u64::from(TICKS_PER_DAY));
        let turns = f64::from(day) / period;
        let expected = comet(TAU * (turns - turns.round()));
        assert_same_orbit(&scene.almanac[0], &expected, 1e-5);
        let offset = scene.bodies[1].pos - scene.bodies[0].pos;
        assert!((offset - expected.to_state(real(gm)).0).length().to_f64() < 1e-5);
    }
}

fn stays_a_solar_system<R: Real>(energy_tolerance: f64) {
    let start = Orbit::<R>::new();
    let mut scene = start.clone();
    for _ in 0..360 {
        let before = scene.clone();
        scene = run(scene, tiers("orbit").long / 360);
        checks::assert_finite(&scene);
        let drift = (scene.energy / start.energy).to_f64() - 1.0;
        assert!(drift.abs() < energy_tolerance, "energy drifted by {drift:e}");
        for (now, then) in scene.almanac.iter().zip(&start.almanac) {
            assert!(((now.semi_major_axis / then.semi_major_axis).to_f64() - 1.0).abs() < 0.02);
        }
        let moon = (scene.bodies[9].pos - scene.bodies[EARTH].pos).length().to_f64();
        assert!((0.0022..0.0029).contains(&moon), "the Moon is {moon} au from Earth");
        for (now, then) in scene.bodies.iter().zip(&before.bodies) {
            assert!((now.pos - then.pos).length() > R::ZERO);
        }
        for ship in &scene.ships {
            assert!((0.3..4.0).contains(&ship.pos.length().to_f64()));
            assert!(ship.mass > real(0.5));
        }
    }
    assert_eq!(u64::from(scene.tick), tiers("orbit").long);
    assert!(scene.ships.iter().all(|ship| ship.legs_flown >= 10));
}

#[test]
fn long_tier_keeps_its_energy_planets_and_ships_in_f32() {
    stays_a_solar_system::<F32>(1e-4);
}

#[test]
fn long_tier_keeps_its_energy_planets_and_ships_in_f64() {
    stays_a_solar_system::<F64>(1e-8);
}

#[test]
fn standard_tier_covers_two_years() {
    assert!(tiers("orbit").standard as f64 / f64::from(TICKS_PER_DAY) >= 2.0 * 365.25);
}

#[test]
fn a_spiral_costs_the_difference_in_orbital_speeds() {
    let mut scene = Orbit::<F64>::new();
    let mut spent = 0.0;
    while scene.ships[2].legs_flown == 0 {
        assert!(scene.tick < 400 * TICKS_PER_DAY, "the ship never arrived");
        spent = scene.ships[2].delta_v.to_f64();
        scene.step(&());
    }
    let ideal = (SUN_GM / 0.72).sqrt() - SUN_GM.sqrt();
    assert!((0.9..1.2).contains(&(spent / ideal)), "spent {spent}, ideally {ideal}");
}

#[test]
fn quick_tier_reaches_subnormals() {
    assert!(checks::reaches_subnormals::<F32>(Orbit::<F32>::new(), tiers("orbit").quick));
    assert!(checks::reaches_subnormals::<F64>(Orbit::<F64>::new(), tiers("orbit").quick));
}

#[test]
fn one_ulp_spreads_through_the_final_state() {
    fn changed<R: Real>() -> usize {
        checks::fields_changed(Orbit::<R>::new(), tiers("orbit").standard, |scene| {
            checks::nudge(&mut scene.bodies[EARTH].pos.y);
        })
    }
    let changed = [changed::<F32>(), changed::<F64>()];
    assert!(changed.iter().all(|&fields| fields > 12), "{changed:?}");
}

#[test]
fn hardware_equals_soft() {
    checks::assert_backends_agree(Orbit::<F32>::new(), Orbit::<soft::F32>::new(), 500);
    checks::assert_backends_agree(Orbit::<F64>::new(), Orbit::<soft::F64>::new(), 500);
}
