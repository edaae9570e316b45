//! What a trace holds and where, from one pass over its blocks' headers.
//!
//! The file has no index, so a trace that was cut off opens like any other.

use std::collections::BTreeMap;
use std::io::{Read, Seek, SeekFrom};
use std::ops::RangeInclusive;

use super::block::{self, FIRST_BLOCK, HEADER_BYTES, Header, MAGIC};
use super::{ErrorKind, VERSION, limits};
use crate::state::Edition;
use crate::state::flatten::varint;

const MAX_LANDMARKS: usize = 4096;

/// The blocks of frames, of inputs or of snapshots.
#[derive(Default)]
pub struct Series {
    pub ticks: Option<RangeInclusive<u64>>,
    /// The first tick and offset of every 2^`thinned`th block that reading can start at.
    landmarks: Vec<(u64, u64)>,
    thinned: u32,
    starts: u64,
}

impl Series {
    fn add(&mut self, header: &Header) -> Result<(), ErrorKind> {
        let in_order = match &self.ticks {
            Some(ticks) => header.first_tick > *ticks.end(),
            None => header.kind != block::FRAMES,
        };
        if !in_order || header.first_tick > header.last_tick {
            return Err(header.damaged("its ticks are out of order"));
        }
        let first = self.ticks.as_ref().map_or(header.first_tick, |ticks| *ticks.start());
        self.ticks = Some(first..=header.last_tick);
        if header.kind != block::FRAMES {
            if self.landmarks.len() == MAX_LANDMARKS {
                self.landmarks = self.landmarks.iter().copied().step_by(2).collect();
                self.thinned += 1;
            }
            if self.starts.is_multiple_of(1 << self.thinned) {
                self.landmarks.push((header.first_tick, header.offset));
            }
            self.starts += 1;
        }
        Ok(())
    }

    /// The offset of a block from which reading comes to `tick`.
    pub fn landmark(&self, tick: u64) -> Option<u64> {
        let after = self.landmarks.partition_point(|&(first_tick, _)| first_tick <= tick);
        self.landmarks.get(after.saturating_sub(1)).map(|&(_, offset)| offset)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Ending {
    Finished,
    #[default]
    CutOff,
    Damaged(&'static str),
}

#[derive(Default)]
pub struct Contents {
    pub edition: Edition,
    pub frames: Series,
    pub inputs: Series,
    pub snapshots: Series,
    pub notes: BTreeMap<String, String>,
    note_bytes: usize,
    /// Where the sound blocks end, and why.
    end: u64,
    pub ending: Ending,
}

impl Contents {
    pub fn read(input: &mut (impl Read + Seek)) -> Result<Self, ErrorKind> {
        let length = input.seek(SeekFrom::End(0))?;
        if length < FIRST_BLOCK {
            return Err(ErrorKind::NotATrace);
        }
        let (mut magic, mut version) = ([0; MAGIC.len()], [0; 4]);
        input.rewind()?;
        input.read_exact(&mut magic)?;
        input.read_exact(&mut version)?;
        let edition = match u32::from_le_bytes(version) {
            version if magic != MAGIC || version == 0 => return Err(ErrorKind::NotATrace),
            1 => Edition::First,
            VERSION => Edition::Second,
            newer => return Err(ErrorKind::NewerVersion(newer)),
        };
        let mut contents = Self { edition, end: FIRST_BLOCK, ..Self::default() };
        match contents.scan(input, length) {
            Ok(()) => {}
            Err(ErrorKind::Damaged { cause, .. }) => contents.ending = Ending::Damaged(cause),
            Err(other) => return Err(other),
        }
        Ok(contents)
    }

    fn scan(&mut self, input: &mut (impl Read + Seek), length: u64) -> Result<(), ErrorKind> {
        // A power cut can leave a file longer than its data, with zeros for the rest. A block that
        // reaches into those and fails its checksum is unfinished, not damaged.
        let zeros = trailing_zeros_start(input, length)?;
        while self.end + HEADER_BYTES as u64 <= length {
            let header = match Header::read(input, self.end) {
                Err(ErrorKind::Damaged { .. }) if self.end + HEADER_BYTES as u64 > zeros => break,
                header => header?,
            };
            if header.end() > length {
                break;
            }
            match (header.end() > zeros).then(|| header.stored(input)) {
                Some(Err(ErrorKind::Damaged { .. })) => break,
                checked => drop(checked.transpose()?),
            }
            match header.kind {
                block::KEY | block::FRAMES => self.frames.add(&header)?,
                block::INPUTS => self.inputs.add(&header)?,
                block::SNAPSHOT => self.snapshots.add(&header)?,
                block::NOTE => {
                    let [note, ..] = header.parts(input)?;
                    self.add_note(&note).ok_or(header.damaged("its note is malformed"))?;
                }
                block::END if header.end() == length => self.ending = Ending::Finished,
                block::END => return Err(header.damaged("more bytes follow the trace's end")),
                _ => return Err(header.damaged("it is of no known kind")),
            }
            self.end = header.end();
        }
        Ok(())
    }

    fn add_note(&mut self, note: &[u8]) -> Option<()> {
        let mut at = 0;
        let key = str::from_utf8(varint::take_bytes(note, &mut at)?).ok()?;
        let value = str::from_utf8(&note[at..]).ok()?;
        self.note_bytes += limits::note_size(key, value);
        (self.note_bytes <= limits::NOTE_BYTES).then_some(())?;
        self.notes.insert(key.to_owned(), value.to_owned());
        Some(())
    }

    /// The first wanted block at or after `offset`. Damage that hides the rest is an error.
    pub fn find(
        &self,
        input: &mut (impl Read + Seek),
        mut offset: u64,
        mut wanted: impl FnMut(&Header) -> bool,
    ) -> Result<Option<Header>, ErrorKind> {
        while offset < self.end {
            let header = Header::read(input, offset)?;
            if wanted(&header) {
                return Ok(Some(header));
            }
            offset = header.end();
        }
        match self.ending {
            Ending::Damaged(cause) => Err(ErrorKind::Damaged { offset: self.end, cause }),
            _ => Ok(None),
        }
    }

    /// The last key block that begins no later than `tick`, or else the first. If that is before
    /// the offset `after`, an earlier one may be given.
    pub fn key_before(
        &self,
        input: &mut (impl Read + Seek),
        tick: u64,
        after: u64,
    ) -> Result<u64, ErrorKind> {
        let mut key = self.frames.landmark(tick).unwrap_or(self.end);
        let mut offset = key.max(after);
        while offset < self.end {
            let header = Header::read(input, offset)?;
            match header.kind {
                block::KEY | block::FRAMES if header.first_tick > tick => break,
                block::KEY => key = offset,
                _ => {}
            }
            offset = header.end();
        }
        Ok(key)
    }

    pub fn end(&self) -> u64 {
        self.end
    }
}

fn trailing_zeros_start(input: &mut (impl Read + Seek), mut end: u64) -> Result<u64, ErrorKind> {
    let mut buffer = [0; 4096];
    while end > 0 {
        let chunk = &mut buffer[..end.min(4096) as usize];
        end -= chunk.len() as u64;
        input.seek(SeekFrom::Start(end))?;
        input.read_exact(chunk)?;
        if let Some(last) = chunk.iter().rposition(|&byte| byte != 0) {
            return Ok(end + last as u64 + 1);
        }
    }
    Ok(0)
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    #[test]
    fn landmarks_stay_few_and_still_lead_to_every_block() {
        let mut file = [&MAGIC[..], &VERSION.to_le_bytes()].concat();
        let ticks = 0..3 * MAX_LANDMARKS as u64;
        for tick in ticks.clone() {
            let offset = file.len() as u64;
            block::write(&mut file, offset, block::KEY, [tick; 2], &block::Stored::of([&[]; 3]))
                .unwrap();
        }
        let file = &mut Cursor::new(file);
        let contents = Contents::read(file).unwrap();
        assert!(contents.frames.landmarks.len() <= MAX_LANDMARKS);
        for tick in ticks {
            let offset = FIRST_BLOCK + tick * HEADER_BYTES as u64;
            assert_eq!(contents.key_before(file, tick, 0).unwrap(), offset);
        }
    }
}
