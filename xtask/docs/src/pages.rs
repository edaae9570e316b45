//! Finds the manual's pages, for the build script and for the tests.

use std::fs;
use std::path::{Path, PathBuf};

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The Markdown files at or below `path`.
pub fn pages(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().flat_map(|entry| pages(&entry.path())).collect(),
        Err(_) if path.extension().is_some_and(|end| end == "md") => vec![path.into()],
        Err(_) => vec![],
    }
}
