//! The `samebits` command. Each subcommand is a module with an `Args` and a `run`.

#[cfg(feature = "audit")]
mod audit;
#[cfg(feature = "tools")]
mod bless;
#[cfg(feature = "tools")]
mod diff;
#[cfg(feature = "tools")]
mod doctor;
mod eval;
mod exit;
mod files;
#[cfg(feature = "tools")]
mod flags;
mod list;
#[cfg(feature = "tools")]
mod matrix;
#[cfg(feature = "tools")]
mod merge;
mod names;
mod output;
#[cfg(feature = "tools")]
mod process;
mod progress;
mod report;
#[cfg(test)]
mod sample;
#[cfg(feature = "tools")]
mod show;
mod store;
mod verify;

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
    /// Run suites on this machine and compare them with the golden vectors
    Verify(verify::Args),
    /// Write golden vectors, using the soft backend
    #[cfg(feature = "tools")]
    Bless(bless::Args),
    /// List the suites, or the functions
    List(list::Args),
    /// Build and run the suites on several targets and flag sets, and compare
    #[cfg(feature = "tools")]
    Matrix(matrix::Args),
    /// Join JSON reports from partitions and machines into one verdict
    #[cfg(feature = "tools")]
    Merge(merge::Args),
    /// Show this machine's float behaviour, and the tools that the matrix lacks
    #[cfg(feature = "tools")]
    Doctor(doctor::Args),
    /// Judge a compiler command by building and running code with it
    #[cfg(feature = "tools")]
    Flags(flags::Args),
    /// Find what in a binary can differ between machines
    #[cfg(feature = "audit")]
    Audit(audit::Args),
    /// Find the first difference between two traces
    #[cfg(feature = "tools")]
    Diff(diff::Args),
    /// Print a trace's summary, or one tick's state
    #[cfg(feature = "tools")]
    Show(show::Args),
    /// Call one function
    Eval(eval::Args),
}

fn main() -> ExitCode {
    let arguments = eval::shield_negative_numbers(std::env::args_os().collect());
    let result = match Cli::parse_from(arguments).command {
        Command::Verify(args) => verify::run(&args),
        #[cfg(feature = "tools")]
        Command::Bless(args) => bless::run(&args),
        Command::List(args) => list::run(&args),
        #[cfg(feature = "tools")]
        Command::Matrix(args) => matrix::run(&args),
        #[cfg(feature = "tools")]
        Command::Merge(args) => merge::run(&args),
        #[cfg(feature = "tools")]
        Command::Doctor(args) => doctor::run(&args),
        #[cfg(feature = "tools")]
        Command::Flags(args) => flags::run(&args),
        #[cfg(feature = "audit")]
        Command::Audit(args) => audit::run(&args),
        #[cfg(feature = "tools")]
        Command::Diff(args) => diff::run(&args),
        #[cfg(feature = "tools")]
        Command::Show(args) => show::run(&args),
        Command::Eval(args) => eval::run(&args),
    };
    exit::finish(result)
}
