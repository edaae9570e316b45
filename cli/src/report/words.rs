//! The sentences that all views share.

use anstyle::Style;

use super::model::{Cell, Report, Status, SuiteReport};
use crate::output::{BAD, GOOD, count, printable};

/// Something that went wrong in a cell.
pub struct Failure<'a> {
    pub cell: &'a Cell,
    /// `None` for the cell as a whole.
    pub suite: Option<&'a SuiteReport>,
    pub status: Status,
    /// Free of control characters. The first is the gist.
    pub lines: Vec<String>,
}

impl Failure<'_> {
    /// Whether it is the divergence that a negative control is there to show.
    pub fn is_expected(&self) -> bool {
        self.cell.expected_to_diverge && self.status == Status::Diverged && self.suite.is_some()
    }

    pub fn label(&self) -> &'static str {
        match self.status {
            _ if self.is_expected() => "XFAIL",
            Status::Diverged => "FAIL",
            Status::Skipped => "SKIP",
            _ => "ERROR",
        }
    }

    pub fn title(&self) -> String {
        match self.suite {
            Some(suite) => format!("{}   {}", printable(&suite.name), self.cell),
            None => self.cell.to_string(),
        }
    }
}

pub fn failures(cell: &Cell) -> Vec<Failure<'_>> {
    let lines = |text: &str| text.lines().map(printable).collect::<Vec<_>>();
    let whole = match &cell.error {
        Some(error) => Some(&**error),
        None if cell.suites.is_empty() => Some("nothing ran"),
        None if cell.expected_to_diverge && cell.status == Status::Identical => {
            Some("it was expected to diverge, and is identical")
        }
        None => None,
    };
    let status = cell.verdict();
    let whole = whole.map(|text| Failure { cell, suite: None, status, lines: lines(text) });
    let suites =
        cell.suites.iter().filter(|suite| suite.status != Status::Identical).map(|suite| {
            let mut all: Vec<_> = suite.divergence.iter().flat_map(|it| it.lines()).collect();
            all.extend(suite.error.as_deref().into_iter().flat_map(lines));
            Failure { cell, suite: Some(suite), status: suite.status, lines: all }
        });
    whole.into_iter().chain(suites).collect()
}

/// What ran: `standard tier, hardware backend`.
pub fn setting(report: &Report) -> String {
    let mut parts = vec![format!("{} tier", report.tier), format!("{} backend", report.backend)];
    parts.extend(report.rustc.clone());
    if let (true, [cell]) = (report.single, &report.cells[..]) {
        parts.push(cell.target.clone());
        parts.extend(
            cell.partition.iter().map(|part| format!("part {}/{}", part.index, part.count)),
        );
    }
    printable(&parts.join(", "))
}

/// How it went, by suites for a single run and otherwise by cells.
pub fn verdict(report: &Report) -> String {
    let (noun, outcomes): (_, Vec<_>) = match &report.cells[..] {
        [cell] if report.single => ("suite", cell.suites.iter().map(|s| s.status.name()).collect()),
        cells => ("cell", cells.iter().map(outcome).collect()),
    };
    if outcomes.is_empty() {
        return "nothing ran".into();
    }
    let number = |word| outcomes.iter().filter(|&&outcome| outcome == word).count();
    let mut text = format!("{} of {} identical", number("identical"), count(outcomes.len(), noun));
    for word in ["diverged", "diverged as expected", "failed to diverge", "skipped", "error"] {
        if number(word) > 0 {
            text += &format!(", {} {}", number(word), word.replace("error", "could not run"));
        }
    }
    text
}

/// A cell's result, in a word or three.
pub fn outcome(cell: &Cell) -> &'static str {
    match (cell.status, cell.verdict()) {
        (Status::Diverged, Status::Identical) => "diverged as expected",
        (Status::Identical, Status::Diverged) => "failed to diverge",
        (_, verdict) => verdict.name(),
    }
}

pub fn style(status: Status) -> Style {
    if status == Status::Identical { GOOD } else { BAD }
}
