//! What `verify`, `merge` and `matrix` found: a grid of cells by suites. Serialised, a report is the
//! JSON format.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::explained::Explained;
use crate::error::Exit;
use crate::output::{distinct, hex, printable};

pub const FORMAT_VERSION: u32 = 1;
/// The key that a cell of programs has for its flags.
pub const CFLAGS: &str = "cflags";

/// Ordered by weight: a whole takes the heaviest status of its parts. A divergence is a firm answer
/// even where something else could not run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Identical,
    Skipped,
    #[default]
    Error,
    Diverged,
}

impl Status {
    /// Where nothing ran, that is an error.
    pub fn of_all(parts: impl Iterator<Item = Self>) -> Self {
        parts.max().unwrap_or(Self::Error)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Identical => "identical",
            Self::Skipped => "skipped",
            Self::Error => "error",
            Self::Diverged => "diverged",
        }
    }
}

#[derive(Debug, Serialize)]
pub struct Report {
    pub version: u32,
    pub status: Status,
    pub tier: String,
    pub backend: String,
    /// The compiler, where one built all cells.
    pub rustc: Option<String>,
    pub cells: Vec<Cell>,
    /// Paragraphs that every view shows after the grid, such as which targets agree.
    pub notes: Vec<String>,
    /// Further keys of the JSON report.
    #[serde(flatten)]
    pub more: Map<String, Value>,
    /// Whether this is one run of `verify`, whose JSON has its only cell's keys at the top.
    #[serde(skip)]
    pub single: bool,
}

/// One build of the suites, run on one machine.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Cell {
    pub target: String,
    #[serde(default)]
    pub rustflags: String,
    /// What else tells it from other cells: a machine's name, or a compiler's.
    pub label: Option<String>,
    pub status: Status,
    /// `native`, or the emulator.
    pub runner: Option<String>,
    /// What went wrong with the cell as a whole.
    pub error: Option<String>,
    /// A negative control: it passes by diverging.
    #[serde(default)]
    pub expected_to_diverge: bool,
    pub partition: Option<Part>,
    pub suites: Vec<SuiteReport>,
    /// Further keys of the JSON report.
    #[serde(flatten)]
    pub more: Map<String, Value>,
}

/// A cell's share of a partitioned run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Part {
    /// From 1 to `count`.
    pub index: u32,
    pub count: u32,
    /// A hash of the names of all suites and blocks, in all parts.
    pub work: String,
    /// A hash of all their vectors.
    pub vectors: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SuiteReport {
    pub name: String,
    pub status: Status,
    pub digest: Option<String>,
    /// The checksum of what it was compared with.
    pub vector: Option<String>,
    #[serde(default)]
    pub ticks: u64,
    #[serde(default)]
    pub microseconds: u64,
    pub divergence: Option<Explained>,
    pub error: Option<String>,
    /// The functions that were not run, since the vector is from a release that lacked them.
    #[serde(default)]
    pub uncovered: Vec<String>,
    /// Whether the error lies in the user's files.
    #[serde(skip)]
    pub bad_input: bool,
}

impl Report {
    /// Compares the cells with each other, and gives the verdict.
    pub fn new(tier: &str, backend: &str, mut cells: Vec<Cell>) -> Self {
        cross_check(&mut cells);
        Self {
            version: FORMAT_VERSION,
            status: Status::of_all(cells.iter().map(Cell::verdict)),
            tier: tier.into(),
            backend: backend.into(),
            rustc: None,
            notes: uncovered_notes(&cells),
            cells,
            more: Map::new(),
            single: false,
        }
    }

    pub fn exit(&self) -> Exit {
        let mut suites = self.cells.iter().flat_map(|cell| &cell.suites);
        match self.status {
            Status::Identical => Exit::Success,
            Status::Diverged => Exit::Diverged,
            _ if suites.any(|suite| suite.bad_input) => Exit::BadInput,
            _ => Exit::CouldNotRun,
        }
    }

    /// The name of every suite that any cell has, in the order of their first appearance.
    pub(super) fn suite_names(&self) -> Vec<&str> {
        distinct(self.cells.iter().flat_map(|cell| &cell.suites).map(|suite| &*suite.name))
    }
}

impl Cell {
    /// A cell with the status of its suites.
    pub fn new(target: &str, rustflags: &str, suites: Vec<SuiteReport>) -> Self {
        let status = Status::of_all(suites.iter().map(|suite| suite.status));
        Self {
            target: target.into(),
            rustflags: rustflags.into(),
            status,
            suites,
            ..Self::default()
        }
    }

    /// What it adds to the report's status: its own, unless it is expected to diverge.
    pub fn verdict(&self) -> Status {
        let all_ran = || self.suites.iter().all(|suite| suite.digest.is_some());
        match (self.expected_to_diverge, self.status) {
            (true, Status::Diverged) if all_ran() && self.error.is_none() => Status::Identical,
            (true, Status::Diverged) => Status::Error,
            (true, Status::Identical) => Status::Diverged,
            (_, status) => status,
        }
    }

    /// A cell that passed without one of these suites has not passed.
    #[cfg(feature = "tools")]
    pub fn must_have_run<'a>(&mut self, suites: impl IntoIterator<Item = &'a str>) {
        let lacking: Vec<_> =
            suites.into_iter().filter(|name| self.suite(name).is_none()).collect();
        if self.status == Status::Identical && !lacking.is_empty() {
            self.status = Status::Error;
            self.error = Some(format!("it did not run {}", lacking.join(", ")));
        }
    }

    /// Those of its C and C++ compilers, or else of rustc.
    pub fn flags(&self) -> &str {
        self.more.get(CFLAGS).and_then(Value::as_str).unwrap_or(&self.rustflags)
    }

    pub fn suite(&self, name: &str) -> Option<&SuiteReport> {
        self.suites.iter().find(|suite| suite.name == name)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [&*self.target, self.label.as_deref().unwrap_or(""), self.flags()];
        let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        formatter.write_str(&printable(&parts.join("   ")))
    }
}

impl SuiteReport {
    /// Takes in more blocks of the same suite. Their digests add up, so that the whole's does not
    /// depend on how the blocks were shared out.
    pub fn absorb(&mut self, other: Self) {
        let number = |digest: &Option<String>| u64::from_str_radix(digest.as_ref()?, 16).ok();
        let digests = number(&self.digest).zip(number(&other.digest));
        self.digest = digests.map(|(own, other)| hex(own.wrapping_add(other)));
        self.status = self.status.max(other.status);
        self.ticks = self.ticks.saturating_add(other.ticks);
        self.microseconds = self.microseconds.saturating_add(other.microseconds);
        self.error = self.error.take().or(other.error);
        self.bad_input |= other.bad_input;
        // Every block that ran has the whole suite's list.
        if self.uncovered.is_empty() {
            self.uncovered = other.uncovered;
        }
        match (&mut self.divergence, other.divergence) {
            (Some(own), Some(other)) => own.absorb(other),
            (own @ None, other) => *own = other,
            (Some(_), None) => {}
        }
    }
}

fn uncovered_notes(cells: &[Cell]) -> Vec<String> {
    let suites = cells.iter().flat_map(|cell| &cell.suites).filter(|it| !it.uncovered.is_empty());
    distinct(suites.map(|SuiteReport { name, uncovered, .. }| {
        let functions = uncovered.join(", ");
        format!(
            "note: the vector of {name} is from an earlier release, and does not cover {functions}"
        )
    }))
}

/// Each cell judges itself, with code built under the flags on trial. Those that pass a suite must
/// therefore also show the same digest as each other.
fn cross_check(cells: &mut [Cell]) {
    let mut seen = std::collections::BTreeMap::new();
    for cell in cells.iter_mut().filter(|cell| cell.status == Status::Identical) {
        let name = cell.to_string();
        for suite in &cell.suites {
            let (digest, first) = seen
                .entry((suite.name.clone(), suite.ticks))
                .or_insert_with(|| (suite.digest.clone(), name.clone()));
            if *digest != suite.digest {
                cell.status = Status::Diverged;
                cell.error = Some(format!("it claims a pass, but its digests differ from {first}"));
            }
        }
    }
}
