//! Starts a built program: directly, under an emulator, or through the user's own command.

use std::collections::BTreeMap;
use std::env;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use super::cross::INSTALL_CROSS;
use super::table::{self, Platform, Tool, WASI, WEB};
use super::toolchain::target_variable;
use super::wine::Wine;
use crate::error::Result;
use crate::files;

/// The user's own runners by target, each a program and its arguments.
pub type Runners = BTreeMap<String, Vec<String>>;

/// The variable that names a cell's build folder.
pub const OUT: &str = "SAMEBITS_OUT";

const WASI_LAUNCHER: &str = include_str!("support/wasi-launcher.cjs");
const WEB_LAUNCHER: &str = include_str!("support/web-launcher.cjs");

pub enum Runner {
    /// The system starts it, and this is the name of how.
    System(&'static str),
    Emulated(Platform),
    Wasmtime,
    Custom {
        program: PathBuf,
        arguments: Vec<String>,
    },
}

impl Runner {
    /// The words of `CARGO_TARGET_<TRIPLE>_RUNNER`, or else of the file's runner, or else none.
    pub fn custom_command(target: &str, runners: &Runners) -> Vec<String> {
        match env::var(target_variable(target, "RUNNER")).unwrap_or_default().trim() {
            "" => runners.get(target).cloned().unwrap_or_default(),
            line => line.split_whitespace().map(String::from).collect(),
        }
    }

    pub fn choose(target: &str, host: &str, custom: &[String]) -> Result<Self> {
        let only_wasmtime =
            |wasi: &Platform| !wasi.emulator.is_installed() && table::wasmtime().is_installed();
        if let ([], Some(name)) = (custom, table::system_runner(target, host)) {
            return Ok(Self::System(name));
        }
        match (custom, Platform::of(target)) {
            ([name], _) if target == WEB && name == "wasmtime" => {
                Err(could_not_run!("this target's programs need Node, and not wasmtime"))
            }
            ([name], Some(wasi)) if wasi.is_wasm() && name == "wasmtime" => Ok(Self::Wasmtime),
            ([name], Some(platform)) if *name == platform.emulator.program => {
                Ok(Self::Emulated(platform))
            }
            ([name, arguments @ ..], _) => {
                // Resolved now, since the cell may run in another directory.
                let program = (which::which(name)
                    .ok()
                    .and_then(|found| path::absolute(found).ok()))
                .ok_or_else(|| could_not_run!("this target's runner, {name}, was not found"))?;
                Ok(Self::Custom { program, arguments: arguments.to_vec() })
            }
            (_, Some(wasi)) if target == WASI && only_wasmtime(&wasi) => Ok(Self::Wasmtime),
            (_, Some(_)) if target.contains("-linux-") && !host.contains("-linux-") => {
                Err(could_not_run!(
                    "here, this target needs a container engine and cross: {INSTALL_CROSS}"
                ))
            }
            (_, Some(platform)) => Ok(Self::Emulated(platform)),
            (_, None) => Err(could_not_run!(
                "no runner is known for this target; name one under [runners] in samebits.toml, or in {}",
                target_variable(target, "RUNNER")
            )),
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::System(name) => (*name).into(),
            Self::Emulated(platform) => platform.emulator.program.clone(),
            Self::Wasmtime => table::wasmtime().program,
            Self::Custom { program, .. } => {
                program.file_name().unwrap_or_default().display().to_string()
            }
        }
    }

    /// What has to be on `PATH`.
    pub fn tools(&self) -> Vec<Tool> {
        match self {
            Self::System(_) | Self::Custom { .. } => vec![],
            Self::Wasmtime => vec![table::wasmtime()],
            Self::Emulated(platform) => {
                // Wine's stand-in DLL is built with the linker.
                let linker = platform.linker.iter().filter(|_| platform.is_windows());
                linker.chain([&platform.emulator]).cloned().collect()
            }
        }
    }

    /// The command that starts `binary`, and a Wine session to keep until it has ended.
    /// Files that it needs are written to `scratch`. A wasm program sees no variables but these, and
    /// no folders but the current one and that of [`OUT`].
    pub fn command(
        &self,
        binary: &Path,
        scratch: &Path,
        variables: &[(&str, String)],
    ) -> Result<(Command, Option<Wine>)> {
        let mut command = match self {
            Self::System(_) => Command::new(binary),
            Self::Custom { program, .. } => Command::new(program),
            Self::Emulated(_) | Self::Wasmtime => Command::new(self.name()),
        };
        command.envs(variables.iter().cloned());
        let mut wine = None;
        let options = variables.iter().flat_map(|(name, value)| {
            let folder = (*name == OUT).then(|| format!("--dir={value}"));
            [format!("--env={name}={value}")].into_iter().chain(folder)
        });
        match self {
            Self::System(_) => return Ok((command, None)),
            Self::Custom { arguments, .. } => _ = command.args(arguments),
            Self::Wasmtime => _ = command.args(["run", "--dir", "."]).args(options),
            Self::Emulated(platform) => match &platform.linker {
                Some(gcc) if platform.is_windows() => {
                    wine = Some(Wine::prepare(&mut command, gcc, scratch)?);
                }
                Some(gcc) => prepare_qemu(&mut command, gcc.program.trim_end_matches("-gcc")),
                None if platform.target == WEB => {
                    let launcher = scratch.join("web-launcher.cjs");
                    files::write(&launcher, WEB_LAUNCHER)?;
                    command.arg(launcher);
                }
                None => {
                    let launcher = scratch.join("wasi-launcher.cjs");
                    files::write(&launcher, WASI_LAUNCHER)?;
                    command.arg("--no-warnings").arg(launcher).args(options);
                }
            },
        }
        command.arg(binary);
        Ok((command, wine))
    }
}

fn prepare_qemu(qemu: &mut Command, gnu_triple: &str) {
    if env::var_os("QEMU_LD_PREFIX").is_none() {
        // Without the library path, an i386 guest finds the host's 32-bit libc in ld.so.cache.
        let prefix = format!("/usr/{gnu_triple}");
        qemu.args(["-L", &prefix, "-E", &format!("LD_LIBRARY_PATH={prefix}/lib")]);
    }
}
