//! The marks of `samebits_suite.h`. Their switch is in the game's code, so a callback turns it.

use std::ffi::c_void;

use samebits_harness::__private::{encoded_view, hear};

use crate::pointers::{Char, slice, text};
use crate::status::guarded;

pub type Hear = unsafe extern "C" fn(*const Char, *const c_void, usize, *const c_void, usize);
pub type Listen = unsafe extern "C" fn(Option<Hear>);

/// # Safety
///
/// The header's rule for pointers.
pub unsafe extern "C" fn heard(
    stage: *const Char,
    names: *const c_void,
    names_size: usize,
    values: *const c_void,
    values_size: usize,
) {
    // SAFETY: promised by the caller.
    guarded(|| unsafe {
        let (names, values) =
            (slice(names.cast(), names_size)?, slice(values.cast(), values_size)?);
        hear(&text(stage)?, || encoded_view(names, values));
        Ok(())
    });
}
