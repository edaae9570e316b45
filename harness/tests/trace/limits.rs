//! What passes a limit is refused, by the recorder and by the reader.

use miniz_oxide::deflate::compress_to_vec;
use samebits_harness::trace::Recorder;
use serde::Serialize;

use crate::mutation::{Block, seal};
use crate::{frames, open, record, refusal};

#[derive(Serialize)]
struct Nest(Vec<Nest>);

#[test]
fn the_recorder_refuses_what_passes_a_limit() {
    let nest = |depth| (1..depth).fold(Nest(Vec::new()), |inner, _| Nest(vec![inner]));
    assert_eq!(frames(&record([nest(256)]))[0].fields().next().unwrap().0, "[0]".repeat(255));

    let mut recorder = Recorder::new(Vec::new()).unwrap();
    let too_deep = "cannot record this: it nests more than 512 deep";
    assert_eq!(refusal(recorder.record(0, &nest(257))), too_deep);
    assert_eq!(refusal(recorder.snapshot(0, &nest(257))), too_deep);
    let too_many = "cannot record this: a tick has more than 4,194,304 fields";
    assert_eq!(refusal(recorder.record(0, &vec![0_u8; (1 << 22) + 1])), too_many);
    let too_long = "cannot record this: the notes take more than 1 MiB";
    assert_eq!(refusal(recorder.note("log", &" ".repeat(1 << 20))), too_long);
    assert_eq!(frames(&recorder.finish().unwrap()), []);
}

#[test]
fn the_reader_refuses_what_no_recorder_writes() {
    let refused = |kind, first: &[u8], second: &[u8]| {
        let parts = [compress_to_vec(first, 1), compress_to_vec(second, 1), Vec::new()];
        refusal(open(&seal(&[Block { kind, ticks: [0; 2], parts, end: 0 }])).next().unwrap())
    };
    let bomb = "it does not decompress, or not within the limits";
    assert!(refused(b'N', &vec![0; 2 << 20], &[]).ends_with(bomb));
    assert!(refused(b'K', &[0], &vec![0; 9 << 20]).ends_with(bomb));

    let malformed = "its frames are malformed, or pass the limits";
    // One edit, of 2^35 new bytes.
    assert!(refused(b'K', &[0, 1, 1, 128, 128, 128, 128, 128, 1, 0, 0], &[]).ends_with(malformed));
    // One edit, of 2 * 640 new bytes that open and close containers; then no fields.
    let nested = [&[0, 1, 1, 128, 10, 0, 0, 128, 10][..], &[8; 640], &[9; 640], &[0]].concat();
    assert!(refused(b'K', &nested, &[]).ends_with(malformed));
}
