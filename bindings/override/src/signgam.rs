//! The global variable in which C's `lgamma` leaves the sign of Γ(x).

use core::ffi::c_int;
use core::sync::atomic::{AtomicI32, Ordering};

macro_rules! declare {
    ($in_libm:meta) => {
        // A variable of our own would hide libm's, which its `lgammal` goes on setting.
        #[cfg($in_libm)]
        unsafe extern "C" {
            static mut signgam: c_int;
        }

        // The C library may have none, as with MSVC.
        #[cfg(not($in_libm))]
        #[unsafe(no_mangle)]
        static mut signgam: c_int = 0;
    };
}
declare!(all(unix, not(target_env = "newlib"), not(target_os = "cygwin")));

/// A program would take mingw's `signgam` rather than our DLL's. So its flags rename that to this.
#[cfg(all(windows, target_env = "gnu"))]
#[unsafe(export_name = "samebits_override_signgam")]
static RENAMED: AtomicI32 = AtomicI32::new(0);

/// Stores the sign of a result of `lgamma_r`, and gives its value.
pub fn keep_sign<T>((value, sign): (T, i32)) -> T {
    // SAFETY: it is an aligned `int` that lives as long as the program. The store is atomic, so
    // threads that call `lgamma` and ignore the sign do not race.
    unsafe { AtomicI32::from_ptr(&raw mut signgam) }.store(sign, Ordering::Relaxed);
    #[cfg(all(windows, target_env = "gnu"))]
    RENAMED.store(sign, Ordering::Relaxed);
    value
}
