//! Reading the user's files within a limit, and writing them in one step.

use std::io::{self, Write};
use std::path::Path;

use samebits_harness::__private::replace_file;

use crate::error::{Error, Result};

/// The error for a file that the user named.
#[cfg(feature = "tools")]
pub fn unreadable(path: &Path, error: &io::Error) -> Error {
    match error.kind() {
        io::ErrorKind::NotFound => bad_input!("{}: no such file", path.display()),
        _ => bad_input!("{}: {error}", path.display()),
    }
}

#[cfg(feature = "tools")]
pub fn read(path: &Path, max_mebibytes: u64) -> Result<Vec<u8>> {
    samebits_harness::__private::read_bytes(path, max_mebibytes)
        .map_err(|error| unreadable(path, &error))
}

/// A file's text, which is UTF-8 unless a byte order mark says otherwise.
#[cfg(feature = "tools")]
pub fn read_text(path: &Path, max_mebibytes: u64) -> Result<String> {
    let bytes = read(path, max_mebibytes)?;
    let (text, encoding, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    if is_damaged {
        let line = text.split('\u{fffd}').next().unwrap_or_default().split('\n').count();
        return Err(bad_input!(
            "{}: line {line}: the text is not {}",
            path.display(),
            encoding.name()
        ));
    }
    Ok(text.into())
}

/// Replaces the file in one step, so that a kill or a full disk leaves the old one whole.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result {
    let written = replace_file(path, |file| file.write_all(contents.as_ref()));
    written.and_then(|written| written).map_err(|error| unwritable(path, &error))
}

pub fn unwritable(path: &Path, error: &io::Error) -> Error {
    could_not_run!("{}: cannot write it: {error}", path.display())
}

#[cfg(feature = "tools")]
pub fn create_folder(path: &Path) -> Result {
    std::fs::create_dir_all(path)
        .map_err(|error| could_not_run!("cannot create {}: {error}", path.display()))
}

/// The folder for what can be made again, but slowly.
#[cfg(feature = "tools")]
pub fn cache() -> Option<std::path::PathBuf> {
    let named = std::env::var_os("XDG_CACHE_HOME").filter(|path| Path::new(path).is_absolute());
    let usual = || Some(std::env::home_dir()?.join(".cache"));
    Some(named.map(Into::into).or_else(usual)?.join("samebits"))
}

/// [`write`], unless the file has these contents: a build system goes by its time.
#[cfg(feature = "standalone")]
pub fn refresh(path: &Path, contents: &str) -> Result {
    let is_fresh = std::fs::read(path).is_ok_and(|old| old == contents.as_bytes());
    if is_fresh { Ok(()) } else { write(path, contents) }
}

/// As every system reads it.
#[cfg(feature = "standalone")]
pub fn with_slashes(path: &Path) -> String {
    path.display().to_string().replace(std::path::MAIN_SEPARATOR, "/")
}

/// The root of the git repository that has `folder`.
#[cfg(feature = "standalone")]
pub fn repository(folder: &Path) -> Option<&Path> {
    folder.ancestors().find(|it| it.join(".git").exists())
}

/// Without `.` and `..`, as a compiler's paths have them.
#[cfg(feature = "standalone")]
pub fn normal(path: &Path) -> std::path::PathBuf {
    path.components().fold(Default::default(), |mut normal, part| {
        if part != std::path::Component::ParentDir || !normal.pop() {
            normal.push(part);
        }
        normal
    })
}

/// From `home`, if it lies below that.
#[cfg(feature = "standalone")]
pub fn shown(path: &Path, home: &Path) -> String {
    with_slashes(path.strip_prefix(home).unwrap_or(path))
}
