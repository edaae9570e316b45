//! Where `samebits.toml` names a package, its own program runs the commands that work on suites.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use super::config::Config;
use super::workspace::{self, CLI, MANIFEST, executable};
use crate::error::{Exit, Result};
use crate::suites::catalog::DELEGATED;
use crate::targets::toolchain::cargo;

/// The binary that holds a package's suites, unless `samebits.toml` names another.
pub const BINARY: &str = "determinism";

/// Crates that read the command line and print. They are in every build of the program, and no
/// simulation is built on them, so it shares its other libraries with the package's own builds.
const UNOPTIMISED: &str = "anstream anstyle-parse clap_builder encoding_rs samebits-cli strsim";

/// A state is stepped and hashed by generic code, which is compiled with the package's own. What is
/// left in the harness mostly explains failures, and would be a third of the build.
const FOR_BLESSING: [&str; 2] = ["samebits-harness.opt-level=0", "samebits.codegen-units=1"];

/// Builds the program that `config` names, and gives it this command line. `None` if it names none.
pub fn delegate(config: &Config, needs_tools: bool) -> Result<Option<Exit>> {
    if config.settings.package.is_none() || env::var_os(DELEGATED).is_some() {
        return Ok(None);
    }
    let mut command = build(config, needs_tools)?.command();
    command.args(env::args_os().skip(1));
    hand_over(command).map(Some)
}

/// A package's program of suites, built for this machine.
pub struct Own {
    pub folder: PathBuf,
    pub package: String,
    pub binary: String,
    file: PathBuf,
}

impl Own {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.file);
        command.env(DELEGATED, env::current_exe().unwrap_or("samebits".into()));
        command
    }
}

/// Without the tools, it takes a small part of the time.
pub fn build(config: &Config, needs_tools: bool) -> Result<Own> {
    let (settings, manifest) = (&config.settings, config.path.with_file_name(MANIFEST));
    let package = settings.package.as_ref().expect("the caller has seen it");
    let wrong = |message: &str| config.error_at(package.span(), message);
    let name = package.get_ref();
    let failure = format!("cannot read {}", manifest.display());
    let workspace = workspace::read(Some(&manifest), &failure)?;
    let member = workspace::member(&workspace, name);
    let member = member.ok_or_else(|| wrong(&format!("the workspace has no package {name:?}")))?;
    let binary = settings.bin.as_deref().unwrap_or(BINARY);
    let (Some(cli), Some(target)) = (
        workspace::dependency(member, CLI),
        workspace::binaries(member).find(|it| it.name == binary),
    ) else {
        return Err(wrong(&format!(
            "{name} needs a binary {binary:?} and a dependency on {CLI}; `samebits init` adds both"
        )));
    };
    let tools = needs_tools.then(|| format!("{}/tools", cli.rename.as_deref().unwrap_or(CLI)));
    let features = [&target.required_features[..], tools.as_slice()].concat().join(",");

    let mut cargo = Command::new(cargo());
    cargo.args(["build", "--release", "--package", name, "--bin", binary, "--features", &features]);
    cargo
        .args(["--message-format", "json-render-diagnostics", "--manifest-path"])
        .arg(&member.manifest_path);
    let unoptimised = UNOPTIMISED.split_whitespace().map(|name| format!("{name}.opt-level=0"));
    for setting in
        unoptimised.chain(FOR_BLESSING.map(String::from).into_iter().filter(|_| !needs_tools))
    {
        cargo.args(["--config", &format!("profile.release.package.{setting}")]);
    }
    // There, Cargo finds the package's configuration, as the matrix does.
    cargo.arg("--target-dir").arg(&workspace.target_directory);
    cargo.current_dir(member.manifest_path.with_file_name(""));
    cargo.args((!io::stderr().is_terminal()).then_some("--quiet")).stderr(Stdio::inherit());
    let built = cargo.output();
    let built = built.map_err(|error| could_not_run!("cannot run cargo: {error}"))?;
    if !built.status.success() {
        return Err(could_not_run!("cannot build the suites of {name}"));
    }
    let (folder, file) = (
        member.manifest_path.with_file_name("").into(),
        executable(&String::from_utf8_lossy(&built.stdout))?,
    );
    Ok(Own { folder, package: name.clone(), binary: binary.into(), file })
}

/// The program takes this process's place, and so gets its signals.
#[cfg(unix)]
pub fn hand_over(mut command: Command) -> Result<Exit> {
    let error = std::os::unix::process::CommandExt::exec(&mut command);
    Err(could_not_run!("cannot run {}: {error}", command.get_program().display()))
}

#[cfg(not(unix))]
pub fn hand_over(mut command: Command) -> Result<Exit> {
    let program = command.get_program().display().to_string();
    let status = command.status();
    let status = status.map_err(|error| could_not_run!("cannot run {program}: {error}"))?;
    [Exit::Success, Exit::Diverged, Exit::BadInput, Exit::CouldNotRun]
        .into_iter()
        .find(|&exit| status.code() == Some(exit as i32))
        .ok_or_else(|| could_not_run!("{program} crashed ({status})"))
}
