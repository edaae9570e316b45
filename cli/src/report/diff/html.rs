//! The findings as one page, with the plot of the spread.

use maud::{Markup, html};

use super::findings::{Findings, SIDES};
use super::notes;
use crate::report::html::growth;
use crate::report::html::page::{document, header, preformatted};

pub fn render(findings: &Findings, limit: u16) -> String {
    let (verdict, remarks) = (findings.verdict(), findings.remarks());
    let files = format!("{} against {}", findings.runs[0].file, findings.runs[1].file);
    let (inputs, lines) = (findings.input_lines(), findings.file_lines(limit));
    let body = html! {
        (header(findings.status().name(), "samebits diff", &verdict, &files))
        @if !inputs.is_empty() {
            div.card.diverged { div { (preformatted(inputs.iter().map(String::as_str))) } }
        }
        @if let Some(difference) = findings.difference(limit) {
            div.card.diverged { div { (preformatted(difference.lines())) } }
        }
        @if !lines.is_empty() {
            div.card.diverged { div { (preformatted(lines.iter().map(String::as_str))) } }
        }
        @if !remarks.is_empty() { ul { @for remark in remarks { li { (remark) } } } }
        (spread(findings))
        (runs(findings))
    };
    document(&verdict, &body)
}

fn spread(findings: &Findings) -> Markup {
    let rows = findings.milestones(10);
    html! {
        @if !rows.is_empty() {
            h2 { "How it spreads" }
            div.spread {
                (growth::plot(&findings.comparison.growth))
                table.facts {
                    tr { th { "Tick" } th { "Fields that differ" } th { "Greatest distance, in ulps" } }
                    @for at in rows {
                        @let ulps = at.ulps.map_or("–".into(), |ulps| ulps.to_string());
                        tr { td { (at.tick) } td { (at.fields) } td { (ulps) } }
                    }
                }
            }
        }
    }
}

fn runs(findings: &Findings) -> Markup {
    let row = |name: &str, values: [&str; 2], is_marked: bool| {
        html! {
            tr class=[is_marked.then_some("diverged")] {
                th { (name) @if is_marked { " ≠" } }
                @for value in values {
                    td { @for (place, line) in value.lines().enumerate() { @if place > 0 { br; } (line) } }
                }
            }
        }
    };
    let [a, b] = &findings.runs;
    html! {
        h2 { "The runs" }
        table.facts {
            tr { th {} @for side in SIDES { th { (side) } } }
            (row("file", [&a.file, &b.file], false))
            (row("holds", [&a.to_string(), &b.to_string()], false))
            @for note in notes::rows(&findings.runs) {
                (row(note.key, note.values.map(|value| value.unwrap_or("–")), note.differs()))
            }
        }
    }
}
