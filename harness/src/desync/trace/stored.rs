//! Inputs and snapshots: values that are stored whole, so that they can be restored.

use std::io::{Read, Seek};
use std::ops::Range;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::block::{self, Header};
use super::contents::Contents;
use super::{ErrorKind, limits};
use crate::state::flatten::tape::Tape;
use crate::state::flatten::{varint, walk};
use crate::state::{Edition, pack};

pub fn encode<T: Serialize + ?Sized>(value: &T, scratch: &mut Tape) -> Result<Vec<u8>, ErrorKind> {
    // The walk refuses what nests too deeply for the stack, and keeps the words of an error.
    walk::walk(value, scratch, Edition::Second)?;
    // Only a reader can tell whether postcard will do, except that it misreads a skipped field.
    let compact = postcard::to_allocvec(value).ok().filter(|_| !scratch.has_skipped_field);
    let described = pack::described(value).map_err(ErrorKind::Unserializable)?;
    // Where both would pass the limit, postcard's bytes alone may not.
    let both = limited(pack::joined(compact.as_deref(), &described));
    both.or_else(|error| limited(pack::joined(Some(&compact.ok_or(error)?), &[])))
}

/// Bytes that read back as a `Vec<u8>`.
pub fn plain(bytes: &[u8]) -> Result<Vec<u8>, ErrorKind> {
    let mut compact = Vec::new();
    varint::put_bytes(&mut compact, limited(bytes)?);
    limited(pack::joined(Some(&compact), &[]))
}

pub fn limited<B: AsRef<[u8]>>(bytes: B) -> Result<B, ErrorKind> {
    match bytes.as_ref().len() <= limits::BYTES {
        true => Ok(bytes),
        false => Err(ErrorKind::Unserializable("it takes more than 128 MiB".into())),
    }
}

pub fn decode<T: DeserializeOwned>(
    what: &str,
    tick: u64,
    bytes: &[u8],
    edition: Edition,
) -> Result<T, ErrorKind> {
    let read =
        if edition == Edition::First { pack::from_compact(bytes) } else { pack::unpack(bytes) };
    read.map_err(|cause| {
        let name = std::any::type_name::<T>();
        ErrorKind::CannotReplay(format!("the {what} of tick {tick} is not a `{name}`: {cause}"))
    })
}

/// Finds inputs or snapshots, and keeps the last block for the next search.
#[derive(Default)]
pub struct Finder {
    header: Option<Header>,
    bytes: Vec<u8>,
    entries: Vec<(u64, Range<usize>)>,
    /// No other block has anything from this tick up to the kept one's first.
    covers_from: u64,
}

impl Finder {
    /// The first value at or after `tick`, with its own tick.
    pub fn find(
        &mut self,
        input: &mut (impl Read + Seek),
        contents: &Contents,
        kind: u8,
        tick: u64,
    ) -> Result<Option<(u64, &[u8])>, ErrorKind> {
        if !self.header.is_some_and(|kept| (self.covers_from..=kept.last_tick).contains(&tick)) {
            let series = if kind == block::INPUTS { &contents.inputs } else { &contents.snapshots };
            let any_left = series.ticks.as_ref().is_some_and(|ticks| tick <= *ticks.end());
            let mut from = series.landmark(tick).filter(|_| any_left).unwrap_or(contents.end());
            if let Some(kept) = self.header.take().filter(|kept| kept.last_tick < tick) {
                from = from.max(kept.end());
            }
            let wanted = |header: &Header| header.kind == kind && header.last_tick >= tick;
            let Some(header) = contents.find(input, from, wanted)? else { return Ok(None) };
            [self.bytes, _, _] = header.parts(input)?;
            self.split(&header).ok_or(header.damaged("its entries are malformed"))?;
            (self.header, self.covers_from) = (Some(header), tick.min(header.first_tick));
        }
        let found = self.entries.get(self.entries.partition_point(|entry| entry.0 < tick));
        Ok(found.map(|(tick, span)| (*tick, &self.bytes[span.clone()])))
    }

    fn split(&mut self, header: &Header) -> Option<()> {
        self.entries.clear();
        let (mut at, mut tick) = (0, header.first_tick);
        while at < self.bytes.len() && self.entries.len() < limits::BLOCK_TICKS {
            let gap = varint::take(&self.bytes, &mut at)?;
            tick = tick.checked_add(gap).filter(|_| (gap == 0) == self.entries.is_empty())?;
            let length = varint::take_bytes(&self.bytes, &mut at)?.len();
            self.entries.push((tick, at - length..at));
        }
        (at == self.bytes.len() && self.entries.last()?.0 == header.last_tick).then_some(())
    }
}
