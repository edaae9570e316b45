//! The fast path: kernels in hardware `f64` arithmetic, without FMA.
//!
//! A kernel returns an estimate with a bound on its error, and the estimate is used only if the
//! bound settles the rounding. `f32` functions are computed in one `f64`, and `f64` functions in a
//! [`Pair`]. Kernels run on any input, NaN included, and then say whether it was in their domain:
//! with no early exit the same code vectorises. Table indices are masked, so that no input or FPU
//! mode can take one out of bounds.
//!
//! `cargo xtask prove` reads this source and proves each bound, so a kernel keeps to the Rust that
//! its reader knows. The comments only say where a bound comes from. In them, u is 2^-53: the
//! largest relative error of one rounding.

pub mod arcsine;
pub mod arctangent;
pub mod circular;
mod estimate;
pub mod expansion;
pub mod exponential;
pub mod gamma;
pub mod hyperbolic;
pub mod logarithm;
mod pair;
mod primitives;

pub use estimate::{DoubleEstimate, SingleEstimate};
pub use pair::{Pair, Short};
pub use primitives::*;
