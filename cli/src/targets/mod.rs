//! The targets, and what builds and runs each on this machine.

pub mod cross;
pub mod local;
pub mod machine;
pub mod runner;
pub mod table;
pub mod toolchain;
mod wine;
