//! Where vectors are read from: the binary itself, or a folder.

use std::borrow::Cow;
use std::io;
use std::path::Path;

use samebits_harness::{Tier, Vector};

use crate::files;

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
                let path = folder.join(samebits_vectors::file_name(suite));
                match files::read_bytes(&path, MAX_MEBIBYTES) {
                    Err(error) if error.kind() == io::ErrorKind::NotFound => None,
                    read => Some(Cow::Owned(read.map_err(|error| located(&error))?)),
                }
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
