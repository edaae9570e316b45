//! The forms of the report, and the notes of desync reports.

use insta::assert_snapshot;
use samebits_harness::peers::Monitor;
use serde_json::{Value, json};

use crate::Folder;
use crate::game::{one_ulp, play, sound, trace};

const HEALTHY: [(&str, &str); 4] = [
    ("match", "77"),
    ("peer", "0"),
    ("fingerprint", "1-00000000000000aa"),
    ("fpu", "no fault at tick 20"),
];

fn desync(notes: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    folder.write("a", trace(&play(18..24, sound), &HEALTHY));
    folder.write(
        "b",
        trace(&play(18..24, one_ulp), &[&HEALTHY[..], &[("peer", "1")], notes].concat()),
    );
    folder
}

#[test]
fn desync_reports_show_both_machines() {
    let folder = desync(&[
        ("fingerprint", "1-00000000000000bb"),
        ("fpu", "flush-to-zero (FTZ) at tick 20"),
        ("self-test", "failed\n  first wrong: expf"),
    ]);
    let report = folder.diff("a b");
    assert_eq!(report["differing_notes"], json!(["fingerprint", "fpu", "self-test", "peer"]));
    assert_eq!(report["actual"]["notes"]["fingerprint"], "1-00000000000000bb");
    assert_snapshot!(folder.session(&["diff a b"]));

    for (notes, remark) in [
        (&[][..], "the fingerprints agree and neither FPU had a fault"),
        (
            &[("first-fpu-fault", "rounding upward at tick 2")],
            "bad mode: rounding upward at tick 2",
        ),
        (&[("fingerprint", "2-00000000000000aa")], "different schemes"),
        (&[("match", "78")], "different matches"),
    ] {
        let remarks = &desync(notes).diff("a b")["remarks"];
        assert!(remarks[0].as_str().unwrap().contains(remark) && remarks[1].is_null(), "{remarks}");
    }
}

#[test]
fn the_monitors_reports_open() {
    let mut peers = [Monitor::new(77, 0, 0), Monitor::new(77, 1, 0)];
    peers[0].add_peer(1);
    peers[1].add_peer(0);
    for (a, b) in play(0..60, sound).into_iter().zip(play(0..60, one_ulp)) {
        peers[0].confirm(a.tick, a, ()).unwrap();
        peers[1].confirm(b.tick, b, ()).unwrap();
        let messages = peers.each_mut().map(|peer| peer.message());
        peers[0].receive(&messages[1]).unwrap();
        peers[1].receive(&messages[0]).unwrap();
    }
    let folder = Folder::new();
    for (peer, name) in peers.iter().zip(["a", "b"]) {
        peer.save_report(folder.0.path().join(name)).unwrap();
    }
    assert!(folder.first("a b").starts_with("fields 20 ships[3].pos.x "));
    let report = folder.diff("a b");
    assert_eq!(report["differing_notes"], json!(["peer"]));
    assert!(report["remarks"][0].as_str().unwrap().starts_with("the fingerprints agree"));
}

/// A later release may add keys, and reword its remarks.
#[test]
fn version_1_still_reads_and_is_still_written() {
    fn contains(now: &Value, then: &Value) -> bool {
        match (now, then) {
            (_, Value::Object(then)) => {
                then.iter().all(|(key, then)| now.get(key).is_some_and(|now| contains(now, then)))
            }
            (Value::Array(now), Value::Array(then)) => {
                now.len() == then.len()
                    && now.iter().zip(then).all(|(now, then)| contains(now, then))
            }
            _ => now == then,
        }
    }
    let folder = Folder::new();
    folder.write("a.jsonl", include_bytes!("../stored/v1/diff-a.jsonl"));
    folder.write("b.jsonl", include_bytes!("../stored/v1/diff-b.jsonl"));
    let mut then: Value = serde_json::from_str(include_str!("../stored/v1/diff.json")).unwrap();
    then.as_object_mut().unwrap().remove("remarks");
    let now = folder.diff("a.jsonl b.jsonl");
    assert!(contains(&now, &then), "{now:#}");
    assert!(!contains(&folder.diff("b.jsonl a.jsonl"), &then));
}

#[test]
fn files_hold_what_would_be_printed() {
    let folder = desync(&[]);
    assert_eq!(folder.run("diff a b --report out/r.txt --report r.json --report r.HTML").0, 1);
    for (file, format) in [("out/r.txt", "text"), ("r.json", "json"), ("r.HTML", "html")] {
        assert_eq!(
            folder.read(file),
            folder.run(&format!("diff a b --format {format}")).1.as_bytes()
        );
    }
    let page = String::from_utf8(folder.read("r.HTML")).unwrap();
    assert_snapshot!(page.split_once("</head>").unwrap().1.replace("><", ">\n<"));
}

#[test]
fn names_from_files_stay_text() {
    let markup = "<b onclick=\"x\">\u{1b}[2J\u{9b}";
    let line = |value| json!({ markup: value, "name": format!("{markup}{value}") }).to_string();
    let folder = desync(&[(markup, markup), ("fpu", markup)]);
    folder.write("c&amp;", line(1)).write("d", line(2));
    for line in ["diff a b", "diff c&amp; d", "show b", "show d --tick 0"] {
        let (_, text) = folder.run(line);
        assert!(text.contains("[2J") && !text.contains(['\u{1b}', '\u{9b}']), "{text}");
        if line.starts_with("diff") {
            let (_, page) = folder.run(&format!("{line} --format html"));
            assert!(
                page.contains("&lt;b onclick")
                    && !page.contains("<b on")
                    && !page.contains("c&amp; ")
            );
        }
    }
}
