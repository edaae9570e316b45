//! Each clue, and what looks like it and is none. The first pair of each test is from real programs.

use samebits_harness::__private::{Spelled, scene_divergence};
use samebits_harness::Value::{self, F32, F64, Integer};
use samebits_harness::diff::{Difference, Options, compare};
use serde::Serialize;

use crate::{differ, named};

fn causes(found: Option<Difference>) -> String {
    found.unwrap().clues.iter().map(|clue| clue.cause.as_str()).collect::<Vec<_>>().join(" ")
}

fn fields(changes: &[(&str, Value, Value)]) -> Option<Difference> {
    let (a, b): (Vec<_>, Vec<_>) =
        changes.iter().map(|(path, a, b)| ((*path, a.clone()), (*path, b.clone()))).unzip();
    compare(&named(&a), &named(&b), &Options::default())
}

#[track_caller]
fn assert_values(cause: &str, pairs: impl IntoIterator<Item = (Value, Value)>) {
    for (a, b) in pairs.into_iter().flat_map(|(a, b)| [(a.clone(), b.clone()), (b, a)]) {
        assert_eq!(causes(fields(&[("x", a.clone(), b.clone())])), cause, "{a} {b}");
    }
}

#[track_caller]
fn assert_integers(cause: &str, pairs: &[(i128, i128)]) {
    assert_values(cause, pairs.iter().map(|&(a, b)| (Integer(a), Integer(b))));
}

fn float(value: f32) -> Value {
    F32(value.to_bits())
}

const MIN: i128 = i32::MIN as i128;
const MAX: i128 = i32::MAX as i128;
const TOP: i128 = u32::MAX as i128;

#[test]
fn swapped_values() {
    let swap = |one, other, a: Value, b: Value| {
        causes(fields(&[(one, a.clone(), b.clone()), (other, b, a)]))
    };
    let cause = "evaluation-order";
    assert_eq!(swap("x", "y", Integer(233), Integer(61)), cause);
    assert_eq!(swap("a[3].pos.x", "a[3].pos.z", float(1.5), float(-2.0)), cause);
    assert_eq!(swap("a[5].x", "a[9].x", float(0.371_234), float(0.912_345)), cause);
    assert_eq!(causes(differ(&[0.25, 7.0, 0.75], &[0.75, 7.0, 0.25])), cause);

    assert_eq!(swap("red", "blue", Integer(4), Integer(5)), "");
    assert_eq!(swap("left", "right", Integer(0), Integer(17)), "");
    assert_eq!(swap("a[5].hull", "a[9].hull", Integer(90), Integer(100)), "");
    assert_eq!(swap("x", "y", F32(0x3f35_04f3), F32(0x3f35_04f4)), "");
    assert_eq!(swap("p", "q", Value::Word("true".into()), Value::Word("false".into())), "");
    let shifted = [("x", Integer(233), Integer(61)), ("y", Integer(61), Integer(12))];
    assert_eq!(causes(fields(&shifted)), "");
    assert_eq!(causes(differ(&[10, 20, 30, 40, 50], &[10, 40, 30, 20, 50])), "");
}

#[test]
fn another_width_or_sign() {
    let wide = 0x1234_5678_9abc_def1;
    let cut = [
        (wide, wide as u32 as i128),
        (wide, wide as i32 as i128),
        ((1 << 32) + 5, 5),
        (1 << 32, 0),
    ];
    assert_integers("data-model", &[(-1, 255), (-128, 128), (-1, TOP), (TOP, u64::MAX.into())]);
    assert_integers("data-model", &[&cut[..], &[(MAX, i64::MAX.into())]].concat());
    assert_integers(
        "",
        &[(0, 1), (-1, 254), (1, 257), (5 << 32, 6 << 32), (0, 3 << 32), (5, (1 << 40) + 5)],
    );
}

#[test]
fn clamped_conversions() {
    let long = (i64::MIN.into(), i64::MAX.into());
    assert_integers(
        "conversion",
        &[(49891, 0), (MIN, MAX), (MIN, 0), (0, TOP), (0, TOP - 14), long],
    );
    assert_integers("conversion", &[(TOP, 1_410_065_408), (MAX, -1_294_967_296), (32767, -25536)]);
    let sentinels = [(TOP, 7), (MAX, 1200), (-1, 0), (MAX, MAX - 1), (32767, 32766)];
    assert_integers("", &sentinels);
    assert_integers("", &[(0, 200), (0, 50_000), (0, 0x8000), (49891, 49892), (0, 123_457)]);
}

#[test]
fn fill_patterns() {
    // As text has them: `MALLOC_PERTURB_=85`, and the debug heap's float, which is a whole number.
    let printed = [F64((-3.031_648_83e-13_f64).to_bits()), Integer(-431_602_080)];
    assert_values("uninitialised", printed.map(|it| (it, Integer(0))));
    let words = [0xcdcd_cdcd, 0xcccc_cccc, 0xdddd_dddd, 0xfefe_fefe, 0x5a5a_5a5a_u32];
    for bits in words.into_iter().chain([0xbaad_f00d, 0xdead_beef]) {
        let wide = u64::from(bits) << 32 | u64::from(bits);
        let integers = [bits.into(), (bits as i32).into(), wide.into(), (wide as i64).into()];
        assert_integers("uninitialised", &integers.map(|it| (it, 0)));
        assert_values("uninitialised", [(F32(bits), float(4.0)), (F64(wide), F64(0))]);
    }
    assert_integers("uninitialised", &[(0xcdcd, 3), (-0x3334, 3)]);
    assert_integers("", &[(0xcd, 3), (0x1212, 3), (-1, 3), (0x5555_5555, 0x5555_5556)]);
    assert_values("", [(F32(0x3f3f_3f3f), F32(0x3f3f_3f40)), (F32(0x3f3f_3f3e), float(4.0))]);
}

#[test]
fn weak_evidence_does_not_count_among_many_integers() {
    let last_of = |others: [Value; 2], a, b| {
        let paths: Vec<_> = (0..20).map(|place| format!("f{place}")).collect();
        let mut all: Vec<_> =
            paths.iter().map(|it| (it.as_str(), others[0].clone(), others[1].clone())).collect();
        all.push(("last", Integer(a), Integer(b)));
        causes(fields(&all))
    };
    assert_eq!(last_of([F32(1), F32(2)], 0, 49891), "conversion");
    let last_of_many = |a, b| last_of([Integer(1), Integer(2)], a, b);
    assert_eq!([last_of_many(0, 49891), last_of_many(-1, 255)], ["", ""]);
    assert_eq!(last_of_many(MIN, MAX), "conversion");
    assert_eq!(causes(differ(&vec![-1; 2000], &vec![255; 2000])), "data-model");
}

#[derive(Clone, Serialize)]
struct Unit {
    id: u32,
    hull: u8,
    rank: u32,
}

#[test]
fn ties_in_another_order() {
    let mut units: Vec<_> = (0..40).map(|id| Unit { id, hull: 9, rank: id * 7 % 3 }).collect();
    let sorted = |units: &[Unit]| {
        let mut units = units.to_vec();
        units.sort_by_key(|unit| unit.rank);
        units
    };
    let (unsorted, a) = (units.clone(), sorted(&units));
    units.rotate_left(17);
    let b = sorted(&units);
    let ids = |units: &[Unit]| units.iter().map(|unit| unit.id).collect::<Vec<_>>();
    for (found, words) in
        [(differ(&a, &b), "sorted by rank"), (differ(&ids(&a), &ids(&b)), "within 3 stretches")]
    {
        let text = found.as_ref().unwrap().to_string();
        assert!(text.contains(words) && !text.contains("hash::set"), "{text}");
        assert_eq!(causes(found), "platform-library");
    }
    let exchanged = |units: &[Unit], one, other| {
        let mut changed = units.to_vec();
        changed.swap(one, other);
        [differ(&units, &&changed[..]), differ(&ids(units), &ids(&changed))].map(causes)
    };
    assert_eq!(exchanged(&a, 2, 3), ["platform-library", ""]);
    assert_eq!(exchanged(&a, 2, 30), ["", ""]);
    assert_eq!(exchanged(&unsorted, 0, 3), ["", ""]);
    assert_eq!(causes(differ(&unsorted, &units)), "");
}

#[test]
fn a_failure_has_the_clues_and_reads_them_back() {
    let found = fields(&[("owner", Integer(-1), Integer(255))]);
    let sentence = "perhaps data-model: -1 and 255 in owner are the same byte";
    assert!(found.as_ref().unwrap().to_string().contains(sentence));
    let divergence = scene_divergence(None, 0, Some((0, found)), Vec::new());
    let json = serde_json::to_value(Spelled::from(&divergence)).unwrap();
    assert_eq!(json["clues"][0]["cause"], "data-model");
    let text = serde_json::from_value::<Spelled>(json).unwrap().lines().join("\n");
    assert!(
        text == divergence.to_string() && text.contains(&format!("clue:  {sentence}")),
        "{text}"
    );
}
