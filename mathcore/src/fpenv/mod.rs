//! A guard for the FPU's mode, which any driver or plug-in can change behind a game's back.
//!
//! The mode belongs to a thread, so call these on the thread that simulates.
//!
//! ```
//! use samebits::fpenv;
//!
//! # fn update_audio() {}
//! // Once a frame:
//! let faults = fpenv::restore();
//! if !faults.is_empty() {
//!     eprintln!("the FPU was left with {faults}");
//! }
//!
//! // Around a suspect:
//! let ((), outcome) = fpenv::scope("the audio plug-in", update_audio);
//! if let Err(culprit) = outcome {
//!     eprintln!("{culprit}");
//! }
//! assert_eq!(fpenv::check(), Ok(()));
//! ```
//!
//! # What is promised
//!
//! Rust assumes the default mode, and calls running in any other undefined behaviour, so no Rust
//! code can make a formal promise there. In practice, what breaks is float arithmetic, which the
//! compiler folds and moves as if the mode were the default. Where this module reads a register it
//! does no float arithmetic, and it only ever writes the defaults. Results that were computed in a
//! wrong mode stay wrong.

mod faults;
mod scope;

// The first that fits. Arm's and RISC-V's float features are not visible to stable `cfg`, so the
// ABI and the system stand in for them.
#[cfg_attr(
    all(
        not(miri),
        any(
            all(target_arch = "x86_64", target_feature = "sse2"),
            all(target_arch = "x86", any(unix, windows)),
        )
    ),
    path = "x86.rs"
)]
#[cfg_attr(
    all(
        not(miri),
        any(
            all(any(target_arch = "aarch64", target_arch = "arm64ec"), target_feature = "neon"),
            all(target_arch = "arm", any(target_abi = "eabihf", target_os = "android")),
        )
    ),
    path = "arm.rs"
)]
#[cfg_attr(
    all(not(miri), any(target_arch = "riscv32", target_arch = "riscv64"), unix),
    path = "riscv.rs"
)]
mod unit;

pub use faults::Faults;
pub use scope::{Culprit, Scope, scope};

/// Whether [`check`] reads the control register on this target. Where it does not, it watches
/// a few operations, and [`restore`] can change nothing.
pub const READS_REGISTER: bool = unit::READS_REGISTER;

/// Whether this thread's FPU is in its default mode. It is cheap enough for every frame.
///
/// # Errors
///
/// What is wrong, which is never empty.
#[inline]
pub fn check() -> Result<(), Faults> {
    let faults = unit::read();
    if faults.is_empty() { Ok(()) } else { Err(faults) }
}

/// Puts this thread's FPU back in its default mode, and gives what was wrong. Exception flags and
/// masks stay as they are. Without [`READS_REGISTER`], it only reports.
#[inline]
pub fn restore() -> Faults {
    let faults = unit::read();
    if !faults.is_empty() {
        unit::reset();
    }
    faults
}
