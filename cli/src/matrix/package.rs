//! The Cargo package that every cell builds.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;

use super::cell::Cell;
use super::process::output_of;
use super::toolchain::cargo;

const PACKAGE: &str = "samebits-cli";
const BINARY: &str = "samebits";
/// Crates that only parse arguments and print. Optimising them is most of a cell's build time.
const UNOPTIMISED: [&str; 3] = ["clap_builder", "serde_json", "strsim"];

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
    pub fn build_command(&self, cell: &Cell) -> Command {
        let mut command = cargo();
        command
            .args(["build", "--quiet", "--release", "--no-default-features", "--bin", BINARY])
            .args(["--message-format", "json-render-diagnostics", "--color", "never"])
            .args(["--target", &cell.target])
            .arg("--manifest-path")
            .arg(&self.manifest)
            .arg("--target-dir")
            .arg(&self.build_dir)
            // This outranks every other source of flags, so the report names all that were used.
            .env("CARGO_ENCODED_RUSTFLAGS", cell.rustflags.replace(' ', "\x1f"))
            .env("CARGO_PROFILE_RELEASE_DEBUG", "false")
            .env("CARGO_INCREMENTAL", "0");
        for name in UNOPTIMISED {
            command.args(["--config", &format!("profile.release.package.{name}.opt-level=0")]);
        }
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
