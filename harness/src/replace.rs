//! Writes a file in one step.

use std::fs::{self, File};
use std::io;
use std::path::Path;

/// Makes the file's folder if need be, and replaces the file with what `write` writes. If that
/// fails, or the disk is full, or the program is killed, the old file stays whole.
///
/// # Errors
///
/// The inner one is `write`'s.
pub fn replace_file<E>(
    path: &Path,
    write: impl FnOnce(&mut File) -> Result<(), E>,
) -> io::Result<Result<(), E>> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    // tempfile's own way to create it would keep other users from reading it.
    let mut draft =
        tempfile::Builder::new().suffix(".tmp").make_in(folder, |it| File::create_new(it))?;
    if let Err(error) = write(draft.as_file_mut()) {
        return Ok(Err(error));
    }
    draft.as_file().sync_all()?;
    Ok(Ok(draft.into_temp_path().persist(path)?))
}
