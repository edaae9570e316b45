//! Reading the user's files within a limit, and writing them in one step.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Opens a regular file. Opening a pipe or a device could wait for ever.
pub fn open(path: &Path) -> io::Result<File> {
    if path.metadata()?.is_file() {
        File::open(path)
    } else {
        Err(io::Error::other("not a regular file"))
    }
}

/// A regular file of bounded size.
pub fn read_bytes(path: &Path, max_mebibytes: u64) -> io::Result<Vec<u8>> {
    if open(path)?.metadata()?.len() > max_mebibytes << 20 {
        return Err(io::Error::other(format!("larger than the limit of {max_mebibytes} MiB")));
    }
    fs::read(path)
}

/// A UTF-8 or UTF-16 file's text, without its byte order mark. The error names the file.
#[cfg(feature = "tools")]
pub fn read_text(path: &Path, max_mebibytes: u64) -> Result<String, String> {
    let file = path.display();
    let bytes = read_bytes(path, max_mebibytes).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => format!("{file}: no such file"),
        _ => format!("{file}: {error}"),
    })?;
    let text = samebits_vectors::decode_text(&bytes).map_err(|error| format!("{file}: {error}"))?;
    Ok(text.into_owned())
}

/// Replaces the file in one step, so that a kill or a full disk leaves the old one whole.
/// It does without tempfile, which the runner for other targets does not have.
pub fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
        fs::create_dir_all(folder)?;
    }
    let since_epoch = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    let draft = path.with_extension(format!("{:x}.tmp", since_epoch.as_nanos()));
    let mut file = File::create_new(&draft)?;
    let written = file.write_all(contents).and_then(|()| file.sync_all());
    drop(file);
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
}
