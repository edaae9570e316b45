//! Findings as a code host wants them: one for each line, with paths from the repository's root.

use std::collections::HashMap;

use samebits_audit::__private::{Finding, Frame, Place, Report};

use super::{View, short, source};
use crate::output::{distinct, printable};
use crate::report::repository::Repository;

/// The uses of one kind at one place.
pub struct Alert<'a> {
    pub findings: Vec<&'a Finding>,
    /// `error` or `warning`, in SARIF and in annotations.
    pub level: &'static str,
    /// The innermost frame in the repository, or else in a dependency.
    pub frame: Option<Frame>,
    /// The frame's file, or without one the binary, from the repository's root.
    pub path: Option<String>,
}

impl Alert<'_> {
    pub fn message(&self) -> String {
        let first = self.findings[0];
        let symbols = distinct(self.findings.iter().map(|it| &*it.symbol)).join(", ");
        let function = self.frame.as_ref().and_then(|frame| frame.function.as_ref());
        let function = function.or(first.function.as_ref()).map(|it| format!(" in {}", short(it)));
        let place = match &self.frame {
            Some(_) if self.path.is_some() => String::new(),
            Some(frame) => format!(" at {}", source(&frame.file, frame.line).unwrap_or_default()),
            None => format!(" of {}", first.binary),
        };
        let (function, why) = (function.unwrap_or_default(), first.kind.description());
        printable(&format!("{symbols}{function}{place}: {why}. Fix: {}.", first.fix))
    }
}

/// The findings first, and then the advice.
pub fn all(report: &Report, view: View) -> Vec<Alert<'_>> {
    let repository = Repository::around_here();
    let (mut alerts, mut known) = (Vec::<Alert>::new(), HashMap::new());
    for finding in report.findings.iter().chain(&report.advice) {
        let at = |place: &Place| {
            let has = |it: &Frame| it.file.as_ref().is_some_and(|it| repository.path(it).is_some());
            let inside = finding.frames_at(place).filter(Frame::is_own).find(has);
            inside.or_else(|| finding.own_frame_at(place))
        };
        let mut frames = distinct(finding.places.iter().filter_map(at).map(Some));
        frames.extend(frames.is_empty().then_some(None));
        for frame in frames {
            let file = frame.as_ref().and_then(|it| it.file.as_ref()).unwrap_or(&finding.binary);
            let path = repository.path(file);
            let line = frame.as_ref().and_then(|it| it.line);
            let owner = line.is_none().then(|| finding.owner());
            let key = (
                finding.kind.name(),
                finding.fix,
                path.clone().unwrap_or(file.clone()),
                line,
                owner,
            );
            let index = *known.entry(key).or_insert(alerts.len());
            if index == alerts.len() {
                let fails = !finding.kind.is_advice() || view.advice_fails;
                let level = if fails { "error" } else { "warning" };
                alerts.push(Alert { findings: Vec::new(), level, frame, path });
            }
            alerts[index].findings.push(finding);
        }
    }
    alerts
}
