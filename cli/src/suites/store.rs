//! Where vectors are read from: the binary itself, or a folder.

use std::path::Path;

use samebits_harness::__private::{exhaustive, host, read_vector_by};
use samebits_harness::{Suite, Tier, Vector};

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
            Self::Folder(folder) => read_vector_by(
                host::read_bytes,
                &folder.join(samebits_vectors::file_name(suite)),
                tier,
            )
            .map_err(Error::bad_input)?,
        };
        found.ok_or_else(|| bad_input!("{place}: no such file; `{writer}` writes one"))
    }

    /// A note on the vectors that belong to none of `suites`, and so are no longer checked.
    pub fn orphans(self, suites: &[Suite]) -> Option<String> {
        let Self::Folder(folder) = self else { return None };
        let names = suites.iter().map(Suite::name).chain([exhaustive::SUITE]);
        let owned: Vec<_> = names.map(samebits_vectors::file_name).collect();
        let files =
            folder.read_dir().ok()?.flatten().filter_map(|it| it.file_name().into_string().ok());
        let mut files: Vec<_> =
            files.filter(|it| it.ends_with(".vector") && !owned.contains(it)).collect();
        files.sort();
        (!files.is_empty()).then(|| {
            let (folder, files) = (folder.display(), files.join(", "));
            format!(
                "note: no suite checks {files} in {folder}; delete the vector of a deleted suite"
            )
        })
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
