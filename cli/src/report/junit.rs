//! The report as JUnit XML: a test suite for each cell, and a test case for each of its suites.

use super::html::escape;
use super::words::{self, Failure};
use super::{Cell, Report, Status};

/// Counts of tests, failures, errors and skipped tests, as attributes.
fn counts(statuses: &[Status]) -> String {
    let number = |wanted| statuses.iter().filter(|&&status| status == wanted).count();
    let [failures, errors, skipped] =
        [Status::Diverged, Status::Error, Status::Skipped].map(number);
    let tests = statuses.len();
    format!(r#"tests="{tests}" failures="{failures}" errors="{errors}" skipped="{skipped}""#)
}

pub fn render(report: &Report) -> String {
    let (mut all, mut body) = (Vec::new(), String::new());
    for cell in &report.cells {
        let (statuses, cases): (Vec<_>, String) = cases(cell).into_iter().unzip();
        let (name, counts) = (escape(&cell.to_string()), counts(&statuses));
        body += &format!("  <testsuite name=\"{name}\" {counts}>\n{cases}  </testsuite>\n");
        all.extend(statuses);
    }
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"samebits: {}\" {}>\n{body}</testsuites>\n",
        escape(&words::setting(report)),
        counts(&all)
    )
}

fn cases(cell: &Cell) -> Vec<(Status, String)> {
    let failures = words::failures(cell);
    let whole = failures.iter().find(|failure| failure.suite.is_none());
    let suites = cell.suites.iter().map(|suite| {
        let failure = failures.iter().find(|f| f.suite.is_some_and(|own| std::ptr::eq(own, suite)));
        case(cell, &suite.name, suite.microseconds, failure)
    });
    whole.map(|whole| case(cell, "cell", 0, Some(whole))).into_iter().chain(suites).collect()
}

fn case(cell: &Cell, name: &str, microseconds: u64, failure: Option<&Failure>) -> (Status, String) {
    let (class, name) = (escape(&cell.to_string()), escape(name));
    let time = format!("{}.{:06}", microseconds / 1_000_000, microseconds % 1_000_000);
    let start = format!(r#"    <testcase classname="{class}" name="{name}" time="{time}""#);
    let Some(failure) = failure else { return (Status::Identical, start + "/>\n") };
    let lines: Vec<_> = failure.lines.iter().map(|line| escape(line)).collect();
    let (gist, text) = (lines.first().map_or("", |line| line), lines.join("\n"));
    let (status, element) = match failure.status {
        _ if failure.is_expected() => {
            (Status::Identical, format!("<system-out>{text}</system-out>"))
        }
        Status::Skipped => (Status::Skipped, format!(r#"<skipped message="{gist}"/>"#)),
        Status::Diverged => (
            Status::Diverged,
            format!(r#"<failure type="diverged" message="{gist}">{text}</failure>"#),
        ),
        _ => (Status::Error, format!(r#"<error type="error" message="{gist}">{text}</error>"#)),
    };
    (status, format!("{start}>\n      {element}\n    </testcase>\n"))
}
