//! Reads a trace.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Read, Seek};
use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::path::Path;

use serde::de::DeserializeOwned;

use super::{Error, ErrorKind, Frame, Record, Stored, VERSION, is_trace};
use crate::Value;

/// Reads a trace's frames in order, from any tick on.
pub struct Reader<R = File> {
    input: PhantomData<R>,
    frames: Vec<Frame>,
    next: usize,
    notes: BTreeMap<String, String>,
    snapshots: BTreeMap<u64, Vec<u8>>,
    inputs: BTreeMap<u64, Vec<u8>>,
    cut_off: bool,
}

impl Reader {
    /// Opens a trace in a file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let file = File::open(path).map_err(|error| Error::new(Some(path), error))?;
        Self::new(file).map_err(|error| Error::new(Some(path), error.kind))
    }
}

impl<R: Read + Seek> Reader<R> {
    /// Opens a trace in any reader.
    pub fn new(mut input: R) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        input.read_to_end(&mut bytes).map_err(|error| Error::new(None, error))?;
        if !is_trace(&bytes) || bytes.len() < 16 {
            return Err(Error::new(None, ErrorKind::NotATrace));
        }
        let version = u32::from_le_bytes([bytes[12], bytes[13], bytes[14], bytes[15]]);
        if version > VERSION {
            return Err(Error::new(None, ErrorKind::NewerVersion(version)));
        }
        let (frames, notes, snapshots, inputs) = Default::default();
        let mut reader =
            Self { input: PhantomData, frames, next: 0, notes, snapshots, inputs, cut_off: true };
        let load = |stored| match stored {
            Stored::F32(bits) => Value::F32(bits),
            Stored::F64(bits) => Value::F64(bits),
            Stored::Integer(integer) => Value::Integer(integer),
            Stored::Word(word) => Value::Word(word),
        };
        let mut rest = &bytes[16..];
        while let Ok((record, after)) = postcard::take_from_bytes(rest) {
            rest = after;
            match record {
                Record::Note(key, value) => drop(reader.notes.insert(key, value)),
                Record::Snapshot(tick, bytes) => drop(reader.snapshots.insert(tick, bytes)),
                Record::Input(tick, bytes) => drop(reader.inputs.insert(tick, bytes)),
                Record::Frame(tick, fields) => {
                    let fields = fields.into_iter().map(|(path, value)| (path, load(value)));
                    reader.frames.push(Frame::from_fields(tick, fields));
                }
                Record::End => reader.cut_off = false,
            }
        }
        Ok(reader)
    }

    /// Makes the first frame at or after `tick` the next one.
    pub fn seek(&mut self, tick: u64) -> Result<(), Error> {
        self.next = self.frames.partition_point(|frame| frame.tick < tick);
        Ok(())
    }

    /// The ticks of the first and the last frame.
    pub fn ticks(&self) -> Option<RangeInclusive<u64>> {
        Some(self.frames.first()?.tick..=self.frames.last()?.tick)
    }

    /// The metadata.
    pub fn notes(&self) -> &BTreeMap<String, String> {
        &self.notes
    }

    /// Whether the recording stopped without `finish`.
    pub fn is_cut_off(&self) -> bool {
        self.cut_off
    }

    /// The first snapshot at or after `tick`, with its tick.
    pub fn snapshot<T: DeserializeOwned>(&mut self, tick: u64) -> Result<Option<(u64, T)>, Error> {
        let found = self.snapshots.range(tick..).next();
        found.map(|(&tick, bytes)| Ok((tick, decode(bytes)?))).transpose()
    }

    /// The input that led to `tick`.
    pub fn input<T: DeserializeOwned>(&mut self, tick: u64) -> Result<Option<T>, Error> {
        self.inputs.get(&tick).map(|bytes| decode(bytes)).transpose()
    }
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    postcard::from_bytes(bytes)
        .map_err(|error| Error::new(None, ErrorKind::CannotReplay(error.to_string())))
}

impl<R: Read + Seek> Iterator for Reader<R> {
    type Item = Result<Frame, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let frame = self.frames.get(self.next)?.clone();
        self.next += 1;
        Some(Ok(frame))
    }
}
