//! Writes a trace to a file.

use std::ffi::c_void;

use samebits_harness::__private::{FrameBuilder, record_built, snapshot_bytes};
use samebits_harness::trace::Recorder;

use super::{explained, file_name, last_error};
use crate::declaration::Section;
use crate::pointers::{self, Char, check, create, destroy, object, shared, slice};
use crate::status::{Fallible, Status, guarded};

/// It has none once it is finished.
struct Recording(Option<Recorder>);

c_names!(Recording = "samebits_recorder");

fn finished() -> u32 {
    explained("the trace is finished already")
}

/// # Safety
///
/// As [`object`].
unsafe fn unfinished<'a>(recorder: *mut Recording) -> Fallible<&'a mut Recorder> {
    // SAFETY: promised by the caller.
    unsafe { object(recorder) }?.0.as_mut().ok_or_else(finished)
}

pub const SECTION: Section = Section {
    introduction: "Recording a trace, which `samebits diff` compares with another. The ticks of \
        frames must increase, and so must those of inputs and of snapshots.",
    typedefs: "typedef struct samebits_recorder samebits_recorder;",
    constants: &[],
    functions: &[exports! {
        /// The cause of this thread's latest SAMEBITS_ERROR_TRACE, _MONITOR or _REJECTED, in English.
        /// The text lasts until the next one.
        fn trace_error() -> *const Char {
            last_error()
        }

        /// Starts a trace in a file. One that is there is kept as PATH.previous until the finish.
        fn recorder_create(recorder: *mut *mut Recording, path: *const Char) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                check(recorder, 1)?;
                let created = Recorder::create(file_name(path)?).map_err(explained)?;
                create(recorder, Recording(Some(created)))
            })
        }

        /// Adds metadata, such as a build's name.
        fn recorder_note(recorder: *mut Recording, key: *const Char, value: *const Char) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                let (key, value) = (pointers::text(key)?, pointers::text(value)?);
                unfinished(recorder)?.note(&key, &value).map_err(explained)
            })
        }

        /// Stores a saved game that a replay can start from.
        fn recorder_snapshot(
            recorder: *mut Recording, tick: u64, bytes: *const c_void, size: usize,
        ) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                let bytes = slice(bytes.cast(), size)?;
                snapshot_bytes(unfinished(recorder)?, tick, bytes).map_err(explained)
            })
        }

        /// Stores the input that led to `tick`. Call it before recording that tick.
        fn recorder_input(
            recorder: *mut Recording, tick: u64, bytes: *const c_void, size: usize,
        ) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                unfinished(recorder)?.input(tick, slice::<u8>(bytes.cast(), size)?).map_err(explained)
            })
        }

        /// Records a frame, all of whose groups are closed.
        fn recorder_record(recorder: *mut Recording, tick: u64, frame: *const FrameBuilder) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                record_built(unfinished(recorder)?, tick, shared(frame)?).map_err(explained)
            })
        }

        /// Writes out all that was recorded. Otherwise a crash loses up to 256 ticks.
        fn recorder_flush(recorder: *mut Recording) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { unfinished(recorder) }?.flush().map_err(explained))
        }

        /// Marks the trace as whole, and closes the file. The recorder must still be freed.
        fn recorder_finish(recorder: *mut Recording) -> Status {
            guarded(|| {
                // SAFETY: the header's rule for pointers.
                let recorder = unsafe { object(recorder) }?.0.take().ok_or_else(finished)?;
                recorder.finish().map(drop).map_err(explained)
            })
        }

        /// Frees a recorder. A trace that was not finished keeps its ticks, and reads as cut off.
        fn recorder_free(recorder: *mut Recording) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { destroy(recorder) })
        }
    }],
};
