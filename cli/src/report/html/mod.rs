//! The report as one page that needs no other file, no network and no script.

pub mod growth;
mod scene;

use super::words::{self, Failure, printable};
use super::{Cell, Report, Status, SuiteReport};

const STYLE: &str = include_str!("style.css");

/// For text and for quoted attributes, in HTML and in XML.
pub fn escape(text: &str) -> String {
    let text = printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;").replace('\'', "&#39;")
}

pub fn render(report: &Report) -> String {
    page(&words::verdict(report), &(results(report) + &scene::gallery(report)))
}

/// A whole document around `body`.
pub fn page(title: &str, body: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <title>samebits: {}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n{body}</body>\n</html>\n",
        escape(title),
    )
}

/// All of the page that depends on the run.
pub fn results(report: &Report) -> String {
    let mut page = format!(
        "<header class=\"{}\">\n<p>samebits</p>\n<h1>{}</h1>\n<p>{}</p>\n</header>\n{}",
        report.status.name(),
        words::verdict(report),
        escape(&words::setting(report)),
        grid(report),
    );
    page.extend(report.notes.iter().map(|note| preformatted(note.lines())));
    let mut cards = String::new();
    for (row, cell) in report.cells.iter().enumerate() {
        let failures = words::failures(cell).into_iter().enumerate();
        // A cell's failures mostly share one cause, so only its first starts unfolded.
        cards.extend(failures.map(|(place, failure)| card(row, &failure, place == 0)));
    }
    if !cards.is_empty() {
        page += &format!("<h2>Failures</h2>\n{cards}");
    }
    page
}

/// A suite's name as its scene and its width, if it has one.
fn split(name: &str) -> (&str, &str) {
    name.rsplit_once('-').filter(|(_, width)| matches!(*width, "f32" | "f64")).unwrap_or((name, ""))
}

fn grid(report: &Report) -> String {
    let suites = report.suite_names();
    let scenes = suites.chunk_by(|a, b| split(a).0 == split(b).0).map(|widths| {
        format!("<th colspan=\"{}\">{}</th>", widths.len(), escape(split(widths[0]).0))
    });
    let widths = suites.iter().map(|name| format!("<th class=\"width\">{}</th>", split(name).1));
    let rows = report.cells.iter().enumerate().map(|(place, cell)| row(place, cell, &suites));
    format!(
        "<div class=\"grid\"><table>\n<thead>\n<tr><th rowspan=\"2\" class=\"cell\">Target</th>{}\
         <th rowspan=\"2\" class=\"cell\">Result</th></tr>\n<tr>{}</tr>\n</thead>\n<tbody>\n{}</tbody>\n</table></div>\n\
         <p class=\"key\">✓ identical to the vector · ≠ diverged · ! did not run</p>\n",
        scenes.collect::<String>(),
        widths.collect::<String>(),
        rows.collect::<String>(),
    )
}

fn row(place: usize, cell: &Cell, suites: &[&str]) -> String {
    let details = [cell.label.as_deref(), cell.runner.as_deref(), Some(&cell.rustflags)];
    let details: Vec<_> = details.into_iter().flatten().filter(|part| !part.is_empty()).collect();
    let entries = suites.iter().map(|name| {
        let Some(suite) = cell.suite(name) else { return "<td class=\"absent\">–</td>".into() };
        let (class, id) = (class(cell, suite.status), anchor(place, cell, Some(suite)));
        let title = escape(&format!("{name} {}", suite.digest.as_deref().unwrap_or("")));
        let mark = match suite.status {
            Status::Identical => "✓".into(),
            Status::Diverged => format!("<a href=\"#{id}\">≠</a>"),
            Status::Skipped | Status::Error => format!("<a href=\"#{id}\">!</a>"),
        };
        format!("<td class=\"{class}\" title=\"{title}\">{mark}</td>")
    });
    format!(
        "<tr><th class=\"cell\">{}<small>{}</small></th>{}<td class=\"result {}\">{}</td></tr>\n",
        escape(&cell.target),
        escape(&details.join(" · ")),
        entries.collect::<String>(),
        cell.verdict().name(),
        words::outcome(cell),
    )
}

fn class(cell: &Cell, status: Status) -> &'static str {
    if cell.expected_to_diverge && status == Status::Diverged { "expected" } else { status.name() }
}

/// Made of numbers, so that no name gets into a URL.
fn anchor(row: usize, cell: &Cell, suite: Option<&SuiteReport>) -> String {
    let column = suite.and_then(|suite| cell.suites.iter().position(|s| std::ptr::eq(s, suite)));
    format!("failure-{row}-{}", column.map_or(0, |column| column + 1))
}

fn card(row: usize, failure: &Failure, open: bool) -> String {
    let divergence = failure.suite.and_then(|suite| suite.divergence.as_ref());
    format!(
        "<details class=\"card {}\"{}>\n<summary><b>{}</b> {}</summary>\n<div id=\"{}\">\n{}{}</div>\n</details>\n",
        if failure.is_expected() { "expected" } else { failure.status.name() },
        if open { " open" } else { "" },
        failure.label(),
        escape(&failure.title()),
        anchor(row, failure.cell, failure.suite),
        preformatted(failure.lines.iter().map(String::as_str)),
        divergence.map(|divergence| growth::plot(&divergence.growth)).unwrap_or_default(),
    )
}

/// A line to an element, so that a long one can wrap under its own text.
pub fn preformatted<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let lines = lines.map(|line| {
        let is_advice = ["cause:", "fix:"].iter().any(|start| line.starts_with(start));
        let tag = if is_advice { "strong" } else { "span" };
        format!("<{tag}>{}\n</{tag}>", escape(line))
    });
    format!("<pre>{}</pre>\n", lines.collect::<String>())
}
