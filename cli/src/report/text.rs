//! The report for a person at a terminal: the results, the failures, and a verdict.

use super::model::{Cell, Report, Status};
use super::table;
use super::words::{self, Failure, style};
use crate::output::{BAD, GOOD, printable};

pub fn render(report: &Report) -> String {
    let (setting, style) = (words::setting(report), style(report.status));
    let verdict = format!("{style}{}{style:#}", words::verdict(report));
    let (mut paragraphs, last) = match &report.cells[..] {
        [cell] if report.single => (vec![list(cell)], format!("{verdict} ({setting})\n")),
        _ => ([vec![setting + "\n"], table::paragraphs(report)].concat(), verdict + "\n"),
    };
    let note = |note: &String| note.lines().map(|line| printable(line) + "\n").collect();
    paragraphs.extend(report.notes.iter().map(note));
    for cell in &report.cells {
        // Of a negative control's divergences, one shows that it was caught.
        let (expected, real): (Vec<_>, Vec<_>) =
            words::failures(cell).into_iter().partition(Failure::is_expected);
        paragraphs.extend(expected.iter().take(1).chain(&real).map(failure));
    }
    paragraphs.push(last);
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n")
}

fn list(cell: &Cell) -> String {
    let width = cell.suites.iter().map(|suite| suite.name.len()).max().unwrap_or(0);
    let lines = cell.suites.iter().map(|suite| {
        let label = match suite.status {
            Status::Identical => "ok",
            Status::Diverged => "FAIL",
            Status::Skipped | Status::Error => "ERROR",
        };
        let (style, digest) = (style(suite.status), suite.digest.as_deref().unwrap_or(""));
        let line = format!("{style}{label:5}{style:#} {:width$}  {digest}", suite.name);
        line.trim_end().to_owned() + "\n"
    });
    lines.collect()
}

fn failure(failure: &Failure) -> String {
    let style = if failure.is_expected() { GOOD } else { BAD };
    let lines = failure.lines.iter().map(|line| format!("  {line}").trim_end().to_owned() + "\n");
    let lines: String = lines.collect();
    format!("{style}{}{style:#}  {}\n{lines}", failure.label(), failure.title())
}
