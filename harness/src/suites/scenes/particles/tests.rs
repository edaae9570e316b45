use samebits::{F32, F64, soft};

use super::*;
use crate::suites::scenes::checks::{self, run, tiers};

#[test]
fn the_grid_misses_no_neighbour() {
    let world = run(Particles::<F64>::new(), 150);
    let surveys = world.survey();
    for (index, particle) in world.particles.iter().enumerate() {
        let reaches =
            world.particles.iter().map(|p| (p.pos - particle.pos).length().get() / RADIUS);
        let weight: f64 = reaches.map(|q| (1.0 - q).max(0.0).powi(4) * (1.0 + 4.0 * q)).sum();
        let density = weight * 7.0 / std::f64::consts::PI * (SPACING / RADIUS).powi(2);
        assert!((surveys[index / BATCH].densities[index % BATCH].get() - density).abs() < 1e-12);
    }
}

#[test]
fn inner_forces_keep_momentum_and_angular_momentum() {
    let world = run(Particles::<F64>::new(), 50);
    let surveys = world.survey();
    let (mut force, mut torque, mut total) = (Vec2::ZERO, 0.0, 0.0);
    for (index, particle) in world.particles.iter().enumerate() {
        let push = fluid::acceleration(index, &world.particles, &surveys);
        force += push;
        torque += particle.pos.cross(push).get();
        total += push.length().get();
    }
    assert!(total > 1000.0 && force.length().get() < 1e-9 && torque.abs() < 1e-9);
}

#[test]
fn in_a_still_tank_the_fluid_levels_out_and_keeps_its_volume() {
    let mut world = Particles::<F32>::new();
    world.rocking = F32::ZERO;
    world.particles.truncate(250);
    let world = run(world, 3000);
    let mean_height = world.particles.iter().map(|p| p.pos.y.to_f64()).sum::<f64>() / 250.0;
    // The walls hold back the particles' centres, so the fluid reaches half a spacing further.
    let depth = 250.0 * SPACING * SPACING / (TANK_WIDTH + SPACING);
    assert!(((2.0 * mean_height + SPACING) / depth - 1.0).abs() < 0.1, "{mean_height}");
    assert!(world.kinetic_energy.get() < 10.0, "{}", world.kinetic_energy);
}

fn keeps_sloshing<R: Real>() {
    let mut world = Particles::<R>::new();
    for _ in 0..tiers("particles").endurance() / 500 {
        world = run(world, 500);
        checks::assert_finite(&world);
        assert!((10.0..5000.0).contains(&world.kinetic_energy.to_f64()));
        for particle in &world.particles {
            let beyond = wall_push(particle.pos).length().to_f64() / WALL_STIFFNESS;
            assert!(beyond < SPACING, "a particle escaped");
        }
        let mut densities = world.survey().into_iter().flat_map(|survey| survey.densities);
        assert!(densities.all(|density| density.to_f64() < 1.3), "the fluid was crushed");
    }
}

#[test]
fn a_long_run_keeps_sloshing_in_f32() {
    keeps_sloshing::<F32>();
}

#[test]
fn a_long_run_keeps_sloshing_in_f64() {
    keeps_sloshing::<F64>();
}

#[test]
fn quick_tier_reaches_the_walls() {
    let world = run(Particles::<F32>::new(), tiers("particles").quick - 1);
    assert!(world.particles.iter().filter(|p| wall_push(p.pos).y > F32::ZERO).count() > 10);
}

#[test]
fn one_ulp_spreads_through_the_final_state() {
    fn changed<R: Real>() -> usize {
        checks::fields_changed(Particles::<R>::new(), 200, |world| {
            checks::nudge(&mut world.particles[300].pos.y);
        })
    }
    let changed = [changed::<F32>(), changed::<F64>()];
    assert!(changed.iter().all(|&fields| fields > 2000), "{changed:?}");
}

#[test]
fn hardware_equals_soft() {
    checks::assert_backends_agree(Particles::<F32>::new(), Particles::<soft::F32>::new(), 8);
    checks::assert_backends_agree(Particles::<F64>::new(), Particles::<soft::F64>::new(), 8);
}

#[cfg(all(feature = "rayon", not(target_family = "wasm")))]
mod threads {
    use std::sync::{Condvar, Mutex};
    use std::time::Duration;

    use super::*;

    fn pool(threads: usize) -> rayon::ThreadPool {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap()
    }

    #[test]
    fn every_tick_hashes_alike_on_1_2_7_and_32_threads_and_with_none() {
        fn digests<R: Real>() -> Vec<u64> {
            let mut world = Particles::<R>::new();
            let tick = |_| {
                world.step(&());
                samebits::hash::of(&world).unwrap()
            };
            (0..60).map(tick).collect()
        }
        let both = || (digests::<F32>(), digests::<F64>());
        let without = both();
        for threads in [1, 2, 7, 32] {
            assert_eq!(pool(threads).install(both), without, "{threads} threads");
        }
    }

    #[test]
    fn batches_run_side_by_side_in_a_pool_and_come_back_in_order() {
        let (arrived, signal) = (Mutex::new(0), Condvar::new());
        let meet = |index: usize| {
            *arrived.lock().unwrap() += 1;
            signal.notify_all();
            let (guard, patience) = (arrived.lock().unwrap(), Duration::from_secs(60));
            let (_guard, wait) = signal.wait_timeout_while(guard, patience, |n| *n < 2).unwrap();
            (index, wait.timed_out())
        };
        assert_eq!(pool(2).install(|| parallel::map(2, &meet)), [(0, false), (1, false)]);
    }

    #[test]
    fn outside_a_pool_the_caller_does_all_the_work() {
        let caller = std::thread::current().id();
        assert_eq!(parallel::map(8, &|_| std::thread::current().id()), [caller; 8]);
    }
}
