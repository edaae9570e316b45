//! What a comparison leaves out.

use samebits_vectors::Value;

use super::path;
use super::values::{same, size_of_float};
use crate::state::Frame;

type Retype = fn(&Value, &Value) -> Option<(Value, Value)>;

/// How to compare. By default every field counts.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    ignored: Vec<String>,
    retype: Option<Retype>,
    pub(super) abridges: bool,
    /// The side whose sets are sorted, where the other's are not.
    pub(super) sorted_side: Option<usize>,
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
        self.ignored.iter().any(|pattern| path::covers(pattern, path, self.is_untyped()))
    }

    /// Whether the states were read from text, which cannot tell a map from a struct, or an
    /// entity's id from its place in a list.
    pub(super) fn is_untyped(&self) -> bool {
        self.retype.is_some()
    }

    /// [`ignores`](Self::ignores), which spells out no path unless it has to.
    pub(super) fn ignores_leaf(&self, frame: &Frame, leaf: usize) -> bool {
        !self.ignored.is_empty() && self.ignores(frame.paths.get(leaf))
    }

    pub(super) fn same(&self, a: &Value, b: &Value) -> bool {
        let has_one_type = || size_of_float(a).is_some() && size_of_float(a) == size_of_float(b);
        let retyped = || self.retype.filter(|_| !has_one_type())?(a, b);
        same(a, b) || retyped().is_some_and(|(a, b)| same(&a, &b))
    }

    pub(super) fn retyped(&self, a: &Value, b: &Value) -> (Value, Value) {
        self.retype.and_then(|retype| retype(a, b)).unwrap_or_else(|| (a.clone(), b.clone()))
    }
}

/// `options`, with a way to give types to two values that differ, for a source that has none. They
/// may then be equal, unless they are floats of one width.
pub fn retyping(options: Options, retype: Retype) -> Options {
    Options { retype: Some(retype), ..options }
}

/// `options`, for a report that lists only the first few of a huge state's changed fields.
pub fn abridging(options: Options) -> Options {
    Options { abridges: true, ..options }
}

/// `options`, where only one side is a trace. Its sets may be in any order on the other side.
pub fn sorting_sets(options: Options, side: usize) -> Options {
    Options { sorted_side: Some(side), ..options }
}
