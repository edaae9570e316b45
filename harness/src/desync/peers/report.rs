//! Writes a desync report: a trace of the agreed ticks, with notes on this machine.

use std::collections::BTreeMap;
use std::fmt;
use std::io::Write;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Serialize;

use super::kept::{Kept, Output};
use super::ring::Slot;
use super::{Desync, Error, Monitor};
use crate::desync::trace::decode::Decoder;
use crate::desync::trace::{self, ErrorKind, Recorder};
use crate::replace::replace_file;
use crate::selftest;

/// A desync's report that is not written yet. It can go to another thread, and the game can go on.
#[must_use = "nothing is written until `save` or `write`"]
pub struct Report<S, I = ()> {
    desync: Desync,
    notes: BTreeMap<String, String>,
    self_test: selftest::Handle,
    slots: Vec<(u64, Slot<S, I>)>,
}

impl<S: Kept, I: Serialize> Monitor<S, I> {
    /// Takes the report of the [`desync`](Self::desync). That copies no state, so it is quick however
    /// large they are, and the monitor stays as it was.
    ///
    /// Wait until the desync is settled, so that all peers have the same ticks. Call this on the
    /// simulation's thread: it starts the quick [`selftest`] for the fingerprint.
    ///
    /// # Errors
    ///
    /// If no desync is known.
    pub fn report(&self) -> Result<Report<S, I>, Error> {
        let desync = self.desync().ok_or(Error::NoDesync)?;
        let (notes, slots) = (self.all_notes(&desync), self.ring.share(desync.report.clone()));
        Ok(Report { desync, notes, self_test: selftest::start(), slots })
    }

    /// Takes the [`report`](Self::report), and [writes](Report::write) it on this thread.
    ///
    /// # Errors
    ///
    /// If no desync is known, or writing fails.
    pub fn write_report(&self, output: impl Write) -> Result<Desync, Error> {
        self.report()?.write(output)
    }

    /// Takes the [`report`](Self::report), and [saves](Report::save) it on this thread.
    ///
    /// # Errors
    ///
    /// If no desync is known, or writing fails. An earlier file is then left as it was.
    pub fn save_report(&self, path: impl AsRef<Path>) -> Result<Desync, Error> {
        self.report()?.save(path)
    }
}

impl<S: Kept, I: Serialize> Report<S, I> {
    /// Writes it as a trace, and returns what it describes.
    ///
    /// # Errors
    ///
    /// If writing fails.
    pub fn write(mut self, mut output: impl Write) -> Result<Desync, Error> {
        let verdict = self.self_test.wait();
        let fingerprint = verdict.fingerprint().map(|it| ("fingerprint".into(), it.to_string()));
        let failure = (!verdict.passed()).then(|| ("self-test".into(), verdict.to_string()));
        self.notes.extend(fingerprint.into_iter().chain(failure));
        let mut recorder = Recorder::new(&mut output as &mut dyn Write)?;
        self.notes.iter().try_for_each(|(key, value)| recorder.note(key, value))?;
        if let Some(cause) = self.write_ticks(&mut recorder)? {
            recorder.note("no-replay", &cause)?;
        }
        recorder.finish()?;
        Ok(self.desync)
    }

    /// Does [`write`](Self::write) to a file, and makes its folder if need be. The file appears whole
    /// or not at all.
    ///
    /// # Errors
    ///
    /// If writing fails. An earlier file is then left as it was.
    pub fn save(self, path: impl AsRef<Path>) -> Result<Desync, Error> {
        let (path, mut bytes) = (path.as_ref(), Vec::new());
        let desync = self.write(&mut bytes)?;
        let written = replace_file(path, |file| file.write_all(&bytes));
        written.and_then(|written| written).map_err(|error| Error::File(path.to_owned(), error))?;
        Ok(desync)
    }

    /// Gives what keeps a replay from working. The states then still have fields to compare.
    fn write_ticks(&self, recorder: &mut Output) -> Result<Option<String>, trace::Error> {
        let is_snapshot =
            |slot: &Slot<S, I>| slot.whole.as_ref().is_some_and(|it| lock(it).is_snapshot());
        let snapshot = self.slots.iter().find(|it| is_snapshot(&it.1)).map(|it| it.0);
        let start = self.desync.report.start;
        let mut obstacle = (snapshot.is_none() && !self.slots.is_empty())
            .then(|| "the monitor kept no snapshot of these ticks".to_owned());
        let mut excuse = |stored: Result<(), trace::Error>| match stored {
            Err(trace::Error { kind: ErrorKind::Unserializable(cause), .. }) => {
                obstacle.get_or_insert(cause);
                Ok(())
            }
            other => other,
        };
        let mut decoder = Decoder::default();
        for &(tick, Slot { ref whole, ref packed, ref input, .. }) in &self.slots {
            if let Some(input) =
                input.as_ref().filter(|_| tick > snapshot.unwrap_or(start).min(start))
            {
                excuse(recorder.input(tick, &*lock(input)))?;
            }
            if let Some(whole) = whole.as_ref().filter(|_| snapshot == Some(tick)) {
                excuse(lock(whole).store(recorder, tick))?;
            }
            if let Some(packed) = packed {
                packed.unpack(&mut decoder);
            }
            if tick >= start {
                recorder.record_with(tick, |flat| {
                    match whole.as_ref().filter(|_| packed.is_none()) {
                        Some(whole) => lock(whole).flatten(flat),
                        None => {
                            decoder.write_to(&mut flat.tape);
                            Ok(())
                        }
                    }
                })?;
            }
        }
        Ok(obstacle)
    }
}

/// Nothing changes what is locked, so a panic has left nothing half done.
fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<S, I> fmt::Debug for Report<S, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Report").field("desync", &self.desync).finish_non_exhaustive()
    }
}
