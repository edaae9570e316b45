//! The exactly specified functions: those whose result IEEE 754 or one formula fixes.
//!
//! None calls the platform's libm, so a program that overrides libm's symbols with these cannot recurse.

pub mod hardware;
pub mod soft;

mod extremes;
mod fused;
mod integral;
mod list;
mod remainder;
mod scaling;
mod shortcuts;
mod wrapped;

pub(crate) use list::{map_reals, operand};

/// The integer routines, each under its row's `f64` name. A NaN result is canonical.
mod kernels {
    pub use super::extremes::*;
    pub use super::fused::*;
    pub use super::integral::*;
    pub use super::remainder::*;
    pub use super::scaling::*;
}
