//! The Cargo package that every cell builds.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;

use super::cell::Cell;
use super::process::output_of;
use super::toolchain::cargo;

pub const PACKAGE: &str = "samebits-cli";
pub const BINARY: &str = "samebits";

pub struct Package {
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
        let mut command = cargo();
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
        Ok(Self { manifest: member.manifest_path, build_dir })
    }

    /// The command that builds `cell`, for a driver to add its linker to.
    pub fn build_command(&self, cell: &Cell, backend: samebits_harness::Backend) -> Command {
        let mut command = cargo();
        command.args(["build", "--message-format", "json-render-diagnostics"]);
        super::build::configure(&mut command, &cell.target, &cell.rustflags, backend);
        command.arg("--manifest-path").arg(&self.manifest).arg("--target-dir").arg(&self.build_dir);
        command
    }

    /// Runs a build command, and copies its program into `folder`.
    ///
    /// All flag sets of a target link to one path. The lock keeps another matrix from putting
    /// its own program there between the build and the copy.
    pub fn build(&self, mut command: Command, folder: &Path) -> Result<PathBuf, String> {
        let _lock = lock(&self.build_dir)?;
        let messages = output_of(&mut command, "the build failed")?;
        let built = (messages.lines().rev())
            .find_map(|line| serde_json::from_str::<Artifact>(line).ok()?.executable)
            .ok_or("cargo built no program")?;
        let copy = folder.join(built.file_name().unwrap_or_default());
        fs::copy(&built, &copy)
            .map_err(|error| format!("cannot copy {}: {error}", built.display()))?;
        Ok(copy)
    }

    /// A folder for one cell's files, removed when dropped. It is not in the system's
    /// temporary folder, where programs may be forbidden to run.
    pub fn scratch(&self) -> Result<tempfile::TempDir, String> {
        fs::create_dir_all(&self.build_dir)
            .and_then(|()| tempfile::Builder::new().prefix("cell-").tempdir_in(&self.build_dir))
            .map_err(|error| format!("cannot write in {}: {error}", self.build_dir.display()))
    }
}

fn lock(folder: &Path) -> Result<File, String> {
    let path = folder.join("matrix.lock");
    File::create(&path)
        .and_then(|file| fs4::fs_std::FileExt::lock_exclusive(&file).map(|()| file))
        .map_err(|error| format!("cannot lock {}: {error}", path.display()))
}
