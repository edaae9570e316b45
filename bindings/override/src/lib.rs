//! Makes `f32::sin` and its kin correctly rounded in every crate and static C library of a binary.
//!
//! std leaves those methods to the platform's C library, by calling symbols such as `sinf`. This
//! crate defines the symbols, with [`samebits`]' functions behind them, and the linker takes these.
//!
//! ```
//! use samebits_override as _;
//!
//! // Without `black_box` the compiler would work out the result itself.
//! let angle = std::hint::black_box(5.497787_f32);
//! assert_eq!(angle.cos().to_bits(), 0x3f35_04f1);
//! assert!(samebits_override::is_active());
//! ```
//!
//! Name it in the final binary, not in a library that others depend on. It cannot reach constants
//! that the compiler folds, `powi`, FMA written by hand, other DLLs, or `f32` on 32-bit MSVC.
#![no_std]

mod aliases;
#[allow(unsafe_code)]
mod check;
#[allow(unsafe_code)]
mod exports;
#[allow(unsafe_code)]
mod signgam;

pub use check::{__are_ours, is_active};
