//! Vectors in a folder.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;

use samebits_vectors::{Tier, Vector};

use crate::files::read_bytes;

const MAX_VECTOR_MEBIBYTES: u64 = 64;
const MAX_NAME_BYTES: usize = 100;

/// What `tier` needs of a vector, or `None` if there is no such file. The error names the file.
pub fn read_vector(path: &Path, tier: Tier) -> Result<Option<Vector>, String> {
    read_vector_by(read_bytes, path, tier)
}

/// [`read_vector`], with another way to read a file of up to so many mebibytes.
pub fn read_vector_by(
    read_bytes: fn(&Path, u64) -> io::Result<Vec<u8>>,
    path: &Path,
    tier: Tier,
) -> Result<Option<Vector>, String> {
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
             A vector holds every input of the quick tier, so shorten that",
            text.len().div_ceil(1 << 20)
        ));
    }
    if let Err(error) = Vector::parse(text.as_bytes(), Tier::Long) {
        return Err(format!("{file}: not written, since it could not be read again: {error}"));
    }
    replace(path, &text).map_err(|error| format!("{file}: cannot write it: {error}"))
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

/// In one step, so that a kill or a full disk leaves the old vector whole. This does without
/// tempfile, since `assert_golden` blesses in a build without features, which must stay light.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let draft = path.with_extension(format!("{:x}.tmp", RandomState::new().hash_one(())));
    let write = |mut file: File| file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    let moved = write(File::create_new(&draft)?).and_then(|()| fs::rename(&draft, path));
    moved.inspect_err(|_| _ = fs::remove_file(&draft))
}
