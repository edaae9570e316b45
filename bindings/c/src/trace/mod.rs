//! Traces: a frame of named fields, a recorder of frames, and a reader that compares and replays.

pub mod frame;
pub mod reader;
pub mod recorder;

use std::borrow::Cow;
use std::cell::RefCell;
use std::ffi::CString;
use std::fmt::Display;

use crate::pointers::{self, Char};
use crate::status::{ERROR_ARGUMENT, ERROR_TRACE, Fallible};

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

pub fn c_string(text: impl Display) -> CString {
    CString::new(text.to_string().replace('\0', "\\0")).expect("no NUL is left")
}

/// Keeps an error's words for `samebits_trace_error`, and gives its code.
fn explained(error: impl Display) -> u32 {
    explained_as(ERROR_TRACE, error)
}

pub fn explained_as(code: u32, error: impl Display) -> u32 {
    // A static object's destructor may run after the thread's storage has gone.
    let _ = LAST_ERROR.try_with(|last| last.replace(c_string(error)));
    code
}

fn last_error() -> *const Char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr()).cast()
}

/// A path that is not UTF-8 is refused, since mending it would name another file.
///
/// # Safety
///
/// As [`pointers::text`].
pub unsafe fn file_name<'a>(path: *const Char) -> Fallible<&'a str> {
    // SAFETY: promised by the caller.
    match unsafe { pointers::text(path) }? {
        Cow::Borrowed(path) => Ok(path),
        Cow::Owned(_) => Err(ERROR_ARGUMENT),
    }
}
