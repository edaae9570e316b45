//! The tasks that check the math crate.

mod accuracy;
pub mod bounds;
mod cap;
pub mod catalog;
pub mod games;
mod hard_cases;
mod hard_inputs;
pub mod inputs;
pub mod oracle;
mod search;
pub mod width;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Task {
    /// Check both backends and batch against MPFR
    Accuracy(accuracy::Options),
    /// Measure each kernel's real error against the bound that it claims
    Bounds(bounds::Options),
    /// Search for results near a midpoint, for a function that has no public list of them
    HardCases(search::Options),
    /// Search for inputs that force each exact path, as Rust source for the `functions` suite
    HardInputs(hard_inputs::Options),
}

impl Task {
    /// Whether the check passed.
    pub fn run(self) -> Result<bool> {
        match self {
            Self::Accuracy(options) => accuracy::run(&options),
            Self::Bounds(options) => bounds::run(&options),
            Self::HardCases(options) => search::run(&options),
            Self::HardInputs(options) => hard_inputs::run(&options),
        }
    }
}
