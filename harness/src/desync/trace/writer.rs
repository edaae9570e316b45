//! Gathers ticks and inputs into blocks, and decides when each is written.

use std::io::{self, Write};

use super::block::{self, MAGIC, Stored};
use super::encode::Encoder;
use super::errand::Errand;
use super::folded::Folded;
use super::{ErrorKind, VERSION, limits};
use crate::state::flatten::varint;

/// A block is written once it has this many bytes before compression, or `BLOCK_TICKS` ticks.
const BLOCK_BYTES: usize = 1 << 20;
/// Prediction starts afresh after this many ticks or fields, which bounds the work of a seek.
const KEY_TICKS: u64 = 4096;
const KEY_FIELDS: u64 = 8 << 20;
/// But not sooner than this, since it needs some ticks to pay off.
const MIN_KEY_TICKS: u64 = 256;

/// The ticks of one kind of block.
#[derive(Default)]
struct Ticks {
    last: Option<u64>,
    /// How many are not written yet, and the first of those.
    pending: usize,
    first_pending: u64,
}

impl Ticks {
    /// What a block stores for this tick: its distance from the one before it there.
    fn gap(&self, tick: u64) -> Result<u64, ErrorKind> {
        match self.last {
            Some(previous) if tick <= previous => Err(ErrorKind::TickOrder { tick, previous }),
            Some(previous) if self.pending > 0 => Ok(tick - previous),
            _ => Ok(0),
        }
    }

    fn add(&mut self, tick: u64) {
        if self.pending == 0 {
            self.first_pending = tick;
        }
        (self.last, self.pending) = (Some(tick), self.pending + 1);
    }

    fn take_pending(&mut self) -> Option<[u64; 2]> {
        (std::mem::take(&mut self.pending) > 0).then_some([self.first_pending, self.last?])
    }
}

#[derive(Default)]
struct Position {
    offset: u64,
    /// After a failed write, the file ends in part of a block, and nothing can follow that.
    failure: Option<(io::ErrorKind, String)>,
}

impl Position {
    fn check(&self) -> io::Result<()> {
        let Some((kind, cause)) = &self.failure else { return Ok(()) };
        Err(io::Error::new(*kind, format!("an earlier write failed: {cause}")))
    }

    fn write(&mut self, write: impl FnOnce(u64) -> io::Result<u64>) -> io::Result<()> {
        self.check()?;
        let written = write(self.offset);
        self.failure = written.as_ref().err().map(|error| (error.kind(), error.to_string()));
        self.offset += written?;
        Ok(())
    }
}

/// It is lent the output for each call, so that it is compiled once.
#[derive(Default)]
pub struct Writer {
    position: Position,
    /// Away while the latest tick is encoded.
    encoder: Option<Box<Encoder>>,
    errand: Option<Errand<Encoded>>,
    spare: Folded,
    frames: Ticks,
    inputs: Ticks,
    snapshots: Ticks,
    pending_inputs: Vec<u8>,
    note_bytes: usize,
    ticks_since_key: u64,
    fields_since_key: u64,
    /// Whether a block of frames, inputs or a snapshot has been written.
    pub has_written: bool,
}

/// The encoder, the buffers that it has no more use for, and its block if that is full.
type Encoded = (Box<Encoder>, Folded, Option<Stored>);

type Written = Result<(), ErrorKind>;

impl Writer {
    pub fn start(output: &mut dyn Write) -> io::Result<Self> {
        output.write_all(&[&MAGIC[..], &VERSION.to_le_bytes()].concat())?;
        let position = Position { offset: block::FIRST_BLOCK, failure: None };
        Ok(Self { position, ..Self::default() })
    }

    fn block(&mut self, output: &mut dyn Write, kind: u8, ticks: [u64; 2], part: &[u8]) -> Written {
        let stored = Stored::of([part, &[], &[]]);
        self.position.write(|at| block::write(output, at, kind, ticks, &stored))?;
        self.has_written |= kind != block::NOTE;
        Ok(())
    }

    pub fn note(&mut self, output: &mut dyn Write, key: &str, value: &str) -> Written {
        let note_bytes = self.note_bytes + limits::note_size(key, value);
        if note_bytes > limits::NOTE_BYTES {
            return Err(ErrorKind::Unserializable("the notes take more than 1 MiB".into()));
        }
        self.note_bytes = note_bytes;
        let mut note = Vec::new();
        varint::put_bytes(&mut note, key.as_bytes());
        note.extend_from_slice(value.as_bytes());
        self.block(output, block::NOTE, [0; 2], &note)
    }

    pub fn snapshot(&mut self, output: &mut dyn Write, tick: u64, snapshot: &[u8]) -> Written {
        let mut entry = Vec::new();
        varint::put(&mut entry, self.snapshots.gap(tick)?);
        varint::put_bytes(&mut entry, snapshot);
        self.snapshots.last = Some(tick);
        self.block(output, block::SNAPSHOT, [tick; 2], &entry)
    }

    pub fn input(&mut self, output: &mut dyn Write, tick: u64, input: &[u8]) -> Written {
        self.position.check()?;
        varint::put(&mut self.pending_inputs, self.inputs.gap(tick)?);
        varint::put_bytes(&mut self.pending_inputs, input);
        self.inputs.add(tick);
        if self.inputs.pending == limits::BLOCK_TICKS || self.pending_inputs.len() >= BLOCK_BYTES {
            self.write_inputs(output)?;
            self.flush_output(output)?;
        }
        Ok(())
    }

    /// Leaves `state` with rubbish.
    pub fn frame(&mut self, output: &mut dyn Write, tick: u64, state: &mut Folded) -> Written {
        self.position.check()?;
        self.frames.gap(tick)?;
        state.check().map_err(|cause| ErrorKind::Unserializable(cause.into()))?;
        self.settle(output)?;
        let (gap, fields) = (self.frames.gap(tick)?, state.tape.numbers.len());
        self.frames.add(tick);
        self.ticks_since_key += 1;
        self.fields_since_key += fields as u64;
        let state = std::mem::replace(state, std::mem::take(&mut self.spare));
        let (mut encoder, ticks) = (self.encoder.take().unwrap_or_default(), self.frames.pending);
        let errand = self.errand.insert(Errand::start(fields, move || {
            let spare = encoder.encode(gap, state);
            let is_full = ticks == limits::BLOCK_TICKS || encoder.pending_bytes() >= BLOCK_BYTES;
            let block = is_full.then(|| encoder.drain());
            (encoder, spare, block)
        }));
        if errand.is_done() { self.settle(output) } else { Ok(()) }
    }

    /// Waits until the latest tick is encoded, and writes its block if that is full.
    fn settle(&mut self, output: &mut dyn Write) -> Written {
        let Some((encoder, spare, block)) = self.errand.take().map(Errand::wait) else {
            return Ok(());
        };
        (self.encoder, self.spare) = (Some(encoder), spare);
        block.map_or(Ok(()), |block| self.write_pending(output, Some(block)))
    }

    fn write_inputs(&mut self, output: &mut dyn Write) -> Written {
        let Some(ticks) = self.inputs.take_pending() else { return Ok(()) };
        let inputs = std::mem::take(&mut self.pending_inputs);
        self.block(output, block::INPUTS, ticks, &inputs)
    }

    fn write_frames(&mut self, output: &mut dyn Write, drained: Option<Stored>) -> Written {
        let is_key = self.frames.pending as u64 == self.ticks_since_key;
        let kind = if is_key { block::KEY } else { block::FRAMES };
        let (Some(ticks), Some(encoder)) = (self.frames.take_pending(), &mut self.encoder) else {
            return Ok(());
        };
        let stored = drained.unwrap_or_else(|| encoder.drain());
        self.position.write(|at| block::write(output, at, kind, ticks, &stored))?;
        self.has_written = true;
        let (ticks, fields) = (self.ticks_since_key, self.fields_since_key);
        if ticks >= KEY_TICKS || (ticks >= MIN_KEY_TICKS && fields >= KEY_FIELDS) {
            encoder.reset();
            (self.ticks_since_key, self.fields_since_key) = (0, 0);
        }
        Ok(())
    }

    fn flush_output(&mut self, output: &mut dyn Write) -> Written {
        Ok(self.position.write(|_| output.flush().map(|()| 0))?)
    }

    /// Inputs go first, so that no frame outlives the input that led to it.
    fn write_pending(&mut self, output: &mut dyn Write, drained: Option<Stored>) -> Written {
        self.write_inputs(output)?;
        self.write_frames(output, drained)?;
        self.flush_output(output)
    }

    pub fn flush(&mut self, output: &mut dyn Write) -> Written {
        self.settle(output)?;
        self.write_pending(output, None)
    }

    pub fn finish(&mut self, output: &mut dyn Write) -> Written {
        self.flush(output)?;
        self.block(output, block::END, [0; 2], &[])?;
        self.flush_output(output)
    }
}
