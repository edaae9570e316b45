//! Compares a running game with a trace, and gives back its snapshots and inputs.

use std::ffi::{CString, c_void};
use std::{mem, ptr};

use samebits_harness::__private::{FrameBuilder, compare_built};
use samebits_harness::diff::Options;
use samebits_harness::trace::{Compared, Reader};

use super::{c_string, explained, file_name};
use crate::declaration::Section;
use crate::pointers::{self, Char, check, create, destroy, object, shared, store, store_both};
use crate::status::{Status, guarded};

constants! {
    /// Compared: every field that counts is the same.
    COMPARED_IDENTICAL = 1;
    /// Compared: the frame differs from the trace's.
    COMPARED_DIVERGED = 2;
    /// Compared: the trace has no frame of that tick.
    COMPARED_ABSENT = 3;
}

struct Reading {
    reader: Reader,
    options: Options,
    /// What C has pointers into.
    report: CString,
    snapshot: Vec<u8>,
    input: Vec<u8>,
}

c_names!(Reading = "samebits_reader");

/// Keeps what was found, and gives its address and size.
fn lend(keeper: &mut Vec<u8>, found: Option<Vec<u8>>) -> (*const c_void, usize) {
    let Some(bytes) = found else { return (ptr::null(), 0) };
    *keeper = bytes;
    (keeper.as_ptr().cast(), keeper.len())
}

pub const SECTION: Section = Section {
    introduction: "Reading a trace: to compare a running game with an earlier run, or to replay one. \
        Text and bytes last until the same function is called on that reader again. Bytes are not \
        aligned.",
    typedefs: "typedef struct samebits_reader samebits_reader;",
    constants: CONSTANTS,
    functions: &[exports! {
        /// Opens a trace. One that was cut off reads up to its last whole block.
        fn reader_open(reader: *mut *mut Reading, path: *const Char) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                check(reader, 1)?;
                let opened = Reader::open(file_name(path)?).map_err(explained)?;
                let (options, report, snapshot, input) = Default::default();
                create(reader, Reading { reader: opened, options, report, snapshot, input })
            })
        }

        /// Frees a reader.
        fn reader_free(reader: *mut Reading) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { destroy(reader) })
        }

        /// The ticks of the first and the last frame. If there is none, 1 and 0.
        fn reader_ticks(reader: *mut Reading, first: *mut u64, last: *mut u64) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                let ticks = object(reader)?.reader.ticks();
                store_both(first, last, ticks.map_or((1, 0), |ticks| ticks.into_inner()))
            })
        }

        /// Leaves fields out of later comparisons, by a pattern such as "ships[*].sprite".
        fn reader_ignore(reader: *mut Reading, pattern: *const Char) -> Status {
            guarded(|| {
                // SAFETY: the header's rule for pointers.
                let (reading, pattern) = unsafe { (object(reader)?, pointers::text(pattern)?) };
                reading.options = mem::take(&mut reading.options).ignore(pattern);
                Ok(())
            })
        }

        /// Compares a frame with the trace's of that tick. `outcome` gets a SAMEBITS_COMPARED_
        /// value, and `report` the fields that differ, or an empty text.
        fn reader_compare(
            reader: *mut Reading, tick: u64, frame: *const FrameBuilder, outcome: *mut u32,
            report: *mut *const Char,
        ) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                let reading = object(reader)?;
                let found = compare_built(&mut reading.reader, tick, shared(frame)?, &reading.options);
                let answer = match found.map_err(explained)? {
                    Compared::Identical => (COMPARED_IDENTICAL, c"".as_ptr()),
                    Compared::Diverged(difference) => {
                        reading.report = c_string(difference);
                        (COMPARED_DIVERGED, reading.report.as_ptr())
                    }
                    _ => (COMPARED_ABSENT, c"".as_ptr()),
                };
                store_both(outcome, report, (answer.0, answer.1.cast()))
            })
        }

        /// The first snapshot at or after tick `from`, and its own tick. If there is none, `bytes`
        /// gets NULL.
        fn reader_snapshot(
            reader: *mut Reading, from: u64, tick: *mut u64, bytes: *mut *const c_void,
            size: *mut usize,
        ) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                check(tick, 1)?;
                let reading = object(reader)?;
                let (at, found) = reading.reader.snapshot(from).map_err(explained)?.unzip();
                store_both(bytes, size, lend(&mut reading.snapshot, found))?;
                store(tick, at.unwrap_or(from))
            })
        }

        /// The input that led to `tick`. If there is none, `bytes` gets NULL.
        fn reader_input(
            reader: *mut Reading, tick: u64, bytes: *mut *const c_void, size: *mut usize,
        ) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                let reading = object(reader)?;
                let found = reading.reader.input(tick).map_err(explained)?;
                store_both(bytes, size, lend(&mut reading.input, found))
            })
        }
    }],
};
