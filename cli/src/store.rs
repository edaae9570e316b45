//! Where vectors are read from: the binary itself, or a folder.

use std::path::Path;

use samebits_harness::{Tier, Vector};

/// Gives the file of a built-in suite. A program that never names one carries none of them.
pub type Embedded = fn(&str) -> Option<&'static [u8]>;

#[derive(Clone, Copy)]
pub enum Store<'a> {
    Embedded(Embedded),
    Folder(&'a Path),
}

impl Store<'_> {
    /// What `tier` needs of a suite's vector, or `None` if there is no such file.
    /// The error names the file.
    pub fn load(self, suite: &str, tier: Tier) -> Result<Option<Vector>, String> {
        match self {
            Self::Embedded(file) => (file(suite).map(|file| Vector::parse(file, tier)).transpose())
                .map_err(|error| format!("{}: {error}", self.place(suite))),
            Self::Folder(folder) => {
                let path = folder.join(samebits_vectors::file_name(suite));
                samebits_vectors::files::read_vector(&path, tier)
            }
        }
    }

    /// The file of a suite's vector, for a message.
    pub fn place(self, suite: &str) -> String {
        let name = samebits_vectors::file_name(suite);
        match self {
            Self::Embedded(_) => format!("{name} (embedded)"),
            Self::Folder(folder) => folder.join(name).display().to_string(),
        }
    }
}
