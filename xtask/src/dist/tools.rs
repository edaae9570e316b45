//! Starts the programs that build and pack.

use std::env;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::workspace::in_workspace;

pub struct Checkout {
    pub host: String,
    /// Cargo's, of the workspace and all that it depends on.
    pub metadata: Value,
}

impl Checkout {
    pub fn read() -> Result<Self> {
        let host = output(tool("rustc").args(["--print", "host-tuple"]))?.trim().into();
        let metadata = output(tool("cargo").args(["metadata", "--locked", "--format-version=1"]))?;
        Ok(Self { host, metadata: serde_json::from_str(&metadata)? })
    }

    pub fn target_folder(&self) -> PathBuf {
        self.metadata["target_directory"].as_str().unwrap_or("target").into()
    }

    /// A program that will find Rust for `target`, and its linker.
    pub fn tool_for(&self, target: &str, program: &str) -> Command {
        let mut command = if target == self.host { tool(program) } else { given(target, program) };
        let name = format!("CARGO_TARGET_{}_LINKER", target.to_uppercase().replace('-', "_"));
        if let (Some(linker), None) = (self.cross_compiler(target), env::var_os(&name)) {
            command.env(name, linker);
        }
        command.env("CARGO_TARGET_DIR", self.target_folder());
        command
    }

    /// The GCC that builds for a foreign target, from the command's table.
    pub fn cross_compiler(&self, target: &str) -> Option<&'static str> {
        let table = include_str!("../../../cli/src/targets/table.txt").lines();
        let mut rows = table.map(|row| row.split_whitespace().collect::<Vec<_>>());
        let row = rows.find(|row| row.first() == Some(&target))?;
        (target != self.host && cfg!(target_os = "linux")).then_some(row.get(2)?.split_once('=')?.0)
    }
}

pub fn tool(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(in_workspace(""));
    command
}

/// A program that has `need`, a target or `dotnet`. On Linux that is installed if it is missing.
pub fn given(need: &str, program: &str) -> Command {
    if !cfg!(target_os = "linux") {
        return tool(program);
    }
    let mut command = tool(in_workspace("scripts/setup/provide"));
    command.args([need, program]);
    command
}

/// Our own standard output is kept for the list of files.
pub fn run(command: &mut Command) -> Result<()> {
    output(command.stdout(io::stderr())).map(drop)
}

pub fn output(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot start {program}; is it installed?"))?;
    let arguments: Vec<_> = command.get_args().map(OsStr::to_string_lossy).collect();
    ensure!(output.status.success(), "this failed: {program} {}", arguments.join(" "));
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

/// Packs `content` into `name`, both in `folder`: as a zip file if it is so named.
pub fn pack(folder: &Path, content: &str, name: &str) -> Result<()> {
    let (verb, format) = if name.ends_with(".zip") { ("cf", "zip") } else { ("czf", "gnutar") };
    let arguments = ["-E", "tar", verb, name, &format!("--format={format}"), content];
    run(tool("cmake").args(arguments).current_dir(folder))
}

pub fn unpack(archive: &Path, folder: &Path) -> Result<()> {
    run(tool("cmake").args(["-E", "tar", "xf"]).arg(archive).current_dir(folder))
}
