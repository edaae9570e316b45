//! The command line of a cell's program.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use samebits_harness::Backend;

use super::cell::Cell;
use crate::suites::window::WINDOW;

/// What a cell's program is asked to do.
pub enum Job {
    /// With the folder of vectors, unless it embeds them.
    Verify(Option<PathBuf>),
    /// With the arguments of a [`Window`](crate::suites::window::Window).
    Window(Vec<String>),
}

impl Job {
    /// The hashes of these ticks, or else their trace.
    pub fn window(suite: &str, ticks: &RangeInclusive<u64>, hashes: bool) -> Self {
        let (from, to) = (format!("--from={}", ticks.start()), format!("--to={}", ticks.end()));
        let words = [WINDOW.into(), suite.into(), from, to];
        Self::Window(words.into_iter().chain(hashes.then(|| "--hashes".into())).collect())
    }

    /// The marks of one tick.
    pub fn marks(suite: &str, tick: u64) -> Self {
        Self::Window(vec![WINDOW.into(), suite.into(), format!("--to={tick}"), "--marks".into()])
    }

    pub fn vectors(&self) -> Option<&Path> {
        match self {
            Self::Verify(vectors) => vectors.as_deref(),
            Self::Window(_) => None,
        }
    }

    /// The command line of `cell`, which sees the folder of vectors, if any, at `vectors`.
    pub fn arguments(&self, cell: &Cell, vectors: &str, one_thread: bool) -> Vec<String> {
        let mut words = Vec::new();
        match self {
            Self::Window(window) => words.extend(window.iter().map(String::as_str)),
            Self::Verify(folder) => {
                words.extend(["verify", "--format", "json", "--tier", cell.tier.name()]);
                words.extend(folder.iter().flat_map(|_| ["--vectors", vectors]));
                words.extend(cell.suites.iter().map(String::as_str));
                words.extend(if one_thread { &["--jobs", "1"][..] } else { &[] });
            }
        }
        // Unnamed, it stands for whichever backend a suite has.
        if cell.backend != Backend::Hardware {
            words.extend(["--backend", cell.backend.name()]);
        }
        words.into_iter().map(String::from).collect()
    }
}
