//! The findings for a person at a terminal.

use samebits_harness::Spread;

use super::findings::{Findings, SIDES};
use super::notes::{self, Row};
use crate::output::{BAD, GOOD, count, printable};
use crate::report::Status;

pub fn render(findings: &Findings, limit: u16) -> String {
    let width = findings.runs.iter().map(|run| run.file.chars().count()).max().unwrap_or(0);
    let runs = SIDES.iter().zip(&findings.runs);
    let style = if findings.status() == Status::Identical { GOOD } else { BAD };
    let remarks = findings.remarks();
    let paragraphs: [String; 8] = [
        runs.map(|(side, run)| format!("{side:8}  {}  {run}\n", padded(&run.file, width)))
            .collect(),
        findings.input_lines().iter().map(|line| format!("{line}\n")).collect(),
        note_lines(&notes::rows(&findings.runs)),
        findings.difference(limit).map(|text| text + "\n").unwrap_or_default(),
        findings.file_lines(limit).iter().map(|line| format!("{line}\n")).collect(),
        spread(&findings.milestones(6)),
        remarks.iter().map(|remark| format!("note: {}\n", printable(remark))).collect(),
        format!("{style}{}{style:#}\n", findings.verdict()),
    ];
    let paragraphs: Vec<_> = paragraphs.into_iter().filter(|text| !text.is_empty()).collect();
    paragraphs.join("\n")
}

/// A format's own width must fit 16 bits.
fn padded(text: &str, width: usize) -> String {
    format!("{text:0$}", width.min(60))
}

fn note_lines(rows: &[Row]) -> String {
    let width = rows.iter().map(|row| row.key.chars().count()).max().unwrap_or(0);
    let line = |key: &str, side: &str, value: Option<&str>| {
        let start = format!("{}  {side:8}  ", padded(&printable(key), width));
        let lines: Vec<_> = value.unwrap_or("(none)").lines().map(printable).collect();
        let text = start + &lines.join(&format!("\n{}{:12}", padded("", width), ""));
        text.trim_end().to_owned() + "\n"
    };
    let lines = rows.iter().map(|row| match row.values {
        [a, b] if row.differs() => line(row.key, SIDES[0], a) + &line("", SIDES[1], b),
        [both, _] => line(row.key, "both", both),
    });
    lines.collect()
}

fn spread(rows: &[Spread]) -> String {
    let Some(last) = rows.last() else { return String::new() };
    let width = last.tick.to_string().len();
    let lines = rows.iter().map(|row| {
        let ulps = row.ulps.map(|ulps| format!(", by up to {}", count(ulps, "ulp")));
        let fields = count(row.fields, "field");
        format!("  tick {:>width$}  {fields}{}\n", row.tick, ulps.unwrap_or_default())
    });
    format!("how it spreads\n{}", lines.collect::<String>())
}
