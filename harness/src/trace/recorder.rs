//! Writes a trace.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Error, ErrorKind, Frame, MAGIC, Record, Stored, VERSION};
use crate::Value;

/// Writes a trace, tick by tick.
pub struct Recorder<W: Write = File> {
    output: W,
    path: Option<PathBuf>,
    previous: Option<u64>,
}

impl Recorder {
    /// Starts a trace in a file.
    pub fn create(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let file = File::create(path).map_err(|error| Error::new(Some(path), error))?;
        Ok(Self { path: Some(path.to_owned()), ..Self::new(file)? })
    }
}

impl<W: Write> Recorder<W> {
    /// Starts a trace in any writer.
    pub fn new(mut output: W) -> Result<Self, Error> {
        let head = [&MAGIC[..], &VERSION.to_le_bytes()].concat();
        output.write_all(&head).map_err(|error| Error::new(None, error))?;
        Ok(Self { output, path: None, previous: None })
    }

    fn encode<T: Serialize + ?Sized>(&self, value: &T) -> Result<Vec<u8>, Error> {
        postcard::to_allocvec(value)
            .map_err(|error| Error::new(None, ErrorKind::Unserializable(error.to_string())))
    }

    fn write(&mut self, record: &Record) -> Result<(), Error> {
        let bytes = self.encode(record)?;
        self.output.write_all(&bytes).map_err(|error| Error::new(self.path.as_deref(), error))
    }

    /// Adds a line of metadata.
    pub fn note(&mut self, key: &str, value: &str) -> Result<(), Error> {
        self.write(&Record::Note(key.to_owned(), value.to_owned()))
    }

    /// Stores a state that a replay can start from.
    pub fn snapshot<T: Serialize + ?Sized>(&mut self, tick: u64, state: &T) -> Result<(), Error> {
        self.write(&Record::Snapshot(tick, self.encode(state)?))
    }

    /// Stores the input that led to `tick`.
    pub fn input<T: Serialize + ?Sized>(&mut self, tick: u64, input: &T) -> Result<(), Error> {
        self.write(&Record::Input(tick, self.encode(input)?))
    }

    /// Records each field of a state. Ticks must increase.
    pub fn record<T: Serialize + ?Sized>(&mut self, tick: u64, state: &T) -> Result<(), Error> {
        self.record_frame(&Frame::of(tick, state)?)
    }

    /// Records fields that are named already.
    pub fn record_frame(&mut self, frame: &Frame) -> Result<(), Error> {
        let tick = frame.tick;
        if let Some(previous) = self.previous.filter(|&previous| previous >= tick) {
            return Err(Error::new(self.path.as_deref(), ErrorKind::TickOrder { tick, previous }));
        }
        self.previous = Some(tick);
        let store = |value: &Value| match value {
            Value::F32(bits) => Stored::F32(*bits),
            Value::F64(bits) => Stored::F64(*bits),
            Value::Integer(integer) => Stored::Integer(*integer),
            other => Stored::Word(other.to_string()),
        };
        let fields = frame.fields().map(|(path, value)| (path.to_owned(), store(value)));
        self.write(&Record::Frame(tick, fields.collect()))
    }

    /// Writes out all that was recorded.
    pub fn flush(&mut self) -> Result<(), Error> {
        self.output.flush().map_err(|error| Error::new(self.path.as_deref(), error))
    }

    /// Marks the trace as whole, and gives the writer back.
    pub fn finish(mut self) -> Result<W, Error> {
        self.write(&Record::End)?;
        self.flush()?;
        Ok(self.output)
    }
}
