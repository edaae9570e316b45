//! The blocks that are done, kept on disk so that an interrupted run can go on.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::Result;
use xxhash_rust::xxh3::xxh3_64;

use crate::generated::write_atomically;
use crate::peers::Backend;

pub struct Ledger {
    path: PathBuf,
    done: Mutex<BTreeMap<String, u64>>,
}

impl Ledger {
    /// The ledger lies beside this executable and is named by its hash: changed code starts afresh.
    pub fn open(backend: Backend, restart: bool) -> Result<Self> {
        let executable = std::env::current_exe()?;
        let build = xxh3_64(&fs::read(&executable)?);
        let path = executable.with_file_name(format!("exhaustive-{backend:?}-{build:016x}.txt"));
        let text =
            if restart { String::new() } else { fs::read_to_string(&path).unwrap_or_default() };
        let entry = |line: &str| {
            let (block, hash) = line.split_once(' ')?;
            Some((block.to_owned(), u64::from_str_radix(hash, 16).ok()?))
        };
        let done: BTreeMap<String, u64> = text.lines().filter_map(entry).collect();
        if !done.is_empty() {
            eprintln!("resuming after {} finished blocks", done.len());
        }
        Ok(Self { path, done: Mutex::new(done) })
    }

    /// The block's digest from an earlier run, or else from `check`.
    pub fn recall_or(&self, block: &str, check: impl FnOnce() -> Result<u64>) -> Result<u64> {
        let lock = || self.done.lock().expect("no thread panics with the lock");
        if let Some(&hash) = lock().get(block) {
            return Ok(hash);
        }
        let hash = check()?;
        let mut done = lock();
        done.insert(block.to_owned(), hash);
        let text: String =
            done.iter().map(|(block, hash)| format!("{block} {hash:016x}\n")).collect();
        write_atomically(&self.path, &text)?;
        Ok(hash)
    }
}
