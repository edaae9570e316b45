//! Marks come from another process, so they may be anything.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;
use samebits_harness::__private::{Marks, compare_marks};
use samebits_harness::diff::Options;
use samebits_harness::trace::Frame;

#[test]
fn no_damage_to_sent_marks_causes_a_panic() {
    let mut marks = Marks::default();
    for (stage, is_elsewhere) in [("move", false), ("collide", true), ("move", false)] {
        marks.add(stage, is_elsewhere, Ok(Frame::of(0, &(1.0_f32, 2.0, -3, "a")).unwrap()));
    }
    let sound = marks.into_bytes();
    let (plain, mut read, mut refused) = (decompress_to_vec(&sound).unwrap(), 0, 0);
    for (at, byte) in (0..plain.len()).flat_map(|at| [0, 1, b'[', 0xff].map(|byte| (at, byte))) {
        let damaged = compress_to_vec(&[&plain[..at], &[byte], &plain[at + 1..]].concat(), 0);
        let [mut ours, mut theirs] = [&damaged, &sound].map(|it| move || Marks::from_bytes(it));
        match compare_marks(1, &mut ours, &mut theirs, &Options::default()) {
            Some(stages) if stages.unread.is_empty() => read += 1,
            _ => refused += 1,
        }
    }
    assert!(read > 50 && refused > 50, "{read} read, {refused} refused");
}
