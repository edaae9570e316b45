//! What a desync report says of its match and its machine.

use std::collections::BTreeMap;
use std::env::consts::{ARCH, OS};

use samebits::fpenv;

use super::desync::Named;
use super::{Desync, Monitor};

impl<S, I> Monitor<S, I> {
    /// Adds a note to the report, such as the game's build. It cannot replace the monitor's own.
    pub fn note(&mut self, key: &str, value: &str) {
        self.notes.insert(key.to_owned(), value.to_owned());
    }

    pub(super) fn all_notes(&self, desync: &Desync) -> BTreeMap<String, String> {
        let mut notes = self.notes.clone();
        let mut note = |key: &str, value: String| notes.insert(key.to_owned(), value);
        note("match", self.match_id.to_string());
        note("peer", self.peer.to_string());
        note("desync", desync.to_string());
        if !desync.groups.is_empty() {
            let groups = desync.groups.iter().map(|group| Named(group).to_string());
            note("groups", groups.collect::<Vec<_>>().join(" | "));
        }
        note("platform", format!("{ARCH} {OS}, samebits {}", env!("CARGO_PKG_VERSION")));

        let (faults, when) = match self.ring.faults(desync.tick) {
            Some(faults) => (faults, format!("at tick {}", desync.tick)),
            None => (fpenv::check().err().unwrap_or_default(), "at the time of writing".to_owned()),
        };
        note("fpu", format!("{faults} {when}"));
        if let Some((tick, faults)) = self.first_fault {
            note("first-fpu-fault", format!("{faults} at tick {tick}"));
        }
        notes
    }
}
