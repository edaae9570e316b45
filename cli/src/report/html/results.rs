//! The page of `verify`, `matrix` and `merge`.

use maud::{Markup, html};
use samebits_harness::__private::spellings;

use super::page::{document, header, preformatted};
use super::{growth, scene};
use crate::report::model::{Cell, Report, Status, SuiteReport};
use crate::report::words::{self, Failure};

pub fn render(report: &Report) -> String {
    document(&words::verdict(report), &html! { (results(report)) (scene::gallery(report)) })
}

/// All of the page that depends on the run.
pub fn results(report: &Report) -> Markup {
    let failures: Vec<_> = report.cells.iter().map(words::failures).collect();
    html! {
        (header(report.status.name(), "samebits", &words::verdict(report), &words::setting(report)))
        (grid(report))
        @for note in &report.notes { (preformatted(note.lines())) }
        @if failures.iter().any(|of_cell| !of_cell.is_empty()) { h2 { "Failures" } }
        @for (row, of_cell) in failures.iter().enumerate() {
            // A cell's failures mostly share one cause, so only its first starts unfolded.
            @for (place, failure) in of_cell.iter().enumerate() { (card(row, failure, place == 0)) }
        }
    }
}

fn grid(report: &Report) -> Markup {
    let suites = report.suite_names();
    let scene = |name| spellings(name)[0];
    html! {
        div.grid {
            table {
                thead {
                    tr {
                        th.cell rowspan="2" { "Target" }
                        @for widths in suites.chunk_by(|a, b| scene(a) == scene(b)) {
                            th colspan=(widths.len()) { (scene(widths[0])) }
                        }
                        th.cell rowspan="2" { "Result" }
                    }
                    tr {
                        @for name in &suites {
                            th.width { (name[scene(name).len()..].trim_start_matches('-')) }
                        }
                    }
                }
                tbody {
                    @for (place, cell) in report.cells.iter().enumerate() { (row(place, cell, &suites)) }
                }
            }
        }
        p.key { "✓ identical to the vector · ≠ diverged · ! did not run" }
    }
}

fn row(place: usize, cell: &Cell, suites: &[&str]) -> Markup {
    let details = [cell.label.as_deref(), cell.runner.as_deref(), Some(cell.flags())];
    let details: Vec<_> = details.into_iter().flatten().filter(|part| !part.is_empty()).collect();
    html! {
        tr {
            th.cell { (cell.target) small { (details.join(" · ")) } }
            @for name in suites {
                @if let Some(suite) = cell.suite(name) {
                    @let link = format!("#{}", anchor(place, cell, Some(suite)));
                    @let digest = suite.digest.as_deref().unwrap_or("");
                    td class=(class(cell, suite.status)) title={ (name) " " (digest) } {
                        @match suite.status {
                            Status::Identical => "✓",
                            Status::Diverged => a href=(link) { "≠" },
                            Status::Skipped | Status::Error => a href=(link) { "!" },
                        }
                    }
                } @else {
                    td.absent { "–" }
                }
            }
            td.result.(cell.verdict().name()) { (words::outcome(cell)) }
        }
    }
}

fn class(cell: &Cell, status: Status) -> &'static str {
    if cell.expected_to_diverge && status == Status::Diverged { "expected" } else { status.name() }
}

/// Made of numbers, so that no name gets into a URL.
fn anchor(row: usize, cell: &Cell, suite: Option<&SuiteReport>) -> String {
    let column = suite.and_then(|suite| cell.suites.iter().position(|s| std::ptr::eq(s, suite)));
    format!("failure-{row}-{}", column.map_or(0, |column| column + 1))
}

fn card(row: usize, failure: &Failure, open: bool) -> Markup {
    let class = if failure.is_expected() { "expected" } else { failure.status.name() };
    html! {
        details.card.(class) open[open] {
            summary { b { (failure.label()) } " " (failure.title()) }
            div id=(anchor(row, failure.cell, failure.suite)) {
                (preformatted(failure.lines.iter().map(String::as_str)))
                @if let Some(divergence) = failure.suite.and_then(|suite| suite.divergence.as_ref()) {
                    (growth::plot(&divergence.place.growth))
                }
            }
        }
    }
}
