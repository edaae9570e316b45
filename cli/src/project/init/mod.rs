//! What `init` writes into a project.

mod cargo;
mod cmake;
mod draft;
mod manifest;
pub mod source;

use std::path::{self, Path};

#[cfg(fuzzing)]
pub use self::cmake::calls as cmake_calls;
use self::draft::shown;
use self::source::Source;
use super::workspace::MANIFEST;
use crate::error::Result;

/// Sets up the project in `named`, or else the nearest one, and says what it did. A folder with no
/// project, or with both kinds, is Cargo's unless it `wants_cmake`.
pub fn set_up(named: Option<&Path>, wants_cmake: bool, source: Option<Source>) -> Result {
    let folder = path::absolute(named.unwrap_or(Path::new(".")))
        .map_err(|error| bad_input!("cannot find the folder: {error}"))?;
    if folder.exists() && !folder.is_dir() {
        return Err(bad_input!("{} is not a folder", shown(&folder)));
    }
    let is_package = |folder: &Path| !wants_cmake && folder.join(MANIFEST).exists();
    let mut candidates = folder.ancestors().take(if named.is_some() { 1 } else { usize::MAX });
    match candidates.find(|it| is_package(it) || cmake::is_project(it)) {
        Some(found) if is_package(found) => cargo::set_up(&found.join(MANIFEST), source),
        Some(found) => cmake::set_up(found, source),
        None if wants_cmake || folder.join(cmake::LISTS).exists() => cmake::set_up(&folder, source),
        None => cargo::set_up(&cargo::create(&folder)?, source),
    }
}
