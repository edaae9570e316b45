//! The `samebits` command. Each subcommand is a module with an `Args` and a `run`.

mod exit;
mod list;
#[cfg(feature = "tools")]
mod matrix;
mod output;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Proves that floating-point simulations give the same bits on every platform.
#[derive(Parser)]
#[command(name = "samebits", bin_name = "samebits", version, after_help = exit::HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the suites
    List(list::Args),
    /// Build and run the suites on several targets and flag sets, and compare
    #[cfg(feature = "tools")]
    Matrix(matrix::Args),
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::List(args) => list::run(&args),
        #[cfg(feature = "tools")]
        Command::Matrix(args) => matrix::run(&args),
    };
    exit::finish(result)
}
