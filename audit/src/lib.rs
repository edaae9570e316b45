//! What in a binary can differ between machines, and in which function.
//!
//! This is the inside of `samebits audit`, kept apart so that other builds do without its decoders.
//! It has no stable interface.
//!
//! `container` opens a file into images. `native`, `wasm` and `dotnet` read each into the
//! functions of a `program`, `judge` picks the findings among them and `advice` the lesser hazards,
//! and `debug` gives those their source lines.
#![allow(missing_docs, reason = "only the command uses it")]

mod advice;
mod allow;
mod container;
mod debug;
mod decode;
mod demangle;
mod dotnet;
mod examine;
mod explicit;
mod instructions;
mod judge;
mod kind;
mod loader;
mod native;
mod places;
mod program;
mod report;
mod roles;
mod scope;
mod toolchain;
mod wasm;

#[doc(hidden)]
pub mod __private {
    pub use crate::allow::{Rule, parse as allow_list};
    pub use crate::container::MAX_MEBIBYTES;
    pub use crate::debug::Frame;
    pub use crate::examine::Audit;
    pub use crate::instructions::{Instructions, instructions};
    pub use crate::kind::Kind;
    pub use crate::places::{code_start, frames, symbols};
    pub use crate::report::{Binary, Finding, Place, Report};
}
