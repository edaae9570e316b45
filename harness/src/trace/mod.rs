//! Named state, tick by tick.

mod error;
mod frame;
mod reader;
mod recorder;

pub use error::{Error, ErrorKind};
pub use frame::Frame;
pub use reader::Reader;
pub use recorder::Recorder;

const MAGIC: [u8; 12] = *b"\x89samebits\r\n\x1a";
const VERSION: u32 = 1;

/// Whether a file that begins with these bytes is a trace. Twelve bytes are enough.
#[doc(hidden)]
pub fn is_trace(first_bytes: &[u8]) -> bool {
    first_bytes.starts_with(&MAGIC)
}

#[derive(serde::Serialize, serde::Deserialize)]
enum Record {
    Note(String, String),
    Snapshot(u64, Vec<u8>),
    Input(u64, Vec<u8>),
    Frame(u64, Vec<(String, Stored)>),
    End,
}

#[derive(serde::Serialize, serde::Deserialize)]
enum Stored {
    F32(u32),
    F64(u64),
    Integer(i128),
    Word(String),
}
