//! The Cargo package that every cell builds.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use cargo_metadata::Metadata;
use samebits_harness::Backend;

use super::recipe::Recipe;
use crate::error::Result;
use crate::files;
use crate::process::{interrupt, output_of};
use crate::project::workspace::{self, CLI, MANIFEST, executable};

pub struct Package {
    /// The workspace's folder.
    pub root: PathBuf,
    /// The user's program. `None` stands for the built-in suites.
    pub own: Option<Recipe>,
    manifest: PathBuf,
    /// One target folder for all cells. Cargo keeps each target's and flag set's libraries
    /// apart in it, and shares build scripts and procedural macros between them.
    build_dir: PathBuf,
}

impl Package {
    /// Finds the built-in suites in the workspace of `manifest`, or of the current directory.
    pub fn ours(manifest: Option<&Path>) -> Result<Self> {
        let advice = "`samebits init` sets up suites of your own, and for the built-in ones \
            --manifest-path names a checkout of samebits";
        let workspace = workspace::read(manifest, &format!("found no Cargo workspace; {advice}"))?;
        let root = &workspace.workspace_root;
        let member = workspace::member(&workspace, CLI)
            .ok_or(could_not_run!("{root} has no suites; {advice}"))?;
        Ok(Self::new(None, member.manifest_path.as_ref(), &workspace))
    }

    /// A user's package, with its suites in `binary`.
    pub fn own(folder: &Path, name: &str, binary: Option<&str>) -> Result<Self> {
        let manifest = folder.join(MANIFEST);
        let failure = format!("cannot read {}, which matrix builds from", manifest.display());
        let workspace = workspace::read(Some(&manifest), &failure)?;
        let member = workspace::member(&workspace, name)
            .ok_or(could_not_run!("{failure}: it has no {name}"))?;
        Ok(Self::new(Some(Recipe::own(member, binary)?), &manifest, &workspace))
    }

    fn new(own: Option<Recipe>, manifest: &Path, workspace: &Metadata) -> Self {
        let build_dir = workspace.target_directory.join("matrix").into();
        Self {
            root: workspace.workspace_root.clone().into(),
            own,
            manifest: manifest.into(),
            build_dir,
        }
    }

    /// The program that can do all that a cell may be asked.
    pub fn recipe(&self, backend: Backend) -> Recipe {
        self.own.clone().unwrap_or_else(|| Recipe::command(backend))
    }

    /// Runs a `cargo build` that ends with `last`, and copies its program into `folder`.
    ///
    /// All flag sets of a target link to one path. The lock keeps another matrix from putting
    /// its own program there between the build and the copy.
    pub fn build(&self, mut command: Command, folder: &Path, last: &[&str]) -> Result<PathBuf> {
        command.args(["--message-format", "json-render-diagnostics"]);
        command.arg("--manifest-path").arg(&self.manifest).arg("--target-dir").arg(&self.build_dir);
        let _lock = interrupt::lock(&self.build_dir.join("matrix.lock"))?;
        let built = executable(&output_of(command.args(last), "the build failed")?)?;
        let copy = folder.join(built.file_name().unwrap_or_default());
        fs::copy(&built, &copy)
            .map_err(|error| could_not_run!("cannot copy {}: {error}", built.display()))?;
        Ok(copy)
    }

    #[cfg(feature = "standalone")]
    pub fn has_built(&self, file: &Path) -> bool {
        file.starts_with(&self.build_dir)
    }

    /// Creates a lasting folder of this name among the builds.
    pub fn folder(&self, name: &str) -> Result<PathBuf> {
        let folder = self.build_dir.join(name);
        files::create_folder(&folder).map(|()| folder)
    }

    /// A folder for one cell's files, removed when dropped. It is not in the system's
    /// temporary folder, where programs may be forbidden to run.
    pub fn scratch(&self) -> Result<tempfile::TempDir> {
        fs::create_dir_all(&self.build_dir)
            .and_then(|()| tempfile::Builder::new().prefix("cell-").tempdir_in(&self.build_dir))
            .map_err(|error| {
                could_not_run!("cannot write in {}: {error}", self.build_dir.display())
            })
    }
}
