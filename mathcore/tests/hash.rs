//! The canonical hash against byte streams spelt out from `docs/reference/hashing.md`, and against
//! pinned values.
#![cfg(feature = "serde")]

use samebits::hash::{self, Hasher};
use samebits::{F32, F64, soft};
use serde::{Deserialize, Serialize, Serializer};
use std::collections::{BTreeMap, HashMap, HashSet};
use xxhash_rust::xxh3::{xxh3_64, xxh3_128};

fn of<T: Serialize + ?Sized>(value: &T) -> u64 {
    hash::of(value).unwrap()
}

fn bytes(hex: &str) -> Vec<u8> {
    let digits = hex.replace(' ', "");
    (0..digits.len())
        .step_by(2)
        .map(|at| u8::from_str_radix(&digits[at..at + 2], 16).unwrap())
        .collect()
}

#[track_caller]
fn assert_stream<T: Serialize + ?Sized>(value: &T, hex: &str) {
    assert_eq!(of(value), xxh3_64(&bytes(hex)), "the stream is not {hex}");
}

#[derive(Serialize)]
enum Order {
    Hold,
    Follow(u8),
    Move(u8, u8),
    Fire { at: u8 },
}

#[derive(Serialize)]
struct Sparse {
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    second: Option<u8>,
}

#[derive(Serialize, Deserialize, PartialEq, Debug)]
#[serde(bound(serialize = "T: Serialize", deserialize = "T: Deserialize<'de>"))]
struct Set<T>(#[serde(with = "hash::set")] T);

#[test]
fn scalars_are_little_endian_and_usize_has_64_bits() {
    assert_stream(&(true, -2_i8, 0x102_u16, 'é'), "01 fe 0201 e9000000");
    assert_stream(&(1_usize, -1_isize), "0100000000000000 ffffffffffffffff");
    assert_stream(&1_u128, "01000000000000000000000000000000");
    assert_stream(&(1.0_f32, -0.0_f64), "0000803f 0000000000000080");
    assert_stream(&(f32::from_bits(0xff80_0001), -f64::NAN), "0000c07f 000000000000f87f");
    assert_stream(&(), "");
}

#[test]
fn counts_and_tags_follow_their_contents() {
    assert_stream("hi", "6869 0200000000000000");
    assert_stream(&format_args!("{}{}", String::from("h"), 'i'), "6869 0200000000000000");
    assert_stream(&vec![7_u8, 8], "0708 0200000000000000");
    assert_stream(&[7_u8, 8], "0708");
    assert_stream(&(Some(7_u8), None::<u8>), "0701 00");
    assert_stream(&Order::Hold, "00000000");
    assert_stream(&Order::Follow(7), "07 01000000");
    assert_stream(&Order::Move(7, 8), "0708 02000000");
    assert_stream(&Order::Fire { at: 7 }, "07 01000000 03000000");
}

#[test]
fn skipped_fields_leave_a_mark() {
    assert_stream(&Sparse { first: Some(7), second: Some(8) }, "0701 0801 02000000");
    assert_stream(&Sparse { first: Some(7), second: None }, "0701 01000000 00000000");
    assert_stream(&Sparse { first: None, second: Some(7) }, "00000000 0701 01000000");
}

#[test]
fn distinct_nested_values_have_distinct_hashes() {
    let leaves = [None, Some(0_u8), Some(1)];
    let mut lists = vec![vec![]];
    lists.extend(leaves.map(|leaf| vec![leaf]));
    lists.extend(leaves.iter().flat_map(|&a| leaves.map(|b| vec![a, b])));
    let mut seen = HashSet::new();
    for a in &lists {
        assert!(seen.insert(of(&vec![a])));
        for b in &lists {
            assert!(seen.insert(of(&vec![a, b])), "{a:?} {b:?}");
        }
    }
}

#[test]
fn maps_and_sets_are_the_sum_of_their_entries_in_any_order() {
    let summed = |entries: [&str; 2]| {
        let sum = xxh3_128(&bytes(entries[0])).wrapping_add(xxh3_128(&bytes(entries[1])));
        xxh3_64(&[&sum.to_le_bytes()[..], &2_u64.to_le_bytes()].concat())
    };
    assert_eq!(of(&BTreeMap::from([(1_u8, 7_u8), (2, 8)])), summed(["0107", "0208"]));
    assert_eq!(of(&Set(vec![8_u8, 7])), summed(["07", "08"]));

    // Entries on both sides of the size at which a hasher starts to stream.
    let entries = || (0..40_u32).map(|key| (key, vec![key; 10 * key as usize]));
    assert_eq!(
        of(&entries().collect::<HashMap<_, _>>()),
        of(&entries().collect::<BTreeMap<_, _>>())
    );
    assert_ne!(of(&Set(vec![1, 1])), of(&Set(vec![2, 2])));
    assert_eq!(of(&Set(Some(vec![1, 2]))), of(&Set(Some(vec![2, 1]))));
    assert_ne!(of(&Set(vec![vec![1, 2]])), of(&Set(vec![vec![2, 1]])));
}

#[test]
fn a_random_order_is_ignored_and_one_that_could_be_stored_is_kept() {
    type Fixed = HashSet<(u8, u8), std::hash::BuildHasherDefault<std::hash::DefaultHasher>>;
    let pairs = || (0..50).map(|number| (number, number));
    assert_eq!(of(&pairs().collect::<HashSet<_>>()), of(&Set(pairs().collect::<Vec<(u8, u8)>>())));
    assert_eq!(of(&HashSet::from([7])), of(&vec![7]));
    let (fixed, heap) = (pairs().collect::<Fixed>(), std::collections::BinaryHeap::from([1, 2, 3]));
    assert_eq!(of(&fixed), of(&fixed.iter().collect::<Vec<_>>()));
    assert_eq!(of(&heap), of(&heap.iter().collect::<Vec<_>>()));

    let set = |from: u8| (from..from + 20).collect::<HashSet<_>>();
    assert_eq!(of(&Set(vec![set(0), set(50)])), of(&vec![Set(set(0)), Set(set(50))]));
}

#[test]
fn the_set_adapter_is_invisible_in_json() {
    let set = Set(HashSet::from([7]));
    assert_eq!(serde_json::to_string(&set).unwrap(), "[7]");
    assert_eq!(serde_json::from_str::<Set<HashSet<i32>>>("[7]").unwrap(), set);
}

#[test]
fn every_route_gives_one_hash_at_every_length() {
    let special = [f64::NAN, -f64::NAN, f64::INFINITY, -0.0, 5e-324];
    for length in (0..300).chain([511, 512, 513, 5000]) {
        let value = |index: usize| special.get(index % 97).copied().unwrap_or(index as f64 / 7.0);
        let doubles: Vec<f64> = (0..length).map(value).collect();
        let singles: Vec<f32> = doubles.iter().map(|&value| value as f32).collect();
        check_routes::<_, F64, soft::F64>(&doubles, |value| {
            F64::new(value).to_bits().to_le_bytes().into()
        });
        check_routes::<_, F32, soft::F32>(&singles, |value| {
            F32::new(value).to_bits().to_le_bytes().into()
        });
    }
}

fn check_routes<T, Hardware, Soft>(values: &[T], encode: fn(T) -> Vec<u8>)
where
    T: hash::Float + Serialize,
    Hardware: samebits::Real + From<T>,
    Soft: samebits::Real + From<T>,
{
    let mut stream: Vec<u8> = values.iter().copied().flat_map(encode).collect();
    stream.extend((values.len() as u64).to_le_bytes());
    let hardware: Vec<Hardware> = values.iter().map(|&value| value.into()).collect();
    let soft: Vec<Soft> = values.iter().map(|&value| value.into()).collect();
    assert_eq!([of(values), of(&hardware), of(&soft)], [xxh3_64(&stream); 3]);
    let by_slice = [hash::of_slice(values), hash::of_slice(&hardware), hash::of_slice(&soft)];
    assert_eq!(by_slice, [xxh3_64(&stream); 3]);

    // The odd byte puts every float across the buffer's boundaries.
    let mut hasher = Hasher::new();
    hasher.write_value(&1_u8).unwrap();
    hasher.write_slice(values);
    assert_eq!(hasher.finish(), of(&(1_u8, values)));
    hasher.write_bytes(&stream);
    hasher.write_f32(1.5);
    hasher.write_f64(2.5);
    hasher.write_u64(3);
    assert_eq!(hasher.finish(), of(&(1_u8, values, &stream, 1.5_f32, 2.5_f64, 3_u64)));
}

#[test]
fn a_lone_nan_is_found_anywhere_in_a_slice() {
    for length in 1..40 {
        for place in 0..length {
            let mut doubles = vec![1.0; length];
            let mut singles = vec![1.0; length];
            (doubles[place], singles[place]) = (-f64::NAN, -f32::NAN);
            assert_eq!(hash::of_slice(&doubles), of(&doubles), "{place} of {length}");
            assert_eq!(hash::of_slice(&singles), of(&singles), "{place} of {length}");
        }
    }
}

/// Users store these hashes, so a failure here is a breaking change and never a stale test.
#[test]
fn pinned_values() {
    let ramp: Vec<f64> = (0..1000).map(f64::from).collect();
    let map = BTreeMap::from([("a", Order::Fire { at: 1 }), ("b", Order::Hold)]);
    assert_eq!(of(&()), 0x2d06_8005_38d3_94c2);
    assert_eq!(hash::of_slice(&[1.0_f32, -0.0, f32::NAN]), 0xe277_c600_9fc9_c282);
    assert_eq!(hash::of_slice(&ramp), 0x78c8_4760_724a_920d);
    assert_eq!(of(&map), 0x3463_3dbf_1707_2332);
}

#[test]
fn a_failing_serialize_is_reported_with_its_message() {
    struct Failing(String);
    impl Serialize for Failing {
        fn serialize<S: Serializer>(&self, _: S) -> Result<S::Ok, S::Error> {
            Err(serde::ser::Error::custom(&self.0))
        }
    }
    let message = |text: String| hash::of(&vec![Failing(text)]).unwrap_err().to_string();
    assert_eq!(message("locked".into()), "cannot hash the value: locked");
    assert_eq!(message("€".repeat(99)), format!("cannot hash the value: {}...", "€".repeat(31)));
}
