//! The recorder takes a shorter way through long collections. It must give the same frames.

use std::collections::{BTreeMap, HashSet};

use samebits_harness::trace::Frame;
use serde::Serialize;

use crate::{Dice, frames, record, rounds};

/// Every part of serde's data model, in shapes that are easily taken for each other.
#[derive(Clone, Serialize)]
enum Any {
    Unit,
    Other,
    Number(f32),
    Numbers(i8, u64, i128, u128, f64, bool),
    Text(String, char),
    Maybe(Option<Option<Box<Any>>>, Option<Option<()>>),
    List(Vec<Any>),
    Pair(Box<(Any, Any)>),
    Nothing(),
    Named {
        a_name_that_is_longer_than_the_walker_stores_at_once: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        spare: Option<u8>,
    },
    Map(BTreeMap<u8, Any>),
    /// Keys that are spelled alike are ordered by their values.
    Twins(Twins),
    Set(HashSet<Vec<(u8, u8, u8, u8)>>),
    Marked(#[serde(with = "samebits::hash::set")] Vec<Any>),
    #[serde(untagged)]
    Bare(u8),
    #[serde(untagged)]
    BareList(Vec<u8>),
}

#[derive(Clone)]
struct Twins(Vec<Any>);

impl Serialize for Twins {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.0.iter().map(|value| ("twin", value)))
    }
}

fn any(dice: &mut Dice, depth: usize) -> Any {
    let (small, length) =
        (dice.below(3) as u8, [0, 1, 2, 9, 40][dice.below(if depth > 1 { 5 } else { 4 })]);
    let choice = dice.below(if depth == 0 { 10 } else { 19 });
    let mut inner = || any(dice, depth - 1);
    let mut many = |count| (0..count).map(|_| inner()).collect::<Vec<_>>();
    match choice {
        0 => Any::Unit,
        1 => Any::Other,
        2 => Any::Number(f32::from(small) / 0.0),
        3 => {
            Any::Numbers(-1, small.into(), i128::MIN >> (60 * small), small.into(), 0.1, small > 0)
        }
        4 => Any::Text("None".repeat(small.into()), 'é'),
        5 => Any::Nothing(),
        6 => Any::Named {
            a_name_that_is_longer_than_the_walker_stores_at_once: small,
            spare: small.checked_sub(1),
        },
        7 => Any::Bare(small),
        8 => Any::BareList(vec![small; length]),
        9 => Any::Maybe(None, [None, Some(None), Some(Some(()))][usize::from(small)]),
        10 => Any::Maybe(Some(many(small).pop().map(Box::new)), None),
        11 => Any::Pair(Box::new((inner(), inner()))),
        12 => Any::Map((0..).zip(many(length as u8)).collect()),
        13 if small == 0 => Any::Twins(Twins(many(9))),
        14 => Any::Set((0..length as u8).map(|it| vec![(it, small, 0, 0); 9]).collect()),
        15 => Any::Marked(many(length as u8)),
        _ => Any::List(many(length as u8)),
    }
}

fn assert_reads_back<T: Serialize>(states: &[T]) {
    let read = frames(&record(states));
    assert_eq!(read.len(), states.len());
    for (frame, state) in read.iter().zip(states) {
        assert!(*frame == Frame::of(frame.tick(), state).unwrap(), "tick {}", frame.tick());
    }
}

#[test]
fn any_collection_reads_back_as_it_changes() {
    for seed in 0..rounds(120) {
        let (mut dice, depth) = (Dice(seed), seed as usize % 3);
        let mut list: Vec<_> = (0..30).map(|_| any(&mut dice, depth)).collect();
        let change = |_| {
            let (place, other) = (dice.below(list.len()), dice.below(list.len()));
            match dice.below(5) {
                0 => _ = list.remove(place),
                1 => list.insert(place, list[other].clone()),
                2 => list.swap(place, other),
                3 => list[place] = any(&mut dice, depth),
                _ => {}
            }
            list.clone()
        };
        assert_reads_back(&(0..12).map(change).collect::<Vec<_>>());
    }
}

/// It is encoded on another thread, in several blocks.
#[test]
fn a_large_state_reads_back() {
    let mut dice = Dice(1);
    let mut list: Vec<_> = (0..9_000).map(|id| (id, [0.5; 3], Any::Unit)).collect();
    let change = |_| {
        list.iter_mut().step_by(2).for_each(|it| it.1[1] = f64::from_bits(dice.next() >> 2));
        list.remove(dice.below(list.len()));
        list[77].2 = any(&mut dice, 1);
        list.clone()
    };
    assert_reads_back(&(0..40).map(change).collect::<Vec<_>>());
}
