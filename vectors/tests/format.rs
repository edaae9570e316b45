//! The file format: what reads back, and what must not.

use samebits_vectors::__private::{Checkpoint, Digest, Field, State};
use samebits_vectors::{Tier, Value, Vector};

fn sample() -> Vector {
    let mut vector = Vector::new("sample-f32");
    for (&tier, tick) in Tier::ALL.iter().zip([2, 10, 30]) {
        let fields = [
            ("time", Value::F64(0x3ff0_0000_0000_00ab + tick)),
            ("bodies[0].pos.x", Value::F32(0x3f35_04f3)),
            ("bodies[0].Shape", Value::Word("Circle".into())),
            ("heights[0]", Value::Integer(-12)),
            ("heights[1]", Value::Integer(0)),
            ("names[\"a b=c\"]", Value::Word("\"50%\n\u{e9}\"".into())),
            ("mode", Value::Word("3d".into())),
        ];
        let fields = fields.map(|(path, value)| Field { path: path.into(), value }).into();
        vector.checkpoints.push(Checkpoint { tick: tick - 1, hash: 0xfeed + tick, shapes: None });
        vector.checkpoints.push(Checkpoint { tick, hash: 0xbeef + tick, shapes: None });
        vector.states.push(State { tier, tick, is_excerpt: false, fields, parts: Vec::new() });
    }
    vector
}

fn functions() -> Vector {
    let mut vector = Vector::new("functions-f32");
    for (&tier, calls) in Tier::ALL.iter().zip([2, 10, 30]) {
        vector.digests.push(Digest { function: "sinf".into(), tier, calls, hash: 0xabc + calls });
    }
    vector
}

fn parse(text: &str, tier: Tier) -> Result<Vector, String> {
    Vector::parse(text.as_bytes(), tier).map_err(|error| error.to_string())
}

#[test]
fn the_text_is_pinned() {
    insta::assert_snapshot!(format!("{}\n{}", sample(), functions()));
}

#[test]
fn a_vector_reads_back() {
    for vector in [sample(), functions()] {
        assert_eq!(parse(&vector.to_string(), Tier::Long), Ok(vector));
    }
}

#[test]
fn a_tier_reads_its_prefix() {
    let quick = parse(&sample().to_string(), Tier::Quick).unwrap();
    assert_eq!(quick.checkpoints, sample().checkpoints[..2]);
    assert_eq!(quick.states, sample().states[..1]);
    let standard = parse(&functions().to_string(), Tier::Standard).unwrap();
    assert_eq!(standard.digests, functions().digests[..2]);
}

#[test]
fn other_editors_spellings_read_like_a_clean_file() {
    for clean in [sample().to_string(), functions().to_string()] {
        let variants = [
            format!("\u{feff}{clean}"),
            clean.replace('\n', "\r\n"),
            clean.replace('\n', " \n\n"),
            clean.replace(' ', "\t "),
            clean.trim_end().into(),
            clean.replace("bee", "BEE").replace("3f35", "3F35").replace("0x", "0X"),
        ];
        for text in variants {
            for &tier in Tier::ALL {
                assert_eq!(parse(&text, tier).unwrap(), parse(&clean, tier).unwrap(), "{text}");
            }
        }
    }
}

#[test]
fn every_truncation_is_refused() {
    for text in [sample().to_string(), functions().to_string()] {
        for length in 0..text.trim_end().len() {
            assert!(parse(&text[..length], Tier::Quick).is_err(), "cut at {length}");
        }
    }
}

#[test]
fn every_changed_added_or_removed_byte_is_refused() {
    for text in [sample().to_string(), functions().to_string()] {
        let refused = |edited: String| assert!(parse(&edited, Tier::Quick).is_err(), "{edited}");
        for at in 0..text.trim_end().len() {
            let (before, after) = (&text[..at], &text[at + 1..]);
            refused(format!("{before}{after}"));
            for new in ["0", "1", "-", "+", "z", "=", "#"] {
                refused(format!("{before}{new}{}", &text[at..]));
                if !text[at..].starts_with(new) {
                    refused(format!("{before}{new}{after}"));
                }
            }
        }
    }
}

#[test]
fn every_dropped_doubled_or_swapped_line_is_refused() {
    for text in [sample().to_string(), functions().to_string()] {
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        for at in 0..lines.len() {
            let mut edits = [lines.clone(), lines.clone(), lines.clone()];
            edits[0].remove(at);
            edits[1].insert(at, lines[at]);
            edits[2].swap(at, (at + 1) % lines.len());
            for edited in edits.map(|lines| lines.concat()) {
                assert!(parse(&edited, Tier::Quick).is_err(), "{edited}");
            }
        }
    }
}

#[test]
fn errors_name_the_line_and_the_cause() {
    let text = sample().to_string();
    let files: [Vec<u8>; 10] = [
        vec![],
        b"{\"suite\": 1}".into(),
        b"\xff\xfes\0a".into(),
        b"samebits-vector 1\n\x80".into(),
        text.replace("vector 1", "vector 3").into(),
        text[..text.find("checkpoint 9").unwrap()].into(),
        text.replace("0x3f3504f3", "0x3f3504f").into(),
        text.replace("0x3f3504f3", "0x3f3504f4").into(),
        text.replace("checkpoint 9", "checkpoint 1").into(),
        format!("{text}more").into(),
    ];
    let errors = files.map(|file| Vector::parse(&file, Tier::Quick).unwrap_err().to_string());
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn utf16_reads_like_utf8() {
    let text = sample().to_string().replace('\n', "\r\n");
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let file: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect();
        assert_eq!(Vector::parse(&file, Tier::Long), Ok(sample()));
        assert!(Vector::parse(&file[2..], Tier::Long).is_err(), "no mark, so it is not guessed");
    }
}

#[test]
fn a_line_cannot_multiply_its_path() {
    let start = "samebits-vector 1\nsuite a\ncheckpoint 0 0x0000000000000000\nstate quick 0\n";
    let text = format!("{start}at {}{}\n", "a".repeat(100_000), " =0".repeat(100_000));
    let error = parse(&text, Tier::Quick).unwrap_err().to_string();
    assert_eq!(error, "line 5: the line has more than the limit of 8 fields");
}
