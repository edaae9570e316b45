//! Writes a desync report: a trace of the agreed ticks, with notes on this machine.

use std::collections::BTreeMap;
use std::env::consts::{ARCH, OS};
use std::io::Write;
use std::path::Path;

use samebits::fpenv;
use serde::Serialize;

use super::desync::Named;
use super::{Desync, Error, Monitor};
use crate::desync::trace::{self, ErrorKind, Recorder};
use crate::replace::replace_file;
use crate::selftest;

impl<S: Serialize, I: Serialize> Monitor<S, I> {
    /// Writes the report of the [`desync`](Self::desync) as a trace, and returns what it describes.
    ///
    /// Wait until the desync is settled, so that all peers write the same ticks. Call this on the
    /// simulation's thread: it runs the quick [`selftest`] for the fingerprint.
    ///
    /// # Errors
    ///
    /// If no desync is known, or writing fails.
    pub fn write_report(&self, output: impl Write) -> Result<Desync, Error> {
        let (desync, mut recorder) = self.start_report(output)?;
        // A state that no snapshot can hold still has fields to compare.
        let mut obstacle = None;
        let mut excuse = |stored: Result<(), trace::Error>| match stored {
            Err(trace::Error { kind: ErrorKind::Unserializable(cause), .. }) => {
                obstacle.get_or_insert(cause);
                Ok(())
            }
            other => other,
        };
        for tick in desync.report.clone() {
            let entry = self.ring.get(tick).expect("a report has only ticks that the ring holds");
            excuse(if tick == desync.report.start {
                recorder.snapshot(tick, &entry.state)
            } else {
                recorder.input(tick, &entry.input)
            })?;
            recorder.record(tick, &entry.state)?;
        }
        if let Some(cause) = obstacle {
            recorder.note("no-replay", &cause)?;
        }
        recorder.finish()?;
        Ok(desync)
    }

    /// Does [`write_report`](Self::write_report) to a file, and makes its folder if need be. The
    /// file appears whole or not at all.
    ///
    /// # Errors
    ///
    /// If no desync is known, or writing fails. An earlier file is then left as it was.
    pub fn save_report(&self, path: impl AsRef<Path>) -> Result<Desync, Error> {
        save(path.as_ref(), |bytes| self.write_report(bytes))
    }
}

pub(super) fn save(
    path: &Path,
    write: impl FnOnce(&mut Vec<u8>) -> Result<Desync, Error>,
) -> Result<Desync, Error> {
    let mut bytes = Vec::new();
    let desync = write(&mut bytes)?;
    let written = replace_file(path, |file| file.write_all(&bytes));
    written.and_then(|written| written).map_err(|error| Error::File(path.to_owned(), error))?;
    Ok(desync)
}

impl<S, I> Monitor<S, I> {
    /// Adds a note to the report, such as the game's build. It cannot replace the monitor's own.
    pub fn note(&mut self, key: &str, value: &str) {
        self.notes.insert(key.to_owned(), value.to_owned());
    }

    /// A recorder that has the notes, and lacks the ticks.
    pub(super) fn start_report<W: Write>(&self, output: W) -> Result<(Desync, Recorder<W>), Error> {
        let desync = self.desync().ok_or(Error::NoDesync)?;
        let mut recorder = Recorder::new(output)?;
        for (key, value) in self.all_notes(&desync) {
            recorder.note(&key, &value)?;
        }
        Ok((desync, recorder))
    }

    fn all_notes(&self, desync: &Desync) -> BTreeMap<String, String> {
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

        let (faults, when) = match self.ring.get(desync.tick) {
            Some(entry) => (entry.faults, format!("at tick {}", desync.tick)),
            None => (fpenv::check().err().unwrap_or_default(), "at the time of writing".to_owned()),
        };
        note("fpu", format!("{faults} {when}"));
        if let Some((tick, faults)) = self.first_fault {
            note("first-fpu-fault", format!("{faults} at tick {tick}"));
        }
        let mut test = selftest::start();
        let verdict = test.wait();
        if let Some(fingerprint) = verdict.fingerprint() {
            note("fingerprint", fingerprint.to_string());
        }
        if !verdict.passed() {
            note("self-test", verdict.to_string());
        }
        notes
    }
}
