//! A file that `init` means to write.

use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::{files, output};

/// A file, with what it is to hold.
pub struct Draft {
    pub path: PathBuf,
    pub text: String,
    /// Whether the text is the file's own with additions. Any other file that is there is kept.
    pub extends: bool,
}

impl Draft {
    /// Gives what became of the file.
    pub fn write(&self) -> Result<&'static str> {
        let path = output::shortened(&self.path);
        if path.symlink_metadata().is_err() {
            return files::write(&path, &self.text).map(|()| "created");
        }
        let failed = |error| files::unwritable(&path, &error);
        if !self.extends || std::fs::read(&path).map_err(failed)? == self.text.as_bytes() {
            return Ok("kept");
        }
        // A link stays a link, and a private file private.
        let real = path.canonicalize().map_err(failed)?;
        let permissions = real.metadata().map_err(failed)?.permissions();
        files::write(&real, &self.text)?;
        std::fs::set_permissions(real, permissions).map(|()| "extended").map_err(failed)
    }
}

pub fn shown(path: &Path) -> String {
    output::shortened(path).display().to_string()
}
