//! The tasks that link other math libraries. Those take minutes and a C toolchain to build, so a
//! plain xtask leaves them out, and runs itself again with them when asked.

use std::path::PathBuf;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Task {
    /// Measure speed beside other libraries, and print Markdown tables
    Bench(BenchOptions),
    /// Check all 2^32 inputs of every one-argument f32 function against CORE-MATH
    Exhaustive(ExhaustiveOptions),
}

#[derive(clap::Args)]
pub struct BenchOptions {
    /// Print only the tables of these functions, by libm name [default: everything]
    pub functions: Vec<String>,
    /// Timed passes over the inputs; the quickest counts
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    pub rounds: u32,
    /// Also draw the chart of docs/performance.md
    #[arg(long, value_name = "SVG", conflicts_with = "functions")]
    pub chart: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct ExhaustiveOptions {
    /// Functions to check, by libm name [default: all]
    pub functions: Vec<String>,
    /// Whose results to check
    #[arg(long, value_enum, default_value = "hardware")]
    pub backend: Backend,
    /// Forget the blocks that an earlier run of this same build finished
    #[arg(long)]
    pub restart: bool,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Backend {
    Hardware,
    Batch,
    Soft,
}

impl Task {
    /// Whether the task succeeded.
    #[cfg(feature = "peers")]
    pub fn run(self) -> Result<bool> {
        match self {
            Self::Bench(options) => crate::bench::run(&options).map(|()| true),
            Self::Exhaustive(options) => crate::exhaustive::run(&options),
        }
    }

    /// Builds xtask with the peers, and hands over to it.
    #[cfg(not(feature = "peers"))]
    pub fn run(self) -> Result<bool> {
        let cargo = |verb: &str| {
            let mut command = std::process::Command::new(env!("CARGO"));
            command.args([verb, "--quiet", "--release", "--features", "peers", "--manifest-path"]);
            command.arg(crate::generated::in_workspace("xtask/Cargo.toml"));
            command
        };
        anyhow::ensure!(
            cargo("build").status()?.success(),
            "could not build the peers. On Debian: apt-get install clang libclang-dev cmake libsleef-dev"
        );
        let status = cargo("run").arg("--").args(std::env::args_os().skip(1)).status()?;
        std::process::exit(status.code().unwrap_or(3))
    }
}
