//! samebits for C, C++ and C#. The interface is `include/samebits.h`, and `docs/reference/c.md` is
//! its manual.
//!
//! There is nothing here for Rust to call. A crate that is built as a C library gains all of
//! these symbols with `use samebits_c as _;`.
#![allow(unsafe_code, reason = "every export is an unmangled symbol, and many take pointers")]

#[macro_use]
mod declaration;

mod batch;
mod fpenv;
mod hash;
mod monitor;
mod pointers;
mod scalar;
mod selftest;
mod simulation;
mod status;
mod sync;
mod trace;

/// For the test that writes the header.
#[doc(hidden)]
pub mod __private {
    pub use crate::declaration::{Function, Section, Type};
    use crate::{batch, fpenv, hash, monitor, scalar, selftest, status, sync, trace};

    /// Everything that is exported, in the header's order.
    pub const SECTIONS: &[Section] = &[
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
        sync::SECTION,
        monitor::SECTION,
    ];
}
