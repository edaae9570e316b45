//! Whose suites the commands work on: ours, or those of a package that uses this crate.

use std::env;
use std::path::{Path, PathBuf};

use samebits_harness::{Backend, Suite};

use crate::exit::Error;
use crate::store::{Embedded, Store};

/// Set for a package's program when `samebits` starts it.
pub const DELEGATED: &str = "SAMEBITS_DELEGATED";

pub struct Program {
    pub suites: Vec<Suite>,
    pub origin: Origin,
}

pub enum Origin {
    BuiltIn(Embedded),
    Own(Home),
}

/// Where a user's program was built.
pub struct Home {
    pub folder: PathBuf,
    pub package: &'static str,
    /// `None` if it is not one of the package's binaries.
    pub binary: Option<&'static str>,
    pub vectors: PathBuf,
}

impl Program {
    pub fn built_in() -> Self {
        let origin = Origin::BuiltIn(samebits_vectors::embedded);
        Self { suites: samebits_harness::suites(), origin }
    }

    /// Refuses suites whose vectors could not each have a file.
    pub fn own(suites: Vec<Suite>, home: Home) -> Result<Self, Error> {
        let mut names = std::collections::BTreeSet::new();
        for name in suites.iter().map(Suite::name) {
            samebits_vectors::files::check_name(name).map_err(Error::bad_input)?;
            // Most of Windows's and macOS's file systems ignore letter case.
            if !names.insert(name.to_lowercase()) {
                return Err(Error::bad_input(format!("two suites are called {name}")));
            }
        }
        if suites.is_empty() {
            return Err(Error::could_not_run(format!("{} has no suites", home.package)));
        }
        Ok(Self { suites, origin: Origin::Own(home) })
    }

    /// The backend that every suite runs on by default, or else hardware.
    pub fn default_backend(&self) -> Backend {
        let mut backends = self.suites.iter().map(Suite::default_backend);
        let first = backends.next().filter(|&first| backends.all(|other| other == first));
        first.unwrap_or(Backend::Hardware)
    }
}

impl Origin {
    pub fn home(&self) -> Option<&Home> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Own(home) => Some(home),
        }
    }

    /// The vectors in the folder that the user has named, or else the program's own.
    pub fn store<'a>(&'a self, named: Option<&'a Path>) -> Result<Store<'a>, Error> {
        match (named, self) {
            (Some(folder), _) if folder.is_dir() => Ok(Store::Folder(folder)),
            (Some(other), _) => {
                Err(Error::bad_input(format!("{} is not a folder", other.display())))
            }
            (None, Self::BuiltIn(files)) => Ok(Store::Embedded(*files)),
            (None, Self::Own(home)) => Ok(Store::Folder(&home.vectors)),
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

/// `path` from the current directory, if it lies below that.
pub fn shortened(path: &Path) -> PathBuf {
    let below = env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    below.filter(|rest| !rest.as_os_str().is_empty()).unwrap_or(path).into()
}
