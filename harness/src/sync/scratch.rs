//! A temporary directory.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::{env, fs, io, path};

/// Removed when dropped.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn create(parent: Option<&Path>) -> Result<Self, String> {
        let parent = match parent {
            Some(parent) => parent.to_owned(),
            // There `temp_dir` panics.
            None if cfg!(target_family = "wasm") => ".".into(),
            None => env::temp_dir(),
        };
        Self::within(&parent).map_err(|error| {
            format!("cannot write in {}: {error}; choose a `scratch_dir`", parent.display())
        })
    }

    fn within(parent: &Path) -> io::Result<Self> {
        let name = format!("samebits-sync-{:016x}", RandomState::new().hash_one(()));
        // Absolute, in case the game changes directory.
        let path = path::absolute(parent.join(name))?;
        fs::create_dir(&path)?;
        Ok(Self(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
