//! Error codes, and the barrier that stops panics.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::declaration::Section;
use crate::pointers::Char;

constants! {
    /// The call did its work.
    OK = 0;
    /// A pointer that is needed was null.
    ERROR_NULL = 1;
    /// A pointer was misaligned, a count or a key was out of range, arrays overlapped, or a path was not UTF-8.
    ERROR_ARGUMENT = 2;
    /// A test has started already or has not started, or a test or a monitor lacks that result.
    ERROR_STATE = 3;
    /// The text was cut to fit the buffer. All else was done.
    ERROR_TRUNCATED = 4;
    /// A bug in samebits was caught. Free the object that the call was given.
    ERROR_PANIC = 5;
    /// A trace could not be written or read. samebits_trace_error says why.
    ERROR_TRACE = 6;
    /// A monitor refused a tick, or could not write its report. samebits_trace_error says why.
    ERROR_MONITOR = 7;
    /// A monitor did not take a message, and the game can go on. samebits_trace_error says why.
    ERROR_REJECTED = 8;
}

#[repr(transparent)]
pub struct Status(u32);

c_names!(Status = "samebits_status");

/// A value, or one of the `ERROR_` codes.
pub type Fallible<T = ()> = Result<T, u32>;

/// Runs the body of an export, and turns its error or its panic into a code.
pub fn guarded(body: impl FnOnce() -> Fallible) -> Status {
    let outcome = catch_unwind(AssertUnwindSafe(body)).unwrap_or(Err(ERROR_PANIC));
    Status(outcome.err().unwrap_or(OK))
}

pub const SECTION: Section = Section {
    introduction: "Errors. Later versions may add codes, so compare with SAMEBITS_OK.",
    typedefs: "typedef uint32_t samebits_status;",
    constants: CONSTANTS,
    functions: &[exports! {
        /// A status in English. The text is static.
        fn status_text(status: Status) -> *const Char {
            let text = match status.0 {
                OK => c"no error",
                ERROR_NULL => c"a pointer is null",
                ERROR_ARGUMENT => c"an argument is misaligned, out of range or overlaps another",
                ERROR_STATE => c"the test or monitor is not in the state for this call",
                ERROR_TRUNCATED => c"the text was cut to fit the buffer",
                ERROR_PANIC => c"samebits caught a bug of its own",
                ERROR_TRACE => c"a trace could not be written or read",
                ERROR_MONITOR => c"the monitor refused a tick, or could not write its report",
                ERROR_REJECTED => c"the monitor did not take the message",
                _ => c"unknown status",
            };
            text.as_ptr().cast()
        }

        /// The library's version, such as "1.2.3". The text is static.
        fn version() -> *const Char {
            concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
        }
    }],
};
