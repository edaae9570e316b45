//! Correctly rounded `f32` and `f64` math that gives the same bits on every platform.
//!
//! Each function returns the exact result rounded once, to nearest with ties to even, and one
//! canonical NaN. The free functions have libm's names.
//!
//! ```
//! use samebits::F32;
//!
//! assert_eq!(samebits::cosf(5.497787).to_bits(), 0x3f35_04f1);
//! assert_eq!(F32::new(5.497787).cos().to_bits(), 0x3f35_04f1);
//! ```
//!
//! | For | Use |
//! |---|---|
//! | Floats with operators and std's methods | [`F32`] and [`F64`], or any [`Real`] |
//! | Results that no FPU mode can change, or at compile time | [`soft`] |
//! | Slices | [`batch`], [`sum`] and [`dot`] |
//! | A checksum of a simulation's state | [`hash`] |
//! | Naming the stages of a tick, for the report of a desync | `mark` |
//! | Finding out that a driver changed the FPU's mode | [`fpenv`] |
#![no_std]

#[cfg(feature = "std")]
extern crate std;

pub mod batch;
mod exact;
mod fast;
mod format;
pub mod fpenv;
mod functions;
pub mod hash;
mod interop;
mod lanes;
mod list;
#[cfg(feature = "serde")]
mod marks;
mod real;
mod reduce;
pub mod soft;
mod specified;
mod tables;
mod types;

pub use functions::hardware::*;
pub use interop::libm::Libm;
#[cfg(feature = "serde")]
pub use marks::mark;
pub use real::Real;
pub use reduce::{Accumulator, Summand, dot, sum};
#[cfg(feature = "rayon")]
pub use reduce::{par_dot, par_sum};
pub use specified::hardware::*;
pub use types::hardware::{F32, F64};
pub use types::key::Key;

#[doc(hidden)]
pub mod __private;

use __private::HARDWARE_IS_IEEE;
