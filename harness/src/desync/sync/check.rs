//! The list of checks.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Something that must not change how a game plays out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Check {
    /// Runs again in this process. The other checks mean nothing without it, so it always runs.
    Repeat,
    /// Runs again in a new process.
    FreshProcess,
    /// Saves and reloads one to three times at every tick, and plays on from what was loaded.
    Reload,
    /// Checks at every tick that a save, loaded and saved again, has the same bytes.
    SaveBytes,
    /// At every tick, goes back to a recent clone, mispredicts, goes back again and catches up.
    Rollback,
    /// Starts from a snapshot taken in mid-game, and plays to the end.
    Join,
    /// Varies the number of ticks between calls to the render hook.
    Render,
    /// Varies the number of threads.
    Threads,
}

impl Check {
    /// Every check, in the order in which they run.
    pub const ALL: &[Self] = &[
        Self::Repeat,
        Self::FreshProcess,
        Self::Reload,
        Self::SaveBytes,
        Self::Rollback,
        Self::Join,
        Self::Render,
        Self::Threads,
    ];
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Repeat => "repeat",
            Self::FreshProcess => "fresh-process",
            Self::Reload => "reload",
            Self::SaveBytes => "save-bytes",
            Self::Rollback => "rollback",
            Self::Join => "join",
            Self::Render => "render",
            Self::Threads => "threads",
        })
    }
}
