use samebits::{F32, F64, soft};

use super::*;
use crate::suites::scenes::checks::{self, run, tiers};

fn phases<R: Real>(world: &mut Pendulum<R>) -> [&mut Phase<R>; 5] {
    let Pendulum { double, trolley, elastic, magnetic, driven, .. } = world;
    [
        &mut double.phase,
        &mut trolley.phase,
        &mut elastic.phase,
        &mut magnetic.phase,
        &mut driven.phase,
    ]
}

#[test]
fn small_swings_of_the_double_pendulum_have_the_textbook_period() {
    let slow_mode = Vec2::new(real::<F64>(1e-3), real(1e-3 * 2f64.sqrt()));
    let mut double = Double::new(Phase { pos: slow_mode, vel: Vec2::ZERO });
    (0..4 * TICKS_PER_SECOND).for_each(|_| double.swing(time_step()));
    let expected = slow_mode * real((4.0 * (GRAVITY * (2.0 - 2f64.sqrt())).sqrt()).cos());
    assert!((double.phase.pos - expected).length().get() < 1e-7);
}

#[test]
fn the_slider_moves_as_the_cranks_geometry_says() {
    let ratio = driven::CRANK_RATIO;
    let travel = |angle: f64| -angle.cos() - (ratio.powi(-2) - angle.sin().powi(2)).sqrt();
    for half_turns in [-0.8, -0.3, 0.1, 0.6] {
        let angle = half_turns * std::f64::consts::PI;
        let expected = (travel(angle + 1e-5) - travel(angle - 1e-5)) / 2e-5;
        assert!((driven::slider_speed(real::<F64>(half_turns)).get() - expected).abs() < 1e-8);
    }
}

#[test]
fn without_its_drive_the_driven_pendulum_only_loses_energy() {
    let energy = |Phase { pos, vel }: Phase<F64>| {
        0.5 * vel.x.get().powi(2) + GRAVITY * (1.0 - pos.x.get().cos())
    };
    let mut driven = Pendulum::<F64>::new().driven;
    driven.drive = F64::ZERO;
    for _ in 0..40 {
        let before = energy(driven.phase);
        (0..100).for_each(|_| driven.swing(time_step()));
        assert!(energy(driven.phase) < before);
    }
    assert!(energy(driven.phase) < 0.05 && driven.warmth.get() > 1.0);
}

fn keeps_swinging<R: Real>(drifts: [f64; 4]) {
    let mut world = Pendulum::<R>::new();
    let start = world.energies;
    for _ in 0..tiers("pendulum").endurance() / 4000 {
        let mut before = world.clone();
        world = run(world, 4000);
        checks::assert_finite(&world);
        for ((now, start), drift) in world.energies.into_iter().zip(start).zip(drifts) {
            assert!((now - start).abs().to_f64() < drift, "{now} J, from {start} J");
        }
        assert!(world.trolley.phase.pos.x.abs() < world.trolley.reach);
        for (now, earlier) in phases(&mut world).into_iter().zip(phases(&mut before)) {
            assert!((now.vel - earlier.vel).length().to_f64() > 1e-3, "a pendulum went to sleep");
        }
    }
    let seconds = f64::from(world.tick) / f64::from(TICKS_PER_SECOND);
    assert!((1.0..4.0).contains(&(world.double.doublings.to_f64() / seconds)));
}

#[test]
fn a_long_run_keeps_its_energy_in_f32() {
    keeps_swinging::<F32>([0.01; 4]);
}

#[test]
fn a_long_run_keeps_its_energy_in_f64() {
    // The cord's force has a kink where it goes slack, which costs the integrator its order.
    keeps_swinging::<F64>([0.001, 0.001, 0.01, 0.001]);
}

/// With so few numbers, a nudge is often rounded away before it can grow. So each pendulum gets
/// up to eight tries, a second apart.
#[test]
fn one_ulp_grows_a_thousandfold_in_every_pendulum() {
    fn check<R: Real>() {
        let (mut start, mut grew) = (Pendulum::<R>::new(), [false; 5]);
        let mut plain = run(start.clone(), 24_000);
        for _ in 0..8 {
            let mut nudged = start.clone();
            phases(&mut nudged).into_iter().for_each(|phase| checks::nudge(&mut phase.pos.x));
            let mut nudged = run(nudged, 24_000);
            let pairs = phases(&mut plain).into_iter().zip(phases(&mut nudged));
            for (grew, (a, b)) in grew.iter_mut().zip(pairs) {
                *grew |= (a.vel - b.vel).length() > R::EPSILON * real(1000.0);
            }
            if grew == [true; 5] {
                return;
            }
            (start, plain) = (run(start, 400), run(plain, 400));
        }
        panic!("grew: {grew:?}");
    }
    check::<F32>();
    check::<F64>();
}

#[test]
fn hardware_equals_soft() {
    checks::assert_backends_agree(Pendulum::<F32>::new(), Pendulum::<soft::F32>::new(), 200);
    checks::assert_backends_agree(Pendulum::<F64>::new(), Pendulum::<soft::F64>::new(), 200);
}
