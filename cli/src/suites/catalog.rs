//! Whose suites the commands work on: ours, those of a package that uses this crate, or programs.

use std::env;
use std::path::{Path, PathBuf};

use samebits_harness::__private::{check_name, host};
use samebits_harness::Suite;

use super::store::{Embedded, Store};
use crate::error::{Error, Result};

/// When `samebits` starts a package's program, it gives its own path in this variable.
pub const DELEGATED: &str = "SAMEBITS_DELEGATED";

pub struct Catalog {
    pub suites: Vec<Suite>,
    pub origin: Origin,
}

pub enum Origin {
    BuiltIn(Embedded),
    Own(Home),
    /// The programs of `samebits.toml`, with the folder of their vectors.
    #[cfg(feature = "standalone")]
    Programs(PathBuf),
}

/// Where a user's program was built.
pub struct Home {
    #[cfg(feature = "tools")]
    pub folder: PathBuf,
    pub package: &'static str,
    /// `None` if it is not one of the package's binaries.
    pub binary: Option<&'static str>,
    pub vectors: PathBuf,
}

impl Catalog {
    pub fn built_in() -> Self {
        let origin = Origin::BuiltIn(samebits_vectors::embedded);
        Self { suites: samebits_harness::suites(), origin }
    }

    /// Refuses suites whose vectors could not each have a file.
    pub fn own(suites: Vec<Suite>, home: Home) -> Result<Self> {
        let mut names = std::collections::BTreeSet::new();
        for name in suites.iter().map(Suite::name) {
            check_name(name).map_err(Error::bad_input)?;
            // Most of Windows's and macOS's file systems ignore letter case.
            if !names.insert(name.to_lowercase()) {
                return Err(bad_input!("two suites are called {name}"));
            }
        }
        if suites.is_empty() {
            return Err(could_not_run!("{} has no suites", home.package));
        }
        Ok(Self { suites, origin: Origin::Own(home) })
    }

    /// The backend that every suite runs on by default, or else hardware.
    #[cfg(feature = "tools")]
    pub fn default_backend(&self) -> samebits_harness::Backend {
        let mut backends = self.suites.iter().map(samebits_harness::__private::default_backend);
        let first = backends.next().filter(|&first| backends.all(|other| other == first));
        first.unwrap_or(samebits_harness::Backend::Hardware)
    }
}

impl Origin {
    pub fn home(&self) -> Option<&Home> {
        match self {
            Self::Own(home) => Some(home),
            _ => None,
        }
    }

    /// The folder of a user's vectors.
    pub fn vectors(&self) -> Option<&Path> {
        match self.store(None) {
            Ok(Store::Folder(folder)) => Some(folder),
            _ => None,
        }
    }

    /// The vectors in the folder that the user has named, or else the program's own.
    pub fn store<'a>(&'a self, named: Option<&'a Path>) -> Result<Store<'a>> {
        match (named, self) {
            (Some(folder), _) if host::IS_WEB || folder.is_dir() => Ok(Store::Folder(folder)),
            (Some(other), _) => Err(bad_input!("{} is not a folder", other.display())),
            (None, Self::BuiltIn(files)) => Ok(Store::Embedded(*files)),
            (None, Self::Own(home)) => Ok(Store::Folder(&home.vectors)),
            #[cfg(feature = "standalone")]
            (None, Self::Programs(folder)) => Ok(Store::Folder(folder)),
        }
    }

    /// What the user types to start this program.
    pub fn command(&self) -> String {
        match self.home().filter(|_| env::var_os(DELEGATED).is_none()) {
            Some(Home { package, binary, .. }) => {
                let binary = binary.map(|name| format!(" --bin {name}")).unwrap_or_default();
                format!("cargo run --release -p {package}{binary} -F samebits-cli/tools --")
            }
            None => "samebits".into(),
        }
    }
}
