//! The `samebits` command, as a library for a program that runs it on suites of its own.
//!
//! `samebits init` writes such a program. All of it is one call of [`run!`].
//!
//! | Feature | Adds |
//! |---|---|
//! | None | `verify`, `bless` and `list`, as text and JSON |
//! | `trace` | `record`. A cell of the matrix is built with this |
//! | `tools` | `matrix`, `merge`, `diff`, `show`, and every form of report |
//!
//! The default features are those of the `samebits` command itself, so turn them off.

// What every room uses.
#[macro_use]
mod error;
mod files;
mod output;
#[cfg(feature = "tools")]
mod process;
mod progress;
#[cfg(feature = "tools")]
mod words;

// The rooms. Each uses only those before it.
#[cfg(feature = "tools")]
mod targets;

#[cfg(feature = "tools")]
mod dumps;

mod report;

mod suites;

#[cfg(feature = "tools")]
mod project;

#[cfg(feature = "standalone")]
mod programs;

#[cfg(feature = "tools")]
mod cells;

#[cfg(feature = "standalone")]
mod flags;

#[cfg(feature = "standalone")]
mod blame;

mod commands;

#[cfg(all(fuzzing, feature = "audit"))]
pub mod fuzzing;

/// For [`run!`] and the `samebits` binary. No part of the stable interface.
#[doc(hidden)]
pub mod __private {
    pub use crate::commands::{run_own, run_samebits};
}

/// Runs the command line on your own suites, and gives the [`ExitCode`](std::process::ExitCode).
///
/// It takes a `Vec` of [`Suite`](samebits_harness::Suite)s, and the folder of their vectors, from
/// the package's own. It is a macro so that it can see which package and binary `matrix` has to
/// build for the other targets.
///
/// ```no_run
/// # fn suites() -> Vec<samebits_harness::Suite> { Vec::new() }
/// fn main() -> std::process::ExitCode {
///     samebits_cli::run!(suites(), "vectors")
/// }
/// ```
#[macro_export]
macro_rules! run {
    ($suites:expr, $vectors:expr $(,)?) => {
        $crate::__private::run_own(
            $suites,
            ::std::convert::AsRef::as_ref(&$vectors),
            ::std::env!("CARGO_MANIFEST_DIR"),
            ::std::env!("CARGO_PKG_NAME"),
            ::std::option_env!("CARGO_BIN_NAME"),
        )
    };
}
