//! Compares a running simulation with an earlier run's trace.

use std::io::{Read, Seek};

use serde::Serialize;

use super::builder::FrameBuilder;
use super::{Error, Frame, Reader};
use crate::state::diff::{self, Difference, Options};
use crate::state::flatten::walk::walk;

/// How a state compares with a trace's frame of the same tick.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
#[non_exhaustive]
pub enum Compared {
    /// Every field that counts is the same.
    Identical,
    /// They differ. The trace is the expected side.
    Diverged(Box<Difference>),
    /// The trace has no frame of this tick, so nothing was compared.
    Absent,
}

impl<R: Read + Seek> Reader<R> {
    /// Compares `state` with the frame of `tick`, and leaves the reader as [`seek`](Self::seek)
    /// does. Ticks may come in any order, as after a rollback, but increasing ones are fastest.
    ///
    /// # Errors
    ///
    /// If the state cannot be serialised, reading fails, or the trace is damaged there.
    pub fn compare<T: Serialize + ?Sized>(
        &mut self,
        tick: u64,
        state: &T,
        options: &Options,
    ) -> Result<Compared, Error> {
        walk(state, &mut self.live, self.contents.edition)
            .map_err(|error| self.error(error.into()))?;
        // `samebits record` wrote it.
        if ["suite", "backend", "target"].iter().all(|&key| self.notes().contains_key(key)) {
            self.live.forget_empties();
        }
        self.compare_live(tick, options)
    }

    fn compare_live(&mut self, tick: u64, options: &Options) -> Result<Compared, Error> {
        self.seek(tick)?;
        if self.peek()? != Some(tick) {
            return Ok(Compared::Absent);
        }
        // Most ticks agree, and then no path needs to be spelled out.
        if self.decoder.holds(&self.live, options) {
            return Ok(Compared::Identical);
        }
        let (expected, actual) =
            (self.decoder.frame(tick), Frame::from_tape(tick, &self.live, true));
        let difference = diff::compare(&expected, &actual, options);
        Ok(difference.map_or(Compared::Identical, |found| Compared::Diverged(found.into())))
    }
}

/// [`Reader::compare`], for what the C interface has gathered.
pub fn compare_built<R: Read + Seek>(
    reader: &mut Reader<R>,
    tick: u64,
    frame: &FrameBuilder,
    options: &Options,
) -> Result<Compared, Error> {
    frame.write_to(&mut reader.live).map_err(|kind| reader.error(kind))?;
    reader.compare_live(tick, options)
}
