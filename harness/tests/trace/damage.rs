//! Traces that were cut off, changed, or never traces.

use std::io::Cursor;

use samebits_harness::diff::Options;
use samebits_harness::trace::{ErrorKind, Reader, Recorder};

use crate::game::{self, Game};
use crate::mutation::blocks;
use crate::{frames, open, record, refusal};

#[test]
fn a_trace_cut_anywhere_opens_up_to_its_last_whole_block() {
    let (trace, expected) = (game::trace(12, 4), game::frames(12));
    let blocks = blocks(&trace);
    for length in 16..trace.len() {
        let whole = blocks.iter().filter(|it| it.end <= length && b"KF".contains(&it.kind)).count();
        // A power cut can leave zeros in place of the rest.
        let zeroed = [&trace[..length], &[0; 5000]].concat();
        let lost_only_zeros = trace[length] == 0;
        for cut in [&trace[..length], &zeroed].into_iter().take(2 - usize::from(lost_only_zeros)) {
            assert!(open(cut).is_cut_off(), "{length} bytes");
            assert_eq!(frames(cut), expected[..4 * whole], "{length} bytes");
        }
    }
}

#[test]
fn a_cut_off_trace_replays_as_far_as_it_goes() {
    let trace = game::trace(1000, u64::MAX);
    let replay = open(&trace[..trace.len() / 2]).replay::<Game>(0, &Options::default()).unwrap();
    assert_eq!(replay.difference, None);
    assert!((256..1000).contains(&replay.compared));
}

#[test]
fn a_crash_loses_at_most_256_ticks_and_a_panic_none() {
    let written = |end: fn(Recorder<&mut Vec<u8>>)| {
        let mut trace = Vec::new();
        let mut recorder = Recorder::new(&mut trace).unwrap();
        (0..700).for_each(|tick| recorder.record(tick, &tick).unwrap());
        end(recorder);
        (open(&trace).ticks(), open(&trace).is_cut_off())
    };
    assert_eq!(written(|recorder| std::mem::forget(recorder)), (Some(0..=511), true));
    assert_eq!(written(|recorder| drop(recorder)), (Some(0..=699), true));
}

#[test]
fn no_changed_byte_goes_unnoticed() {
    let trace = game::trace(8, 4);
    for at in 0..trace.len() {
        let mut changed = trace.clone();
        changed[at] ^= 1 << (at % 8);
        let replay = Reader::new(Cursor::new(changed)).and_then(|mut reader| {
            reader.replay::<Game>(0, &Options::default()).map(|_| reader.is_cut_off())
        });
        match replay.map_err(|error| error.kind) {
            Err(ErrorKind::Damaged { offset, .. }) => assert!(offset <= at as u64),
            Err(ErrorKind::NotATrace | ErrorKind::NewerVersion(_)) if at < 16 => {}
            other => panic!("byte {at} gave {other:?}"),
        }
    }
}

#[test]
fn damage_is_named_and_a_later_key_block_still_reads() {
    let mut trace = record((0..5000_u64).map(|tick| tick * tick));
    let [first, second, ..] = &blocks(&trace)[..] else { panic!("too few blocks") };
    trace[second.end - 1] ^= 1;
    let mut reader = open(&trace);
    assert_eq!(reader.by_ref().take(256).map(Result::unwrap).count(), 256);
    let expected = format!(
        "the trace is damaged in the block at byte {}: its contents do not match their checksum",
        first.end
    );
    assert_eq!(refusal(reader.next().unwrap()), expected);
    assert!(reader.next().is_none());
    reader.seek(4096).unwrap();
    assert_eq!(reader.map(Result::unwrap).count(), 5000 - 4096);
}

#[test]
fn lost_blocks_and_joined_traces_are_damage() {
    let trace = record(0..600);
    let blocks = blocks(&trace);
    let shortened = [&trace[..blocks[0].end], &trace[blocks[1].end..]].concat();
    assert!(refusal(open(&shortened).last().unwrap()).ends_with("does not match its checksum"));
    assert!(refusal(open(&trace.repeat(2)).last().unwrap()).ends_with("follow the trace's end"));
}

#[test]
fn other_files_and_newer_versions_are_refused() {
    let refused = |bytes: &[u8]| refusal(Reader::new(Cursor::new(bytes)));
    let mut trace = record([1]);
    let as_text: Vec<u8> = trace.iter().copied().filter(|&byte| byte != b'\r').collect();
    for other in [&b""[..], b"{\"tick\": 0, \"ships\": []}\n", &trace[..15], &as_text] {
        assert_eq!(refused(other), ErrorKind::NotATrace.to_string());
    }
    trace[12] = 3;
    let newer =
        "the trace has format version 3, and this release reads up to version 2; update samebits";
    assert_eq!(refused(&trace), newer);
}
