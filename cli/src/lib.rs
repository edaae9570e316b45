//! The `samebits` command, as a library for a program that runs it on suites of its own.
//!
//! `samebits init` writes such a program. All of it is one call of [`run!`].
//!
//! | Feature | Adds |
//! |---|---|
//! | None | `verify` and `list`, as text and JSON |
//! | `trace` | `record`. A cell of the matrix is built with this |
//! | `tools` | `bless`, `matrix`, `merge`, `diff`, `show`, and every form of report |
//!
//! The default features are those of the `samebits` command itself, so turn them off.

// Each subcommand is a module with an `Args` and a `run`. They share modules, and only the whole
// command uses all that is in those.
#![cfg_attr(not(feature = "audit"), allow(dead_code, unused_imports))]

#[cfg(feature = "audit")]
mod audit;
#[cfg(feature = "tools")]
mod bless;
mod commands;
#[cfg(feature = "standalone")]
mod completions;
#[cfg(feature = "tools")]
mod diff;
#[cfg(feature = "standalone")]
mod doctor;
mod eval;
mod exit;
mod files;
#[cfg(feature = "standalone")]
mod flags;
#[cfg(feature = "standalone")]
mod init;
mod list;
#[cfg(feature = "tools")]
mod matrix;
#[cfg(feature = "tools")]
mod merge;
mod names;
mod output;
#[cfg(feature = "tools")]
mod process;
mod program;
mod progress;
#[cfg(feature = "standalone")]
mod project;
#[cfg(feature = "trace")]
mod record;
mod report;
#[cfg(test)]
mod sample;
#[cfg(feature = "tools")]
mod show;
mod store;
mod verify;

#[doc(hidden)]
pub use commands::{run_own as __run, run_samebits as __samebits};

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
        $crate::__run(
            $suites,
            ::std::convert::AsRef::as_ref(&$vectors),
            ::std::env!("CARGO_MANIFEST_DIR"),
            ::std::env!("CARGO_PKG_NAME"),
            ::std::option_env!("CARGO_BIN_NAME"),
        )
    };
}
