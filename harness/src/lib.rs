//! Runs simulations against golden vectors, bit for bit.
//!
//! A [`Suite`] is a [`Simulation`], or the table of float functions, on one or more
//! [`Backend`]s. [`Suite::record`] makes its vector and [`Suite::verify`] checks a run against one.
//! [`Suite::assert_golden`] does both for `cargo test`, and [`suites`](fn@suites) gives the built-in ones.

// What every room uses.
mod backend;
mod error;
mod files;
#[cfg(feature = "_replace")]
mod replace;

// The rooms. Each uses only those before it.
mod state;

mod golden;

mod suites;

pub mod selftest;

#[cfg(feature = "trace")]
mod desync;

#[doc(hidden)]
pub mod __private;

pub use backend::Backend;
#[cfg(feature = "trace")]
pub use desync::{peers, sync, trace};
pub use error::Error;
pub use golden::{Diagnosis, Outcome, Progress, Simulation, Suite, Ticks, causes};
pub use samebits_vectors::{Tier, Value, Vector};
pub use state::diff::difference::{FieldDifference, Spread};
pub use state::{Call, Divergence, FunctionDifference, diff};
pub use suites::suites;
