//! States from other languages: what `samebits_suite.h` encodes, and a program as a suite.

pub mod encoded;
pub mod program;

/// The text of `samebits_suite.h`.
pub const SUITE_HEADER: &str = include_str!("../../../include/samebits_suite.h");

/// Begins each line that the header or the C library prints for the command.
pub const RECORD_MARK: &str = "@samebits ";
