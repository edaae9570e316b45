//! The report of `verify`, for a person.

use super::report::{Difference, DivergenceReport, Kind, Report, Status};
use crate::output::{BAD, GOOD, count};

const MOST_FUNCTIONS_NAMED: usize = 12;
const MOST_FURTHER_FIELDS_NAMED: usize = 3;

pub fn render(report: &Report) -> String {
    let width = report.suites.iter().map(|suite| suite.name.len()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for suite in &report.suites {
        let label = match suite.status {
            Status::Identical => format!("{GOOD}ok{GOOD:#}   "),
            Status::Diverged => format!("{BAD}FAIL{BAD:#} "),
            Status::Error => format!("{BAD}ERROR{BAD:#}"),
        };
        let digest = suite.digest.as_deref().unwrap_or("");
        lines.push(format!("{label} {:width$}  {digest}", suite.name).trim_end().into());
        lines.extend(suite.divergence.iter().flat_map(divergence));
        lines.extend(suite.error.iter().map(|error| format!("  {}", error.message)));
    }
    lines.push(String::new());
    lines.push(summary(report));
    lines.extend(advice(report));
    lines.join("\n") + "\n"
}

fn divergence(divergence: &DivergenceReport) -> Vec<String> {
    let DivergenceReport { tick, field_count, .. } = *divergence;
    if divergence.kind == Kind::Functions {
        let functions = count(field_count, "function");
        let names = names(divergence, 0, MOST_FUNCTIONS_NAMED);
        return vec![format!("  other results from {functions}: {names}")];
    }
    let mut lines = vec![match divergence.last_good_tick.map_or(0, |good| good + 1) {
        first if first == tick => format!("  first difference at tick {tick}"),
        first => format!("  first difference between ticks {first} and {tick}"),
    }];
    match (divergence.state_tick, &divergence.first.field) {
        (Some(state_tick), Some(field)) => {
            lines.push(format!("  at tick {state_tick}, {}", printable(field)));
            lines.extend(values(&divergence.first));
            if field_count > 1 {
                let more = count(field_count - 1, "more field");
                let names = names(divergence, 1, MOST_FURTHER_FIELDS_NAMED);
                lines.push(format!("  and {more}: {names}"));
            }
        }
        (Some(state_tick), None) => {
            lines.push(format!("  at tick {state_tick}, the fields are in another order"));
        }
        (None, _) => lines.push("  the final state is the same: the difference healed".into()),
    }
    lines
}

/// The names of the fields that differ, from number `skip` on.
fn names(divergence: &DivergenceReport, skip: usize, most: usize) -> String {
    let fields = divergence.fields.iter().skip(skip).take(most);
    let mut names: Vec<_> = fields.filter_map(|d| d.field.as_deref()).map(printable).collect();
    if skip + names.len() < divergence.field_count {
        names.push("...".into());
    }
    names.join(", ")
}

fn values(difference: &Difference) -> [String; 2] {
    let side = |label: &str, value: &Option<String>, decimal: &Option<String>| {
        let value = printable(value.as_deref().unwrap_or("(no such field)"));
        format!("    {label:8}  {value}  {}", decimal.as_deref().unwrap_or("")).trim_end().into()
    };
    let expected: String = side("expected", &difference.expected, &difference.expected_decimal);
    let mut actual = side("actual", &difference.actual, &difference.actual_decimal);
    if let Some(ulps) = difference.ulps {
        actual = format!("{actual:0$}  {1}", expected.len(), count(ulps, "ulp"));
    }
    [expected, actual]
}

/// Keeps a name out of a vector file from steering the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

fn summary(report: &Report) -> String {
    let statuses = [
        (Status::Identical, "identical"),
        (Status::Diverged, "diverged"),
        (Status::Error, "not run"),
    ];
    let parts: Vec<String> = (statuses.into_iter())
        .map(|(status, word)| (report.suites.iter().filter(|s| s.status == status).count(), word))
        .filter(|&(number, _)| number > 0)
        .map(|(number, word)| format!("{number} {word}"))
        .collect();
    let counts = if parts.is_empty() { "nothing ran".into() } else { parts.join(", ") };
    format!("{counts} ({} tier, {} backend, {})", report.tier, report.backend, report.target)
}

fn advice(report: &Report) -> Option<String> {
    (report.status == Status::Diverged).then(|| match report.backend {
        "soft" => "The soft backend does not use the FPU: the code or the vectors have changed.".into(),
        "libm" | "std" => format!(
            "The vectors hold correctly rounded results, which {} does not promise.",
            report.backend
        ),
        _ => "Next, add `--backend soft`: if that passes, this build's or machine's floats are at fault."
            .into(),
    })
}
