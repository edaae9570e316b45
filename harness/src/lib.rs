//! Runs simulations against golden vectors, bit for bit.
//!
//! A [`Suite`] is a [`Simulation`], or the table of float functions, on one or more
//! [`Backend`]s. [`Suite::record`] makes its vector and [`Suite::verify`] checks a run against one.
//! [`Suite::assert_golden`] does both for `cargo test`, and [`suites`] gives the built-in ones.

mod assertion;
mod backend;
mod blessing;
mod builtin;
pub mod causes;
#[cfg(feature = "trace")]
pub mod diff;
#[doc(hidden)] // For the command.
pub mod exhaustive;
mod fields;
#[doc(hidden)] // For the command.
pub mod functions;
mod outcome;
#[cfg(feature = "trace")]
pub mod peers;
#[cfg(any(feature = "backend-primitive", feature = "backend-libm", feature = "backend-std"))]
#[cfg_attr(not(feature = "backend-std"), allow(dead_code))]
mod raw;
#[cfg(feature = "trace")]
mod recording;
mod replay;
mod run;
#[doc(hidden)] // For the command.
pub mod scenes;
pub mod selftest;
mod simulation;
mod suite;
#[cfg(feature = "trace")]
pub mod sync;
mod timeline;
#[cfg(feature = "trace")]
pub mod trace;

pub use backend::Backend;
#[doc(hidden)] // Shared with the command.
pub use blessing::{Blessed, is_under_ci};
pub use builtin::suites;
pub use outcome::{
    Call, Diagnosis, Divergence, Error, FieldDifference, FunctionDifference, Outcome, Spread,
};
pub use samebits_vectors::{Tier, Value, Vector};
pub use simulation::Simulation;
pub use suite::{Progress, Suite, Ticks};
