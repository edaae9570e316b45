//! Findings as a code host wants them: one for each line, with paths from the repository's root.

use std::collections::HashMap;
use std::env;
use std::path::{Component, Path, PathBuf};

use samebits_audit::__private::{Finding, Frame, Place, Report};

use super::{View, short, source};
use crate::files;
use crate::output::{distinct, printable};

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

/// The git repository around the current directory, or else that directory.
struct Repository {
    root: PathBuf,
    here: PathBuf,
}

impl Repository {
    fn around_here() -> Self {
        let here = env::current_dir().and_then(|it| it.canonicalize()).unwrap_or_default();
        Self { root: files::repository(&here).unwrap_or(&here).into(), here }
    }

    /// A relative path, which `-ffile-prefix-map` leaves, may count from either folder.
    fn path(&self, file: &str) -> Option<String> {
        let file = file.replace('\\', "/");
        let real = |folder: &&PathBuf| {
            let path = folder.join(&file);
            path.canonicalize().or_else(|_| without_dots(&path).canonicalize()).ok()
        };
        let real = [&self.here, &self.root].iter().find_map(real)?;
        real.strip_prefix(&self.root).ok().map(files::with_slashes)
    }
}

/// `build/../src` is `src`, even when `build` is gone.
fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => _ = plain.pop(),
            _ => plain.push(part),
        }
    }
    plain
}
