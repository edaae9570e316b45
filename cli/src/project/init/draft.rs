//! A file that `init` means to write.

use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::output::GOOD;
use crate::{files, output};

/// A file, with what it is to hold.
pub struct Draft {
    pub path: PathBuf,
    pub text: Vec<u8>,
    /// Whether the text is the file's own with additions. Any other file that is there is kept.
    pub extends: bool,
}

impl Draft {
    /// Gives what became of the file.
    fn write(&self) -> Result<&'static str> {
        let path = output::shortened(&self.path);
        if path.symlink_metadata().is_err() {
            return files::write(&path, &self.text).map(|()| "created");
        }
        let failed = |error| files::unwritable(&path, &error);
        if !self.extends || std::fs::read(&path).map_err(failed)? == self.text {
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

/// Gives a line for each, with what became of it.
pub fn write_all(drafts: &[Draft]) -> Result<String> {
    let line =
        |draft: &Draft| Ok(format!("{GOOD}{:8}{GOOD:#}  {}\n", draft.write()?, shown(&draft.path)));
    drafts.iter().map(line).collect()
}

/// The folder from the repository's root, for a workflow. A JSON string is a YAML one.
pub fn in_yaml(folder: &Path, repository: &Path) -> String {
    let below = folder.strip_prefix(repository).unwrap_or(Path::new(""));
    serde_json::Value::from(files::with_slashes(&Path::new(".").join(below))).to_string()
}

/// Where the user has to go for the next commands, if anywhere.
pub fn place(folder: &Path) -> String {
    let is_there = std::env::current_dir().is_ok_and(|here| here.starts_with(folder));
    if is_there { String::new() } else { format!(", in {}", shown(folder)) }
}
