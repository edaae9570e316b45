//! Correctly rounded `f32` and `f64` math that gives the same bits on every platform.
#![no_std]

mod format;
mod functions;
pub mod hash;
mod list;
mod real;
pub mod soft;
mod types;

pub use functions::hardware::*;
pub use real::{Real, Sealed};
pub use types::hardware::{F32, F64};

/// Whether this target's `+ - * /` round once, to the width of their type. The x87 unit does not,
/// so where it is all there is, the hardware names use the soft backend.
const HARDWARE_IS_IEEE: bool =
    !cfg!(any(all(target_arch = "x86", not(target_feature = "sse2")), target_arch = "m68k"));
