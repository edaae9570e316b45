//! The command line: which commands a program has, and who runs each.

use std::env;
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use samebits_harness::Suite;

use crate::exit::{self, Error, Exit};
use crate::program::{self, Home, Program};

/// Proves that floating-point simulations give the same bits on every platform.
#[derive(Parser)]
#[command(name = "samebits", bin_name = "samebits", version, after_help = exit::HELP)]
pub struct Samebits {
    #[command(subcommand)]
    command: Command,
}

/// Proves that this package's simulations give the same bits on every platform.
#[derive(Parser)]
#[command(name = "samebits", version, after_help = exit::HELP)]
struct Own {
    #[command(subcommand)]
    command: Shared,
}

/// The commands that a user's program has too.
#[derive(Subcommand)]
enum Shared {
    /// Run suites on this machine and compare them with the golden vectors
    Verify(crate::verify::Args),
    /// Write golden vectors, using the soft backend where a suite has it
    #[cfg(feature = "tools")]
    Bless(crate::bless::Args),
    /// List the suites, or the functions
    List(crate::list::Args),
    /// Build and run the suites on several targets and flag sets, and compare
    #[cfg(feature = "tools")]
    Matrix(crate::matrix::Args),
    /// Join JSON reports from partitions and machines into one verdict
    #[cfg(feature = "tools")]
    Merge(crate::merge::Args),
    /// Find the first difference between two traces
    #[cfg(feature = "tools")]
    Diff(crate::diff::Args),
    /// Print a trace's summary, or one tick's state
    #[cfg(feature = "tools")]
    Show(crate::show::Args),
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Shared(Shared),
    /// Show this machine's float behaviour, and the tools that the matrix lacks
    #[cfg(feature = "standalone")]
    Doctor(crate::doctor::Args),
    /// Judge a compiler command by building and running code with it
    #[cfg(feature = "standalone")]
    Flags(crate::flags::Args),
    /// Find what in a binary can differ between machines
    #[cfg(feature = "audit")]
    Audit(crate::audit::Args),
    /// Call one function
    Eval(crate::eval::Args),
}

impl Shared {
    fn run(self, program: Program) -> Result<Exit, Error> {
        match self {
            Self::Verify(args) => crate::verify::run(&args, program),
            #[cfg(feature = "tools")]
            Self::Bless(args) => crate::bless::run(&args, program),
            Self::List(args) => crate::list::run(&args, &program),
            #[cfg(feature = "tools")]
            Self::Matrix(args) => crate::matrix::run(&args, &program),
            #[cfg(feature = "tools")]
            Self::Merge(args) => crate::merge::run(&args),
            #[cfg(feature = "tools")]
            Self::Diff(args) => crate::diff::run(&args),
            #[cfg(feature = "tools")]
            Self::Show(args) => crate::show::run(&args),
        }
    }
}

/// The whole of the `samebits` command.
pub fn run_samebits() -> ExitCode {
    let arguments = crate::eval::shield_negative_numbers(env::args_os().collect());
    let matches = Samebits::command().get_matches_from(arguments);
    let parsed = Samebits::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    exit::finish(match parsed.command {
        Command::Shared(command) => command.run(Program::built_in()),
        #[cfg(feature = "standalone")]
        Command::Doctor(args) => crate::doctor::run(&args),
        #[cfg(feature = "standalone")]
        Command::Flags(args) => crate::flags::run(&args),
        #[cfg(feature = "audit")]
        Command::Audit(args) => crate::audit::run(&args),
        Command::Eval(args) => crate::eval::run(&args),
    })
}

/// What [`run!`](crate::run) expands to.
pub fn run_own(
    suites: Vec<Suite>,
    vectors: &Path,
    folder: &str,
    package: &'static str,
    binary: Option<&'static str>,
) -> ExitCode {
    let Own { command } = Own::parse();
    let vectors = program::shortened(&Path::new(folder).join(vectors));
    let home = Home { folder: folder.into(), package, binary, vectors };
    exit::finish(Program::own(suites, home).and_then(|program| command.run(program)))
}
