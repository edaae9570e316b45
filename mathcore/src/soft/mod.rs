//! The integer-only backend: the same results as the crate root, whatever the FPU's mode.

pub use crate::functions::soft::*;
pub use crate::specified::soft::*;
pub use crate::types::soft::{F32, F64};
pub use operators::{add, addf, div, divf, mul, mulf, sub, subf};

pub(crate) mod arithmetic;
pub(crate) mod compare;
pub(crate) mod integers;
pub(crate) mod operators;
