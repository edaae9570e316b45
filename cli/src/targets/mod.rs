//! The targets, and what builds and runs each on this machine.

#[cfg(feature = "standalone")]
pub mod compilers;
pub mod cross;
pub mod local;
pub mod machine;
#[cfg(feature = "standalone")]
pub mod needs;
pub mod runner;
pub mod table;
pub mod toolchain;
mod wine;
