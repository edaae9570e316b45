//! Keeps the file that a new trace replaces, until the new one is whole.
//!
//! The usual way, writing elsewhere and renaming at the end, would leave a crashed game's trace
//! under the wrong name, and a stale one under the right name.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

pub struct Replacement {
    path: PathBuf,
    previous: PathBuf,
    /// Whether the new file holds anything worth more than the previous one.
    pub worth_keeping: bool,
}

/// Creates the file. One that is there already becomes `NAME.previous`.
pub fn create(path: &Path) -> io::Result<(File, Option<Replacement>)> {
    if !fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0) {
        return Ok((File::create(path)?, None));
    }
    // A read-only file must be refused, though renaming it would work.
    drop(File::options().append(true).open(path)?);
    // A link stays a link. WASI cannot resolve one.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut previous = path.clone().into_os_string();
    previous.push(".previous");
    fs::rename(&path, &previous)?;
    let replacement = Replacement { path, previous: previous.into(), worth_keeping: false };
    Ok((File::create(&replacement.path)?, Some(replacement)))
}

impl Replacement {
    /// Deletes the previous file, once the new one is on the disk.
    pub fn complete(mut self) -> io::Result<()> {
        self.worth_keeping = true;
        File::options().append(true).open(&self.path)?.sync_data()?;
        // The trace is whole, whatever becomes of this.
        let _ = fs::remove_file(&self.previous);
        Ok(())
    }
}

impl Drop for Replacement {
    fn drop(&mut self) {
        if !self.worth_keeping {
            let _ = fs::rename(&self.previous, &self.path);
        }
    }
}
