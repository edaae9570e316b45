//! Three peers or more, and peers that come and go.

use samebits_harness::peers::{Minority, Monitor, Rejection};

use crate::network::{MATCH, Match, exchange, pair, seeds};

#[test]
fn all_name_the_minority_of_the_earliest_desync() {
    for seed in seeds(40) {
        let peers = 3 + seed % 4;
        let mut game = Match::new(seed, peers as u32, 0);
        game.stagger();
        let (culprit, bad) = (game.dice.below(peers) as usize, 50 + game.dice.below(100));
        let later = bad + 1 + game.dice.below(40);
        game.players[culprit].bug = (bad..bad + 1, 1);
        game.players[(culprit + 1) % peers as usize].bug = (later..u64::MAX, 2);
        let desync = game.settle(peers as usize, bad);
        assert_eq!(desync.minority, Minority::Peers(vec![culprit as u32]), "seed {seed}");
        assert_eq!(desync.report, bad - 30..bad + 31);
    }
}

#[test]
fn a_majority_is_more_than_half() {
    type Numbers = &'static [u32];
    let cases: [(Numbers, &str, &[Numbers]); 4] = [
        (&[0, 1, 2], "there is no majority", &[&[0], &[1], &[2]]),
        (&[1, 0, 0, 1], "there is no majority", &[&[0, 3], &[1, 2]]),
        (&[1, 0, 0, 2], "there is no majority", &[&[1, 2], &[0], &[3]]),
        (&[2, 0, 0, 1, 0], "the minority is peers 0, 3", &[&[1, 2, 4], &[0], &[3]]),
    ];
    for (errors, words, groups) in cases {
        let mut game = Match::new(1, errors.len() as u32, 0);
        game.players.iter_mut().zip(errors).for_each(|(player, &by)| player.bug = (40..41, by));
        let desync = game.settle(errors.len(), 40);
        assert_eq!(desync.to_string(), format!("desync at tick 40: {words}"));
        assert_eq!(desync.groups, groups);
    }
}

#[test]
fn a_silent_peer_is_named_and_waited_for() {
    for (peers, words) in [(4, "the minority is not known"), (5, "the minority is peer 1")] {
        let mut game = Match::new(2, peers, 0);
        (game.players[1].bug, game.players[2].cut_off) = ((40..41, 1), 0..400);
        game.run(400);
        let expected = format!("desync at tick 40: {words}; not heard from peer 2; not settled");
        assert_eq!(game.desync(0).to_string(), expected);
        assert_eq!(game.settle(peers as usize, 40).minority, Minority::Peers(vec![1]));
    }
}

#[test]
fn a_peer_that_leaves_keeps_its_vote_and_is_not_waited_for() {
    let mut game = Match::new(3, 5, 0);
    (game.players[3].bug, game.players[4].cut_off) = ((40..41, 1), 20..u64::MAX);
    game.run(300);
    game.players[3].cut_off = 0..u64::MAX;
    for player in &mut game.players[..3] {
        player.monitor.remove_peer(3);
        player.monitor.remove_peer(4);
    }
    let words = "desync at tick 40: the minority is peer 3; not heard from peer 4";
    assert_eq!(game.settle(3, 40).to_string(), words);
}

#[test]
fn a_peer_that_left_before_the_desync_has_no_say() {
    let mut game = Match::new(4, 3, 0);
    game.run(50);
    game.players[2].cut_off = 0..u64::MAX;
    game.players[..2].iter_mut().for_each(|player| player.monitor.remove_peer(2));
    game.players[1].bug = (90..91, 1);
    assert_eq!(game.settle(2, 90).to_string(), "desync at tick 90: there is no majority");
}

#[test]
fn a_late_joiner_is_checked_from_its_first_tick() {
    for seed in seeds(45) {
        let mut game = Match::new(seed, 2, 0);
        game.stagger();
        game.run(300);
        let joined = 200 + game.dice.below(100);
        game.join(joined);
        let bad = joined + [0, 1, 250][seed as usize % 3];
        game.players[2].bug = (bad..bad + 1, 1);
        let desync = game.settle(3, bad);
        assert_eq!(desync.minority, Minority::Peers(vec![2]), "seed {seed}");
        assert_eq!(desync.report, joined.max(bad - 30)..bad + 31);
    }
}

#[test]
fn one_who_joins_after_the_desync_has_no_vote_and_no_states() {
    let mut game = Match::new(5, 2, 0);
    game.players[1].bug = (90..u64::MAX, 1);
    game.run(100);
    game.join(100);
    let desync = game.settle(2, 90);
    assert_eq!((desync.minority, desync.report), (Minority::NoMajority, 60..121));
    let late = game.desync(2);
    assert_eq!((late.tick, late.states_lost, late.minority), (90, true, Minority::Unknown));
}

#[test]
fn a_peer_can_join_again_while_its_old_messages_travel() {
    for seed in seeds(10) {
        let mut game = Match::new(seed, 2, 0);
        game.run(200);
        let old = game.players[1].monitor.message();
        game.players[1].monitor = Monitor::new(MATCH, 1, 190);
        game.players[1].monitor.add_peer(0);
        game.run(200);
        game.assert_calm();
        assert_eq!(game.players[0].monitor.receive(&old), Err(Rejection::Superseded(1)));
        game.players[1].bug = (420..421, 1);
        game.settle(2, 420);
    }
}

#[test]
fn clients_that_hear_only_the_server_learn_the_tick_from_it() {
    let mut game = Match::new(6, 3, 0);
    game.star = true;
    game.players[1].monitor.remove_peer(2);
    game.players[2].monitor.remove_peer(1);
    game.players[2].bug = (90..91, 1);
    assert_eq!(game.settle(1, 90).minority, Minority::Peers(vec![2]));
    game.run(100);
    let bystander = game.desync(1);
    assert_eq!(bystander.to_string(), "desync at tick 90: the minority is not known");
    assert_eq!(bystander.report, 60..121);
}

#[test]
fn a_joiner_first_heard_when_its_start_is_forgotten_is_checked_from_then_on() {
    let [elder, _] = pair(0);
    let mut peers = [elder, Monitor::new(MATCH, 1, 10)];
    peers[1].add_peer(0);
    for tick in 0..70_100 {
        peers[0].confirm(tick, false, ()).unwrap();
        if tick >= 10 {
            peers[1].confirm(tick, tick == 70_050, ()).unwrap();
        }
        exchange(&mut peers, usize::from(tick >= 70_000));
    }
    for desync in peers.map(|monitor| monitor.desync().unwrap()) {
        assert_eq!((desync.tick, desync.settled), (70_050, true));
    }
}
