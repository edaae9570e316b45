//! What the harness reads, apart from traces.

use std::io::{self, Cursor};

use miniz_oxide::inflate::decompress_to_vec;
use samebits_harness::__private::{
    FrameBuilder, Marks, add_encoded, compare_marks, record_built, segments,
};
use samebits_harness::diff::Options;
use samebits_harness::peers::{MAX_MESSAGE_LEN, Monitor};
use samebits_harness::trace::{Frame, Reader, Recorder};
use samebits_harness::{Backend, Tier, Vector};
use xxhash_rust::xxh3::xxh3_64;

use crate::{SEPARATOR, Seeds, deflated, depot, files, halves, pieces, text};

/// That of the stored messages.
const MATCH: u64 = 0x5eed;

/// A vector, as it is and with its checksum made right.
pub fn vector(input: &[u8]) {
    _ = Vector::parse(input, Tier::Long);
    let body = &input[..memchr::memmem::rfind(input, b"checksum").unwrap_or(input.len())];
    let sealed = [body, format!("checksum {:#018x}\n", xxh3_64(body)).as_bytes()].concat();
    for tier in [Tier::Quick, Tier::Long] {
        let Ok(vector) = Vector::parse(&sealed, tier) else { continue };
        _ = vector.to_string();
        let outcome = depot::suite().verify(Backend::Hardware, tier, &vector, &mut |_, _| {});
        _ = outcome.map(|it| it.divergence.map(|divergence| divergence.to_string()));
    }
}

/// The names and the values of a state from `samebits_suite.h`. A trace must give it back.
pub fn encoded(input: &[u8]) {
    let ([names, values], mut state) = (halves(input), FrameBuilder::default());
    let Ok(frame) = add_encoded(&mut state, names, values).and_then(|()| state.frame(0)) else {
        return;
    };
    state.hash().unwrap();
    let mut recorder = Recorder::new(Vec::new()).unwrap();
    if record_built(&mut recorder, 0, &state).is_ok() {
        let mut reader = Reader::new(Cursor::new(recorder.finish().unwrap())).unwrap();
        assert!(reader.next().unwrap().unwrap().fields().eq(frame.fields()));
    }
}

pub fn encoded_states() -> Seeds {
    let one = 1_u64.to_le_bytes();
    let state = |names: &[u8], values: &[&[u8]]| [names, &values.concat()].join(SEPARATOR);
    vec![
        state(b"{ships\0#\0fx\0dy\0}\0}\0ii\0uu\0bb\0", &[&one, &[0; 12], &one, &one, &[1]]),
        state(b"tname\0x\0Fs\0D[2]\0", &[&one, b"a", &one, b"b", &one, &[0; 4], &one, &one]),
    ]
}

/// The marks of two runs, not compressed.
pub fn marks(input: &[u8]) {
    let [ours, theirs] = halves(input).map(deflated);
    let [mut ours, mut theirs] = [&ours, &theirs].map(|it| move || Marks::from_bytes(it));
    _ = compare_marks(1, &mut ours, &mut theirs, &Options::default());
}

pub fn sent_marks() -> Seeds {
    let sent = |speed: f32| {
        let mut marks = Marks::default();
        for (stage, is_elsewhere) in [("move", false), ("collide", true), ("move", false)] {
            marks.add(stage, is_elsewhere, Ok(Frame::of(0, &(speed, 2.0, -3, "a")).unwrap()));
        }
        marks.add("draw", false, Err("it has no view".into()));
        decompress_to_vec(&marks.into_bytes()).unwrap()
    };
    vec![[sent(1.0), sent(1.5)].join(SEPARATOR)]
}

/// Messages without their checksums, for a monitor that goes on playing between them.
pub fn peers(input: &[u8]) {
    let mut monitor = Monitor::new(MATCH, 0, 0).keep_states(100);
    (1..4).for_each(|peer| monitor.add_peer(peer));
    (0..200).for_each(|tick| monitor.confirm(tick, tick, ()).unwrap());
    for body in pieces(input) {
        match *body {
            [peer @ 1..4] => monitor.remove_peer(peer.into()),
            _ => _ = monitor.receive(&[body, &xxh3_64(body).to_le_bytes()[..4]].concat()),
        }
        monitor.confirm(monitor.next_tick(), 0, ()).unwrap();
        assert!(monitor.message().len() <= MAX_MESSAGE_LEN);
        _ = (monitor.desync().map(|desync| desync.to_string()), monitor.agreed_tick(1));
    }
    // A report runs the self-test, which takes as long as hundreds of inputs.
    if monitor.desync().is_some() && xxh3_64(input).is_multiple_of(512) {
        monitor.write_report(io::sink()).unwrap();
    }
}

pub fn messages() -> Seeds {
    let byte = |pair: &[u8]| u8::from_str_radix(&text(pair), 16).unwrap();
    let body = |line: &str| line.as_bytes()[..line.len() - 8].chunks(2).map(byte).collect();
    let stored = files("peer-messages.txt", &["harness/tests/stored/v2"]);
    let bodies = |file: &Vec<u8>| text(file).lines().map(body).collect::<Vec<Vec<u8>>>();
    stored.iter().map(|file| bodies(file).join(SEPARATOR)).collect()
}

/// A pattern and a path, on a line each.
pub fn pattern(input: &[u8]) {
    let text = text(input);
    let Some((pattern, path)) = text.split_once('\n') else { return };
    Options::default().ignore(pattern).ignores(path);
    assert_eq!(segments(path).collect::<String>(), path);
}
