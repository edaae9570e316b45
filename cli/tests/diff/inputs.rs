//! The inputs that traces and desync reports hold.

use std::collections::BTreeMap;
use std::ops::Range;

use insta::assert_snapshot;
use samebits_harness::peers::Monitor;
use samebits_harness::trace::Recorder;
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::Folder;

/// A run whose state is wrong from tick `bad` on.
fn run<I: Serialize>(ticks: Range<u64>, bad: u64, input: impl Fn(u64) -> Option<I>) -> Vec<u8> {
    let mut recorder = Recorder::new(Vec::new()).unwrap();
    for tick in ticks.clone() {
        if let Some(input) = input(tick).filter(|_| tick > ticks.start) {
            recorder.input(tick, &input).unwrap();
        }
        recorder.record(tick, &[tick + u64::from(tick >= bad)]).unwrap();
    }
    recorder.finish().unwrap()
}

/// Two runs that part at tick 20. `input` is told whether it is the second's.
fn pair<I: Serialize>(input: impl Fn(bool, u64) -> Option<I>) -> Folder {
    let folder = Folder::new();
    folder.write("a", run(0..40, 99, |tick| input(false, tick)));
    folder.write("b", run(0..40, 20, |tick| input(true, tick)));
    folder
}

/// The inputs' kind of difference, its tick and field, and the causes.
fn outline(folder: &Folder, arguments: &str) -> String {
    let report = folder.diff(arguments);
    let inputs = ["kind", "tick", "field"].map(|key| &report["inputs"][key]);
    let causes = report["divergence"]["causes"].as_array().into_iter().flatten();
    let words = inputs.into_iter().chain(causes).filter(|it| !it.is_null());
    words.map(|it| it.as_str().map_or(it.to_string(), str::to_owned)).collect::<Vec<_>>().join(" ")
}

/// Inputs that are `usual`, but for the second run's at `ticks`.
fn odd_at<I: Serialize + Clone>(ticks: &[u64], usual: I, odd: I) -> Folder {
    pair(|is_b, tick| Some(if is_b && ticks.contains(&tick) { &odd } else { &usual }.clone()))
}

#[derive(Clone, Serialize)]
struct Pad {
    throttle: f32,
    keys: Vec<char>,
    sent: u32,
}

fn pad(throttle: f32, keys: &str, sent: u32) -> Pad {
    Pad { throttle, keys: keys.chars().collect(), sent }
}

#[test]
fn the_monitors_reports_show_the_inputs_first() {
    let mut peers = [Monitor::new(1, 0, 0), Monitor::new(1, 1, 0)];
    peers[0].add_peer(1);
    peers[1].add_peer(0);
    let mut places = [0.0; 2];
    for (tick, own) in (0..200).flat_map(|tick| [(tick, 0), (tick, 1)]) {
        let input = pad(if (tick, own) == (100, 1) { 0.4 } else { 0.3 }, "<w", 0);
        places[own] += input.throttle;
        peers[own].confirm(tick, [places[own]], input).unwrap();
        let message = peers[own].message();
        peers[1 - own].receive(&message).unwrap();
    }
    let folder = Folder::new();
    for (peer, name) in peers.iter().zip(["a", "b"]) {
        peer.save_report(folder.0.path().join(name)).unwrap();
    }
    assert_eq!(outline(&folder, "a b"), "values 100 input.throttle inputs");
    assert_eq!(
        folder.diff("a b")["inputs"]["actual"],
        r#"{keys: ["<", "w"], sent: 0, throttle: 0.4}"#
    );
    for format in ["text", "html"] {
        let (_, text) = folder.run(&format!("diff a b --format {format}"));
        let inputs = text.find("the inputs differ at tick 100, input.throttle").expect(&text);
        assert!(
            Some(inputs) < text.find("first difference") && !text.contains("run the sync tests")
        );
        assert!(text.contains("cause: inputs") && text.contains("&lt;") == (format == "html"));
    }
}

#[test]
fn only_inputs_up_to_the_first_bad_state_count() {
    let at = |ticks| odd_at(ticks, 3, 4);
    assert_eq!(outline(&at(&[20, 21]), "a b"), "values 20 input inputs");
    assert_eq!(outline(&at(&[21]), "a b"), "");
    let early = at(&[5, 12, 30]);
    assert_eq!(outline(&early, "a b --from 6"), "values 12 input inputs");
    assert_eq!(outline(&early, "a b --to 4"), "");
    // The exit code is the states' alone.
    assert_eq!(outline(&early, "a b --to 19"), "values 5 input");
    assert_snapshot!(early.session(&["diff a b --to 20", "diff a b --to 11"]));

    let stamped = pair(|is_b, tick| Some(pad(f32::from(is_b && tick == 20), "", is_b.into())));
    assert_eq!(outline(&stamped, "a b"), "values 1 input.sent inputs");
    assert_eq!(outline(&stamped, "a b --ignore input.sent"), "values 20 input.throttle inputs");
    assert_eq!(outline(&stamped, "a b --ignore input"), "");
}

#[test]
fn an_input_that_one_run_lacks() {
    let lost = pair(|is_b, tick| (tick % 10 == 0 && !(is_b && tick == 20)).then_some(7));
    assert_eq!(outline(&lost, "a b"), "missing 20 input inputs");
    assert_eq!(json!([lost.diff("a b")["inputs"]["actual"]]), json!([null]));
    let sparse = pair(|is_b, tick| (!is_b || tick % 7 == 0).then_some(tick % 7 == 0));
    assert_eq!(outline(&sparse, "a b"), "");
    let none = pair(|is_b, _| is_b.then_some(7));
    assert_eq!(outline(&none, "a b"), "");
    assert!(none.run("diff a b").1.contains("only b holds inputs"));

    for start in [10, 19, 20, 25] {
        none.write("late", run(start..60, 99, |_| Some(7)));
        assert_eq!(outline(&none, "b late"), "", "{start}");
    }
    none.write("late", run(10..60, 99, |tick| Some(7 + u8::from(tick == 20))));
    assert_eq!(outline(&none, "late b"), "values 20 input inputs");
}

/// A map, in the order given.
#[derive(Clone)]
struct Map([(u8, f32); 2]);

impl Serialize for Map {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0)
    }
}

#[test]
fn equal_inputs_in_other_bytes_are_no_cause() {
    let maps = odd_at(&[20], Map([(0, 1.0), (1, f32::NAN)]), Map([(1, -f32::NAN), (0, 1.0)]));
    assert_eq!(outline(&maps, "a b"), "");
    let keys = |ticks, odd| odd_at(ticks, pad(0.0, "wad", 0), odd);
    assert_eq!(outline(&keys(&[3, 20], pad(0.0, "daw", 0)), "a b"), "");
    assert_eq!(outline(&keys(&[20], pad(0.0, "daw", 1)), "a b"), "values 20 input.sent inputs");

    let once = keys(&[20], pad(0.0, "daw", 0));
    assert_eq!(outline(&once, "a b"), "order 20 input.keys");
    assert_eq!(once.diff("a b")["divergence"]["clues"][0]["cause"], "inputs");
    // As C gives them.
    let bytes = odd_at(&[20], vec![1_u8, 0, 0], vec![0, 1, 0]);
    assert_eq!(outline(&bytes, "a b"), "values 20 input inputs");
    let players = odd_at(&[20], BTreeMap::from([(0, 5), (1, 6)]), [(0, 6), (1, 5)].into());
    assert_eq!(outline(&players, "a b"), "values 20 input[\"0\"] inputs");
}

#[test]
fn inputs_without_names_are_shown_as_bytes() {
    let folder = odd_at(&[20], None, Some(None::<u8>));
    let inputs = &folder.diff("a b")["inputs"];
    assert_eq!([&inputs["expected"], &inputs["actual"]], ["bytes 00", "bytes 01 00"]);
    folder.write("old", include_bytes!("../../../harness/tests/stored/v1/game.trace"));
    // Version 1 has postcard's bytes alone, here of a thrust and a flag at every third tick.
    let mut recorder = Recorder::new(Vec::new()).unwrap();
    recorder.input(3, &(100_i8, true)).unwrap();
    recorder.record(3, &0).unwrap();
    folder.write("new", recorder.finish().unwrap());
    let inputs = &folder.diff("old new")["inputs"];
    assert!(inputs["tick"] == 3 && inputs["actual"] == "bytes 64 01", "{inputs}");
}
