//! Reading the user's files within a limit.

use std::fs::{self, File};
use std::io;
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
