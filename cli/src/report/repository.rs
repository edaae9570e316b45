//! Paths as a code host wants them: from the repository's root.

use std::env;
use std::path::{Component, Path, PathBuf};

use crate::files;

/// The git repository around the current directory, or else that directory.
pub struct Repository {
    root: PathBuf,
    here: PathBuf,
}

impl Repository {
    pub fn around_here() -> Self {
        let here = env::current_dir().and_then(|it| it.canonicalize()).unwrap_or_default();
        Self { root: files::repository(&here).unwrap_or(&here).into(), here }
    }

    /// A relative path, which `-ffile-prefix-map` leaves, may count from either folder.
    pub fn path(&self, file: &str) -> Option<String> {
        let file = file.replace('\\', "/");
        let real = |folder: &&PathBuf| {
            let path = folder.join(&file);
            path.canonicalize().or_else(|_| without_dots(&path).canonicalize()).ok()
        };
        let real = [&self.here, &self.root].iter().find_map(real)?;
        real.strip_prefix(&self.root).ok().map(files::with_slashes)
    }
}

/// `build/../src` is `src`, even when `build` is gone.
fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => _ = plain.pop(),
            _ => plain.push(part),
        }
    }
    plain
}
