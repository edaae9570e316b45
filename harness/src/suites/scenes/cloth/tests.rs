use samebits::{F32, F64, soft};

use super::sheet::{Cut, Node, SPACING, SPRINGS};
use super::*;
use crate::suites::scenes::checks::{self, run, tiers};
use crate::suites::scenes::vector::Vec3;

/// Each spring's stiffness, natural length and present length.
fn springs<R: Real>(cut: &Cut, nodes: &[Node<R>]) -> Vec<[f64; 3]> {
    let mut springs = Vec::new();
    for (columns, rows, stiffness) in SPRINGS {
        let natural = (columns as f64).hypot(rows as f64) * SPACING * cut.slack;
        for (from, to) in cut.ends(columns, rows) {
            let length = (cut.position(nodes, to) - cut.position(nodes, from)).length();
            springs.push([stiffness, natural, length.to_f64()]);
        }
    }
    springs
}

#[test]
fn tension_is_the_slope_of_hookes_energy() {
    let world = run(Cloth::<F64>::new(), 3);
    for (cut, nodes) in [(flag::CUT, &world.flag.nodes), (screen::CUT, &world.screens[0].nodes)] {
        let (pulls, step) = (cut.tension(nodes), Vec3::new(real(1e-6), real(-2e-6), real(3e-6)));
        for index in (0..nodes.len()).filter(|&index| cut.is_free(index)) {
            let energy = |step| {
                let mut nodes = nodes.clone();
                nodes[index].shift += step;
                let springs = springs(&cut, &nodes).into_iter();
                springs.map(|[k, natural, now]| 0.5 * k * (now - natural).powi(2)).sum::<f64>()
            };
            let work = 2.0 * pulls[index].dot(step).get();
            assert!((energy(-step) - energy(step) - work).abs() < 1e-9);
        }
    }
}

#[test]
fn in_still_air_the_pole_bears_the_flag() {
    let mut world = Cloth::<F64>::new();
    world.flag.breeze = F64::ZERO;
    (0..4000).for_each(|_| world.flag.fly(&mut world.random, time_step()));
    let pulls = flag::CUT.tension(&world.flag.nodes);
    let load: f64 = pulls.iter().step_by(flag::CUT.columns).map(|pull| -pull.y.get()).sum();
    let weight = (pulls.len() - flag::CUT.rows) as f64 * flag::GRAVITY;
    assert!((load / weight - 1.0).abs() < 0.01, "{load} holds up {weight}");
}

#[test]
fn a_screen_dies_away_at_half_its_drag_rate() {
    fn check<R: Real>() {
        let mut screen = Screen::<R>::ringing(real(0.02), &mut Random::new(1));
        let ring = |_: &u32| {
            screen.ring(time_step());
            !screen.is_silent()
        };
        let ticks = (0..10_000).take_while(ring).count() as f64;
        let seconds = -R::MIN_POSITIVE.to_f64().ln() / (screen::DRAG / 2.0);
        assert!((ticks / f64::from(TICKS_PER_SECOND) / seconds - 1.0).abs() < 0.05, "{ticks}");
    }
    check::<F32>();
    check::<F64>();
}

#[test]
fn quick_tier_damps_normal_numbers_into_subnormals() {
    fn check<R: Real>() {
        let subnormals = |world: &Cloth<R>| {
            let shifts = world.screens[1].nodes.iter().map(|node| node.shift);
            shifts.flat_map(|v| [v.x, v.y, v.z]).filter(|x| x.is_subnormal()).count()
        };
        let world = Cloth::<R>::new();
        assert_eq!(subnormals(&world), 0);
        assert!(subnormals(&run(world, tiers("cloth").quick)) >= 5);
    }
    check::<F32>();
    check::<F64>();
}

fn keeps_stirring<R: Real>() {
    let mut world = Cloth::<R>::new();
    for _ in 0..tiers("cloth").endurance() / 4000 {
        let before = world.clone();
        world = run(world, 4000);
        checks::assert_finite(&world);
        for (screen, earlier) in world.screens.iter().zip(&before.screens) {
            assert!(screen.strikes > earlier.strikes, "a screen did not reach the subnormals");
        }
        for [_, natural, now] in springs(&flag::CUT, &world.flag.nodes) {
            assert!(now < 1.6 * natural, "the flag tore");
        }
        let fastest = world.flag.nodes.iter().map(|node| node.vel.length().to_f64());
        assert!((0.1..30.0).contains(&fastest.fold(0.0, f64::max)));
    }
}

#[test]
fn a_long_run_keeps_stirring_in_f32() {
    keeps_stirring::<F32>();
}

#[test]
fn a_long_run_keeps_stirring_in_f64() {
    keeps_stirring::<F64>();
}

#[test]
fn one_ulp_spreads_through_the_final_state() {
    fn changed<R: Real>() -> usize {
        checks::fields_changed(Cloth::<R>::new(), tiers("cloth").standard, |world| {
            checks::nudge(&mut world.flag.nodes[17].shift.z);
        })
    }
    let changed = [changed::<F32>(), changed::<F64>()];
    assert!(changed.iter().all(|&fields| fields > 550), "{changed:?}");
}

#[test]
fn hardware_equals_soft() {
    checks::assert_backends_agree(Cloth::<F32>::new(), Cloth::<soft::F32>::new(), 60);
    checks::assert_backends_agree(Cloth::<F64>::new(), Cloth::<soft::F64>::new(), 60);
}
