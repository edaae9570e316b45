//! Comparing with an earlier run, and replaying one.

use samebits_harness::Simulation;
use samebits_harness::diff::Options;
use samebits_harness::trace::{Compared, Recorder};
use serde::{Deserialize, Serialize};

use crate::game::{self, Game, Input};
use crate::{open, record, refusal};

fn field(compared: Compared) -> String {
    let Compared::Diverged(difference) = compared else { panic!("{compared:?}") };
    difference.field
}

#[test]
fn a_live_run_is_told_its_first_wrong_field() {
    let (trace, all) = (game::trace(600, 50), &Options::default());
    let (mut earlier, states) = (open(&trace), game::states().take(601).collect::<Vec<_>>());
    // With two rollbacks.
    for tick in (0..400).chain(390..600).chain(3..5) {
        assert_eq!(
            earlier.compare(tick, &states[tick as usize], all).unwrap(),
            Compared::Identical
        );
    }
    assert_eq!(earlier.compare(600, &states[600], all).unwrap(), Compared::Absent);

    let mut game = states[5].clone();
    game.ships[2].place = game.ships[2].place.next_up();
    assert_eq!(field(earlier.compare(5, &game, all).unwrap()), "ships[2].place");
    let lenient = &Options::default().ignore("ships[*].place");
    assert_eq!(earlier.compare(5, &game, lenient).unwrap(), Compared::Identical);
    game.score += 1;
    assert_eq!(field(earlier.compare(5, &game, lenient).unwrap()), "score");

    game = states[5].clone();
    game.ships.remove(1);
    assert_eq!(field(earlier.compare(5, &game, all).unwrap()), "ships[1]");
}

#[test]
fn live_comparison_has_the_rules_of_diff() {
    let (trace, all) = (record([(0.0_f32, f32::NAN, 7_u8, "a")]), &Options::default());
    let mut earlier = open(&trace);
    let mut compare = |state: (f32, f32, i64, &str)| earlier.compare(0, &state, all).unwrap();
    assert_eq!(compare((0.0, -f32::NAN, 7, "a")), Compared::Identical);
    assert_eq!(field(compare((-0.0, f32::NAN, 7, "a"))), "[0]");
    assert_eq!(field(earlier.compare(0, &(0.0_f32, f32::NAN, 7_u8, "b"), all).unwrap()), "[3]");
}

#[test]
fn a_tick_that_was_not_recorded_is_absent() {
    let mut recorder = Recorder::new(Vec::new()).unwrap();
    [2, 5].iter().for_each(|tick| recorder.record(*tick, tick).unwrap());
    let trace = recorder.finish().unwrap();
    let mut earlier = open(&trace);
    for tick in 0..7 {
        let expected = if tick % 3 == 2 { Compared::Identical } else { Compared::Absent };
        assert_eq!(earlier.compare(tick, &tick, &Options::default()).unwrap(), expected);
    }
}

#[test]
fn inputs_and_snapshots_come_back() {
    let trace = game::trace(1000, u64::MAX);
    let mut reader = open(&trace);
    for tick in (0..1000).chain((0..1000).rev().step_by(7)) {
        assert_eq!(reader.input::<Input>(tick).unwrap(), game::input(tick));
    }
    assert_eq!(reader.input::<Input>(1002).unwrap(), None);
    assert_eq!(reader.snapshot(201).unwrap(), Some((300, game::states().nth(300).unwrap())));
    assert_eq!(reader.snapshot(0).unwrap(), Some((0, Game::new())));
    assert_eq!(reader.snapshot::<Game>(901).unwrap(), None);
}

#[test]
fn a_snapshot_and_inputs_alone_replay() {
    let mut recorder = Recorder::new(Vec::new()).unwrap();
    recorder.snapshot(40, &game::states().nth(40).unwrap()).unwrap();
    (42..=900).step_by(3).for_each(|at| recorder.input(at, &game::input(at).unwrap()).unwrap());
    let trace = recorder.finish().unwrap();
    let replay = open(&trace).replay::<Game>(0, &Options::default()).unwrap();
    assert_eq!((replay.ticks, replay.compared), (40..=900, 0));
    assert_eq!(replay.state, game::states().nth(900).unwrap());
}

#[test]
fn a_replay_stops_where_this_build_differs() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Buggy(Game, #[serde(skip)] u32);

    impl Simulation for Buggy {
        type Input = Input;

        fn step(&mut self, input: &Input) {
            self.0.step(input);
            self.1 += 1;
            self.0.score += i64::from(self.1 == 33);
        }
    }

    let mut recorder = Recorder::new(Vec::new()).unwrap();
    recorder.snapshot(0, &Buggy(Game::new(), 0)).unwrap();
    for (tick, game) in (0..50).zip(game::states()) {
        recorder.input(tick, &game::input(tick).unwrap_or_default()).unwrap();
        recorder.record(tick, &Buggy(game, 0)).unwrap();
    }
    let trace = recorder.finish().unwrap();
    let replay = open(&trace).replay::<Buggy>(0, &Options::default()).unwrap();
    assert_eq!((replay.ticks, replay.compared), (0..=33, 34));
    assert_eq!(replay.difference.unwrap().field, "[0].score");
}

#[test]
fn what_cannot_replay_says_why() {
    let replay = |trace: &[u8]| refusal(open(trace).replay::<Game>(0, &Options::default()));
    assert_eq!(replay(&record([1])), "cannot replay: there is no snapshot from tick 0 on");

    let mut recorder = Recorder::new(Vec::new()).unwrap();
    recorder.snapshot(0, &Game::new()).unwrap();
    recorder.input(1 << 40, &Input::default()).unwrap();
    let trace = recorder.finish().unwrap();
    assert!(replay(&trace).contains("there is nothing between ticks 0 and 1099511627776"));
    let wrong_type = "cannot replay: the input of tick 1099511627776 is not a `u8`: \
        1 of its 2 bytes are left over";
    assert_eq!(refusal(open(&trace).input::<u8>(1 << 40)), wrong_type);
}
