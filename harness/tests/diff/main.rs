//! The comparer of states and of runs.
#![cfg(feature = "trace")]

mod clues;
mod ordinary;
mod subtrees;

use std::collections::BTreeMap;
use std::convert::Infallible;

use samebits_harness::Value;
use samebits_harness::diff::{Comparison, Difference, Options, compare, compare_runs};
use samebits_harness::trace::Frame;
use serde::Serialize;

#[derive(Clone, Serialize)]
struct Ship {
    pos: [f32; 2],
    hull: u8,
}

fn fleet(count: u32) -> Vec<Ship> {
    (0..count).map(|i| Ship { pos: [1.0 + i as f32, 0.5 - i as f32], hull: 100 }).collect()
}

fn differ<T: Serialize>(expected: &T, actual: &T) -> Option<Difference> {
    #[derive(Serialize)]
    struct World<T> {
        ships: T,
    }
    let frame = |ships| Frame::of(3, &World { ships }).unwrap();
    compare(&frame(expected), &frame(actual), &Options::default())
}

/// A word for each entry: `-` is missing, `+` added, `!` changed and `~` reordered.
fn outline(difference: Option<Difference>) -> String {
    let Some(found) = difference else { return String::new() };
    let words = (found.missing.iter().map(|entity| format!("-{}", entity.path)))
        .chain(found.added.iter().map(|entity| format!("+{}", entity.path)))
        .chain(found.changed.iter().map(|field| format!("!{}", field.path)))
        .chain(found.reordered.iter().map(|sequence| format!("~{}", sequence.path)));
    words.collect::<Vec<_>>().join(" ")
}

fn edited(edit: impl FnOnce(&mut Vec<Ship>)) -> String {
    let mut ships = fleet(1000);
    edit(&mut ships);
    outline(differ(&fleet(1000), &ships))
}

fn named(fields: &[(&str, Value)]) -> Frame {
    Frame::from_fields(0, fields.iter().map(|(path, value)| (path.to_string(), value.clone())))
}

#[test]
fn entities_that_come_and_go_read_as_that() {
    let stranger = Ship { pos: [-7.0, 7.0], hull: 1 };
    assert_eq!(edited(|_| {}), "");
    assert_eq!(edited(|ships| _ = ships.remove(3)), "-ships[3]");
    assert_eq!(edited(|ships| _ = ships.pop()), "-ships[999]");
    assert_eq!(edited(|ships| _ = ships.swap_remove(3)), "-ships[3] ~ships");
    assert_eq!(edited(|ships| ships.insert(0, stranger.clone())), "+ships[0]");
    let both = edited(|ships| {
        ships.remove(3);
        ships[500].hull = 0;
        ships.push(stranger);
    });
    assert_eq!(both, "-ships[3] +ships[999] !ships[501].hull");
    assert_eq!(outline(differ(&fleet(1), &fleet(0))), "-ships[0]");
    assert_eq!(outline(differ(&vec![0, 0, 1, 0, 0, 1], &vec![0, 0, 0, 0, 1])), "-ships[2]");
    assert_eq!(outline(differ(&None, &fleet(1).pop())), "-ships +ships");
}

#[test]
fn a_missing_entity_is_found_when_all_the_others_have_drifted() {
    let mut ships = fleet(300);
    ships.remove(200);
    ships.remove(17);
    ships.iter_mut().for_each(|ship| ship.pos = ship.pos.map(f32::next_up));
    let found = differ(&fleet(300), &ships).unwrap();
    assert_eq!(found.spread().ulps, Some(1));
    assert!(outline(Some(found)).starts_with("-ships[17] -ships[200] !ships[0].pos[0] "));
}

#[test]
fn order_matters_in_sequences_alone() {
    assert_eq!(edited(|ships| ships.reverse()), "~ships");
    assert_eq!(outline(differ(&[[1, 2], [3, 4]], &[[1, 2], [4, 3]])), "~ships[1]");
    assert_eq!(outline(differ(&[0, 1, 2], &[1, 2, 3])), "!ships[0] !ships[1] !ships[2]");
    let map = |a, b| BTreeMap::from([(4, a), (9, b)]);
    assert_eq!(outline(differ(&map(1, 2), &map(2, 1))), "!ships[4] !ships[9]");
    let keys = |key| BTreeMap::from([(key, [1, 2])]);
    assert_eq!(outline(differ(&keys("a].\"b"), &keys("c"))), r#"-ships["a].\"b"] +ships["c"]"#);

    let fields = ["a[0].x", "a[0].y", "a[1].x", "b"].map(|path| (path, Value::Word(path.into())));
    let shuffled = [2, 1, 3, 0].map(|i| fields[i].clone());
    assert_eq!(compare(&named(&fields), &named(&shuffled), &Options::default()), None);
}

#[test]
fn an_empty_collection_is_no_entity() {
    let empty = || named(&[("ships", Value::Word("[]".into()))]);
    let one = || named(&[("ships[0].hull", Value::Integer(9))]);
    let plain = Options::default();
    assert_eq!(outline(compare(&empty(), &one(), &plain)), "+ships[0]");
    assert_eq!(outline(compare(&one(), &empty(), &plain)), "-ships[0]");
    assert_eq!(outline(compare(&empty(), &named(&[]), &plain)), "-ships");
    assert_eq!(compare(&empty(), &one(), &plain.ignore("ships[*]")), None);
}

#[test]
fn values_are_compared_by_their_bits() {
    let pair = |a, b| compare(&named(&[("x", a)]), &named(&[("x", b)]), &Options::default());
    assert_eq!(pair(Value::F32(0x7fc0_0000), Value::F32(0xff80_0001)), None);
    assert_eq!(pair(Value::F64(0x7ff8 << 48), Value::F64(u64::MAX)), None);
    assert!(pair(Value::F32(0x7fc0_0000), Value::F32(0x7f80_0000)).is_some());
    assert!(pair(Value::F32(0), Value::F32(1 << 31)).is_some());
    assert!(pair(Value::Integer(1 << 63), Value::Integer((1 << 63) + 1)).is_some());
}

#[test]
fn the_words_name_every_kind_of_difference() {
    let mut ships = fleet(6);
    ships[0].pos[1] = 0.5f32.next_up();
    ships.remove(2);
    let words = "\
first difference at tick 3, ships[0].pos[1]
  missing ships[2]: pos[0] = 3.0, pos[1] = -1.5, hull = 100
  changed ships[0].pos[1]
    expected  0x3f000000  0.5
    actual    0x3f000001  0.50000006   1 ulp";
    assert_eq!(differ(&fleet(6), &ships).unwrap().to_string(), words);
    let order = differ(&[1, 2, 3], &[3, 1, 2]).unwrap().to_string();
    assert!(order.contains("1 of 3 elements moved") && order.contains("samebits::hash::set"));
}

#[test]
fn patterns_cover_whole_steps() {
    for (pattern, path, ignored) in [
        ("ships", "ships[3].pos.x", true),
        ("ship", "ships[3].pos.x", false),
        ("ships[3]", "ships[30].pos.x", false),
        ("ships[*].pos", "ships[3].pos.x", true),
        ("ships[*].pos", "ships[3].turrets[1].pos", false),
        ("ships*.pos", "ships[3].turrets[1].pos", true),
        ("*.x", "ships[3].pos.x", true),
        ("**.x", "x", true),
        ("*.x", "ships[3].max", false),
        ("debug_*", "debug_lines[0]", true),
        ("names[*].id", "names[\"a]b\"].id", true),
    ] {
        assert_eq!(Options::default().ignore(pattern).ignores(path), ignored, "{pattern} {path}");
    }
}

fn runs(
    a: impl Iterator<Item = u64>,
    b: impl Iterator<Item = u64>,
    bad: fn(u64) -> bool,
) -> Comparison {
    let frame = |tick, bad: bool| Ok::<_, Infallible>(Frame::of(tick, &bad).unwrap());
    let (a, b) = (a.map(|tick| frame(tick, false)), b.map(|tick| frame(tick, bad(tick))));
    compare_runs(a, b, &Options::default()).unwrap()
}

#[test]
fn runs_are_followed_to_their_end_in_a_bounded_record() {
    let found = runs(0..20_000, 0..20_000, |tick| (7..9_000).contains(&tick));
    assert_eq!((found.last_good_tick, found.healed_tick), (Some(6), Some(9_000)));
    assert_eq!((found.difference.unwrap().tick, found.differing), (7, 8_993));
    assert!(found.growth.len() < 120 && found.growth.is_sorted_by(|a, b| a.tick < b.tick));
    assert_eq!(found.growth.last().map(|last| (last.tick, last.fields)), Some((19_999, 0)));

    let found = runs(0..10, [2, 3, 6, 12].into_iter(), |_| false);
    assert_eq!((found.compared, found.difference), (3, None));
    assert_eq!((found.actual.skipped, found.actual.first_skipped_tick), (5, Some(4)));
    assert_eq!((found.expected.skipped, found.expected.last_tick), (0, Some(9)));
    assert_eq!(
        (found.expected.first_missing_tick, found.actual.first_missing_tick),
        (Some(12), Some(0))
    );
    let far = || [0, u64::MAX - 1, u64::MAX].into_iter();
    assert_eq!(runs(far(), far(), |_| true).differing, 3);
}

/// Two frames differ exactly if their sets of fields do, however odd the paths and the alignment.
#[test]
fn no_difference_is_lost_or_made_up() {
    const STEPS: [&str; 12] =
        ["[0]", "[1]", "[2]", "[3]", "[0]", "[1]", ".a", ".é", "[\"", "]", "[01]", "\\"];
    let rounds = std::env::var("SAMEBITS_ROUNDS").map_or(2_000, |text| text.parse().unwrap());
    let mut seed = 1_u64;
    let mut below = move |bound: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % bound
    };
    for _ in 0..rounds {
        let mut field = || {
            let path: String = (0..below(4)).map(|_| STEPS[below(STEPS.len())]).collect();
            (path, Value::Integer(below(3) as i128))
        };
        let a: BTreeMap<_, _> = (0..12).map(|_| field()).collect();
        let mut b = a.clone();
        b.extend([field()]);
        b.retain(|_, _| below(30) > 0);
        let frames = (Frame::from_fields(0, a.clone()), b.clone().into_iter().rev());
        let found = compare(&frames.0, &Frame::from_fields(0, frames.1), &Options::default());
        assert_eq!(found.is_none(), a == b, "{a:?} {b:?}");
        assert!(found.is_none_or(|found| found.to_string().lines().count() > 1));

        let mut list = || -> Vec<Vec<usize>> {
            (0..below(9)).map(|_| (0..=below(2)).map(|_| below(3)).collect()).collect()
        };
        let (a, b) = (list(), list());
        let found = differ(&a, &b);
        assert_eq!(found.is_none(), a == b, "{a:?} {b:?}");
        let size = |lone: &[samebits_harness::diff::Entity]| -> usize {
            lone.iter().map(|entity| entity.fields.len()).sum()
        };
        if let Some(found) = found {
            assert_eq!(
                a.concat().len() + size(&found.added),
                b.concat().len() + size(&found.missing)
            );
        }
    }
    let deep = |value| named(&[(&"[0]".repeat(100_000), Value::Integer(value))]);
    assert!(compare(&deep(1), &deep(2), &Options::default()).is_some());
}
