//! Reading a trace that is in memory.

use std::io::Cursor;

use samebits_harness::trace::{Frame, Reader};

pub fn open(trace: &[u8]) -> Reader<Cursor<&[u8]>> {
    Reader::new(Cursor::new(trace)).unwrap()
}

pub fn frames(trace: &[u8]) -> Vec<Frame> {
    open(trace).collect::<Result<_, _>>().unwrap()
}
