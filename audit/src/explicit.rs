//! Whether the source asked for a fused multiply-add, as far as the debug information shows.

use std::collections::HashMap;
use std::path::Path;

use samebits_harness::__private::read_bytes;

use super::debug::Frame;
use super::demangle::is_rust;
use super::roles;

const MAX_SOURCE_MEBIBYTES: u64 = 16;

/// For each source file that has been read, whether each of its lines calls for one.
#[derive(Default)]
pub struct Sources(HashMap<String, Vec<bool>>);

impl Sources {
    /// `frames` are the instruction's, from the outside in. Without any, its function's `symbol`
    /// decides, since it takes a flag of LLVM's own to make Rust fuse unasked.
    pub fn ask_for_fma(&mut self, symbol: Option<&str>, frames: &[Frame]) -> bool {
        let Some(Frame { file: Some(file), line, .. }) = frames.last() else {
            return symbol.is_some_and(is_rust);
        };
        if frames.iter().flat_map(|it| &it.function).any(|it| roles::fuses(it)) {
            return true;
        }
        let lines = self.0.entry(file.clone()).or_insert_with(|| {
            let path = Some(Path::new(file)).filter(|path| path.is_file());
            let bytes = path.and_then(|path| read_bytes(path, MAX_SOURCE_MEBIBYTES).ok());
            String::from_utf8_lossy(&bytes.unwrap_or_default()).lines().map(calls_fma).collect()
        });
        line.and_then(|line| lines.get(line.checked_sub(1)? as usize)) == Some(&true)
    }
}

fn calls_fma(line: &str) -> bool {
    let code = line.split("//").next().unwrap_or(line);
    let mut callees = code.rsplit('(').skip(1).filter_map(|before| {
        before.trim_end().rsplit(|it: char| !it.is_alphanumeric() && it != '_').next()
    });
    callees.any(roles::fuses)
}
