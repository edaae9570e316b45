//! The report for GitHub Actions: a step summary in Markdown, and annotations in the log.

use std::io::Write;

use super::model::{Cell, Report, Status};
use super::text;
use super::words::{self, Failure};
use crate::error::Result;
use crate::files;
use crate::output::{inert, printable};

/// GitHub shows no more than this for one step.
pub const MOST_ANNOTATIONS: usize = 10;
/// GitHub drops a step's summary if it is over 1 MiB.
const MOST_FAILURES_SHOWN: usize = 100;

pub fn summary(report: &Report) -> String {
    let (verdict, setting) = (words::verdict(report), escape(&words::setting(report)));
    let mut page = format!("## {} samebits: {verdict}\n\n{setting}\n\n", mark(report.status));
    let suites = report.suite_names();
    let headings: String = suites.iter().map(|name| format!(" {} |", escape(name))).collect();
    page += &format!("| Cell | Result |{headings}\n|---|---|{}\n", ":-:|".repeat(suites.len()));
    page.extend(report.cells.iter().map(|cell| row(cell, &suites)));
    for note in &report.notes {
        page += &block(&note.lines().map(printable).collect::<Vec<_>>());
    }
    let failures = real_failures(report);
    for failure in failures.iter().take(MOST_FAILURES_SHOWN) {
        page += &format!("\n**{}** {}\n", failure.label(), escape(&failure.title()));
        page += &block(&failure.lines);
    }
    if failures.len() > MOST_FAILURES_SHOWN {
        page += &format!("\nThe log has {} more.\n", failures.len() - MOST_FAILURES_SHOWN);
    }
    page + "\n"
}

fn real_failures(report: &Report) -> Vec<Failure<'_>> {
    report.cells.iter().flat_map(words::failures).filter(|f| !f.is_expected()).collect()
}

fn row(cell: &Cell, suites: &[&str]) -> String {
    let entries = suites.iter().map(|name| match cell.suite(name).map(|suite| suite.status) {
        Some(Status::Diverged) if cell.expected_to_diverge => " ≠ |".into(),
        status => format!(" {} |", status.map_or("", mark)),
    });
    let result = format!("{} {}", mark(cell.verdict()), words::outcome(cell));
    format!("| {} | {result} |{}\n", escape(&cell.to_string()), entries.collect::<String>())
}

fn mark(status: Status) -> &'static str {
    match status {
        Status::Identical => "✅",
        Status::Diverged => "❌",
        Status::Skipped | Status::Error => "⚠️",
    }
}

/// A backslash makes any ASCII punctuation plain text. What is spared means nothing inside a line.
fn escape(text: &str) -> String {
    let is_markup = |c: char| c.is_ascii_punctuation() && !"-,=+/".contains(c);
    let escaped = |c: char| is_markup(c).then_some('\\').into_iter().chain([c]);
    printable(text).chars().flat_map(escaped).collect()
}

/// Fenced by more backticks than the text has in a row.
pub fn block(lines: &[String]) -> String {
    let text = lines.join("\n");
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("\n{fence}text\n{text}\n{fence}\n")
}

/// The text report, and then an annotation for each failure. Each cell's first comes before any
/// cell's second, so that one broken target does not hide the rest.
pub fn log(report: &Report) -> String {
    let text = anstream::adapter::strip_str(&text::render(report)).to_string();
    let mut log = inert(&text);
    let failures = real_failures(report);
    let by_cell = failures.chunk_by(|a, b| std::ptr::eq(a.cell, b.cell));
    let mut ranked: Vec<_> = by_cell.flat_map(|of_cell| of_cell.iter().enumerate()).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    for (_, failure) in ranked.into_iter().take(MOST_ANNOTATIONS) {
        let blame = failure.suite.and_then(|suite| suite.divergence.as_ref()?.blame.as_ref());
        let place =
            blame.and_then(|it| it.annotated.as_ref()).map(|(file, line)| (&**file, Some(*line)));
        log += &annotation("error", place, &failure.title(), &failure.lines.join("\n"));
    }
    log
}

/// `place` is a file, from the repository's root, and perhaps its line.
pub fn annotation(
    level: &str,
    place: Option<(&str, Option<u32>)>,
    title: &str,
    message: &str,
) -> String {
    let escaped = |value: &str| data(value).replace(':', "%3A").replace(',', "%2C");
    let mut text = format!("::{level} ");
    if let Some((file, line)) = place {
        text += &format!("file={},", escaped(&printable(file)));
        text.extend(line.map(|line| format!("line={line},")));
    }
    text + &format!("title={}::{}\n", escaped(title), data(message))
}

/// Appends to the step's summary, which its other commands share, if there is one.
pub fn add_to_summary(markdown: &str) -> Result {
    let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty()) else {
        return Ok(());
    };
    let file = std::fs::OpenOptions::new().create(true).append(true).open(&path);
    let written = file.and_then(|mut file| file.write_all(markdown.as_bytes()));
    written.map_err(|error| files::unwritable(path.as_ref(), &error))
}

fn data(text: &str) -> String {
    text.replace('%', "%25").replace('\n', "%0A").replace("##[", "## [")
}
