//! Writing generated files into the checkout.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// A path relative to the workspace's root.
pub fn in_workspace(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(relative)
}

/// Replaces a file in one step, so that an interruption leaves the old one.
pub fn write_atomically(path: &Path, text: &str) -> Result<()> {
    let partial = path.with_extension("partial");
    fs::write(&partial, text)
        .and_then(|()| fs::rename(&partial, path))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Brings a generated file up to date, or with `check` only says whether it is.
pub fn update(relative: &str, text: &str, check: bool) -> Result<bool> {
    let path = in_workspace(relative);
    if fs::read_to_string(&path).is_ok_and(|old| old.replace("\r\n", "\n") == text) {
        println!("up to date  {relative}");
    } else if check {
        println!("DIFFERS     {relative}: run this again without --check");
        return Ok(false);
    } else {
        write_atomically(&path, text)?;
        println!("written     {relative}");
    }
    Ok(true)
}
