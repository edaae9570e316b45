//! The integer-only backend: the same results as the crate root, whatever the FPU's mode.

pub use crate::functions::soft::*;
