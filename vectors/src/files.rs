//! Reading the user's files within a limit, and writing them in one step. The harness and the
//! command share this.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::{Tier, Vector};

const MAX_VECTOR_MEBIBYTES: u64 = 64;
const MAX_NAME_BYTES: usize = 100;

/// Opens a regular file. Opening a pipe or a device could wait for ever.
pub fn open(path: &Path) -> io::Result<File> {
    if path.metadata()?.is_file() {
        File::open(path)
    } else {
        Err(io::Error::other("not a regular file"))
    }
}

/// A regular file of bounded size.
pub fn read_bytes(path: &Path, max_mebibytes: u64) -> io::Result<Vec<u8>> {
    if open(path)?.metadata()?.len() > max_mebibytes << 20 {
        return Err(io::Error::other(format!("larger than the limit of {max_mebibytes} MiB")));
    }
    fs::read(path)
}

/// What `tier` needs of a vector, or `None` if there is no such file. The error names the file.
pub fn read_vector(path: &Path, tier: Tier) -> Result<Option<Vector>, String> {
    let located = |cause: &dyn std::fmt::Display| format!("{}: {cause}", path.display());
    match read_bytes(path, MAX_VECTOR_MEBIBYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(located(&error)),
        Ok(file) => Vector::parse(&file, tier).map(Some).map_err(|error| located(&error)),
    }
}

/// Replaces a vector's file, unless [`read_vector`] would refuse the new one. The error names the file.
pub fn write_vector(path: &Path, vector: &Vector) -> Result<(), String> {
    let (file, text) = (path.display(), vector.to_string());
    if text.len() as u64 > MAX_VECTOR_MEBIBYTES << 20 {
        return Err(format!(
            "{file}: not written: it would have {} MiB, and the limit is {MAX_VECTOR_MEBIBYTES} MiB. \
             A vector holds the whole state three times, so give the suite a smaller scene",
            text.len().div_ceil(1 << 20)
        ));
    }
    if let Err(error) = Vector::parse(text.as_bytes(), Tier::Long) {
        return Err(format!("{file}: not written, since it could not be read again: {error}"));
    }
    write_atomically(path, text.as_bytes())
        .map_err(|error| format!("{file}: cannot write it: {error}"))
}

/// Refuses a suite's name that is not a plain file name and a plain argument on every system.
pub fn check_name(suite: &str) -> Result<(), String> {
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_.".contains(letter);
    let fits = suite.len() <= MAX_NAME_BYTES && suite.starts_with(char::is_alphanumeric);
    if fits && suite.chars().all(is_plain) {
        return Ok(());
    }
    Err(format!(
        "a suite cannot be called {suite:?}: a name starts with a letter or digit, goes on with \
         those, `-`, `_` and `.`, and has up to {MAX_NAME_BYTES} bytes"
    ))
}

/// Replaces the file in one step, so that a kill or a full disk leaves the old one whole.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    replace_with(path, |file| file.write_all(contents))?
}

/// As [`write_atomically`], for what is too large to hold. The inner error is `write`'s.
/// It does without tempfile, which the runner for other targets does not have.
pub fn replace_with<E>(
    path: &Path,
    write: impl FnOnce(&mut File) -> Result<(), E>,
) -> io::Result<Result<(), E>> {
    static DRAFTS: AtomicU32 = AtomicU32::new(0);
    if let Some(folder) = path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
        fs::create_dir_all(folder)?;
    }
    let nanoseconds = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
    let number = DRAFTS.fetch_add(1, Ordering::Relaxed);
    let draft = path.with_extension(format!("{nanoseconds:x}-{number}.tmp"));
    let mut file = File::create_new(&draft)?;
    let written = write(&mut file);
    let synced = if written.is_ok() { file.sync_all() } else { Ok(()) };
    drop(file);
    let moved =
        synced.and_then(|()| written.as_ref().map_or(Ok(()), |()| fs::rename(&draft, path)));
    if written.is_err() || moved.is_err() {
        _ = fs::remove_file(&draft);
    }
    moved.map(|()| written)
}
