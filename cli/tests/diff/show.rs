//! `samebits show`.

use insta::assert_snapshot;
use samebits_harness::trace::Recorder;
use serde_json::{Value, json};

use crate::Folder;
use crate::game::{json_lines, play, sound, trace};

fn folder() -> Folder {
    let mut states = play(10..600, |world| world.ships.truncate(5 - world.tick as usize / 300));
    states.remove(5);
    let folder = Folder::new();
    folder.write("a.trace", trace(&states, &[("build", "1.4.2"), ("log", "one\ntwo")]));
    folder.write("a.jsonl", json_lines(&states[..3]));
    folder
}

#[test]
fn a_summary_tells_what_a_run_holds() {
    let folder = folder();
    let bytes = folder.read("a.trace").len();
    let session = folder.session(&["show a.trace", "show a.jsonl --format json"]);
    assert_snapshot!(session.replace(&format!("{bytes} bytes"), "N bytes"));
}

#[test]
fn any_tick_can_be_printed() {
    let folder = folder();
    assert_snapshot!(folder.session(&[
        "show a.trace --tick 599",
        "show a.jsonl --tick 11 --only ships[1] --only clock",
        "show a.jsonl --tick 11 --only ships[1].pos --f32",
        "show a.trace --tick 15",
        "show a.trace --tick 600",
        "show a.jsonl --tick 13",
        "show a.trace --tick 10 --only shops",
    ]));
    let x = play(400..401, sound)[0].ships[2].pos.x;
    let (_, text) = folder.run("show a.trace --tick 400 --only ships[2].pos.x --format json");
    let field = json!({
        "field": "ships[2].pos.x",
        "value": format!("{:#010x}", x.to_bits()),
        "decimal": x.to_string(),
    });
    let expected = json!({ "version": 1, "tick": 400, "fields": [field] });
    assert_eq!(serde_json::from_str::<Value>(&text).unwrap(), expected);
}

#[test]
fn a_damaged_snapshot_or_input_is_an_error() {
    for kind in [b'S', b'I'] {
        let mut recorder = Recorder::new(Vec::new()).unwrap();
        match kind {
            b'S' => recorder.snapshot(0, &[7_u8; 9]).unwrap(),
            _ => recorder.input(0, &[7_u8; 9]).unwrap(),
        }
        recorder.flush().and_then(|()| recorder.record(0, &1.5_f32)).unwrap();
        let (folder, mut bytes) = (Folder::new(), recorder.finish().unwrap());
        assert_eq!(folder.write("a", &bytes).run("show a").0, 0);
        // The first block comes after 16 bytes, and its header has 41.
        assert_eq!(bytes[16], kind);
        bytes[16 + 41] ^= 1;
        assert_eq!(folder.write("a", &bytes).run("show a").0, 2);
    }
}
