//! What the source asked for, as far as the debug information leads to it.

use std::collections::HashMap;
use std::path::Path;

use samebits_harness::__private::read_bytes;

use super::debug::Frame;
use super::demangle::is_rust;
use super::roles;

const MAX_SOURCE_MEBIBYTES: u64 = 16;

/// The lines of each source file that has been read.
#[derive(Default)]
pub struct Sources(HashMap<String, Vec<String>>);

impl Sources {
    /// `frames` are the instruction's, from the outside in. Without any, its function's `symbol`
    /// decides, since it takes a flag of LLVM's own to make Rust fuse unasked.
    pub fn ask_for_fma(&mut self, symbol: Option<&str>, frames: &[Frame]) -> bool {
        if frames.last().is_none_or(|frame| frame.file.is_none()) {
            return symbol.is_some_and(is_rust);
        }
        frames.iter().flat_map(|it| &it.function).any(|it| roles::fuses(it))
            || self.line(frames.last()).is_some_and(|line| callees(line).any(roles::fuses))
    }

    /// The frame's line, without its comment, if the file is still there.
    pub fn line(&mut self, frame: Option<&Frame>) -> Option<&str> {
        let (file, line) = frame.and_then(|it| it.file.as_ref().zip(it.line))?;
        let lines = self.0.entry(file.clone()).or_insert_with(|| {
            let path = Some(Path::new(file)).filter(|path| path.is_file());
            let bytes = path.and_then(|path| read_bytes(path, MAX_SOURCE_MEBIBYTES).ok());
            String::from_utf8_lossy(&bytes.unwrap_or_default()).lines().map(Into::into).collect()
        });
        lines.get(line.checked_sub(1)? as usize)?.split("//").next()
    }
}

/// The word before each opening bracket.
pub fn callees(line: &str) -> impl Iterator<Item = &str> {
    line.rsplit('(').skip(1).filter_map(|before| {
        before.trim_end().rsplit(|it: char| !it.is_alphanumeric() && it != '_').next()
    })
}
