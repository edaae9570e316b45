//! The grid as text: a row for each suite, and a column for each cell.

use anstyle::Style;

use super::model::{Cell, Report, Status, SuiteReport};
use super::words::{outcome, style};
use crate::output::{BAD, distinct, printable};

/// A table wider than this continues in another block.
const MAX_WIDTH: usize = 120;
const GAP: usize = 2;
/// Enough of a digest to compare by eye. The verdict rests on all of it.
const DIGEST_DIGITS: usize = 8;

type Entry = (String, Style);

/// A column's entries, from its heading down.
struct Column(Vec<Entry>);

impl Column {
    fn width(&self) -> usize {
        self.0.iter().map(|(text, _)| text.chars().count()).max().unwrap_or(0) + GAP
    }
}

/// The table's blocks, and the legend of its flag sets.
pub fn paragraphs(report: &Report) -> Vec<String> {
    let cells = &report.cells;
    let flag_sets = distinct(cells.iter().map(|cell| cell.flags()));
    let has_flags = flag_sets.iter().any(|flags| !flags.is_empty());
    let flag_number = |cell: &Cell| {
        let place = flag_sets.iter().take_while(|flags| **flags != cell.flags()).count();
        plain(&format!("[{}]", place + 1))
    };

    let mut columns: Vec<_> = (0..=cells.len()).map(|_| Column(Vec::new())).collect();
    let mut add_row = |heading: &str, entry: &dyn Fn(&Cell) -> Entry| {
        let entries = [plain(heading)].into_iter().chain(cells.iter().map(entry));
        columns.iter_mut().zip(entries).for_each(|(column, entry)| column.0.push(entry));
    };
    add_row("target", &|cell| plain(&cell.target.replace("-unknown-", "-").replace("-pc-", "-")));
    if cells.iter().any(|cell| cell.label.is_some()) {
        add_row("label", &|cell| plain(cell.label.as_deref().unwrap_or("-")));
    }
    if cells.iter().any(|cell| cell.runner.is_some()) {
        add_row("run on", &|cell| plain(cell.runner.as_deref().unwrap_or("-")));
    }
    if has_flags {
        add_row("flags", &flag_number);
    }
    for name in report.suite_names() {
        add_row(name, &|cell| cell.suite(name).map_or(plain("-"), suite_entry));
    }
    add_row("result", &|cell| (outcome(cell).into(), style(cell.verdict())));

    let mut paragraphs = blocks(&columns[0], &columns[1..]);
    let legend = flag_sets.iter().zip(1..).map(|(flags, number)| {
        format!("[{number}] {}\n", printable(if flags.is_empty() { "no flags" } else { flags }))
    });
    paragraphs.extend(has_flags.then(|| legend.collect()));
    paragraphs
}

fn plain(text: &str) -> Entry {
    (printable(text), Style::new())
}

fn blocks(headings: &Column, columns: &[Column]) -> Vec<String> {
    let mut blocks = Vec::new();
    let mut columns = columns.iter().map(|column| (column, column.width())).peekable();
    let headings = (headings, headings.width());
    while let Some(first) = columns.next() {
        let (mut block, mut width) = (vec![headings, first], headings.1 + first.1);
        while let Some(next) = columns.next_if(|next| width + next.1 <= MAX_WIDTH) {
            width += next.1;
            block.push(next);
        }
        blocks.push((0..headings.0.0.len()).map(|index| row(&block, index)).collect());
    }
    blocks
}

fn row(columns: &[(&Column, usize)], index: usize) -> String {
    let entries = columns.iter().map(|(column, width)| {
        let (text, style) = &column.0[index];
        format!("{style}{text}{style:#}{}", " ".repeat(width - text.chars().count()))
    });
    entries.collect::<String>().trim_end().to_owned() + "\n"
}

fn suite_entry(suite: &SuiteReport) -> Entry {
    let digest = suite.digest.as_deref().unwrap_or("-");
    let digest: String = printable(digest).chars().take(DIGEST_DIGITS).collect();
    match suite.status {
        Status::Identical => (digest, Style::new()),
        Status::Diverged => (format!("{digest} FAIL"), BAD),
        Status::Skipped | Status::Error => (suite.status.name().into(), BAD),
    }
}
