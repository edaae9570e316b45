//! Reads a trace.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::File;
use std::io::{Read, Seek};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

use super::block::{self, Header};
use super::contents::{Contents, Ending};
use super::decode::Decoder;
use super::stored::{self, Finder};
use super::{Error, ErrorKind, Frame};
use crate::state::flatten::tape::Tape;

/// Reads a trace's frames in order, from any tick on. It holds one block and one tick.
///
/// Damage is reported when reading comes to it, and ends the frames; a [`seek`](Self::seek) to a
/// later tick may find more. See the [module](super) for an example.
pub struct Reader<R = File> {
    pub(super) input: R,
    path: Option<PathBuf>,
    pub(super) contents: Contents,
    pub(super) decoder: Box<Decoder>,
    /// The block that is being decoded, and the tick that the decoder holds, if from that block.
    block: Option<Header>,
    decoded: Option<u64>,
    /// Where to look for the next block. Nowhere, after an error.
    offset: Option<u64>,
    /// The least tick that may come next. None, after `u64::MAX`.
    wanted: Option<u64>,
    /// The state that is being compared.
    pub(super) live: Tape,
    pub(super) inputs: Finder,
    snapshots: Finder,
}

impl Reader {
    /// Opens a trace in a file. One that is still being written reads as far as it has come.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, is not a trace, or is of a newer version.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let file = File::open(path).map_err(|error| Error::new(Some(path), error))?;
        let reader = Self::new(file).map_err(|error| Error::new(Some(path), error.kind))?;
        Ok(Self { path: Some(path.to_owned()), ..reader })
    }
}

impl<R: Read + Seek> Reader<R> {
    /// Opens a trace that is the whole of `input`.
    ///
    /// # Errors
    ///
    /// If the input cannot be read, is not a trace, or is of a newer version.
    pub fn new(mut input: R) -> Result<Self, Error> {
        let contents = Contents::read(&mut input).map_err(|kind| Error::new(None, kind))?;
        Ok(Self {
            input,
            path: None,
            contents,
            decoder: Box::default(),
            block: None,
            decoded: None,
            offset: Some(block::FIRST_BLOCK),
            wanted: Some(0),
            live: Tape::default(),
            inputs: Finder::default(),
            snapshots: Finder::default(),
        })
    }

    pub(super) fn error(&self, kind: ErrorKind) -> Error {
        Error::new(self.path.as_deref(), kind)
    }

    /// Makes the first frame at or after `tick` the next one.
    ///
    /// # Errors
    ///
    /// If reading fails.
    pub fn seek(&mut self, tick: u64) -> Result<(), Error> {
        let ahead = self.decoded.is_some_and(|decoded| decoded <= tick);
        let current = self.block.filter(|_| ahead);
        // Nothing lies between the last frame that was given, or sought, and the one that is held.
        let held =
            self.decoded.zip(self.wanted).is_some_and(|(to, from)| from <= tick && tick <= to);
        if !held && current.is_none_or(|block| tick > block.last_tick) {
            let after = current.map_or(0, |block| block.end());
            let key = self.contents.key_before(&mut self.input, tick, after);
            let key = key.map_err(|kind| self.error(kind))?;
            if current.is_none_or(|block| key > block.offset) {
                (self.block, self.decoded, self.offset) = (None, None, Some(key));
            }
        }
        self.wanted = Some(tick);
        Ok(())
    }

    /// The ticks of the first and the last frame, if there are any.
    pub fn ticks(&self) -> Option<RangeInclusive<u64>> {
        self.contents.frames.ticks.clone()
    }

    /// The metadata, by key.
    pub fn notes(&self) -> &BTreeMap<String, String> {
        &self.contents.notes
    }

    /// Whether the recording stopped without [`finish`](super::Recorder::finish), as in a crash.
    pub fn is_cut_off(&self) -> bool {
        self.contents.ending == Ending::CutOff
    }

    /// The first snapshot at or after `tick`, with its own tick.
    ///
    /// # Errors
    ///
    /// If it is not a `T`, or the trace is damaged there.
    pub fn snapshot<T: DeserializeOwned>(&mut self, tick: u64) -> Result<Option<(u64, T)>, Error> {
        let edition = self.contents.edition;
        let found = self.snapshots.find(&mut self.input, &self.contents, block::SNAPSHOT, tick);
        let decode = |(tick, bytes)| Ok((tick, stored::decode("snapshot", tick, bytes, edition)?));
        found.and_then(|found| found.map(decode).transpose()).map_err(|kind| self.error(kind))
    }

    /// The input that led to `tick`, if one was stored.
    ///
    /// # Errors
    ///
    /// If it is not a `T`, or the trace is damaged there.
    pub fn input<T: DeserializeOwned>(&mut self, tick: u64) -> Result<Option<T>, Error> {
        let edition = self.contents.edition;
        let found = self.inputs.find(&mut self.input, &self.contents, block::INPUTS, tick);
        let decode = |(_, bytes)| stored::decode("input", tick, bytes, edition);
        let input = found.and_then(|it| it.filter(|it| it.0 == tick).map(decode).transpose());
        input.map_err(|kind| self.error(kind))
    }

    /// The tick of the first input at or after `tick`.
    pub(super) fn next_input(&mut self, tick: u64) -> Result<Option<u64>, Error> {
        let found = self.inputs.find(&mut self.input, &self.contents, block::INPUTS, tick);
        found.map(|found| found.map(|(tick, _)| tick)).map_err(|kind| self.error(kind))
    }

    /// Brings the next frame into the decoder, and gives its tick. It stays the next frame.
    pub(super) fn peek(&mut self) -> Result<Option<u64>, Error> {
        let Some(wanted) = self.wanted else { return Ok(None) };
        while self.decoded.is_none_or(|decoded| decoded < wanted) {
            match self.advance() {
                Ok(true) => {}
                Ok(false) => return Ok(None),
                Err(kind) => {
                    (self.block, self.decoded, self.offset) = (None, None, None);
                    return Err(self.error(kind));
                }
            }
        }
        Ok(self.decoded)
    }

    /// Decodes one more tick, if there is one.
    fn advance(&mut self) -> Result<bool, ErrorKind> {
        let (block, previous) = match self.block.filter(|_| self.decoder.has_more()) {
            Some(block) => (block, self.decoded),
            None => {
                let Some(offset) = self.offset else { return Ok(false) };
                let wanted = |header: &Header| matches!(header.kind, block::KEY | block::FRAMES);
                let found = self.contents.find(&mut self.input, offset, wanted)?;
                self.offset = Some(found.map_or(self.contents.end(), |block| block.end()));
                let Some(block) = found else { return Ok(false) };
                self.decoder.load(block.parts(&mut self.input)?);
                (block, None)
            }
        };
        let gap = self.decoder.decode(block.kind == block::KEY && previous.is_none());
        let tick = gap
            .filter(|&gap| (gap == 0) == previous.is_none())
            .and_then(|gap| previous.unwrap_or(block.first_tick).checked_add(gap))
            .filter(|&tick| tick <= block.last_tick)
            .filter(|&tick| (tick < block.last_tick) == self.decoder.has_more())
            .ok_or(block.damaged("its frames are malformed, or pass the limits"))?;
        (self.block, self.decoded) = (Some(block), Some(tick));
        Ok(true)
    }
}

/// Reads every block that the frames do not need: the inputs and the snapshots.
pub fn check_stored<R: Read + Seek>(reader: &mut Reader<R>) -> Result<(), Error> {
    for kind in [block::INPUTS, block::SNAPSHOT] {
        let (mut finder, mut next) = (Finder::default(), Some(0));
        while let Some(tick) = next {
            let found = finder.find(&mut reader.input, &reader.contents, kind, tick);
            next = found.map_err(|kind| reader.error(kind))?.and_then(|it| it.0.checked_add(1));
        }
    }
    Ok(())
}

impl<R: Read + Seek> Iterator for Reader<R> {
    type Item = Result<Frame, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.peek().transpose()?.map(|tick| {
            self.wanted = tick.checked_add(1);
            self.decoder.frame(tick)
        }))
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("path", &self.path).finish_non_exhaustive()
    }
}
