//! Reading text, and writing generated files into the checkout.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::workspace::in_workspace;

/// Replaces a file in one step, so that an interruption leaves the old one.
pub fn write_atomically(path: &Path, text: &str) -> Result<()> {
    // Created as any file is, since tempfile's own files are for their owner alone.
    let folder = path.parent().unwrap_or(path);
    let write = || -> Result<_> {
        let mut partial = tempfile::Builder::new().make_in(folder, |it| File::create_new(it))?;
        partial.write_all(text.as_bytes())?;
        Ok(partial.persist(path)?)
    };
    write().map(drop).with_context(|| format!("cannot write {}", path.display()))
}

/// A file's text: UTF-8, or what its byte order mark says.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_malformed, "{} is not {} text", path.display(), encoding.name());
    Ok(text.into())
}

/// Brings a generated file up to date, or with `check` only says whether it is.
pub fn update(relative: &str, text: &str, check: bool) -> Result<bool> {
    let path = in_workspace(relative);
    if read_text(&path).is_ok_and(|old| old.replace("\r\n", "\n") == text) {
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
