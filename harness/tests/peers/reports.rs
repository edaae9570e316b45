//! The reports that the peers write.

use std::io::Cursor;
use std::path::Path;
use std::{fs, io};

use samebits_harness::Simulation;
use samebits_harness::diff::{Options, compare_runs};
use samebits_harness::peers::{Error, Monitor};
use samebits_harness::trace::{Frame, Reader};
use serde::{Deserialize, Serialize};

use crate::network::{Match, exchange, pair, seeds};

#[derive(Clone, Default, Serialize, Deserialize)]
struct Cart {
    speed: f32,
    place: f32,
}

impl Simulation for Cart {
    type Input = u8;

    fn step(&mut self, push: &u8) {
        self.speed = self.speed * 0.9 + f32::from(*push);
        self.place += self.speed;
    }
}

/// A match in which peer 1 goes wrong at tick 100.
fn played() -> [Monitor<Cart, u8>; 2] {
    let (mut peers, mut carts) = (pair(1), [Cart::default(), Cart::default()]);
    for tick in 1..200 {
        let push = (tick * 37 % 11) as u8;
        carts.iter_mut().for_each(|cart| cart.step(&push));
        if tick == 100 {
            carts[1].speed = carts[1].speed.next_up();
        }
        (0..2).for_each(|peer| peers[peer].confirm(tick, carts[peer].clone(), push).unwrap());
        exchange(&mut peers, usize::from(tick % 7 == 0));
    }
    peers
}

pub fn report<S: Serialize, I: Serialize>(monitor: &Monitor<S, I>) -> Reader<Cursor<Vec<u8>>> {
    let mut bytes = Vec::new();
    monitor.write_report(&mut bytes).unwrap();
    Reader::new(Cursor::new(bytes)).unwrap()
}

#[test]
fn the_reports_have_the_same_ticks_and_a_replay_shows_who_was_right() {
    let first_wrong = played().map(|monitor| {
        let mut reader = report(&monitor);
        assert_eq!((reader.ticks(), reader.is_cut_off()), (Some(70..=130), false));
        let frames: Vec<Frame> = reader.by_ref().map(Result::unwrap).collect();
        let (start, mut cart) = reader.snapshot::<Cart>(0).unwrap().unwrap();
        assert_eq!(Frame::of(start, &cart).unwrap(), frames[0]);
        frames[1..].iter().find_map(|frame| {
            cart.step(&reader.input(frame.tick()).unwrap().unwrap());
            (Frame::of(frame.tick(), &cart).unwrap() != *frame).then_some(frame.tick())
        })
    });
    assert_eq!(first_wrong, [None, Some(100)]);
}

#[test]
fn reports_written_over_a_bad_link_differ_at_the_bad_tick_and_field() {
    for seed in seeds(4) {
        let mut game = Match::new(seed, 3, (1 << 32) - 200);
        game.stagger();
        let bad = game.clock + 180 + game.dice.below(40);
        game.players[2].bug = (bad..bad + 5, 1);
        game.settle(3, bad);
        let against_first = |peer: usize| {
            let [first, other] = [0, peer].map(|peer| report(&game.players[peer].monitor));
            assert_eq!(other.ticks(), Some(bad - 30..=bad + 30));
            assert_eq!(other.notes()["groups"], "peers 0, 1 | peer 2");
            let found = compare_runs(first, other, &Options::default()).unwrap();
            (found.compared, found.differing, found.difference.map(|at| (at.tick, at.field)))
        };
        assert_eq!(against_first(1), (61, 0, None));
        assert_eq!(against_first(2), (61, 5, Some((bad, "[1]".to_owned()))));
    }
}

#[test]
fn the_notes_describe_the_desync_and_the_machine() {
    let [_, mut monitor] = played();
    monitor.note("build", "1.4.2");
    monitor.note("peer", "not this");
    let reader = report(&monitor);
    let expected = [
        ("build", "1.4.2"),
        ("desync", "desync at tick 100: there is no majority"),
        ("fingerprint", "1-b47827fb36492617"),
        ("fpu", "no fault at tick 100"),
        ("groups", "peer 0 | peer 1"),
        ("match", "24301"),
        ("peer", "1"),
    ];
    let notes = reader.notes().iter().map(|(key, value)| (key.as_str(), value.as_str()));
    assert_eq!(notes.filter(|(key, _)| *key != "platform").collect::<Vec<_>>(), expected);
}

#[test]
fn a_flattened_state_is_reported_with_its_snapshot() {
    #[derive(Serialize)]
    struct Flat {
        #[serde(flatten)]
        cart: Cart,
    }
    let mut peers = pair(0);
    for (monitor, speed) in peers.iter_mut().zip([1.0, 2.0]) {
        monitor.confirm(0, Flat { cart: Cart { speed, place: 0.0 } }, ()).unwrap();
    }
    exchange(&mut peers, 2);
    let reader = report(&peers[0]);
    assert!(!reader.notes().contains_key("no-replay"));
    assert_eq!(reader.map(|frame| frame.unwrap().fields().len()).collect::<Vec<_>>(), [2]);
}

#[test]
fn a_report_admits_that_the_states_were_lost() {
    let mut peers = pair(0).map(|monitor| monitor.keep_states(10));
    for tick in 0..100 {
        (0..2).for_each(|peer| peers[peer].confirm(tick, tick > 4 && peer == 1, ()).unwrap());
    }
    exchange(&mut peers, 5);
    let reader = report(&peers[0]);
    assert_eq!(reader.ticks(), Some(90..=99));
    assert!(reader.notes()["desync"].ends_with("this peer does not hold the state at tick 5"));
    assert_eq!(reader.notes()["fpu"], "no fault at the time of writing");
}

#[test]
fn a_file_is_replaced_whole_or_left_alone() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("désync reports");
    let _ = fs::remove_dir_all(&folder);
    let (path, [monitor, other]) = (folder.join("a.trace"), played());
    other.save_report(&path).unwrap();
    fs::write(folder.join("a.trace.0.tmp"), "left by a crash").unwrap();
    assert_eq!(monitor.save_report(&path).unwrap().tick, 100);

    let [calm, _] = pair::<u8, ()>(0);
    assert!(matches!(calm.save_report(&path), Err(Error::NoDesync)));
    assert_eq!(Reader::open(&path).unwrap().notes()["peer"], "0");

    fs::create_dir(folder.join("taken")).unwrap();
    let error = monitor.save_report(folder.join("taken")).unwrap_err().to_string();
    assert!(error.starts_with("cannot write ") && error.contains("taken"), "{error}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    let full = monitor.write_report(io::Cursor::new([0; 40]));
    assert!(matches!(full, Err(Error::Trace(_))));
}
