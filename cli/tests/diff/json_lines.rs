//! JSON Lines against their like, and against a trace.

use insta::assert_snapshot;

use crate::game::{Order, Point, World, json_lines, one_ulp, play, sound, trace};
use crate::{Folder, pair};

#[test]
fn key_order_and_spelling_do_not_matter() {
    let folder = pair(
        "{\"p\":{\"x\":1,\"y\":0.5},\"n\":NaN}\n{\"tick\":7,\"id\":9007199254740993}\n{\"z\":0}\n",
        "{\"tick\":0,\"n\":nan,\"p\":{\"y\":5e-1,\"x\":1.0}}\r\n\r\n\
         {\"id\":9007199254740993,\"tick\":7.0}\r\n{\"z\":-0.0,\"tick\":8}",
    );
    assert_eq!(folder.first("a b --to 7"), "");
    assert_eq!(folder.first("a b"), "fields 8 z 0x0000000000000000 0x8000000000000000");
}

#[test]
fn json_tells_the_same_story_as_a_trace() {
    let faults: [fn(&mut World); 7] = [
        one_ulp,
        |world| world.ships.truncate(if world.tick < 9 { 5 } else { 4 }),
        |world| world.visible.reverse(),
        |world| world.visible.clear(),
        |world| world.seed = u64::MAX,
        |world| world.clock = world.clock.next_up(),
        |world| world.ships[1].order = Order::Attack(9),
    ];
    let (folder, good) = (Folder::new(), play(0..30, sound));
    folder.write("a.trace", trace(&good, &[])).write("a.jsonl", json_lines(&good));
    assert_eq!(folder.first("a.trace a.jsonl") + &folder.first("a.jsonl a.trace"), "");
    for fault in faults {
        let bad = play(0..30, fault);
        folder.write("b.trace", trace(&bad, &[])).write("b.jsonl", json_lines(&bad));
        let truth = folder.first("a.trace b.trace");
        assert_ne!(truth, "");
        for files in ["a.trace b.jsonl", "a.jsonl b.trace", "a.jsonl b.jsonl"] {
            assert_eq!(folder.first(files), truth, "{files}");
        }
        assert_eq!(folder.first("b.jsonl b.trace"), "");
    }
}

#[test]
fn what_only_the_json_has_is_spelled_and_typed_as_the_trace_would() {
    let folder = Folder::new();
    folder.write("a", trace(&play(0..1, sound), &[]));
    let against =
        |fault: fn(&mut World)| folder.write("b", json_lines(&play(0..1, fault))).first("a b");
    assert_eq!(
        against(|world| _ = world.scores.insert("blue", 1.0)),
        r#"fields 0 scores["blue"] null 0x3f800000"#
    );
    assert_eq!(against(|world| _ = world.mines.insert(9, 'y')), r#"fields 0 mines[9] null "y""#);
    assert_eq!(
        against(|world| _ = world.scores.insert("red", f32::NAN)),
        r#"fields 0 scores["red"] 0x3dcccccd null"#
    );
    let aimed = against(|world| world.ships[0].target = Some(Point { x: 0.0, y: 0.0 }));
    assert_eq!(aimed, "fields 0 ships[0].target null (2 fields)");
}

#[test]
fn the_width_of_floats_can_be_stated() {
    let folder = pair("{\"x\":0.1}\n{\"x\":0.5}\n", "{\"x\":0.100000001}\n{\"x\":0.50000006}\n");
    assert_snapshot!(folder.session(&["diff a b --to 0", "diff a b --from 1", "diff a b --f32"]));
    let large = pair(
        r#"{"tick":1.6777217e7,"x":1.2345679e8,"id":16777217}"#,
        r#"{"tick":"16777217","x":123456792,"id":16777216}"#,
    );
    assert_eq!(large.first("a b --f32"), "fields 16777217 id 16777217 16777216");
}

#[test]
fn a_log_that_was_cut_off_ends_early() {
    let folder = pair("{\"x\":1}\n{\"x\":12}\n", "{\"x\":1}\n{\"x\":1");
    assert_eq!(folder.first("a b"), "ends-early 1 null null null");
    assert_eq!(folder.diff("a b")["actual"]["cut_off"], true);
}

#[test]
fn mistakes_are_named() {
    let folder = pair("{\"x\":1}\n{\"x\":2}\n", "{\"x\":1}\n{\"x\":two}\n");
    folder.write("empty", "").write("a.json", "{}\n").write("image", b"\x89PNG\r\n");
    assert_snapshot!(folder.session(&[
        "diff a b",
        "diff a b --to 0",
        "diff a absent",
        "diff a .",
        "diff a empty",
        "diff image a",
        "diff a a --from 5",
        "diff a a --from 5 --to 4",
        "diff a a --report out.pdf",
        "diff a a.json --report ./a.json",
    ]));
    assert_eq!(folder.read("a.json"), b"{}\n");
    assert_eq!(folder.run("diff a a --report a/out.html").0, 3);
}

#[test]
fn clues_and_subtrees_are_in_every_form() {
    let folder = Folder::new();
    let dump = |owner, x, queue| {
        let bodies = vec![serde_json::json!({ "x": x }); 12];
        [serde_json::json!({ "a": owner, "bodies": bodies }), serde_json::json!({ "queue": queue })]
    };
    let a = dump(-1, 0.5, [0, 3, 6, 9, 1, 4, 7, 10, 2, 5, 8, 11]);
    let b = dump(255, 0.25, [9, 6, 3, 0, 10, 1, 7, 4, 11, 5, 8, 2]);
    folder.write("a", format!("{}\n{}", a[0], a[1])).write("b", format!("{}\n{}", b[0], b[1]));
    let found = &folder.diff("a b")["divergence"];
    assert_eq!([&found["clues"][0]["cause"], &found["clues"][0]["field"]], ["data-model", "a"]);
    assert_eq!(found["subtrees"][0], serde_json::json!({ "path": "bodies[*].x", "fields": 12 }));
    for format in ["text", "html"] {
        let (_, text) = folder.run(&format!("diff a b --format {format}"));
        assert!(text.contains("perhaps data-model") && text.contains("bodies[*].x: 12"), "{text}");
    }
    let ties = &folder.diff("a b --from 1")["divergence"];
    assert!(
        ties["clues"][0]["cause"] == "platform-library" && ties["fixes"][0].is_null(),
        "{ties}"
    );
}
