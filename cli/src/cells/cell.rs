//! A cell is one way to build and run the suites.

use std::fmt;
use std::time::Duration;

use samebits_harness::{Backend, Tier};

pub const SPACE: &str = "\u{2423}";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub target: String,
    /// As in `RUSTFLAGS`, with single spaces. A space within a flag is [`SPACE`].
    pub rustflags: String,
    /// A Rust version or a rustup toolchain. `None` is the one in `RUSTC`, or first on `PATH`.
    pub toolchain: Option<String>,
    pub tier: Tier,
    pub backend: Backend,
    /// Empty for all of them.
    pub suites: Vec<String>,
    /// The whole names of those that it has to report, where they are known.
    pub owed: Vec<String>,
    /// How long the run may take.
    pub limit: Duration,
    pub expects_divergence: bool,
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.target)?;
        if let Some(toolchain) = &self.toolchain {
            write!(formatter, "   Rust {toolchain}")?;
        }
        match self.rustflags.as_str() {
            "" => Ok(()),
            flags => write!(formatter, "   {flags}"),
        }
    }
}
