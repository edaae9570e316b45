//! `cargo xtask`: the table generator, the checks against oracles, and the benchmarks.

#[cfg(feature = "peers")]
mod bench;
#[cfg(feature = "checks")]
mod checks;
#[cfg(feature = "peers")]
mod exhaustive;
mod generated;
mod peers;
#[cfg(feature = "checks")]
mod prove;
#[cfg(feature = "softfloat")]
mod softfloat;
mod tables;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Write every table and coefficient of the math crate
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
}

fn main() -> ExitCode {
    let passed = match Task::parse() {
        Task::Tables { check } => tables::run(check),
        #[cfg(feature = "checks")]
        Task::Check(task) => task.run(),
        #[cfg(feature = "checks")]
        Task::Prove(options) => prove::run(&options),
        Task::WithPeers(task) => task.run(),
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
