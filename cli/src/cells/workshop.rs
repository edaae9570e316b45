//! What builds and runs the cells: Cargo, or a project's own build.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use samebits_harness::__private::Marks;
use samebits_harness::diff::Options;

use super::audited::Build;
use super::cell::Cell;
use crate::error::Result;
use crate::report;

/// For how many ticks a difference is followed.
pub const SPAN: u64 = 64;

/// A cell is named by its place in [`cells`](Self::cells).
pub trait Workshop: Sync {
    fn cells(&self) -> &[Cell];

    /// Creates a lasting folder of this name among the builds.
    fn folder(&self, name: &str) -> Result<PathBuf>;

    /// The user's own sources are below it.
    fn home(&self) -> &Path;

    /// The files of a cell that has run.
    fn build(&self, cell: usize, suite: &str) -> Result<Build>;

    /// The version of the default Rust compiler, where there is one.
    fn rustc(&self) -> &str;

    /// `on_step` is told when it starts building and running.
    fn run(&self, cell: usize, on_step: &dyn Fn(&str)) -> report::Cell;

    /// Whether a failure may lack its tick, which only another cell can then give.
    fn lacks_twins(&self) -> bool;

    /// The chained hashes at the [samples](crate::suites::window::samples) of these ticks.
    fn hashes(&self, cell: usize, suite: &str, ticks: &RangeInclusive<u64>) -> Result<Vec<String>>;

    fn trace(&self, cell: usize, suite: &str, ticks: &RangeInclusive<u64>) -> Result<Vec<u8>>;

    /// What the cell marks on its way to `tick`.
    fn marks(&self, cell: usize, suite: &str, tick: u64) -> Result<Marks>;

    /// For how many ticks to follow a difference in this suite, and how to compare its states.
    fn comparison(&self, _cell: usize, _suite: &str) -> (u64, Options) {
        (SPAN, Options::default())
    }
}
