//! Runs simulations against golden vectors, bit for bit.
//!
//! A [`Suite`] is a [`Simulation`], an [`Observable`] game or the table of float functions, on one or more
//! [`Backend`]s. [`Suite::record`] makes its vector and [`Suite::verify`] checks a run against one.
//! [`Suite::assert_golden`] does both for `cargo test`, and [`suites`](fn@suites) gives the built-in ones.

#![cfg_attr(all(feature = "_bare", not(feature = "trace")), allow(dead_code, unused_imports))]

// What every room uses.
mod backend;
mod error;
mod files;
mod host;
#[cfg(feature = "_replace")]
mod replace;

// The rooms. Each uses only those before it.
mod state;

mod golden;

mod suites;

#[cfg(any(feature = "trace", not(feature = "_bare")))]
pub mod selftest;

#[cfg(feature = "trace")]
mod desync;

#[cfg(any(feature = "trace", not(feature = "_bare")))]
#[doc(hidden)]
pub mod __private;

// The compiler generates code for all that a crate exports. The runner of a cell needs so little
// that leaving out the rest saves a quarter of its build, which is what `_bare` does.
#[cfg(any(feature = "trace", not(feature = "_bare")))]
pub use exports::*;
#[cfg(all(feature = "_bare", not(feature = "trace")))]
use exports::*;
#[cfg(all(feature = "_bare", not(feature = "trace")))]
#[doc(hidden)]
pub mod __private {
    pub use crate::golden::suite::answers_to;
    pub mod host {
        pub use crate::host::*;
    }
    pub use crate::suites::bare::{BareSuite, bare_suites};
}

mod exports {
    pub use samebits_vectors::{Tier, Value, Vector};

    pub use crate::backend::Backend;
    #[cfg(feature = "trace")]
    pub use crate::desync::{peers, sync, trace};
    pub use crate::error::Error;
    pub use crate::golden::{
        Diagnosis, Observable, Outcome, Progress, Simulation, Suite, Ticks, causes,
    };
    pub use crate::state::diff::difference::{FieldDifference, Spread};
    pub use crate::state::marks::{Stage, Stages};
    pub use crate::state::parts::Parts;
    pub use crate::state::{Call, Divergence, FunctionDifference, diff};
    pub use crate::suites::table::suites;
}
