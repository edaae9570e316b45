//! What a comparison leaves out.

use samebits_vectors::Value;

use super::path;
use super::values::same;
use crate::state::Frame;

type Retype = fn(&Value, &Value) -> Option<(Value, Value)>;

/// How to compare. By default every field counts.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    ignored: Vec<String>,
    retype: Option<Retype>,
}

impl Options {
    /// Leaves out the fields that `pattern` names, and all that is inside them.
    ///
    /// `[*]` stands for one index or key, and any other `*` for any text.
    ///
    /// ```
    /// use samebits_harness::diff::Options;
    ///
    /// let options = Options::default().ignore("ships[*].sprite").ignore("*.elapsed");
    /// assert!(options.ignores("ships[3].sprite.frame"));
    /// assert!(options.ignores("stats.physics.elapsed"));
    /// assert!(!options.ignores("ships[3].sprites"));
    /// ```
    #[must_use]
    pub fn ignore(mut self, pattern: impl Into<String>) -> Self {
        self.ignored.push(pattern.into());
        self
    }

    /// Whether the field at `path` is left out.
    pub fn ignores(&self, path: &str) -> bool {
        self.ignored.iter().any(|pattern| path::covers(pattern, path))
    }

    /// [`ignores`](Self::ignores), which spells out no path unless it has to.
    pub(super) fn ignores_leaf(&self, frame: &Frame, leaf: usize) -> bool {
        !self.ignored.is_empty() && self.ignores(frame.paths.get(leaf))
    }

    pub(super) fn same(&self, a: &Value, b: &Value) -> bool {
        same(a, b) || self.retype.and_then(|retype| retype(a, b)).is_some_and(|(a, b)| same(&a, &b))
    }

    pub(super) fn retyped(&self, a: &Value, b: &Value) -> (Value, Value) {
        self.retype.and_then(|retype| retype(a, b)).unwrap_or_else(|| (a.clone(), b.clone()))
    }
}

/// `options`, with a way to give types to two values that differ, for a source that has none. They
/// may then be equal.
pub fn retyping(options: Options, retype: Retype) -> Options {
    Options { retype: Some(retype), ..options }
}
