//! Traces on a disk, which may be full or hold an earlier one.

use std::fs;
use std::path::{Path, PathBuf};

use samebits_harness::trace::{ErrorKind, Reader, Recorder};

use crate::{Dice, open, refusal};

/// A path in an empty folder.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("traces").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder.join("première partie.trace")
}

#[test]
fn an_earlier_trace_is_kept_until_the_new_one_is_whole() {
    let path = &scratch("replaced");
    let previous = &path.with_extension("trace.previous");
    let ticks = |path| Reader::open(path).unwrap().ticks();
    let start = |tick| {
        let mut recorder = Recorder::create(path).unwrap();
        recorder.record(tick, &1.5).unwrap();
        recorder
    };
    start(1).finish().unwrap();
    drop(Recorder::create(path).unwrap());
    assert_eq!((ticks(path), previous.exists()), (Some(1..=1), false));

    let mut recorder = start(2);
    recorder.flush().unwrap();
    assert_eq!((ticks(path), ticks(previous)), (Some(2..=2), Some(1..=1)));
    recorder.finish().unwrap();
    assert_eq!((ticks(path), previous.exists()), (Some(2..=2), false));
}

#[test]
fn errors_name_the_file() {
    let path = scratch("errors");
    let named = |cause: &str| format!("{}: {cause}", path.display());
    assert!(refusal(Reader::open(&path)).starts_with(&named("")));
    assert!(refusal(Recorder::create(path.join("inside"))).contains("inside: "));
    fs::write(&path, "tick,x\n0,1.5\n1,2.5\n").unwrap();
    assert_eq!(refusal(Reader::open(&path)), named(&ErrorKind::NotATrace.to_string()));
}

#[test]
fn a_full_disk_is_an_error_and_leaves_a_trace_that_opens() {
    let mut disk = [0; 6000];
    let mut recorder = Recorder::new(&mut disk[..]).unwrap();
    let failed = (0..2000).find(|&tick| recorder.record(tick, &Dice(tick).next()).is_err());
    assert_eq!(failed, Some(767));
    assert!(refusal(recorder.record(768, &0)).starts_with("an earlier write failed"));
    assert!(refusal(recorder.finish()).starts_with("an earlier write failed"));
    assert_eq!((open(&disk).ticks(), open(&disk).is_cut_off()), (Some(0..=511), true));
}
