//! The report as JUnit XML: a test suite for each cell, and a test case for each of its suites.

use std::time::Duration;

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::model::{Cell, Report, Status};
use super::words::{self, Failure};
use crate::output::printable;

pub fn render(report: &Report) -> String {
    let mut junit = quick_junit::Report::new(format!("samebits: {}", words::setting(report)));
    junit.add_test_suites(report.cells.iter().map(suite));
    junit.to_string().expect("writing to a string cannot fail")
}

fn suite(cell: &Cell) -> TestSuite {
    let failures = words::failures(cell);
    let whole = failures.iter().find(|failure| failure.suite.is_none());
    let mut junit = TestSuite::new(cell.to_string());
    junit.add_test_cases(whole.map(|whole| case(cell, "cell", 0, Some(whole))));
    junit.add_test_cases(cell.suites.iter().map(|suite| {
        let failure = failures.iter().find(|f| f.suite.is_some_and(|own| std::ptr::eq(own, suite)));
        case(cell, &suite.name, suite.microseconds, failure)
    }));
    junit
}

fn case(cell: &Cell, name: &str, microseconds: u64, failure: Option<&Failure>) -> TestCase {
    let mut case = TestCase::new(printable(name), TestCaseStatus::success());
    case.set_classname(cell.to_string()).set_time(Duration::from_micros(microseconds));
    let Some(failure) = failure else { return case };
    let (gist, text) = (failure.lines.first().map_or("", |line| line), failure.lines.join("\n"));
    if failure.is_expected() {
        case.set_system_out(text);
        return case;
    }
    case.status = match failure.status {
        Status::Skipped => TestCaseStatus::skipped(),
        Status::Diverged => TestCaseStatus::non_success(NonSuccessKind::Failure),
        _ => TestCaseStatus::non_success(NonSuccessKind::Error),
    };
    case.status.set_type(failure.status.name()).set_message(gist).set_description(text);
    case
}
