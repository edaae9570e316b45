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
    /// Check the exact operations against Berkeley SoftFloat
    Softfloat(SoftfloatOptions),
}

#[derive(clap::Args)]
pub struct BenchOptions {
    /// Print only the tables of these functions, by libm name [default: everything]
    pub functions: Vec<String>,
    /// Timed passes over the inputs; the quickest counts
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    pub rounds: u32,
    /// Also draw the chart of docs/internals/performance.md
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

#[derive(clap::Args)]
pub struct SoftfloatOptions {
    /// Operations to check, such as `fmaf` or `f64_to_u32` [default: all]
    pub names: Vec<String>,
    /// Cases for each operation
    #[arg(long, default_value_t = 1_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    pub cases: u64,
    /// Check the operations of one `f32` instead, on all 2^32 inputs
    #[arg(long, conflicts_with = "cases")]
    pub exhaustive: bool,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Backend {
    Hardware,
    Batch,
    Soft,
}

impl Task {
    /// Whether the task succeeded.
    pub fn run(self) -> Result<bool> {
        match self {
            #[cfg(feature = "softfloat")]
            Self::Softfloat(options) => crate::softfloat::run(&options),
            #[cfg(not(feature = "softfloat"))]
            Self::Softfloat(_) => crate::workspace::hand_over("softfloat", "cmake"),
            #[cfg(feature = "peers")]
            Self::Bench(options) => crate::bench::run(&options).map(|()| true),
            #[cfg(feature = "peers")]
            Self::Exhaustive(options) => crate::exhaustive::run(&options),
            #[cfg(not(feature = "peers"))]
            _ => crate::workspace::hand_over("peers", "clang libclang-dev cmake libsleef-dev"),
        }
    }
}
