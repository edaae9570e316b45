//! What `audit` found, for GitHub Actions: annotations in the log, and a step summary.

use std::collections::HashMap;

use anstream::adapter::strip_str;
use samebits_audit::__private::Report;

use super::alerts::{self, Alert};
use super::{View, text};
use crate::error::Result;
use crate::output::{inert, printable};
use crate::report::github::{MOST_ANNOTATIONS, add_to_summary, annotation, block};

/// GitHub drops a step's summary if it is over 1 MiB.
const MOST_SUMMARY_BYTES: usize = 500_000;

/// The text report, and then as many errors and warnings as GitHub shows. Each kind's first comes
/// before any kind's second, and within a kind each file's.
pub fn log(report: &Report, view: View) -> String {
    let mut log = inert(&strip_str(&text::render(report, view)).to_string());
    let mut alerts = alerts::all(report, view);
    take_turns(&mut alerts, |it| (it.findings[0].kind.name(), it.path.clone()));
    alerts.sort_by_key(|it| it.path.is_none() || it.frame.is_none());
    take_turns(&mut alerts, |it| (it.findings[0].kind.name(), None));
    let gaps = report.unchecked.iter().take(MOST_ANNOTATIONS / 2);
    let gaps =
        gaps.map(|gap| annotation("error", None, "samebits audit: not checked", &printable(gap)));
    let of_level = |level| alerts.iter().filter(move |it| it.level == level).map(annotate);
    log.extend(gaps.chain(of_level("error")).take(MOST_ANNOTATIONS));
    log.extend(of_level("warning").take(MOST_ANNOTATIONS));
    log
}

fn take_turns(alerts: &mut Vec<Alert>, group: impl Fn(&Alert) -> (&'static str, Option<String>)) {
    let mut turns = HashMap::<_, usize>::new();
    let turn = |alert| (*turns.entry(group(&alert)).and_modify(|it| *it += 1).or_default(), alert);
    let mut ranked: Vec<_> = alerts.drain(..).map(turn).collect();
    ranked.sort_by_key(|&(turn, _)| turn);
    alerts.extend(ranked.into_iter().map(|(_, alert)| alert));
}

fn annotate(alert: &Alert) -> String {
    let title = format!("samebits audit: {}", alert.findings[0].kind.name());
    let place = alert.path.as_deref().zip(alert.frame.as_ref().map(|it| it.line));
    annotation(alert.level, place, &title, &alert.message())
}

pub fn add_summary(report: &Report, view: View) -> Result {
    let text = strip_str(&text::render(report, view)).to_string();
    let mut room = MOST_SUMMARY_BYTES;
    let fits = |line: &&str| room.checked_sub(line.len() + 1).map(|left| room = left).is_some();
    let lines: Vec<String> = text.lines().take_while(fits).map(Into::into).collect();
    let rest = if lines.len() < text.lines().count() { "\nThe log has the rest.\n" } else { "" };
    let verdict = strip_str(&text::verdict(report, view)).to_string();
    add_to_summary(&format!("## samebits audit: {verdict}\n{}{rest}\n", block(&lines)))
}
