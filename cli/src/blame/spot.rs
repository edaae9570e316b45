//! A place in the source, with the calls that it was inlined through.

use std::path::{Path, PathBuf};

use samebits_audit::__private::Frame;

use crate::files;
use crate::report::blame::{Culprit, Place};

const MAX_MEBIBYTES: u64 = 64;
/// In lines.
const LONGEST_RETURN: usize = 5;

/// From the outside in, and never empty. Headers of the system are left out if anything else is known.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(Vec<Place>);

impl Spot {
    /// `find` gives a file's name in the report, and its path.
    pub fn new(frames: &[Frame], find: impl Fn(&Path) -> (String, PathBuf)) -> Self {
        let own: Vec<_> = frames.iter().filter(|frame| frame.is_own()).collect();
        let unknown = Frame::default();
        let frames = if own.is_empty() { vec![frames.first().unwrap_or(&unknown)] } else { own };
        let place = |frame: &Frame| {
            let (file, path) = frame.file.as_ref().map(|file| find(Path::new(file))).unzip();
            let line = frame.line.filter(|&line| line > 0);
            let line =
                line.map(|line| path.and_then(|it| returning_line(&it, line)).unwrap_or(line));
            Place { file, function: frame.function.clone(), line }
        };
        Self(frames.into_iter().map(place).collect())
    }

    /// The innermost place in this file, or else of all.
    fn depth(&self, file: Option<&str>) -> usize {
        let is_in = |place: &Place| file.is_some() && place.file.as_deref() == file;
        self.0.iter().rposition(is_in).unwrap_or(self.0.len() - 1)
    }

    pub fn outermost(&self) -> &Place {
        &self.0[0]
    }

    pub fn is_in(&self, file: &str) -> bool {
        self.0.iter().any(|place| place.file.as_deref() == Some(file))
    }

    /// What two builds call the same line, however each has inlined it.
    pub fn line(&self, file: Option<&str>) -> Line {
        let Place { file, line, function } = self.0[self.depth(file)].clone();
        (file, line, function.filter(|_| line.is_none()))
    }

    pub fn culprit(&self, file: Option<&str>) -> Culprit {
        let depth = self.depth(file);
        Culprit {
            place: self.0[depth].clone(),
            inlined_into: self.0.first().filter(|_| depth > 0).cloned(),
            through: self.0[depth + 1..].last().cloned(),
        }
    }
}

/// A file and a line, or a function whose lines are unknown.
pub type Line = (Option<String>, Option<u32>, Option<String>);

/// gcc gives the instruction that makes a function's result to the closing brace.
fn returning_line(file: &Path, line: u32) -> Option<u32> {
    let mut lines = lines_up_to(file, line);
    lines.pop().filter(|last| last.trim() == "}")?;
    let statement =
        lines.iter().rev().take(LONGEST_RETURN).position(|it| it.contains("return "))?;
    Some(line - 1 - statement as u32)
}

/// Empty if the source is not there or is shorter.
pub fn lines_up_to(file: &Path, line: u32) -> Vec<String> {
    let bytes = files::read(file, MAX_MEBIBYTES).unwrap_or_default();
    let lines: Vec<_> =
        String::from_utf8_lossy(&bytes).lines().take(line as usize).map(String::from).collect();
    if lines.len() == line as usize { lines } else { Vec::new() }
}
