//! The exact path: integer-only, `const`, and shared by both widths and both backends.
//!
//! A function's `wide` kernel computes in [`Wide`] numbers of 64, 128 or 256 bits. Every kernel is
//! right to within 2^[`LOST_BITS`] units in its last place. [`settle!`] tries the sizes in turn
//! until that error cannot change the rounding (Ziv's strategy).
//!
//! Errors in this module's comments are in *units*: relative errors of 2^(1 - 64N), for N limbs.

pub mod arctangent;
mod argument;
pub mod circular;
pub mod erf;
pub mod exponential;
pub mod gamma;
mod limbs;
pub mod logarithm;
pub mod roots;
mod rounding;
mod series;
mod wide;

pub use argument::Argument;
#[cfg(feature = "_internals")]
pub use rounding::LOST_BITS;
pub(crate) use rounding::settle;
pub use series::Series;
pub use wide::{Constant, Wide};
