//! The tasks that check the math crate.

mod accuracy;
mod bounds;
mod catalog;
mod hard_cases;
mod inputs;
mod oracle;
mod width;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Task {
    /// Check both backends against MPFR
    Accuracy(accuracy::Options),
    /// Measure each kernel's real error against the bound that it claims
    Bounds(bounds::Options),
}

impl Task {
    /// Whether the check passed.
    pub fn run(self) -> Result<bool> {
        match self {
            Self::Accuracy(options) => accuracy::run(&options),
            Self::Bounds(options) => bounds::run(&options),
        }
    }
}
