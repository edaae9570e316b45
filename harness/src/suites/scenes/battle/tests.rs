use samebits::{F32, F64, soft};

use super::ship::{Class, SHIELD_DELAY};
use super::*;
use crate::suites::scenes::checks::{self, run, tiers};

/// A frigate at rest, facing along the x axis.
fn frigate(x: f64, y: f64) -> Ship<F64> {
    let mut random = Random::new(0);
    let ships = std::iter::repeat_with(|| Ship::new(Vec2::ZERO, F64::ZERO, &mut random));
    let ship = ships.take(100).find(|ship| matches!(ship.class, Class::Frigate)).unwrap();
    Ship { pos: Vec2::new(real(x), real(y)), vel: Vec2::ZERO, missile_reload: 0, ..ship }
}

fn no_score() -> Score<F64> {
    Battle::new().fleets[0].score.clone()
}

#[test]
fn turrets_traverse_and_lead_a_crossing_target() {
    let (mut ship, mut targets) = (frigate(0.0, 0.0), [frigate(100.0, 150.0)]);
    targets[0].vel.x = real(-130.0);
    let (mut random, mut score, mut shells) = (Random::new(1), no_score(), Vec::new());
    for tick in 0..400 {
        turret::fire_at(&targets[0], &mut ship, &mut shells, &mut random);
        assert!(tick > 50 || shells.is_empty(), "fired before the turret had turned");
        shells.retain_mut(|shell| shell.fly(&mut targets, &mut score));
        targets[0].pos += targets[0].vel * time_step();
    }
    // Without lead, shells would pass over 20 m astern of a ship whose radius is 12 m.
    assert!(score.shell_hits >= 3);
    assert!((targets[0].shield + score.damage - real::<F64>(80.0)).abs().to_f64() < 1e-9);
}

#[test]
fn a_missile_turns_round_to_hit_a_moving_target() {
    let mut missile = missile::launch(&mut frigate(0.0, 0.0), &mut Random::new(2)).unwrap();
    missile.target = 0;
    let (mut targets, mut score, mut waves) = ([frigate(-400.0, 0.0)], no_score(), Vec::new());
    targets[0].vel.y = real(70.0);
    while missile.fly(&mut targets, &mut score, &mut waves) {
        targets[0].pos += targets[0].vel * time_step();
    }
    assert_eq!((score.missile_hits, waves.len()), (1, 1));
    assert_eq!(targets[0].shield.to_f64(), 45.0);
}

#[test]
fn point_defence_is_deadlier_at_close_range() {
    let downed = |distance: f64| {
        let mut random = Random::new(3);
        let burst = |_: &u32| {
            let launched = missile::launch(&mut frigate(distance, 0.0), &mut random);
            let mut incoming = Vec::from_iter(launched);
            let hit = missile::point_defence(&mut frigate(0.0, 0.0), &mut incoming, &mut random);
            assert_eq!(hit, incoming.is_empty());
            hit
        };
        (0..500).filter(burst).count()
    };
    assert!((290..350).contains(&downed(20.0)));
    assert!((35..75).contains(&downed(100.0)));
    assert_eq!(downed(120.0), 0);
}

#[test]
fn shields_absorb_damage_then_recharge_after_a_delay() {
    let mut ship = frigate(0.0, 0.0);
    ship.take_damage(real(100.0));
    (1..SHIELD_DELAY).for_each(|_| ship.advance());
    assert_eq!((ship.shield.to_f64(), ship.hull.to_f64()), (0.0, 140.0));
    (0..5 * TICKS_PER_SECOND).for_each(|_| ship.advance());
    assert!((ship.shield.to_f64() - 80.0 * (1.0 - (-2.0f64).exp())).abs() < 0.1);
    assert_eq!(ship.hull.to_f64(), 140.0);
}

#[test]
fn a_shock_wave_shoves_and_damages_the_nearer_ship_more() {
    let mut ships = [frigate(50.0, 0.0), frigate(0.0, -150.0), frigate(400.0, 0.0)];
    let mut waves = vec![ShockWave::new(Vec2::ZERO, real(900.0))];
    for _ in 0..TICKS_PER_SECOND {
        ships.iter_mut().for_each(|ship| shock_wave::buffet(ship, &waves));
        waves.retain_mut(ShockWave::expand);
    }
    assert!(waves.is_empty());
    let [near, far, clear] = ships;
    assert!(near.vel.x > -far.vel.y && -far.vel.y > F64::ONE);
    assert!(near.shield < far.shield && far.shield < clear.shield);
    assert_eq!(clear.vel.length().to_f64(), 0.0);
}

fn rages_to_the_end<R: Real>() {
    let long = tiers("battle").long;
    assert!(long >= 80_000);
    let tallies =
        |score: &Score<R>| [score.kills, score.shell_hits, score.missile_hits, score.interceptions];
    let mut battle = Battle::<R>::new();
    for _ in 0..long / 10_000 {
        let before = battle.clone();
        for _ in 0..20 {
            battle = run(battle, 500);
            checks::assert_finite(&battle);
            for ship in battle.fleets.iter().flat_map(|fleet| &fleet.ships) {
                assert!(ship.pos.length().to_f64() < 1000.0, "a ship fled");
                assert!(ship.hull > R::ZERO && ship.vel.length() > R::ZERO);
            }
        }
        for (now, then) in battle.fleets.iter().zip(&before.fleets) {
            let (now, then) = (tallies(&now.score), tallies(&then.score));
            assert!(now.iter().zip(then).all(|(&now, then)| now > then), "{then:?} to {now:?}");
        }
    }
    let [blue, red] = battle.fleets.map(|fleet| fleet.score.points);
    assert!(blue.abs_diff(red) < blue.min(red) / 4, "equal fleets scored {blue} to {red}");
}

#[test]
fn every_weapon_keeps_scoring_through_the_long_tier_in_f32() {
    rages_to_the_end::<F32>();
}

#[test]
fn every_weapon_keeps_scoring_through_the_long_tier_in_f64() {
    rages_to_the_end::<F64>();
}

#[test]
fn quick_tier_reaches_hits_missiles_and_subnormals() {
    fn check<R: Real>() {
        let quick = tiers("battle").quick;
        assert!(checks::reaches_subnormals::<R>(Battle::<R>::new(), quick));
        for fleet in run(Battle::<R>::new(), quick).fleets {
            assert!(fleet.score.shell_hits > 0 && !fleet.missiles.is_empty());
        }
    }
    check::<F32>();
    check::<F64>();
}

#[test]
fn one_ulp_spreads_through_the_final_state() {
    fn changed<R: Real>() -> usize {
        checks::fields_changed(Battle::<R>::new(), tiers("battle").standard, |battle| {
            checks::nudge(&mut battle.fleets[0].ships[2].pos.x);
        })
    }
    let changed = [changed::<F32>(), changed::<F64>()];
    assert!(changed.iter().all(|&fields| fields > 50), "{changed:?}");
}

#[test]
fn hardware_equals_soft() {
    checks::assert_backends_agree(Battle::<F32>::new(), Battle::<soft::F32>::new(), 600);
    checks::assert_backends_agree(Battle::<F64>::new(), Battle::<soft::F64>::new(), 600);
}
