//! Loss, duplicates, jitter and silence.

use samebits_harness::peers::Minority;

use crate::network::{Match, exchange, pair, seeds};

/// Starts from which a match crosses the ticks at which narrower counters wrap.
const STARTS: [u64; 4] = [0, (1 << 16) - 200, (1 << 32) - 200, (1 << 56) - 9000];

#[test]
fn peers_that_agree_raise_no_alarm_and_confirm_each_other() {
    for seed in seeds(24) {
        let mut game = Match::new(seed, 2 + seed as u32 % 3, STARTS[seed as usize % 4]);
        game.stagger();
        game.run(700);
        game.assert_calm();
        let agreed = game.players[0].monitor.agreed_tick(1).unwrap();
        assert!((game.clock - 250..game.clock).contains(&agreed), "seed {seed}");
    }
}

#[test]
fn both_sides_find_the_first_bad_tick_even_if_it_heals() {
    for seed in seeds(200) {
        let start = STARTS[seed as usize % 4];
        let mut game = Match::new(seed, 2, start);
        game.stagger();
        let bad = start + if seed < 8 { 0 } else { game.dice.below(700) };
        let length = [1, 2, 1 << 20][seed as usize % 3];
        game.players[1].bug = (bad..bad + length, 1);
        let desync = game.settle(2, bad);
        assert_eq!(desync.report, bad.saturating_sub(30).max(start)..bad + 31, "seed {seed}");
        assert_eq!((desync.minority, desync.states_lost), (Minority::NoMajority, false));
    }
}

#[test]
fn the_states_outlast_a_burst_of_loss_and_any_wait_after_it() {
    for seed in seeds(20) {
        let mut game = Match::new(seed, 2, 0);
        let bad = 600 + game.dice.below(400);
        (game.players[1].bug, game.players[1].cut_off) = ((bad..bad + 1, 1), 600..1000);
        let desync = game.settle(2, bad);
        assert_eq!((desync.report.clone(), desync.states_lost), (bad - 30..bad + 31, false));
        game.run(600);
        assert_eq!(game.desync(0), desync);
    }
}

#[test]
fn after_too_long_a_burst_the_tick_is_exact_and_the_loss_is_admitted() {
    for seed in seeds(10) {
        let mut game = Match::new(seed, 2, 0);
        let bad = 100 + game.dice.below(1000);
        (game.players[1].bug, game.players[1].cut_off) = ((bad..bad + 1, 1), 100..2000);
        let desync = game.settle(2, bad);
        assert!(desync.states_lost && desync.report.start > bad);
        assert_eq!(desync.report.count(), 64);
    }
}

#[test]
fn a_full_ring_gives_up_the_later_ticks_rather_than_the_bad_one() {
    let mut peers = pair(0).map(|monitor| monitor.keep_states(8));
    for tick in 0..200 {
        peers[0].confirm(tick, false, ()).unwrap();
        peers[1].confirm(tick, tick == 100, ()).unwrap();
        exchange(&mut peers, 1);
    }
    for desync in peers.map(|monitor| monitor.desync().unwrap()) {
        assert!(desync.settled && desync.report.contains(&100), "{desync:?}");
        assert_eq!(desync.report.count(), 8);
    }
}

#[test]
fn a_peer_that_lost_its_states_does_not_spoil_the_reports_of_the_rest() {
    for seed in seeds(5) {
        let mut game = Match::new(seed, 3, 0);
        game.configure(2, |monitor| monitor.keep_states(2));
        game.players[1].bug = (300..301, 1);
        assert_eq!(game.settle(2, 300).report, 270..331);
        game.run(100);
        let short = game.desync(2);
        assert!(short.settled && short.states_lost && short.report.start > 300, "{short:?}");
    }
}

#[test]
fn peers_with_other_settings_report_the_same_ticks() {
    for seed in seeds(10) {
        let mut game = Match::new(seed, 3, 0);
        game.configure(1, |monitor| monitor.report_ticks(5, 90));
        game.configure(2, |monitor| monitor.report_ticks(90, 7).keep_states(200));
        game.players[2].bug = (300..301, 1);
        assert_eq!(game.settle(3, 300).report, 295..308);
    }
}

#[test]
fn a_game_that_halts_settles_on_the_ticks_that_both_have() {
    for seed in seeds(20) {
        let mut game = Match::new(seed, 2, 0);
        (game.players[1].bug, game.players[1].lag) = ((100..101, 1), 4);
        game.run(110);
        game.talk(400);
        assert!(!game.desync(0).settled);
        game.players.iter_mut().for_each(|player| player.monitor.stop());
        game.talk(100);
        assert_eq!(game.desync(0), game.desync(1));
        assert_eq!((game.desync(0).settled, game.desync(0).report), (true, 70..106));
    }
}

#[test]
fn a_peer_far_behind_checks_one_that_never_hears_it() {
    let [mut ahead, mut behind] = pair(0);
    for tick in 0..1000 {
        ahead.confirm(tick, tick == 990, ()).unwrap();
        behind.receive(&ahead.message()).unwrap();
    }
    behind.remove_peer(0);
    (0..1000).for_each(|tick| behind.confirm(tick, false, ()).unwrap());
    let desync = behind.desync().unwrap();
    assert!((desync.earliest..=desync.tick).contains(&990), "{desync}");
}

#[test]
fn a_message_from_a_whole_wrap_ago_is_harmless_and_old_ticks_give_a_range() {
    let mut peers = pair(0);
    let mut old = Vec::new();
    for tick in 0..140_000 {
        peers[0].confirm(tick, false, ()).unwrap();
        peers[1].confirm(tick, tick == 70_000, ()).unwrap();
        if tick == 9 {
            old = peers[1].message();
        } else if tick == 9 + (1 << 16) {
            peers[0].receive(&old).unwrap();
            exchange(&mut peers, 1);
            assert_eq!((peers[0].desync(), peers[0].agreed_tick(1)), (None, Some(tick)));
        }
    }
    exchange(&mut peers, 10);
    let desync = peers[0].desync().unwrap();
    assert_eq!(
        desync.to_string(),
        "desync at one of ticks 65546 to 74465; this peer does not hold the state at tick 65546; \
         not settled"
    );
}

#[test]
fn states_that_swap_places_do_not_cancel() {
    let mut peers = pair(0);
    for (tick, states) in (0..).zip([[0, 0], [1, 2], [2, 1], [3, 3]]) {
        (0..2).for_each(|peer| peers[peer].confirm(tick, states[peer], ()).unwrap());
    }
    exchange(&mut peers, 3);
    assert_eq!(peers[0].desync().map(|desync| desync.tick), Some(1));
}
