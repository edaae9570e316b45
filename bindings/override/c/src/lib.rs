//! One library for C and C++: samebits' C ABI, and its functions under libm's names.
//!
//! It is a package of its own, so that neither of the two crates in it ever depends on the other.

#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
mod loader;

use std::ffi::c_int;

use samebits_c as _;

/// 1 if the C math symbols are ours, and otherwise 0. See [`samebits_override::is_active`].
#[unsafe(no_mangle)]
pub extern "C" fn samebits_override_is_active() -> c_int {
    #[cfg(target_os = "linux")]
    {
        unsafe extern "C" {
            safe static samebits_override_anchor: u8;
        }
        // This has the linker take our functions before it meets the `cbrt` of Rust's runtime,
        // later in the archive. That one is hidden, and would hide ours from an engine too.
        std::hint::black_box(&samebits_override_anchor);
        if !loader::agrees() {
            return 0;
        }
    }
    samebits_override::is_active().into()
}
