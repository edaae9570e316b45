//! The command line: which commands a program has, and who runs each.

#[cfg(feature = "audit")]
mod audit;
#[cfg(feature = "standalone")]
mod blame;
mod bless;
#[cfg(feature = "standalone")]
mod completions;
#[cfg(feature = "tools")]
pub mod diff;
#[cfg(feature = "standalone")]
mod doctor;
mod eval;
#[cfg(feature = "standalone")]
mod flags;
#[cfg(feature = "standalone")]
mod hidden;
#[cfg(feature = "standalone")]
mod init;
mod list;
#[cfg(feature = "tools")]
mod matrix;
#[cfg(feature = "tools")]
mod merge;
#[cfg(feature = "standalone")]
mod programs;
#[cfg(feature = "trace")]
mod record;
#[cfg(feature = "standalone")]
mod run_on;
#[cfg(feature = "tools")]
mod show;
mod verify;

use std::path::Path;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use samebits_harness::__private::host;
use samebits_harness::Suite;

use crate::error::{self, Exit, Result};
use crate::output;
use crate::suites::catalog::{Catalog, Home};
#[cfg(feature = "trace")]
use crate::suites::window::{WINDOW, Window};

const EXAMPLES: &str = "Examples:
  samebits verify           Check this machine
  samebits init             Set up your own simulation
  samebits matrix           Check four targets
  samebits help verify      A command's options and examples";

/// Proves that floating-point simulations give the same bits on every platform.
#[derive(Parser)]
#[command(name = "samebits", bin_name = "samebits", version)]
#[command(after_help = format!("{EXAMPLES}\n\n{}", error::HELP))]
struct Samebits {
    /// Run the built-in suites, even where samebits.toml names a package or programs
    #[arg(long)]
    built_in: bool,
    #[command(subcommand)]
    command: Command,
}

/// Proves that this package's simulations give the same bits on every platform.
#[derive(Parser)]
#[command(name = "samebits", version, after_help = error::HELP)]
struct Own {
    #[command(subcommand)]
    command: Shared,
}

/// The commands that a user's program has too.
#[derive(Subcommand)]
enum Shared {
    /// Run suites on this machine and compare them with the golden vectors
    Verify(verify::Args),
    /// Write golden vectors, using the soft backend where a suite has it
    Bless(bless::Args),
    /// List the suites, or the functions
    List(list::Args),
    /// Build and run the suites on several targets and flag sets, and compare
    #[cfg(feature = "tools")]
    Matrix(matrix::Args),
    /// Join JSON reports from partitions and machines into one verdict
    #[cfg(feature = "tools")]
    Merge(merge::Args),
    /// Write a trace of a suite, to compare with another machine's
    #[cfg(feature = "trace")]
    Record(record::Args),
    /// Find the first difference between two traces
    #[cfg(feature = "tools")]
    Diff(diff::Args),
    /// Print a trace's summary, or one tick's state
    #[cfg(feature = "tools")]
    Show(show::Args),
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Shared(Box<Shared>),
    /// Find the cause and the source line of each failure in the matrix, by experiment
    #[cfg(feature = "standalone")]
    Blame(Box<blame::Args>),
    /// Give a Cargo package or a CMake project suites of its own, and a workflow that checks them
    #[cfg(feature = "standalone")]
    Init(init::Args),
    /// Show this machine's float behaviour, and the tools that the matrix lacks
    #[cfg(feature = "standalone")]
    Doctor(doctor::Args),
    /// Judge a compiler command by building and running code with it
    #[cfg(feature = "standalone")]
    Flags(flags::Args),
    /// Find what in a binary can differ between machines
    #[cfg(feature = "audit")]
    Audit(audit::Args),
    /// Call one function
    Eval(eval::Args),
    /// Print a shell's completions
    #[cfg(feature = "standalone")]
    Completions(completions::Args),
}

impl Shared {
    /// On the programs or the package that `samebits.toml` names, or else on our suites.
    fn run_here(self) -> Result<Exit> {
        #[cfg(feature = "standalone")]
        {
            let config = match &self {
                Self::Matrix(args) => args.cells.selection.config()?,
                Self::Merge(_) | Self::Diff(_) | Self::Show(_) => Default::default(),
                Self::List(args) if args.functions => Default::default(),
                _ => crate::cells::plan::Selection::default().config()?,
            };
            let needs_tools = !matches!(self, Self::Bless(_) | Self::List(_));
            if !config.settings.programs.is_empty() {
                return programs::run(self, &config);
            } else if let Some(exit) = crate::project::delegate::delegate(&config, needs_tools)? {
                return Ok(exit);
            }
        }
        self.run(Catalog::built_in())
    }

    fn run(self, catalog: Catalog) -> Result<Exit> {
        match self {
            #[cfg(feature = "tools")]
            Self::Verify(args) if std::env::var_os(crate::suites::catalog::DELEGATED).is_some() => {
                verify::run_audited(&args, catalog)
            }
            Self::Verify(args) => verify::run(&args, catalog, |_| Vec::new()),
            Self::Bless(args) => bless::run(&args, catalog, |_| Ok(None)),
            Self::List(args) => list::run(&args, &catalog),
            #[cfg(feature = "tools")]
            Self::Matrix(args) => matrix::run(&args, &catalog),
            #[cfg(feature = "tools")]
            Self::Merge(args) => merge::run(&args),
            #[cfg(feature = "trace")]
            Self::Record(args) => record::run(&args, args.stretch.choose(catalog.suites)?),
            #[cfg(feature = "tools")]
            Self::Diff(args) => diff::run(&args),
            #[cfg(feature = "tools")]
            Self::Show(args) => show::run(&args),
        }
    }
}

/// The whole of the `samebits` command.
pub fn run_samebits() -> ExitCode {
    #[cfg(feature = "standalone")]
    if let Some(exit) = hidden::serve() {
        return exit;
    }
    if let Err(error) = prepare() {
        return output::finish(Err(error));
    }
    let arguments = eval::shield_negative_numbers(host::arguments());
    let parsed = Samebits::parse_from(arguments);
    output::finish(match parsed.command {
        Command::Shared(command) if parsed.built_in => command.run(Catalog::built_in()),
        Command::Shared(command) => command.run_here(),
        #[cfg(feature = "standalone")]
        Command::Blame(args) => blame::run(&args),
        #[cfg(feature = "standalone")]
        Command::Init(args) => init::run(&args),
        #[cfg(feature = "standalone")]
        Command::Doctor(args) => doctor::run(&args),
        #[cfg(feature = "standalone")]
        Command::Flags(args) => flags::run(&args),
        #[cfg(feature = "audit")]
        Command::Audit(args) => audit::run(&args),
        Command::Eval(args) => eval::run(&args),
        #[cfg(feature = "standalone")]
        Command::Completions(args) => {
            completions::run(&args, <Samebits as clap::CommandFactory>::command())
        }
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
    if let Err(error) = prepare() {
        return output::finish(Err(error));
    }
    let arguments = host::arguments();
    #[cfg(feature = "trace")]
    if arguments.get(1).is_some_and(|first| first == WINDOW) {
        return output::finish(Window::parse_from(&arguments[1..]).run(suites));
    }
    let Own { command } = Own::parse_from(arguments);
    let vectors = output::shortened(&Path::new(folder).join(vectors));
    let home = Home {
        #[cfg(feature = "tools")]
        folder: folder.into(),
        package,
        binary,
        vectors,
    };
    output::finish(Catalog::own(suites, home).and_then(|catalog| command.run(catalog)))
}

/// What has to hold however the command ends.
fn prepare() -> Result {
    // Past `ulimit -f` a write then fails as on a full disk. The signal would leave a draft behind.
    #[cfg(all(unix, feature = "tools"))]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
    output::keep_panics_inert();
    host::show_panics();
    crate::report::stale::withdraw(host::arguments().get(1..).unwrap_or_default())
}
