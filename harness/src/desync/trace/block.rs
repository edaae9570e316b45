//! The file's framing: its opening bytes, and blocks with checksums.

use std::io::{self, Read, Seek, SeekFrom, Write};

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::{ErrorKind, limits};

/// As in PNG, the bytes around the name show a transfer that took the file for text.
pub const MAGIC: [u8; 12] = *b"\x89samebits\r\n\x1a";
pub const FIRST_BLOCK: u64 = 16;
pub const HEADER_BYTES: usize = 41;

/// Frames that need no earlier block.
pub const KEY: u8 = b'K';
/// Frames that are predicted from those of the block before.
pub const FRAMES: u8 = b'F';
pub const INPUTS: u8 = b'I';
pub const SNAPSHOT: u8 = b'S';
pub const NOTE: u8 = b'N';
pub const END: u8 = b'E';

#[derive(Clone, Copy)]
pub struct Header {
    pub offset: u64,
    pub kind: u8,
    pub first_tick: u64,
    pub last_tick: u64,
    lengths: [usize; 3],
    checksum: u64,
}

impl Header {
    /// Where the next block begins.
    pub fn end(&self) -> u64 {
        self.offset + (HEADER_BYTES + self.lengths.iter().sum::<usize>()) as u64
    }

    pub fn damaged(&self, cause: &'static str) -> ErrorKind {
        ErrorKind::Damaged { offset: self.offset, cause }
    }

    pub fn read(input: &mut (impl Read + Seek), offset: u64) -> Result<Self, ErrorKind> {
        let mut bytes = [0; HEADER_BYTES];
        input.seek(SeekFrom::Start(offset))?;
        input.read_exact(&mut bytes)?;
        let number = |at: usize, size: usize| {
            bytes[at..at + size].iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
        };
        let header = Self {
            offset,
            kind: bytes[0],
            first_tick: number(1, 8),
            last_tick: number(9, 8),
            lengths: [17, 21, 25].map(|at| number(at, 4) as usize),
            checksum: number(29, 8),
        };
        if number(37, 4) != u64::from(seal(&bytes[..37], offset)) {
            Err(header.damaged("its header does not match its checksum"))
        } else if header.lengths.iter().any(|&length| length > limits::PART_BYTES) {
            Err(header.damaged("it is larger than any that a recorder writes"))
        } else {
            Ok(header)
        }
    }

    /// The block's bytes as they are stored, once checked.
    pub fn stored(&self, input: &mut (impl Read + Seek)) -> Result<Vec<u8>, ErrorKind> {
        let mut stored = vec![0; self.lengths.iter().sum()];
        input.seek(SeekFrom::Start(self.offset + HEADER_BYTES as u64))?;
        input.read_exact(&mut stored)?;
        if xxh3_64(&stored) != self.checksum {
            return Err(self.damaged("its contents do not match their checksum"));
        }
        Ok(stored)
    }

    pub fn parts(&self, input: &mut (impl Read + Seek)) -> Result<[Vec<u8>; 3], ErrorKind> {
        let stored = Stored { bytes: self.stored(input)?, lengths: self.lengths };
        let limit = if self.kind == NOTE { limits::NOTE_BYTES } else { limits::PART_BYTES };
        stored.parts(limit).ok_or(self.damaged("it does not decompress, or not within the limits"))
    }
}

/// A header's checksum. It covers the offset, so that a block that has moved is noticed.
fn seal(header: &[u8], offset: u64) -> u32 {
    xxh3_64_with_seed(header, offset) as u32
}

/// A block's three parts, compressed.
pub struct Stored {
    bytes: Vec<u8>,
    lengths: [usize; 3],
}

impl Stored {
    pub fn of([first, second, third]: [&[u8]; 3]) -> Self {
        let deflate = |part: &[u8], level| match part {
            [] => Vec::new(),
            _ => compress_to_vec(part, level),
        };
        // The first part of a key has every name of the state, which the quickest level packs well.
        let level = if first.len() > 1 << 20 { 1 } else { 2 };
        let parts = [&deflate(first, level)[..], &deflate(second, 1), third];
        Self { bytes: parts.concat(), lengths: parts.map(<[u8]>::len) }
    }

    pub fn bytes(&self) -> usize {
        self.bytes.len()
    }

    /// `limit` is that of the first part. `None` if it does not decompress within the limits.
    pub fn parts(&self, limit: usize) -> Option<[Vec<u8>; 3]> {
        let (first, rest) = self.bytes.split_at(self.lengths[0]);
        let (second, third) = rest.split_at(self.lengths[1]);
        let inflate = |part: &[u8], limit| match part {
            [] => Some(Vec::new()),
            _ => decompress_to_vec_with_limit(part, limit).ok(),
        };
        Some([inflate(first, limit)?, inflate(second, limits::FIELDS)?, third.to_vec()])
    }
}

/// Writes a block at `offset`, and gives its length.
pub fn write(
    output: &mut dyn Write,
    offset: u64,
    kind: u8,
    ticks: [u64; 2],
    Stored { bytes: stored, lengths }: &Stored,
) -> io::Result<u64> {
    let mut header = vec![kind];
    header.extend(ticks.into_iter().flat_map(u64::to_le_bytes));
    header.extend(lengths.iter().flat_map(|&length| (length as u32).to_le_bytes()));
    header.extend(xxh3_64(stored).to_le_bytes());
    header.extend(seal(&header, offset).to_le_bytes());
    output.write_all(&header)?;
    output.write_all(stored)?;
    Ok((header.len() + stored.len()) as u64)
}

/// Whether a file that begins with these bytes is a trace, or was one until something took it for
/// text. 32 bytes are enough.
pub fn is_trace(first_bytes: &[u8]) -> bool {
    let survives = |byte: &u8| byte.is_ascii() && !b"\0\r".contains(byte);
    let found: Vec<u8> = first_bytes.iter().take(32).copied().filter(survives).collect();
    found.starts_with(&MAGIC.into_iter().filter(survives).collect::<Vec<_>>())
}
