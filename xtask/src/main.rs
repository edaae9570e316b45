//! `cargo xtask`: the packager, the table generator, the checks against oracles, and the benchmarks.

#[cfg(feature = "peers")]
mod bench;
#[cfg(feature = "checks")]
mod checks;
mod dist;
#[cfg(feature = "peers")]
mod exhaustive;
#[cfg(feature = "tables")]
mod generated;
mod peers;
#[cfg(feature = "checks")]
mod prove;
#[cfg(feature = "softfloat")]
mod softfloat;
#[cfg(feature = "tables")]
mod tables;
mod workspace;

use std::process::ExitCode;

use clap::Parser;

#[cfg(not(feature = "checks"))]
const WITH_MPFR: &str = "With MPFR installed there are also tables, accuracy, bounds, prove, hard-cases \
    and hard-inputs. Each has its own --help.";

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
#[cfg_attr(not(feature = "checks"), command(after_help = WITH_MPFR))]
enum Task {
    /// Write the release archive, and the packages for npm, NuGet and Unity
    Dist(dist::Options),
    /// Write every table and coefficient of the math crate
    #[cfg(feature = "tables")]
    Tables {
        /// Change nothing, and fail if a checked-in file differs
        #[arg(long)]
        check: bool,
    },
    #[cfg(feature = "checks")]
    #[command(flatten)]
    Check(checks::Task),
    /// Certify every polynomial with Sollya, and prove the fast paths' bounds with Gappa
    #[cfg(feature = "checks")]
    Prove(prove::Options),
    #[command(flatten)]
    WithPeers(peers::Task),
    #[cfg(not(feature = "checks"))]
    #[command(external_subcommand)]
    WithMpfr(#[allow(dead_code, reason = "they are passed on as typed")] Vec<String>),
}

fn main() -> ExitCode {
    let passed = match Task::parse() {
        Task::Dist(options) => dist::run(&options).map(|()| true),
        #[cfg(feature = "tables")]
        Task::Tables { check } => tables::run(check),
        #[cfg(feature = "checks")]
        Task::Check(task) => task.run(),
        #[cfg(feature = "checks")]
        Task::Prove(options) => prove::run(&options),
        Task::WithPeers(task) => task.run(),
        #[cfg(not(feature = "checks"))]
        Task::WithMpfr(_) => workspace::hand_over("checks", ""),
    };
    match passed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}
