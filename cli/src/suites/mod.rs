//! The suites of this program, ours or a user's: choosing them, finding their vectors, running them.

pub mod catalog;
pub mod names;
pub mod partition;
pub mod plan;
#[cfg(test)]
pub mod sample;
pub mod store;
#[cfg(feature = "trace")]
pub mod window;

/// The flags that this program was compiled with.
pub const RUSTFLAGS: &str = env!("SAMEBITS_RUSTFLAGS");
