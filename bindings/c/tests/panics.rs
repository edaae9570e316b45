//! No input is known to make samebits panic, so a callback does it from inside an export.
#![allow(unsafe_code, reason = "it calls the C ABI")]

use std::ffi::{c_char, c_void};
use std::ptr::null_mut;

use samebits_c as _;

const ERROR_PANIC: u32 = 5;

unsafe extern "C" {
    fn samebits_fpenv_scope(
        label: *const c_char,
        call: extern "C-unwind" fn(*mut c_void),
        context: *mut c_void,
        faults: *mut u32,
        text: *mut c_char,
        size: usize,
    ) -> u32;
}

#[test]
fn a_panic_comes_back_as_a_code() {
    extern "C-unwind" fn panics(_: *mut c_void) {
        panic!("on purpose");
    }
    let (label, mut faults, mut text) = (c"a callback".as_ptr(), 0, [0; 8]);
    // SAFETY: every pointer is to a local of the stated size.
    let status = unsafe {
        samebits_fpenv_scope(label, panics, null_mut(), &mut faults, text.as_mut_ptr(), text.len())
    };
    assert_eq!(status, ERROR_PANIC);
}
