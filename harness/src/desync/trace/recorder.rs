//! Writes a trace.

use std::fmt;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::builder::{FrameBuilder, add_field};
use super::folded::Folded;
use super::replacement::{self, Replacement};
use super::writer::Writer;
use super::{Error, ErrorKind, Frame, stored};
use crate::state::flatten::tape::{self, Tape};

/// Writes a trace, tick by tick, in memory that does not grow with the run.
///
/// The ticks of frames must increase, and so must those of inputs and of snapshots. They may start
/// anywhere and have gaps. A call that is refused changes nothing, and recording can go on; after
/// a write has failed, every call fails.
///
/// Where there is a second core, most of the work on a large state is done on a thread of its own,
/// while the game goes on to the next tick. All writing is done by the caller's.
///
/// A recorder that is dropped, as in a panic, writes what it holds and leaves the trace marked as
/// cut off. A crash loses at most the last 256 ticks. See the [module](super) for an example.
pub struct Recorder<W: Write = File> {
    /// Taken by `finish`.
    output: Option<W>,
    path: Option<PathBuf>,
    /// After `output`, so that the file is closed before it is renamed over.
    replacement: Option<Replacement>,
    writer: Box<Writer>,
    scratch: Folded,
}

impl Recorder {
    /// Starts a trace in a file.
    ///
    /// A file that is there already is kept as `NAME.previous` until [`finish`](Self::finish)
    /// succeeds, and is put back if the recorder is dropped with nothing recorded.
    ///
    /// # Errors
    ///
    /// If the file cannot be created.
    pub fn create(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let (file, replacement) =
            replacement::create(path).map_err(|error| Error::new(Some(path), error))?;
        let mut recorder = Self::new(file).map_err(|error| Error::new(Some(path), error.kind))?;
        (recorder.path, recorder.replacement) = (Some(path.to_owned()), replacement);
        Ok(recorder)
    }
}

impl<W: Write> Recorder<W> {
    /// Starts a trace in any writer. It is written in large pieces, and needs no buffer.
    ///
    /// # Errors
    ///
    /// If writing fails.
    pub fn new(mut output: W) -> Result<Self, Error> {
        let writer = Writer::start(&mut output).map_err(|error| Error::new(None, error))?.into();
        let scratch = Folded::default();
        Ok(Self { output: Some(output), path: None, replacement: None, writer, scratch })
    }

    fn write(
        &mut self,
        write: impl FnOnce(&mut Writer, &mut dyn Write, &mut Folded) -> Result<(), ErrorKind>,
    ) -> Result<(), Error> {
        let Some(output) = &mut self.output else { return Ok(()) };
        let written = write(&mut self.writer, output, &mut self.scratch);
        if let Some(replacement) = &mut self.replacement {
            replacement.worth_keeping = self.writer.has_written;
        }
        written.map_err(|kind| Error::new(self.path.as_deref(), kind))
    }

    /// Adds metadata, such as a build's name. A later note replaces one with the same key.
    ///
    /// # Errors
    ///
    /// If the notes pass 1 MiB, or writing fails.
    pub fn note(&mut self, key: &str, value: &str) -> Result<(), Error> {
        self.write(|writer, output, _| writer.note(output, key, value))
    }

    /// Stores a state that a replay can start from. It does not record a frame.
    ///
    /// # Errors
    ///
    /// If the tick is out of order, the state cannot be serialised, or writing fails.
    pub fn snapshot<T: Serialize + ?Sized>(&mut self, tick: u64, state: &T) -> Result<(), Error> {
        self.write(|writer, output, scratch| {
            writer.snapshot(output, tick, &stored::encode(state, &mut scratch.tape)?)
        })
    }

    /// Stores the input that led to `tick`. Call it before recording that tick.
    ///
    /// # Errors
    ///
    /// If the tick is out of order, the input cannot be serialised, or writing fails.
    pub fn input<T: Serialize + ?Sized>(&mut self, tick: u64, input: &T) -> Result<(), Error> {
        self.write(|writer, output, scratch| {
            writer.input(output, tick, &stored::encode(input, &mut scratch.tape)?)
        })
    }

    /// Records each field of a state.
    ///
    /// # Errors
    ///
    /// If the tick is out of order, the state cannot be serialised, or writing fails.
    pub fn record<T: Serialize + ?Sized>(&mut self, tick: u64, state: &T) -> Result<(), Error> {
        self.record_with(tick, |scratch| Ok(scratch.walk(state)?))
    }

    /// Records fields that are named already.
    ///
    /// # Errors
    ///
    /// If the tick is out of order, the frame passes a limit, or writing fails.
    pub fn record_frame(&mut self, frame: &Frame) -> Result<(), Error> {
        self.record_with(frame.tick, |scratch| {
            write_to(frame, &mut scratch.tape);
            Ok(())
        })
    }

    /// Records the state that `flatten` puts in place of another.
    pub(crate) fn record_with(
        &mut self,
        tick: u64,
        flatten: impl FnOnce(&mut Folded) -> Result<(), ErrorKind>,
    ) -> Result<(), Error> {
        self.write(|writer, output, scratch| {
            flatten(scratch)?;
            writer.frame(output, tick, scratch)
        })
    }

    /// [`snapshot`](Self::snapshot), for a state that is packed already.
    pub(crate) fn packed_snapshot(&mut self, tick: u64, state: &[u8]) -> Result<(), Error> {
        self.write(|writer, output, _| writer.snapshot(output, tick, stored::limited(state)?))
    }

    /// [`input`](Self::input), likewise.
    pub(crate) fn packed_input(&mut self, tick: u64, input: &[u8]) -> Result<(), Error> {
        self.write(|writer, output, _| writer.input(output, tick, stored::limited(input)?))
    }

    /// Hands all that was recorded to the writer, so that a crash of this process cannot lose it.
    ///
    /// # Errors
    ///
    /// If writing fails.
    pub fn flush(&mut self) -> Result<(), Error> {
        self.write(|writer, output, _| writer.flush(output))
    }

    /// Marks the trace as whole, and gives the writer back.
    ///
    /// # Errors
    ///
    /// If writing fails.
    pub fn finish(mut self) -> Result<W, Error> {
        self.write(|writer, output, _| writer.finish(output))?;
        let output = self.output.take().expect("only this takes the output");
        let completed = self.replacement.take().map_or(Ok(()), Replacement::complete);
        completed.map(|()| output).map_err(|error| Error::new(self.path.as_deref(), error))
    }
}

/// Replaces what the tape holds with a frame, each field under its whole path.
pub(crate) fn write_to(frame: &Frame, tape: &mut Tape) {
    tape.clear();
    tape.shape.push(tape::OPEN);
    frame.fields().for_each(|(path, value)| add_field(tape, path, value));
    tape.shape.push(tape::CLOSE);
}

/// Records what the C interface has gathered.
pub fn record_built<W: Write>(
    recorder: &mut Recorder<W>,
    tick: u64,
    frame: &FrameBuilder,
) -> Result<(), Error> {
    recorder.record_with(tick, |scratch| frame.write_to(&mut scratch.tape))
}

/// Stores an engine's own bytes, which read back as a `Vec<u8>`.
pub fn snapshot_bytes<W: Write>(
    recorder: &mut Recorder<W>,
    tick: u64,
    bytes: &[u8],
) -> Result<(), Error> {
    recorder.write(|writer, output, _| writer.snapshot(output, tick, &stored::plain(bytes)?))
}

impl<W: Write> Drop for Recorder<W> {
    fn drop(&mut self) {
        let _ = self.flush();
    }
}

impl<W: Write> fmt::Debug for Recorder<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recorder").field("path", &self.path).finish_non_exhaustive()
    }
}
