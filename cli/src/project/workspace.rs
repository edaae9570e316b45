//! A Cargo workspace, as Cargo describes it.

use std::path::{Path, PathBuf};
use std::process::Command;

use cargo_metadata::{
    Dependency, DependencyKind, Message, Metadata, MetadataCommand, Package, Target,
};

use crate::error::Result;
use crate::process::output_of;
use crate::targets::toolchain::cargo;

/// This crate.
pub const CLI: &str = "samebits-cli";
pub const MANIFEST: &str = "Cargo.toml";

/// That of `manifest`, or of the current directory. It needs no network, and writes nothing.
pub fn read(manifest: Option<&Path>, failure: &str) -> Result<Metadata> {
    let mut command = Command::new(cargo());
    command.args(["metadata", "--no-deps", "--format-version", "1", "--color", "never"]);
    if let Some(manifest) = manifest {
        command.arg("--manifest-path").arg(manifest);
    }
    MetadataCommand::parse(output_of(&mut command, failure)?)
        .map_err(|error| could_not_run!("cannot read the output of cargo metadata: {error}"))
}

pub fn member<'a>(workspace: &'a Metadata, name: &str) -> Option<&'a Package> {
    workspace.packages.iter().find(|member| *member.name == name)
}

/// A member's dependency on a package, unless that is only for tests or a build script.
pub fn dependency<'a>(member: &'a Package, name: &str) -> Option<&'a Dependency> {
    member.dependencies.iter().find(|it| it.name == name && it.kind == DependencyKind::Normal)
}

pub fn binaries(member: &Package) -> impl Iterator<Item = &Target> {
    member.targets.iter().filter(|target| target.is_bin())
}

/// The program that a `cargo build` names in its JSON messages.
pub fn executable(messages: &str) -> Result<PathBuf> {
    let programs = Message::parse_stream(messages.as_bytes()).filter_map(|message| match message {
        Ok(Message::CompilerArtifact(artifact)) => artifact.executable,
        _ => None,
    });
    programs.last().map(PathBuf::from).ok_or_else(|| could_not_run!("cargo built no program"))
}
