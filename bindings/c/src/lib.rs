//! samebits for C, C++ and C#. The interface is `include/samebits.h`, and `docs/c.md` is its manual.
//!
//! There is nothing here for Rust to call. A crate that is built as a C library gains all of
//! these symbols with `use samebits_c as _;`.
#![allow(unsafe_code, reason = "every export is an unmangled symbol, and many take pointers")]

#[doc(hidden)]
#[macro_use]
pub mod declaration;

mod batch;
mod fpenv;
mod hash;
mod pointers;
mod scalar;
mod selftest;
mod simulation;
mod status;
mod trace;

/// Everything that is exported, in the header's order, for the test that writes the header.
#[doc(hidden)]
pub const SECTIONS: &[declaration::Section] = &[
    status::SECTION,
    scalar::HARDWARE,
    scalar::SOFT,
    batch::SECTION,
    hash::SECTION,
    fpenv::SECTION,
    selftest::SECTION,
    trace::frame::SECTION,
    trace::recorder::SECTION,
    trace::reader::SECTION,
];
