use std::io::{Cursor, Read};

use samebits_harness::__private::retyping;
use samebits_harness::Value;
use samebits_harness::diff::{Options, compare};
use samebits_harness::trace::Frame;

use crate::dumps::hints::{FormName, Hints};
use crate::dumps::number::{self, Numbers};
use crate::dumps::{Reading, Source, opening};
use crate::error::Result;

fn read(bytes: &[u8]) -> Result<(Vec<Frame>, bool)> {
    read_from(Cursor::new(bytes.to_vec()))
}

fn read_from(input: impl Read + Send + 'static) -> Result<(Vec<Frame>, bool)> {
    let hints = Hints { form: Some(FormName::Json), ..Hints::default() };
    let files = vec![("a".into(), (opening::stream(input).unwrap(), 0))];
    let mut source = Source::of(files, &Reading { hints, ..Reading::default() })?.remove(0);
    let frames = source.by_ref().map(|state| Ok(state?.frame)).collect::<Result<_>>()?;
    Ok((frames, source.summary().cut_off))
}

fn frame(line: &str) -> Frame {
    read(line.as_bytes()).unwrap().0.remove(0)
}

/// The first changed field's two values, or nothing if the numbers are equal.
fn differ(a: &str, b: &str) -> Option<[Value; 2]> {
    let [a, b] = [a, b].map(|number| frame(&format!("{{\"x\":{number}}}")));
    let found = compare(&a, &b, &retyping(Options::default(), number::retype))?.changed.remove(0);
    Some([found.expected.unwrap(), found.actual.unwrap()])
}

fn seeded() -> impl FnMut() -> u64 {
    let mut state = 1_u64;
    move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        state ^ state >> 32
    }
}

fn rounds() -> usize {
    std::env::var("SAMEBITS_ROUNDS").map_or(2_000, |text| text.parse().unwrap())
}

const SAMPLE: &str = concat!(
    "{\"tick\":3,\"ships\":[{\"pos\":{\"x\":-1.5e-3},\"name\":\"Zo\\u00eb \u{10a}\u{a0a}🚀\"}],\"a.b\":[]}\n",
    "{\"seed\":18446744073709551615,\"on\":true,\"aim\":null,\"v\":[NaN,-Infinity,-0],\"m\":{}}\n",
);

#[test]
fn fields_have_the_paths_of_a_trace() {
    let (frames, is_cut_off) = read(SAMPLE.as_bytes()).unwrap();
    let lines = frames.iter().flat_map(|frame| {
        frame.fields().map(|(path, value)| format!("{} {path}={value}", frame.tick()))
    });
    let expected = [
        "3 ships[0].pos.x=0xbf589374bc6a7efa",
        r#"3 ships[0].name="Zo\u{eb} \u{10a}\u{a0a}\u{1f680}""#,
        r#"3 ["a.b"]=[]"#,
        "4 seed=18446744073709551615",
        "4 on=true",
        "4 aim=null",
        "4 v[0]=0x7ff8000000000000",
        "4 v[1]=0xfff0000000000000",
        "4 v[2]=0x8000000000000000",
        "4 m={}",
    ];
    assert_eq!((lines.collect::<Vec<_>>(), is_cut_off), (expected.map(String::from).into(), false));
}

#[test]
fn spelling_does_not_matter() {
    for spellings in [
        &["1", "1.0", "1e0", "10E-1", "0.1e+1", "1.000000"][..],
        &["0.1", "1e-1", "0.10000000000000001"],
        &["-0", "-0.0", "-0e5"],
        &["NaN", "nan", "-nan", "-nan(ind)", "-1.#IND00"],
        &["Infinity", "inf", "1e999", "1.#INF"],
        &["1000000000000000000", "1e18", "1000000000000000000.0"],
        &["9007199254740993", "9007199254740993.0", "9.007199254740993e15"],
        &["18446744073709551615", "18446744073709551615.0"],
        &["1e30", "1000000000000000000000000000000"],
        &["\"é/\"", "\"\\u00e9\\/\""],
    ] {
        for pair in spellings.iter().flat_map(|a| spellings.iter().map(move |b| (a, b))) {
            assert_eq!(differ(pair.0, pair.1), None, "{pair:?}");
        }
    }
}

#[test]
fn values_do() {
    for (a, b) in [
        ("0", "-0"),
        ("0.0", "-0.0"),
        ("9007199254740992", "9007199254740993"),
        ("9007199254740992.0", "9007199254740993"),
        ("1e18", "1000000000000000001"),
        ("18446744073709551615", "18446744073709551614"),
        ("-9223372036854775808", "-9223372036854775807"),
        ("1", "1.0000000000000002"),
        ("0.1", "0.10000000149011612"),
        ("1", "\"1\""),
        ("NaN", "null"),
        ("NaN", "Infinity"),
        ("[]", "{}"),
    ] {
        assert!(differ(a, b).is_some() && differ(b, a).is_some(), "{a} {b}");
    }
    assert_eq!(differ("0.70710677", "0.7071068"), Some([0x3f35_04f3, 0x3f35_04f4].map(Value::F32)));
    assert_eq!(differ("1", "1.5"), Some([1.0_f64, 1.5].map(|x| Value::F64(x.to_bits()))));
}

#[test]
fn every_float_reads_back_from_each_usual_spelling() {
    let mut random = seeded();
    // The one f32 whose shortest decimal, rounded to a double and then again, gives its neighbour.
    let hard = [7.038_531e-26_f32.to_bits().into()];
    for bits in hard.into_iter().chain((0..rounds()).map(|_| random())) {
        let (single, double) = (f32::from_bits(bits as u32), f64::from_bits(bits));
        let wide = f64::from(single);
        for text in [
            format!("{single:?}"),
            format!("{single:.8e}"),
            format!("{wide:?}"),
            format!("{single}"),
        ] {
            let read = Numbers::default().read(&text).as_ref().and_then(number::as_f32);
            assert!(single.is_nan() || read == Some(Value::F32(bits as u32)), "{text}");
        }
        let texts = [format!("{double:?}"), format!("{double:.16e}"), format!("{double}")];
        assert!(texts.iter().all(|text| differ(text, &texts[0]).is_none()), "{texts:?}");
        let next = format!("{:?}", double.next_up());
        assert!(!double.is_finite() || differ(&texts[1], &next).is_some(), "{next}");
    }
}

#[test]
fn every_encoding_reads_the_same_and_may_be_cut_anywhere() {
    let (whole, _) = read(SAMPLE.as_bytes()).unwrap();
    let text = format!("\u{feff}\r\n{}", SAMPLE.replace('\n', " \r\n\r\n"));
    let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(read(&bytes), Ok((whole.clone(), false)));
    }
    let text = format!("{{}}\n{SAMPLE}");
    let utf16: Vec<_> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, first_line) in [(text.as_bytes(), 3), (&utf16, 8)] {
        for length in first_line..bytes.len() {
            let (frames, _) = read(&bytes[..length]).unwrap();
            assert!(whole.starts_with(&frames[1..]), "{length}");
        }
    }
    assert!(read(b"{}\n{\"x\":12").unwrap().1);
}

#[test]
fn mistakes_name_their_place() {
    let deep = format!("{{\"a\":{}", "[".repeat(200));
    let wide = format!("{{\"{}\":[{}0]}}", "k".repeat(1 << 16), "0,".repeat(1 << 12));
    let cases: [&[u8]; 15] = [
        b"{\"x\":1\n",
        b"{}\n{x:1}\n",
        b"{\n  \"x\": 1\n  \"y\": 2\n}\n",
        b"{}\n{\"x\":1,}\n",
        b"{\"x\" 1}\n",
        b"{\"x\":1.2.3}\n",
        b"{\"x\":[1 2]}\n",
        b"{\"x\":1} 2\n",
        b"{\"x\":\"\\q\"}\n",
        b"{\"x\":\"\xff\"}\n",
        b"{\"tick\":-1}\n",
        b"{\"tick\":1,\"tick\":2}\n",
        b"{\"x\":\"a\n{\"x\":1}\n",
        deep.as_bytes(),
        wide.as_bytes(),
    ];
    let errors = cases.map(|bytes| read(bytes).unwrap_err().message);
    insta::with_settings!({ prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!("mistakes", errors.join("\n"));
    });
    let endless = read_from(b"{}\n".chain(std::io::repeat(b' '))).unwrap_err().message;
    assert!(endless.starts_with("a:2: the line is longer than 64 MiB"), "{endless}");
}

/// What serde_json takes for an object must be read, and as the same state as it writes back.
#[test]
fn mutated_lines_never_panic_and_agree_with_serde_json() {
    let strict =
        r#"{"a":[1,-2.5e3,{"b":"x\n\u00e9é"},[],null],"cd":{"e":true,"f":0.125},"ghi":-0.0}"#;
    let letters = b"{}[]\",:\\.-+eEu0123456789 \n\0\xff\xc3";
    let (mut random, mut accepted) = (seeded(), 0);
    for round in 0..rounds() {
        let mut below = |bound: usize| random() as usize % bound;
        let mut bytes = [SAMPLE, strict][round % 2].as_bytes().to_vec();
        for _ in 0..=below(3) {
            let (at, letter) = (below(bytes.len()), letters[below(letters.len())]);
            match below(3) {
                0 => bytes[at] = letter,
                1 => bytes.insert(at, letter),
                _ => drop(bytes.remove(at)),
            }
        }
        let ours = read(&bytes);
        let theirs = serde_json::from_slice::<serde_json::Map<_, _>>(&bytes);
        if let (Ok(object), 1, false) = (theirs, round % 2, bytes.contains(&b'\n')) {
            let text = String::from_utf8_lossy(&bytes);
            let (ours, rewritten) = (ours.expect(&text).0.remove(0), serde_json::json!(object));
            let options = retyping(Options::default(), number::retype);
            let found = compare(&ours, &frame(&rewritten.to_string()), &options);
            // serde_json keeps only the last of two equal keys.
            let has_all = ours.fields().len() == frame(&rewritten.to_string()).fields().len();
            assert!(found.is_none() || !has_all, "{text}");
            accepted += 1;
        }
    }
    assert!(accepted > rounds() / 100);
}
