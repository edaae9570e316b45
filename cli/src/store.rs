//! Where vectors are read from: the binary itself, or a folder.

use std::borrow::Cow;
use std::path::Path;
use std::{fs, io};

use samebits_harness::{Tier, Vector};

const MAX_MEBIBYTES: u64 = 64;

#[derive(Clone, Copy)]
pub enum Store<'a> {
    Embedded,
    Folder(&'a Path),
}

impl Store<'_> {
    /// What `tier` needs of a suite's vector, or `None` if there is no such file.
    /// The error names the file.
    pub fn load(self, suite: &str, tier: Tier) -> Result<Option<Vector>, String> {
        let located = |cause: &dyn std::fmt::Display| format!("{}: {cause}", self.place(suite));
        let file = match self {
            Self::Embedded => samebits_vectors::embedded(suite).map(Cow::Borrowed),
            Self::Folder(folder) => {
                read_file(&folder.join(samebits_vectors::file_name(suite)), MAX_MEBIBYTES)
                    .map_err(|error| located(&error))?
                    .map(Cow::Owned)
            }
        };
        file.map(|file| Vector::parse(&file, tier).map_err(|error| located(&error))).transpose()
    }

    /// The file of a suite's vector, for a message.
    pub fn place(self, suite: &str) -> String {
        let name = samebits_vectors::file_name(suite);
        match self {
            Self::Embedded => format!("{name} (embedded)"),
            Self::Folder(folder) => folder.join(name).display().to_string(),
        }
    }
}

/// A regular file of bounded size, or `None` if there is no such file.
pub fn read_file(path: &Path, max_mebibytes: u64) -> io::Result<Option<Vec<u8>>> {
    let size = match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        // Opening a pipe or a device could wait for ever.
        Ok(metadata) if !metadata.is_file() => return Err(io::Error::other("not a regular file")),
        other => other?.len(),
    };
    if size > max_mebibytes << 20 {
        return Err(io::Error::other(format!("larger than the limit of {max_mebibytes} MiB")));
    }
    fs::read(path).map(Some)
}
