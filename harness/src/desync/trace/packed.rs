//! A stored input for a reader that does not know its type.

use std::io::{Read, Seek};

use super::{Error, Reader, block};
use crate::state::{Edition, pack};

/// An input in the forms that its trace has. It has at least one.
pub struct PackedInput {
    /// The tick that it led to.
    pub tick: u64,
    /// postcard's bytes, which have no names.
    pub compact: Option<Vec<u8>>,
    /// CBOR's.
    pub described: Option<Vec<u8>>,
}

/// The first input at or after `tick`.
pub fn packed_input<R: Read + Seek>(
    reader: &mut Reader<R>,
    tick: u64,
) -> Result<Option<PackedInput>, Error> {
    let edition = reader.contents.edition;
    let found = reader.inputs.find(&mut reader.input, &reader.contents, block::INPUTS, tick);
    let unpack = |(tick, bytes)| {
        let parts = pack::parts(bytes).filter(|_| edition != Edition::First);
        let (compact, described) = parts.unwrap_or((Some(bytes), &[]));
        let described = (compact.is_none() || !described.is_empty()).then(|| described.into());
        PackedInput { tick, compact: compact.map(Vec::from), described }
    };
    found.map(|found| found.map(unpack)).map_err(|kind| reader.error(kind))
}
