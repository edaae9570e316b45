//! JSON other than a state on each line, and against a trace.

use std::collections::{BTreeMap, HashSet};

use samebits_harness::trace::Recorder;
use serde::{Serialize, Serializer};

use crate::{check, pair, report};

#[test]
fn objects_may_be_pretty_or_in_an_array() {
    check(
        "",
        &[
            ("{\n  \"x\": 10.5«|00001»\n}\n", "0 x, 1 ulp"),
            (
                "{\n  \"tick\": 4,\n  \"v\": [\n    {\n\"x\": 1}]\n}\n{\n  \"v\": [{\"x\": «1|2»}],\n  \"tick\": 5\n}",
                "5 v[0].x",
            ),
            ("«{\"x\":[1,2]}|{\n\t\"x\": [\n\t\t1,\n\t\t2\n\t]\n}»", "identical"),
            ("[\n  {\"tick\": 4, \"x\": 1},\n  {\"tick\": 5, \"x\": «1|2»}\n]\n", "5 x"),
            ("[{\"frame\":4,\"x\":1},{\"frame\":5,\"x\":«1|2»}]", "5 x"),
            ("[{\"id\":4,\"x\":1},«|{\"id\":5,\"x\":1},»{\"id\":6,\"x\":1}]", "0 [id=5]"),
            ("[{\"x\":1},{\"x\":2}]\n[{\"x\":1},{\"x\":«2|3»}]\n", "1 [1].x"),
            ("{\"x\":1}{\"x\":«2|3»}", "1 x"),
            (
                "{\"tick\":1}\n{\"event\":\"hit\",\"x\":«1|2»}\n{\"tick\":2}\n{\"event\":\"hit\",\"x\":1}\n",
                "1 [0].x",
            ),
            ("]\n{\"x\":«1|2»}\n", "0 x"),
            (
                "{\n \"player\": «1|2»,\n \"frames\": [\n  {\"frame\":1,\"x\":1},\n  {\"frame\":2,\"x\":«1|2»}\n ]\n}\n",
                "2 x",
            ),
            ("{\"player\":«1|2»,\"ticks\":[{\"tick\":4,\"x\":1}]}", "identical"),
            ("{\"ticks\":[{\"tick\":4,\"x\":1}],\"hash\":«1|2»}", "5 hash"),
            ("{\"seed\":«1|2»,\"units\":[{\"frame\":1},{\"frame\":2}]}", "0 seed"),
            ("{\n  \"x\": 1\n}\n{\n  \"x\": 1«\n}|,»\n", "1 ends-early"),
            ("{\n  \"x\": 1,\n  \"y\": two\n}\n", "2 error: a:3:8: `two` is not a JSON value"),
        ],
    );
    let mixed = report("[\n{\"x\":1},\n«5|6»,\n{\"x\":2}\n]\n", "");
    assert!(mixed.contains("a:3  5,") && mixed.ends_with("[exit 1]\n"), "{mixed}");
    assert!(
        report("{\n  \"a\": 1,\n«|\n»  \"x\": «1|2»\n}", "")
            .contains("a:3  \"x\": 1\n    b:4  \"x\": 2")
    );
}

#[test]
fn a_line_may_be_an_entity() {
    check(
        "",
        &[
            (
                "{\"tick\":88,\"id\":9,\"x\":10.5}\n{\"tick\":88,\"id\":10,\"x\":3.5«|000002»}\n",
                "88 [id=10].x, 1 ulp",
            ),
            (
                "{\"frame\":8,\"name\":\"a]\",\"x\":1}\n{\"frame\":8,\"name\":\"b\",\"x\":«1|2»}\n",
                "8 [name=b].x",
            ),
            ("{\"tick\":1,\"id\":9,\"x\":1}\n«|{\"tick\":1,\"id\":10,\"x\":1}\n»", "1 [id=10]"),
            (
                "{\"tick\":1,\"x\":«1|2»}\n{\"tick\":1,\"x\":5}\n{\"tick\":2,\"x\":1}\n{\"tick\":2,\"x\":5}\n",
                "1 [0].x",
            ),
            (
                "{\"tick\":1}\n{\"id\":4,\"x\":1}\n{\"id\":5,\"x\":«1|2»}\n{\"tick\":2}\n{\"id\":4,\"x\":1}\n",
                "1 [id=5].x",
            ),
            (
                "{\"tick\":1,\"ai\":«1|2»}\n{\"tick\":1,\"map\":5}\n{\"tick\":2,\"ai\":1}\n{\"tick\":2,\"map\":5}\n",
                "1 [0].ai",
            ),
            ("{\"tick\":1,\"id\":7,\"x\":«1|2»}\n{\"tick\":2,\"id\":7,\"x\":1}\n", "1 x"),
            // A number that does not count up is a field.
            ("{\"turn\":«49891|0»}\n", "0 turn"),
            (
                "{\"frame\":0,\"x\":«1|2»}\n{\"frame\":1,\"x\":1}\n{\"frame\":0,\"x\":1}\n{\"frame\":1,\"x\":1}\n",
                "0 x",
            ),
            (
                "{\"turn\":0,\"x\":«1|2»}\n{\"turn\":1,\"x\":1}\n{\"turn\":0,\"x\":1}\n{\"turn\":1,\"x\":1}\n{\"turn\":0,\"x\":1}\n",
                "0 x",
            ),
            ("{\"step\":1,\"x\":1}\n{\"step\":1,\"x\":2}\n{\"step\":1,\"x\":«3|4»}\n", "2 x"),
        ],
    );
    check("--tick-pattern tick", &[("{\"frame\":4,\"x\":1}\n{\"frame\":5,\"x\":«1|2»}\n", "1 x")]);
    check("--tick-pattern n", &[("{\"n\":4,\"x\":1}\n{\"n\":5,\"x\":«1|2»}\n", "5 x")]);
}

#[test]
fn objects_may_stand_in_a_log() {
    let chatty = "Starting «v1|v2»\n[INFO] {\"tick\":1,\"x\":1}\n«[WARN] slow by 5 ms\n|»[INFO] {\"tick\":2,\"x\":1}\n";
    check(
        "",
        &[
            ("«[INFO] |»{\"x\":1}\n", "identical"),
            (
                "{\"tick\":1,\"x\":1}\nloading {\"tick\":2,\"x\":«1|2»}\n{\"tick\":3,\"x\":1}\n",
                "2 x",
            ),
            ("{\"player\":«1|2»}\n{\"tick\":1,\"x\":1}\n{\"tick\":2,\"x\":1}\n", "identical"),
            ("{\"x\":«1|2»}\n{\"tick\":1,\"x\":1}\n{\"tick\":2,\"x\":1}\n", "0 x"),
            ("{\"@t\":\"2026-03-01T10:00:0«1|2»Z\",\"Frame\":1,\"x\":1}\n", "identical"),
            (chatty, "identical"),
            (
                "12:00:0«1|2» sim.py:17: state {\"x\":1}\n12:00:03 sim.py:17: state {\"x\":«1|2»}\n",
                "1 x",
            ),
            ("[INFO] {\n[INFO]   \"x\": «1|2»\n[INFO] }\n", "0 x"),
            ("ship {\"x\":1}\nmap {\"x\":«1|2»}\nship {\"x\":1}\n", "0 map.x"),
            ("Frame 4\n{\"x\":1}\nFrame 5\n{\"x\":«1|2»}\n", "5 x"),
            ("[frame 4] {\"x\":1}\n[frame 5] {\"x\":«1|2»}\n", "5 x"),
            ("{\"seed\":1}\nx: 1.5\ny: «2|3»\nz: 4.5\n", "0 y"),
            ("{\"player\":«1|2»}\n{\"tick\":0,\"x\":1}\n{\"tick\":1,\"x\":1}\n", "identical"),
            (
                "{\"level\":30,\"time\":176722560«0|1»000,\"pid\":«4|5»,\"tick\":1,\"x\":1}\n",
                "identical",
            ),
            ("{\"ts\":\"2026-01-02T03:04:0«5|6»Z\",\"x\":1}\n", "identical"),
            ("{\"ts\":\"2026-01-02T03:04:05Z\",\"level\":«1|2»}\n", "0 level"),
            ("{\"time\":5}\n{\"time\":176722560«0|1»}\n", "1 time"),
            ("{\"x\":1}\n{\"x\":«9|2»}\n«Segmentation fault\n|»", "1 x"),
            (
                "{\"x\":1}\n«Segmentation fault\n|»",
                "2 error: a:2:1: `Segmentation fault` is not JSON",
            ),
            ("{\"x\":1}\n\"x\":2}\n{\"x\":3}\n", "2 error: a:2:1: this is the end of an object"),
            ("{\"x\":1}\n{\"x\":«2|3»,\"y", "1 cut-off line"),
            ("{\"x\":1}\n{\"x\":2«|,\"y»", "identical"),
        ],
    );
    let text = report(chatty, "");
    assert!(text.contains("Starting v2") && text.contains("a:3 `[WARN] slow by 5 ms`"), "{text}");
    let text = report("{\"x\":«9|2»}\n«Segmentation fault\n|»", "");
    assert!(
        text.contains("at tick 0, x") && text.contains("a:2:1: `Segmentation fault`"),
        "{text}"
    );
}

#[test]
fn nothing_compared_is_no_pass() {
    check(
        "",
        &[
            ("{\"tick\":0}\n{\"tick\":1}\n", "2 error: nothing was compared"),
            ("tick 1\n", "2 error: nothing"),
        ],
    );
    check(
        "--ignore *",
        &[("{\"x\":«1|2»}\n", "2 error: nothing was compared: --ignore leaves no field")],
    );
    let map = "{\"s\":{\"bob\":{\"c\":«1|2»,\"x\":1},\"17\":{\"c\":«1|2»,\"x\":1}}}";
    check(
        "--ignore s[*].c",
        &[(map, "identical"), ("{\"s\":{\"a\":{\"b\":{\"c\":«1|2»}}}}", "0 s.a.b.c")],
    );
}

#[derive(Clone, Serialize)]
struct Odd {
    seen: HashSet<(u32, String)>,
    #[serde(with = "samebits::hash::set")]
    tags: Vec<u32>,
    queue: Vec<u32>,
    #[serde(serialize_with = "bytes")]
    blob: Vec<u8>,
    #[serde(serialize_with = "bytes")]
    no_blob: Vec<u8>,
    nothing: (Vec<u8>, BTreeMap<u8, u8>),
    maybe: Option<Option<u8>>,
    wide: samebits::F64,
    label: String,
    beside: (f32, u32),
}

fn bytes<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

#[test]
fn a_trace_equals_its_own_json_and_no_other() {
    let state = Odd {
        seen: (0..20).map(|id| (id, format!("n{id}"))).collect(),
        tags: vec![9, 10, 2],
        queue: vec![1, 2, 3],
        blob: b"a\0\n\"\\\xff".into(),
        no_blob: Vec::new(),
        nothing: Default::default(),
        maybe: Some(None),
        wide: samebits::F64::new(1.234_567_890_123_456_7e-5),
        label: "0x3f800000".into(),
        beside: (1.5, 1.5_f32.to_bits()),
    };
    let against = |change: fn(&mut Odd)| {
        let (mut recorder, mut changed) = (Recorder::new(Vec::new()).unwrap(), state.clone());
        recorder.record(0, &state).unwrap();
        change(&mut changed);
        let folder = pair(recorder.finish().unwrap(), serde_json::to_string(&changed).unwrap());
        assert_eq!(folder.run("diff a b").0, folder.run("diff b a").0);
        folder.first("a b")
    };
    assert_eq!(against(|_| {}), "");
    assert_eq!(against(|it| it.blob[5] = 7), "fields 0 blob[5] 255 7");
    assert_eq!(against(|it| it.no_blob.push(7)), "fields 0 no_blob[0] null 7");
    assert_eq!(against(|it| it.maybe = Some(Some(1))), "fields 0 maybe null 1");
    assert_eq!(against(|it| it.tags[0] = 8), "fields 0 tags[0] null 8");
    assert_eq!(against(|it| it.queue.reverse()), "order 0 queue null null");
}
