//! What Linux's loader gives to the other libraries of the process.

use std::ffi::c_void;
use std::mem::MaybeUninit;

// build.rs makes the first symbol a name for the second, in the shared library alone.
std::arch::global_asm!(
    ".pushsection .rodata",
    ".weak samebits_is_shared",
    ".hidden samebits_is_shared",
    "samebits_is_shared: .byte 0",
    ".globl samebits_yes",
    ".hidden samebits_yes",
    "samebits_yes: .byte 1",
    ".popsection",
);

unsafe extern "C" {
    safe static samebits_is_shared: bool;
}

/// Where the program or library that holds `address` is loaded.
fn base(address: *const c_void) -> Option<*mut c_void> {
    let mut info = MaybeUninit::uninit();
    // SAFETY: `dladdr` takes any address, and fills `info` unless it returns zero.
    unsafe { (libc::dladdr(address, info.as_mut_ptr()) != 0).then(|| info.assume_init().dli_fbase) }
}

/// A plug-in answers for itself. A program, or our shared library, answers for the process: an
/// engine that is loaded now or later must get our functions too.
pub fn agrees() -> bool {
    // SAFETY: `getauxval` takes any key.
    let program = base(unsafe { libc::getauxval(libc::AT_PHDR) } as *const c_void);
    let find = |name: &str, own| {
        // SAFETY: the name ends in a zero.
        let found = unsafe { libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr().cast()) };
        if found.is_null() { own } else { found.cast_const().cast() }
    };
    let is_plug_in = !samebits_is_shared && base(agrees as *const c_void) != program;
    // SAFETY: whatever has the name of one of C's math functions has its signature.
    is_plug_in || unsafe { samebits_override::__are_ours(&find) }
}
