//! What goes in comes out, from any tick, and in little room.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use samebits_harness::Value;
use samebits_harness::trace::{Frame, Reader, Recorder};
use serde::Serialize;

use crate::{Dice, frames, game, open, record, refusal, rounds};

#[derive(Clone, Serialize)]
enum Tree {
    Single(f32),
    Double(f64),
    Signed(i64),
    Wide(i128),
    Text(String),
    Maybe(Option<Option<bool>>),
    List(Vec<Tree>),
    Map(BTreeMap<u8, Tree>),
}

impl Tree {
    fn new(dice: &mut Dice, depth: usize) -> Self {
        let bits = [0, 1, 1 << 63, 1 << 31, u64::MAX, u64::MAX >> 1, dice.next()][dice.below(7)];
        let count = dice.below(6) as u8;
        match dice.below(if depth == 0 { 6 } else { 12 }) {
            0 => Self::Single(f32::from_bits(bits as u32)),
            1 => Self::Double(f64::from_bits(bits)),
            2 => Self::Signed(bits as i64),
            3 => Self::Wide(i128::from(bits as i64) << dice.below(64)),
            4 => Self::Text("é\"]".repeat(count.into())),
            5 => Self::Maybe([None, Some(None), Some(Some(true))][dice.below(3)]),
            6..9 => Self::List((0..count).map(|_| Self::new(dice, depth - 1)).collect()),
            _ => Self::Map((0..count).map(|key| (key * 3, Self::new(dice, depth - 1))).collect()),
        }
    }

    fn change(&mut self, dice: &mut Dice) {
        let (choice, step) = (dice.below(16), dice.next() >> dice.below(64));
        match self {
            Self::List(list) if choice == 0 && !list.is_empty() => {
                list.swap_remove(dice.below(list.len()));
            }
            Self::List(list) if choice == 1 => {
                list.insert(dice.below(list.len() + 1), Self::new(dice, 2));
            }
            Self::List(list) => list.iter_mut().for_each(|tree| tree.change(dice)),
            Self::Map(map) if choice == 0 => drop(map.pop_first()),
            Self::Map(map) if choice == 1 => drop(map.insert(step as u8, Self::new(dice, 2))),
            Self::Map(map) => map.values_mut().for_each(|tree| tree.change(dice)),
            _ if choice == 0 => *self = Self::new(dice, 0),
            Self::Single(x) => *x = f32::from_bits(x.to_bits().wrapping_add(step as u32)),
            Self::Double(x) => *x = f64::from_bits(x.to_bits().wrapping_sub(step)),
            Self::Signed(x) => *x = x.wrapping_add(step as i64),
            _ => {}
        }
    }
}

#[test]
fn any_state_comes_back_however_its_shape_changes() {
    for seed in 0..rounds(40) {
        let dice = &mut Dice(seed);
        let (mut tree, mut tick) = (Tree::new(dice, 3), 0);
        let (mut recorder, mut expected) = (Recorder::new(Vec::new()).unwrap(), Vec::new());
        for _ in 0..40 {
            tree.change(dice);
            tick += 1 + (dice.next() >> (8 + dice.below(56)));
            expected.push(Frame::of(tick, &tree).unwrap());
            match dice.below(10) {
                0 => recorder.record_frame(&expected[expected.len() - 1]),
                1 => recorder.flush().and_then(|()| recorder.record(tick, &tree)),
                _ => recorder.record(tick, &tree),
            }
            .unwrap();
        }
        assert_eq!(frames(&recorder.finish().unwrap()), expected, "seed {seed}");
    }
}

#[test]
fn edges_come_back() {
    let nan = [("x".to_owned(), Value::F32(0xffc0_1234)), (String::new(), Value::Integer(-1))];
    let expected = [Frame::from_fields(0, []), Frame::from_fields(u64::MAX, nan)];
    let mut recorder = Recorder::new(Vec::new()).unwrap();
    expected.iter().for_each(|frame| recorder.record_frame(frame).unwrap());
    assert_eq!(frames(&recorder.finish().unwrap()), expected);

    let empty = record([0; 0]);
    assert_eq!((open(&empty).ticks(), open(&empty).is_cut_off()), (None, false));
    assert_eq!(frames(&empty), []);
}

#[test]
fn a_refused_call_changes_nothing() {
    let mut recorder = Recorder::new(Vec::new()).unwrap();
    recorder.record(5, &[1.5]).unwrap();
    let order = "tick 5 comes after tick 5, but ticks must increase";
    assert_eq!(refusal(recorder.record(5, &[2.5])), order);
    let cell = std::cell::RefCell::new(1);
    let _busy = cell.borrow_mut();
    let failed = refusal(recorder.record(6, &(7, &cell)));
    assert_eq!(failed, "cannot record this: already mutably borrowed");
    recorder.record(6, &[3.5]).unwrap();
    let expected = [Frame::of(5, &[1.5]).unwrap(), Frame::of(6, &[3.5]).unwrap()];
    assert_eq!(frames(&recorder.finish().unwrap()), expected);
}

#[test]
fn a_hash_maps_order_leaves_no_mark() {
    let trace = || record((0..5).map(|n| (n..50).map(|key| (key, n)).collect::<HashMap<_, _>>()));
    assert_eq!(trace(), trace());
}

struct Metered<'a>(Cursor<&'a [u8]>, &'a std::cell::Cell<usize>);

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|count| self.1.set(self.1.get() + count))
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }
}

#[test]
fn a_seek_finds_any_tick_and_reads_little() {
    let state = |tick| [tick, Dice(tick).next()];
    let mut recorder = Recorder::new(Vec::new()).unwrap();
    (0..50_000).for_each(|n| recorder.record(10 + 2 * n, &state(10 + 2 * n)).unwrap());
    let (trace, read) = (recorder.finish().unwrap(), std::cell::Cell::new(0));
    let mut reader = Reader::new(Metered(Cursor::new(&trace), &read)).unwrap();
    assert_eq!(reader.ticks(), Some(10..=100_008));

    let dice = &mut Dice(1);
    let edges = [0, 100_008, 100_009, 8_200, 8_201, 8_202, 8_200, 8_200, 520, 521, u64::MAX, 11];
    for tick in edges.into_iter().chain((0..30).map(|_| dice.below(100_000) as u64)) {
        read.set(0);
        reader.seek(tick).unwrap();
        let ticks = (tick.clamp(10, 100_010).next_multiple_of(2)..=100_008).step_by(2).take(2);
        let expected: Vec<_> = ticks.map(|tick| Frame::of(tick, &state(tick)).unwrap()).collect();
        assert_eq!(reader.by_ref().take(2).map(Result::unwrap).collect::<Vec<_>>(), expected);
        assert!(read.get() < trace.len() / 8, "{} bytes for tick {tick}", read.get());
    }
}

#[test]
fn frames_share_their_paths_until_the_fields_change() {
    let found = frames(&record((0..4200).map(|tick| vec![tick; 1 + tick / 4199])));
    let paths = |tick: usize| found[tick].fields().map(|field| field.0).collect::<Vec<_>>();
    assert!(std::ptr::eq(paths(0)[0], paths(4198)[0]));
    assert_eq!(paths(4199), ["[0]", "[1]"]);
}

#[test]
fn entities_keep_their_predictions_when_others_come_and_go() {
    let size = |change: fn(&mut Vec<[f64; 2]>, usize)| {
        let mut bodies: Vec<_> = (1..=100).map(|n| [f64::from(n) * 1.37, 0.0]).collect();
        let states = (0..400).map(|tick| {
            for [place, speed] in &mut bodies {
                *speed -= *place * 1e-5;
                *place += *speed;
            }
            if tick % 10 == 9 {
                change(&mut bodies, tick / 10);
            }
            bodies.clone()
        });
        record(states).len()
    };
    let steady = size(|_, _| {});
    assert!(steady < 400 * 200 * 8 / 3, "{steady} bytes");
    assert!(size(|bodies, at| _ = bodies.remove(at)) < steady);
    assert!(size(|bodies, at| _ = bodies.swap_remove(at)) < steady);
    // A fifth more bodies, on average.
    assert!(size(|bodies, at| bodies.insert(at, [-1.0 - at as f64, 0.0])) < steady * 4 / 3);
}

#[test]
fn a_long_game_comes_back() {
    assert_eq!(frames(&game::trace(4500, 1000)), game::frames(4500));
}
