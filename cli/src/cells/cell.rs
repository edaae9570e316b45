//! A cell is one way to build and run the suites.

use std::fmt;
use std::time::Duration;

use samebits_harness::{Backend, Tier};

pub const SPACE: &str = "\u{2423}";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    /// Whether it builds programs with a C compiler, and not a package with Cargo.
    pub is_of_programs: bool,
    /// Its programs run as they are, such as scripts, and it names no compiler.
    pub is_prebuilt: bool,
    pub cmake_options: Vec<String>,
    pub target: String,
    /// With single spaces. For C they are quoted as for a shell; for Rust, a space within a flag
    /// is [`SPACE`].
    pub flags: String,
    /// A C compiler, a Rust version or a rustup toolchain. `None` is the environment's.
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

impl Cell {
    /// What it builds with, unless that goes without saying.
    pub fn tools(&self) -> Option<String> {
        if !self.is_of_programs {
            return self.toolchain.as_ref().map(|name| format!("Rust {name}"));
        }
        let compiler = self.toolchain.clone().unwrap_or("cc".into());
        let words = [&compiler].into_iter().chain(&self.cmake_options);
        (!self.is_prebuilt).then(|| crate::words::join(words))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let flags = Some(self.flags.clone()).filter(|flags| !flags.is_empty());
        formatter.write_str(&self.target)?;
        self.tools().into_iter().chain(flags).try_for_each(|part| write!(formatter, "   {part}"))
    }
}
