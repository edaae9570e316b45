//! The Cargo package that every cell builds.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;

use super::build::Recipe;
use super::workspace::{CLI, MANIFEST, Workspace};
use crate::process::interrupt;
use crate::process::output_of;
use crate::program::Home;

pub struct Package {
    /// The workspace's folder.
    pub root: PathBuf,
    pub recipe: Recipe,
    manifest: PathBuf,
    /// One target folder for all cells. Cargo keeps each target's and flag set's libraries
    /// apart in it, and shares build scripts and procedural macros between them.
    build_dir: PathBuf,
}

#[derive(Deserialize)]
struct Artifact {
    executable: Option<PathBuf>,
}

/// The program that a `cargo build` names in its JSON messages.
pub fn executable(messages: &str) -> Result<PathBuf, String> {
    let named = |line| serde_json::from_str::<Artifact>(line).ok()?.executable;
    messages.lines().rev().find_map(named).ok_or_else(|| "cargo built no program".into())
}

impl Package {
    /// Finds the built-in suites in the workspace of `manifest`, or of the current directory.
    pub fn ours(manifest: Option<&Path>) -> Result<Self, String> {
        let advice = "`samebits init` sets up suites of your own, and for the built-in ones \
            --manifest-path names a checkout of samebits";
        let workspace = Workspace::read(manifest, &format!("found no Cargo workspace; {advice}"))?;
        let root = workspace.root.display();
        let member = workspace.member(CLI).ok_or(format!("{root} has no suites; {advice}"))?;
        Ok(Self::new(Recipe::BuiltIn, &member.manifest_path, &workspace))
    }

    /// The package that this program was built from.
    pub fn own(home: &Home) -> Result<Self, String> {
        let (manifest, name) = (home.folder.join(MANIFEST), home.package);
        let failure = format!("cannot read {}, which matrix builds from", manifest.display());
        let workspace = Workspace::read(Some(&manifest), &failure)?;
        let member = workspace.member(name).ok_or(format!("{failure}: it has no {name}"))?;
        Ok(Self::new(Recipe::own(member, home.binary)?, &manifest, &workspace))
    }

    fn new(recipe: Recipe, manifest: &Path, workspace: &Workspace) -> Self {
        let build_dir = workspace.target_directory.join("matrix");
        Self { root: workspace.root.clone(), recipe, manifest: manifest.into(), build_dir }
    }

    /// Runs a `cargo build`, and copies its program into `folder`.
    ///
    /// All flag sets of a target link to one path. The lock keeps another matrix from putting
    /// its own program there between the build and the copy.
    pub fn build(&self, mut command: Command, folder: &Path) -> Result<PathBuf, String> {
        command.args(["--message-format", "json-render-diagnostics"]);
        command.arg("--manifest-path").arg(&self.manifest).arg("--target-dir").arg(&self.build_dir);
        let _lock = interrupt::lock(&self.build_dir.join("matrix.lock"))?;
        let built = executable(&output_of(&mut command, "the build failed")?)?;
        let copy = folder.join(built.file_name().unwrap_or_default());
        fs::copy(&built, &copy)
            .map_err(|error| format!("cannot copy {}: {error}", built.display()))?;
        Ok(copy)
    }

    /// Creates a lasting folder of this name among the builds.
    pub fn folder(&self, name: &str) -> Result<PathBuf, String> {
        let folder = self.build_dir.join(name);
        create_folder(&folder).map(|()| folder)
    }

    /// A folder for one cell's files, removed when dropped. It is not in the system's
    /// temporary folder, where programs may be forbidden to run.
    pub fn scratch(&self) -> Result<tempfile::TempDir, String> {
        fs::create_dir_all(&self.build_dir)
            .and_then(|()| tempfile::Builder::new().prefix("cell-").tempdir_in(&self.build_dir))
            .map_err(|error| format!("cannot write in {}: {error}", self.build_dir.display()))
    }
}

pub fn create_folder(path: &Path) -> Result<(), String> {
    fs::create_dir_all(path).map_err(|error| format!("cannot create {}: {error}", path.display()))
}

/// Writes a file that a run needs into a scratch folder.
pub fn write_file(folder: &Path, name: &str, text: &str) -> Result<PathBuf, String> {
    create_folder(folder)?;
    let path = folder.join(name);
    fs::write(&path, text).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    Ok(path)
}
