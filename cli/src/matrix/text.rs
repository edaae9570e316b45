//! The report as text: a table of suites by cells, the failures, and a verdict.

use anstyle::Style;
use serde_json::Value;

use super::report::{CellReport, Report, Status, SuiteReport};
use crate::output::{self, BAD, GOOD};

/// A table wider than this continues in another block.
const MAX_WIDTH: usize = 120;
const GAP: usize = 2;
/// Enough of a digest to compare by eye. The verdict rests on all of it.
const DIGEST_DIGITS: usize = 8;

/// A column's entries, from its heading down.
struct Column(Vec<(String, Style)>);

impl Column {
    fn width(&self) -> usize {
        self.0.iter().map(|(text, _)| text.chars().count()).max().unwrap_or(0) + GAP
    }
}

pub fn render(report: &Report) -> String {
    let Report { tier, backend, rustc, cells, .. } = report;
    let flag_sets = distinct(cells.iter().map(|cell| &*cell.cell.rustflags));
    let mut paragraphs = vec![format!("{tier} tier, {backend} backend, {rustc}\n")];
    paragraphs.extend(table(cells, &flag_sets));
    paragraphs.extend(legend(&flag_sets));
    paragraphs.extend(cells.iter().flat_map(failures));
    paragraphs.push(verdict(report));
    paragraphs.join("\n")
}

fn distinct<'a>(items: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen
}

fn has_flags(flag_sets: &[&str]) -> bool {
    flag_sets.iter().any(|flags| !flags.is_empty())
}

fn table(cells: &[CellReport], flag_sets: &[&str]) -> Vec<String> {
    let suites = distinct(cells.iter().flat_map(|cell| &cell.suites).map(|suite| &*suite.name));
    let headings = ["target", "run on"].into_iter().chain(has_flags(flag_sets).then_some("flags"));
    let labels = headings.chain(suites.iter().copied()).chain(["result"]);
    let labels = Column(labels.map(|label| (label.into(), Style::new())).collect());
    let columns: Vec<_> = cells.iter().map(|cell| column(cell, &suites, flag_sets)).collect();

    let mut blocks = Vec::new();
    let mut columns = columns.iter().peekable();
    while let Some(first) = columns.next() {
        let mut block = vec![&labels, first];
        let mut width = labels.width() + first.width();
        while let Some(next) = columns.next_if(|next| width + next.width() <= MAX_WIDTH) {
            width += next.width();
            block.push(next);
        }
        blocks.push((0..labels.0.len()).map(|index| row(&block, index)).collect());
    }
    blocks
}

fn row(columns: &[&Column], index: usize) -> String {
    let entries = columns.iter().map(|column| {
        let (text, style) = &column.0[index];
        let padding = " ".repeat(column.width() - text.chars().count());
        format!("{style}{text}{style:#}{padding}")
    });
    entries.collect::<String>().trim_end().to_owned() + "\n"
}

fn column(cell: &CellReport, suites: &[&str], flag_sets: &[&str]) -> Column {
    let plain = |text: &str| (text.to_owned(), Style::new());
    let mut entries = vec![
        plain(&cell.cell.target.replace("-unknown-", "-").replace("-pc-", "-")),
        plain(cell.runner.as_deref().unwrap_or("-")),
    ];
    if has_flags(flag_sets) {
        let position = flag_sets.iter().take_while(|flags| **flags != cell.cell.rustflags).count();
        entries.push(plain(&format!("[{}]", position + 1)));
    }
    entries.extend(suites.iter().map(|name| cell.suite(name).map_or(plain("-"), suite_entry)));
    entries.push((word(cell.status).into(), style(cell.status)));
    Column(entries)
}

fn suite_entry(suite: &SuiteReport) -> (String, Style) {
    let digest = suite.digest.as_deref().unwrap_or("-");
    let digest: String = digest.chars().take(DIGEST_DIGITS).collect();
    match suite.status {
        Status::Identical => (digest, Style::new()),
        Status::Diverged => (format!("{digest} FAIL"), BAD),
        Status::Skipped | Status::Error => (word(suite.status).into(), BAD),
    }
}

fn word(status: Status) -> &'static str {
    match status {
        Status::Identical => "identical",
        Status::Skipped => "skipped",
        Status::Error => "error",
        Status::Diverged => "diverged",
    }
}

fn style(status: Status) -> Style {
    if status == Status::Identical { GOOD } else { BAD }
}

fn legend(flag_sets: &[&str]) -> Option<String> {
    let lines = flag_sets.iter().zip(1..).map(|(flags, number)| {
        format!("[{number}] {}\n", if flags.is_empty() { "no flags" } else { flags })
    });
    has_flags(flag_sets).then(|| lines.collect())
}

/// One paragraph for all that went wrong in a cell.
fn failures(report: &CellReport) -> Option<String> {
    let cell = &report.cell;
    let label = |status| if status == Status::Diverged { "FAIL" } else { "ERROR" };
    let mut text = String::new();
    if let Some(error) = &report.error {
        text += &format!("{BAD}{}{BAD:#}  {cell}\n{}", label(report.status), indent(error));
    }
    for suite in report.suites.iter().filter(|suite| suite.status != Status::Identical) {
        text += &format!("{BAD}{}{BAD:#}  {}   {cell}\n", label(suite.status), suite.name);
        text += &indent(&details(suite));
    }
    (!text.is_empty()).then_some(text)
}

/// Also keeps what a child wrote from steering the terminal.
fn indent(text: &str) -> String {
    text.lines()
        .map(|line| format!("  {}\n", line.replace(char::is_control, " ").trim_end()))
        .collect()
}

fn details(suite: &SuiteReport) -> String {
    match (suite.details.get("divergence"), suite.details.get("error")) {
        (Some(divergence), _) if divergence.is_object() => where_it_differs(divergence),
        (_, Some(Value::String(error))) => error.clone(),
        _ => String::new(),
    }
}

/// The gist of what `verify` would print: with many cells, each failure gets few lines.
fn where_it_differs(divergence: &Value) -> String {
    let text = |key: &str| divergence[key].as_str();
    let number = |key: &str| divergence[key].as_u64();
    let more = match number("field_count") {
        Some(count @ 2..) => format!(" (and {} more)", count - 1),
        _ => String::new(),
    };
    if let (Some("functions"), Some(function)) = (text("kind"), text("field")) {
        return format!("other results from {function}{more}");
    }
    let tick = number("tick").unwrap_or(0);
    let mut lines = vec![match number("last_good_tick").map(|good| good + 1) {
        Some(first) if first < tick => format!("first difference between ticks {first} and {tick}"),
        _ => format!("first difference at tick {tick}"),
    }];
    if let Some(field) = text("field") {
        lines.push(format!("at tick {}, {field}{more}", number("state_tick").unwrap_or(tick)));
        lines.extend(["expected", "actual"].map(|side| {
            let bits = text(side).unwrap_or("(no such field)");
            format!("  {side:8}  {bits}  {}", text(&format!("{side}_decimal")).unwrap_or(""))
        }));
    }
    let causes = divergence["causes"].as_array().into_iter().flatten().filter_map(Value::as_str);
    lines.extend(causes.map(|cause| format!("cause: {cause}")));
    lines.join("\n")
}

fn verdict(report: &Report) -> String {
    let total = report.cells.len();
    let count = |status| report.cells.iter().filter(|cell| cell.status == status).count();
    let (identical, diverged) = (count(Status::Identical), count(Status::Diverged));
    let mut text = format!("{identical} of {} identical", output::count(total, "cell"));
    for (count, what) in [(diverged, "diverged"), (total - identical - diverged, "could not run")] {
        if count > 0 {
            text += &format!(", {count} {what}");
        }
    }
    let style = style(report.status);
    format!("{style}{text}{style:#}\n")
}

#[cfg(all(test, unix))]
mod tests {
    use serde_json::json;

    use super::super::report::tests::{cell, finished, report};
    use super::*;

    fn plain(cells: Vec<CellReport>) -> String {
        anstream::adapter::strip_str(&render(&report(cells))).to_string()
    }

    fn ran(target: &str, rustflags: &str, code: i32, suites: Value) -> CellReport {
        let run = finished(code, json!({ "suites": suites }));
        CellReport::new(cell(target, rustflags), Some("native".into()), run)
    }

    fn passing() -> Value {
        json!([
            {"name": "orbit-f32", "status": "identical", "digest": "0123456789abcdef"},
            {"name": "functions-f32", "status": "identical", "digest": "fedcba9876543210"},
        ])
    }

    #[test]
    fn failures_follow_the_table() {
        let diverging = json!([
            {"name": "orbit-f32", "status": "diverged", "digest": "1111111111111111", "divergence": {
                "kind": "scene", "last_good_tick": 8, "tick": 16, "state_tick": 20,
                "field": "bodies[17].vel.x", "field_count": 5, "causes": ["fma-contraction"],
                "expected": "0x3f3504f3", "expected_decimal": "0.70710677",
                "actual": "0x3f3504f4", "actual_decimal": "0.7071068",
            }},
            {"name": "functions-f32", "status": "error", "digest": null, "error": "no such file"},
        ]);
        let missing = Err("node is not on PATH".into());
        insta::assert_snapshot!(plain(vec![
            ran("x86_64-unknown-linux-gnu", "", 0, passing()),
            ran("x86_64-unknown-linux-gnu", "-Ctarget-feature=+fma", 1, diverging),
            CellReport::new(cell("wasm32-wasip1", ""), None, missing),
        ]));
    }

    #[test]
    fn many_cells_wrap_and_none_is_lost() {
        let targets: Vec<_> = (10..35).map(|number| format!("a-long-target-{number}")).collect();
        let text = plain(targets.iter().map(|target| ran(target, "", 0, passing())).collect());
        assert!(text.lines().all(|line| line.len() <= MAX_WIDTH), "{text}");
        assert!(targets.iter().all(|target| text.matches(target).count() == 1), "{text}");
        assert_eq!(text.matches("01234567").count(), targets.len());
    }
}
