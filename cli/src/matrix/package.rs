//! The Cargo package that every cell builds.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;

use super::toolchain::cargo;
use crate::process::interrupt;
use crate::process::output_of;

pub const PACKAGE: &str = "samebits-cli";
pub const BINARY: &str = "samebits";

pub struct Package {
    /// The workspace's folder.
    pub root: PathBuf,
    manifest: PathBuf,
    /// One target folder for all cells. Cargo keeps each target's and flag set's libraries
    /// apart in it, and shares build scripts and procedural macros between them.
    build_dir: PathBuf,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Member>,
    workspace_root: PathBuf,
    target_directory: PathBuf,
}

#[derive(Deserialize)]
struct Member {
    name: String,
    manifest_path: PathBuf,
}

#[derive(Deserialize)]
struct Artifact {
    executable: Option<PathBuf>,
}

impl Package {
    /// Finds the package in the workspace of `manifest`, or of the current directory.
    pub fn locate(manifest: Option<&Path>) -> Result<Self, String> {
        let mut command = Command::new(cargo());
        command.args(["metadata", "--no-deps", "--format-version", "1", "--color", "never"]);
        if let Some(manifest) = manifest {
            command.arg("--manifest-path").arg(manifest);
        }
        let advice = "run matrix in a checkout of samebits, or name one with --manifest-path";
        let json = output_of(&mut command, &format!("found no Cargo workspace; {advice}"))?;
        let metadata: Metadata = serde_json::from_str(&json)
            .map_err(|error| format!("cannot read the output of cargo metadata: {error}"))?;
        let root = metadata.workspace_root.display();
        let member = (metadata.packages.into_iter().find(|member| member.name == PACKAGE))
            .ok_or_else(|| format!("{root} has no package {PACKAGE}; {advice}"))?;
        let build_dir = metadata.target_directory.join("matrix");
        Ok(Self { root: metadata.workspace_root, manifest: member.manifest_path, build_dir })
    }

    /// Runs a `cargo build`, and copies its program into `folder`.
    ///
    /// All flag sets of a target link to one path. The lock keeps another matrix from putting
    /// its own program there between the build and the copy.
    pub fn build(&self, mut command: Command, folder: &Path) -> Result<PathBuf, String> {
        command.args(["--message-format", "json-render-diagnostics"]);
        command.arg("--manifest-path").arg(&self.manifest).arg("--target-dir").arg(&self.build_dir);
        let _lock = interrupt::lock(&self.build_dir.join("matrix.lock"))?;
        let messages = output_of(&mut command, "the build failed")?;
        let built = (messages.lines().rev())
            .find_map(|line| serde_json::from_str::<Artifact>(line).ok()?.executable)
            .ok_or("cargo built no program")?;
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
