//! Where vectors are read from: the binary itself, or a folder.

use std::path::Path;

use samebits_harness::__private::read_vector;
use samebits_harness::{Tier, Vector};

use crate::error::{Error, Result};

/// Gives the file of a built-in suite. A program that never names one carries none of them.
pub type Embedded = fn(&str) -> Option<&'static [u8]>;

#[derive(Clone, Copy)]
pub enum Store<'a> {
    Embedded(Embedded),
    Folder(&'a Path),
}

impl Store<'_> {
    /// What `tier` needs of a suite's vector. `writer` is the command to suggest if there is none.
    pub fn load(self, suite: &str, tier: Tier, writer: &str) -> Result<Vector> {
        let place = self.place(suite);
        let found = match self {
            Self::Embedded(file) => (file(suite).map(|file| Vector::parse(file, tier)).transpose())
                .map_err(|error| bad_input!("{place}: {error}"))?,
            Self::Folder(folder) => {
                read_vector(&folder.join(samebits_vectors::file_name(suite)), tier)
                    .map_err(Error::bad_input)?
            }
        };
        found.ok_or_else(|| bad_input!("{place}: no such file; `{writer}` writes one"))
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
