//! A project's programs, and where their vectors and builds go.

use std::env;
use std::path::{self, PathBuf};
use std::time::Duration;

use xxhash_rust::xxh3::xxh3_64;

use crate::error::Result;
use crate::project::config::{Config, DEFAULT_TIMEOUT_SECONDS};
use crate::project::program::Program;
use crate::targets::runner::Runners;
use crate::targets::table::HOST;
use crate::{files, output};

const VECTORS: &str = "determinism/vectors";
const BUILDS: &str = "SAMEBITS_BUILD_DIR";

pub struct Project {
    /// That of `samebits.toml`.
    pub folder: PathBuf,
    pub programs: Vec<Program>,
    pub vectors: PathBuf,
    /// It has a folder for each cell.
    pub builds: PathBuf,
    pub cmake_options: Vec<String>,
    pub runners: Runners,
    limit: Duration,
}

/// What a cell chooses.
#[derive(Clone)]
pub struct Setup {
    pub target: String,
    /// `None` leaves it to the environment and the project.
    pub compiler: Option<String>,
    pub cflags: String,
    pub cmake_options: Vec<String>,
    /// For each run.
    pub limit: Duration,
    /// A command that starts the compiler and the linker, whose own words follow it.
    pub launcher: Vec<String>,
}

impl Project {
    pub fn of(config: &Config) -> Result<Self> {
        let absolute =
            |path: PathBuf| path::absolute(&path).map_err(|error| files::unreadable(&path, &error));
        let mut folder = absolute(config.path.clone())?;
        folder.pop();
        // On Windows a canonical path is of a kind that many tools refuse.
        let folder = folder.canonicalize().ok().filter(|_| cfg!(unix)).unwrap_or(folder);
        let root = match env::var_os(BUILDS).filter(|named| !named.is_empty()) {
            Some(named) => absolute(named.into())?,
            None => files::cache().unwrap_or_else(env::temp_dir).join("builds"),
        };
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let settings = &config.settings;
        Ok(Self {
            programs: settings.programs.clone(),
            vectors: output::shortened(&folder.join(VECTORS)),
            builds: root.join(folder_name(&name, &folder)),
            cmake_options: settings.cmake_options.iter().map(|it| it.get_ref().clone()).collect(),
            runners: config.runners()?,
            limit: Duration::from_secs(settings.timeout.unwrap_or(DEFAULT_TIMEOUT_SECONDS)),
            folder,
        })
    }

    /// That of `bless`, `verify` and `record`.
    pub fn here(&self) -> Setup {
        let (cflags, cmake_options, launcher) = Default::default();
        Setup {
            target: HOST.into(),
            compiler: None,
            cflags,
            cmake_options,
            limit: self.limit,
            launcher,
        }
    }
}

/// Short and plain, since build systems are not careful with paths, and unique to `key`.
pub fn folder_name(hint: &str, key: &impl std::fmt::Debug) -> String {
    let is_plain = |letter: &char| letter.is_ascii_alphanumeric() || "-_".contains(*letter);
    let hint: String = hint.chars().filter(is_plain).take(32).collect();
    format!("{hint}-{:012x}", xxh3_64(format!("{key:?}").as_bytes()) >> 16)
}
