//! Starts a built program: directly, under an emulator, or through the user's own command.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::platform::{self, Platform, Tool};
use super::process::output_of;
use super::toolchain::target_variable;

const WASI_LAUNCHER: &str = include_str!("support/wasi-launcher.cjs");
const WINE_STAND_IN: &str = include_str!("support/bcryptprimitives.c");

pub enum Runner {
    Native,
    Emulated(Platform),
    /// From `CARGO_TARGET_<TRIPLE>_RUNNER`.
    Custom {
        program: PathBuf,
        arguments: Vec<String>,
    },
}

impl Runner {
    pub fn choose(target: &str, host: &str) -> Result<Self, String> {
        let variable = target_variable(target, "RUNNER");
        let custom = env::var(&variable).unwrap_or_default();
        let mut words = custom.split_whitespace();
        if let Some(name) = words.next() {
            // Resolved now, since the cell may run in another directory.
            let program = which::which(name)
                .map_err(|_| format!("{variable} names {name}, which was not found"))?;
            Ok(Self::Custom { program, arguments: words.map(String::from).collect() })
        } else if target == host {
            Ok(Self::Native)
        } else {
            Platform::of(target)
                .map(Self::Emulated)
                .ok_or_else(|| format!("no runner is known for this target; set {variable}"))
        }
    }

    /// For the report, so that nobody takes an emulator for the real machine.
    pub fn name(&self) -> String {
        match self {
            Self::Native => "native".into(),
            Self::Emulated(platform) => platform.emulator().program,
            Self::Custom { program, .. } => {
                program.file_name().unwrap_or_default().display().to_string()
            }
        }
    }

    /// What has to be on `PATH`.
    pub fn tools(&self) -> Vec<Tool> {
        match self {
            Self::Native | Self::Custom { .. } => vec![],
            Self::Emulated(Platform::Windows) => {
                vec![platform::mingw(), Platform::Windows.emulator()]
            }
            Self::Emulated(platform) => vec![platform.emulator()],
        }
    }

    /// The command that starts `binary`. Files that it needs are written to `scratch`.
    pub fn command(&self, binary: &Path, scratch: &Path) -> Result<Command, String> {
        let mut command = match self {
            Self::Native => return Ok(Command::new(binary)),
            Self::Custom { program, .. } => Command::new(program),
            Self::Emulated(platform) => Command::new(platform.emulator().program),
        };
        match self {
            Self::Native => {}
            Self::Custom { arguments, .. } => _ = command.args(arguments),
            Self::Emulated(Platform::Linux { gnu, .. }) => prepare_qemu(&mut command, gnu),
            Self::Emulated(Platform::Wasi) => prepare_node(&mut command, scratch)?,
            Self::Emulated(Platform::Windows) => prepare_wine(&mut command, scratch)?,
        }
        command.arg(binary);
        Ok(command)
    }
}

fn prepare_qemu(qemu: &mut Command, gnu_triple: &str) {
    if env::var_os("QEMU_LD_PREFIX").is_none() {
        // Without the library path, an i386 guest finds the host's 32-bit libc in ld.so.cache.
        let prefix = format!("/usr/{gnu_triple}");
        qemu.args(["-L", &prefix, "-E", &format!("LD_LIBRARY_PATH={prefix}/lib")]);
    }
}

fn prepare_node(node: &mut Command, scratch: &Path) -> Result<(), String> {
    node.arg("--no-warnings").arg(write(scratch, "wasi-launcher.cjs", WASI_LAUNCHER)?);
    Ok(())
}

fn prepare_wine(wine: &mut Command, scratch: &Path) -> Result<(), String> {
    // A Wine that has this DLL finds its own first: WINEPATH is searched last.
    let libraries = scratch.join("dlls");
    let source = write(&libraries, "bcryptprimitives.c", WINE_STAND_IN)?;
    let mut gcc = Command::new(platform::mingw().program);
    gcc.arg("-shared").arg(&source).arg("-o").arg(source.with_extension("dll")).arg("-ladvapi32");
    output_of(&mut gcc, "cannot build bcryptprimitives.dll for Wine")?;

    // The overrides stop a new prefix from offering to download Mono and Gecko, and from
    // adding to the desktop's menus.
    wine.env("WINEPATH", libraries)
        .env("WINEDEBUG", "-all")
        .env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
    if let (None, Some(prefix)) = (env::var_os("WINEPREFIX"), private_wine_prefix()) {
        create_folder(&prefix)?;
        wine.env("WINEPREFIX", prefix);
    }
    Ok(())
}

/// Keeps out of the user's `~/.wine`, and outlasts `cargo clean`: a prefix is slow to make.
fn private_wine_prefix() -> Option<PathBuf> {
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    Some(cache.or_else(|| Some(env::home_dir()?.join(".cache")))?.join("samebits/wine"))
}

fn create_folder(path: &Path) -> Result<(), String> {
    fs::create_dir_all(path).map_err(|error| format!("cannot create {}: {error}", path.display()))
}

fn write(folder: &Path, name: &str, text: &str) -> Result<PathBuf, String> {
    create_folder(folder)?;
    let path = folder.join(name);
    fs::write(&path, text).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    Ok(path)
}
