//! The kinds of bug that a finding points to, and what to do about each.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The likely kind of bug, judged by what the check was doing when the state went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Bug {
    /// Two plain runs differ.
    Unrepeatable,
    /// Sequences hold the same elements in another order, and nothing else differs.
    Order,
    /// The test's own inputs changed between runs.
    Inputs,
    /// Runs agree within one process, but not between two.
    ProcessState,
    /// A loaded state differs from the one that was saved.
    LostInSave,
    /// A loaded state looks right, and then plays differently.
    HiddenState,
    /// One state gives different saves.
    UnstableBytes,
    /// A clone differs from its original.
    LostInClone,
    /// A clone changed while another copy was stepped.
    SharedClone,
    /// A restored clone looks right, and then plays differently.
    NotRolledBack,
    /// A joiner's state looks right, and then plays differently.
    RebuiltCache,
    /// Rendering changes the simulation.
    Rendering,
    /// The result depends on the threads.
    Threading,
    /// The game panicked, or refused its own save, where the plain run did not.
    Crash,
}

impl Bug {
    /// What to do about it.
    pub fn fix(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Unrepeatable => (
                "the game depends on hash-map order, a clock, an address, a global or thread timing",
                "iterate in sorted order or use an ordered map, and keep the generator and counters in \
                 the state",
            ),
            Self::Order => (
                "only the order of a sequence differs",
                "give a collection without order #[serde(with = \"samebits::hash::set\")], or in C name its \
                 elements by id; sort a list that is filled \
                 from a hash map or by threads",
            ),
            Self::Inputs => (
                "the test's inputs changed between runs",
                "make the function given to `inputs` depend only on its arguments",
            ),
            Self::ProcessState => (
                "the game depends on a process-wide seed, an address, or a static left by earlier code",
                "derive ids and hashes from the state, with a fixed seed",
            ),
            Self::LostInSave => (
                "a field is left out of the save, or comes back changed",
                "write the field and read it back, floats bit for bit",
            ),
            Self::HiddenState => (
                "loading loses state that is not serialised: a skipped field, a cache or a map's order",
                "save whatever feeds this field, or rebuild it exactly as play maintains it",
            ),
            Self::UnstableBytes => (
                "the save holds something that is not state: a time, a counter, padding or a map's order",
                "write maps in sorted order, and leave the rest out of the bytes that the test sees",
            ),
            Self::LostInClone => (
                "a copy for rollback leaves out or changes a field",
                "copy it in both `clone` and `clone_from`; in C, restore it in `load`",
            ),
            Self::SharedClone => (
                "clones share mutable state, as behind an Rc or an Arc",
                "make each clone copy it, or copy on write",
            ),
            Self::NotRolledBack => (
                "state that is not serialised survives a rollback, or is missing from a clone",
                "move statics and shared caches into the state, and restore them with it",
            ),
            Self::RebuiltCache => (
                "a cache is rebuilt differently on joining, or a skipped field or a global is not sent",
                "send it in the snapshot, or compute it the same way in play and on joining",
            ),
            Self::Rendering => (
                "rendering changes the simulation",
                "give the renderer its own generator and caches, and only read access to the state",
            ),
            Self::Threading => (
                "the result depends on how work is split among threads, or on their timing",
                "split at fixed sizes and combine in index order, or use samebits's exact sums",
            ),
            Self::Crash => (
                "the game fails on a state that the plain run never gave it",
                "look for state that was not restored; in Rust, RUST_BACKTRACE=1 shows where a panic began",
            ),
        }
    }
}

impl fmt::Display for Bug {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.words().0)
    }
}
