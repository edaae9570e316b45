//! The stages inside one tick: hearing a run's marks, and finding the first at which two runs differ.

#[cfg(feature = "trace")]
mod bytes;
mod compare;
mod listen;
pub mod spelled;
mod view;

use std::collections::BTreeMap;
use std::fmt::Write;

pub use compare::{Stage, Stages, compare_marks};
#[cfg(feature = "trace")]
pub use listen::hear;
pub use listen::{apart, listen};
use xxhash_rust::xxh3::xxh3_64;

use super::Frame;

/// Once a tick's views have this many fields, only the hashes of the rest are kept.
const MOST_FIELDS_KEPT: usize = 1 << 20;

/// What one run marked during one tick, in order.
#[derive(Debug, Default)]
pub struct Marks {
    list: Vec<Mark>,
    fields: usize,
    /// The stages that have a view which cannot be read, and why.
    faults: BTreeMap<String, String>,
    /// Why there are none.
    failure: Option<String>,
}

#[derive(Debug)]
struct Mark {
    stage: String,
    /// Whether another thread made it than the one that steps. Then its order may be down to luck.
    is_elsewhere: bool,
    hash: u64,
    view: Option<Frame>,
}

impl Marks {
    /// Those of a run that failed, for this reason.
    pub fn failed(cause: &str) -> Self {
        Self { failure: Some(cause.into()), ..Self::default() }
    }

    /// Adds the next mark.
    pub fn add(&mut self, stage: &str, is_elsewhere: bool, view: Result<Frame, String>) {
        let mut view = match view {
            Ok(view) => view,
            Err(cause) => return drop(self.faults.insert(stage.into(), cause)),
        };
        if let Some(Mark { view: Some(last), .. }) = self.list.last()
            && last.paths == view.paths
        {
            view.paths = last.paths.clone();
        }
        let (hash, is_kept) = (hash(&view), self.fields < MOST_FIELDS_KEPT);
        self.fields = self.fields.saturating_add(view.values.len());
        let view = is_kept.then_some(view);
        self.list.push(Mark { stage: stage.into(), is_elsewhere, hash, view });
    }

    /// Whether the run was sound, and came to no mark.
    pub fn is_empty(&self) -> bool {
        self.list.is_empty() && self.faults.is_empty() && self.failure.is_none()
    }
}

/// The same on every machine, and in any order of the fields.
fn hash(view: &Frame) -> u64 {
    let mut text = String::new();
    view.fields().fold(0, |sum, (path, value)| {
        text.clear();
        _ = write!(text, "{path} {value}");
        sum.wrapping_add(xxh3_64(text.as_bytes()))
    })
}
