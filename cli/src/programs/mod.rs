//! The programs of `samebits.toml` as suites: building each for a cell, and running it there.

mod bench;
mod build;
mod launch;
mod lengths;
mod project;
mod running;
mod sync;

pub use bench::Bench;
pub use build::wrapper;
pub use launch::is_portable;
pub use project::{Project, Setup, folder_name};
