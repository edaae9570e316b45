//! Reading the user's files within a limit, and writing them in one step.

#[cfg(feature = "tools")]
use std::{io, path::Path};

#[allow(unused_imports)] // Which of them are used depends on the features.
pub use samebits_vectors::files::{open, read_bytes, replace_with, write_atomically};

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
