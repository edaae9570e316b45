//! The fast path: kernels in hardware `f64` arithmetic, without FMA.
//!
//! A kernel returns an estimate with a bound on its error, and the estimate is used only if the
//! bound settles the rounding. `f32` functions are computed in one `f64`, and `f64` functions in a
//! [`Pair`]. Each kernel is written once, for one lane or a vector of them. So it runs on any
//! input, NaN included, and says in which lanes that was in its domain.
//!
//! `cargo xtask prove` reads this source and proves each bound, so a kernel keeps to the Rust that
//! its reader knows. The comments only say where a bound comes from. In them, u is 2^-53: the
//! largest relative error of one rounding.

#![cfg_attr(feature = "_internals", allow(missing_docs))]

mod answer;
pub mod arcsine;
pub mod arctangent;
pub mod circular;
mod estimate;
pub mod expansion;
pub mod exponential;
pub mod gamma;
pub mod hyperbolic;
pub mod less_one;
pub mod logarithm;
mod pair;
mod primitives;
pub mod series;
pub mod single_angle;
pub mod single_exponential;
pub mod single_logarithm;
pub mod tangent;

/// What every kernel is written with.
pub mod prelude {
    pub use super::answer::Answer;
    pub(crate) use super::answer::{cases, in_double, in_lone_double};
    pub(crate) use super::estimate::given;
    pub use super::estimate::{DoubleEstimate, SingleEstimate};
    pub use super::pair::{Factor, Pair, Short, head};
    pub use super::primitives::*;
    pub use crate::format::{Format, two_to};
    pub use crate::lanes::{Bits, Float, Lanes, Mask, Operand};
    pub(crate) use crate::lanes::{Blend, either};
}
