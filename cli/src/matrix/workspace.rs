//! A Cargo workspace, as `cargo metadata` describes it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;

use super::toolchain::cargo;
use crate::process::output_of;

/// This crate.
pub const CLI: &str = "samebits-cli";
pub const MANIFEST: &str = "Cargo.toml";

#[derive(Deserialize)]
pub struct Workspace {
    #[serde(rename = "packages")]
    pub members: Vec<Member>,
    #[serde(rename = "workspace_root")]
    pub root: PathBuf,
    pub target_directory: PathBuf,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Member {
    pub name: String,
    pub edition: String,
    pub manifest_path: PathBuf,
    pub dependencies: Vec<Dependency>,
    pub targets: Vec<Target>,
    pub features: BTreeMap<String, Vec<String>>,
    pub default_run: Option<String>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Dependency {
    pub name: String,
    pub rename: Option<String>,
    /// `dev` or `build`; otherwise none.
    pub kind: Option<String>,
    pub req: String,
    pub source: Option<String>,
    pub path: Option<PathBuf>,
    pub optional: bool,
    pub uses_default_features: bool,
    pub features: Vec<String>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Target {
    pub name: String,
    pub kind: Vec<String>,
    pub src_path: PathBuf,
    #[serde(rename = "required-features")]
    pub required_features: Vec<String>,
}

impl Workspace {
    /// That of `manifest`, or of the current directory. It needs no network, and writes nothing.
    pub fn read(manifest: Option<&Path>, failure: &str) -> Result<Self, String> {
        let mut command = Command::new(cargo());
        command.args(["metadata", "--no-deps", "--format-version", "1", "--color", "never"]);
        if let Some(manifest) = manifest {
            command.arg("--manifest-path").arg(manifest);
        }
        serde_json::from_str(&output_of(&mut command, failure)?)
            .map_err(|error| format!("cannot read the output of cargo metadata: {error}"))
    }

    pub fn member(&self, name: &str) -> Option<&Member> {
        self.members.iter().find(|member| member.name == name)
    }
}

impl Member {
    /// Its dependency on a package, unless that is only for tests or a build script.
    pub fn dependency(&self, name: &str) -> Option<&Dependency> {
        self.dependencies.iter().find(|it| it.name == name && it.kind.is_none())
    }

    pub fn cli(&self) -> Option<&Dependency> {
        self.dependency(CLI)
    }

    pub fn binaries(&self) -> impl Iterator<Item = &Target> {
        self.targets.iter().filter(|target| target.kind == ["bin"])
    }
}
