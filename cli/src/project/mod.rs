//! A user's project: its `samebits.toml`, with its programs, and its Cargo workspace.

pub mod config;
#[cfg(feature = "standalone")]
pub mod delegate;
#[cfg(feature = "standalone")]
pub mod init;
pub mod program;
pub mod rustflags;
pub mod workspace;
