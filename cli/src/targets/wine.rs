//! A Wine prefix, held for one run.

use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::table::Tool;
use crate::error::Result;
use crate::files;
use crate::process::{self, interrupt};

const STAND_IN: &str = include_str!("support/bcryptprimitives.c");

/// Dropping it stops the prefix's server and all its programs. That is why the prefix is never
/// the user's, and serves one cell at a time.
pub struct Wine {
    prefix: PathBuf,
    _lock: File,
}

impl Wine {
    pub fn prepare(wine: &mut Command, mingw: &Tool, scratch: &Path) -> Result<Self> {
        // A Wine that has this DLL finds its own first: WINEPATH is searched last.
        let libraries = scratch.join("dlls");
        let source = libraries.join("bcryptprimitives.c");
        files::write(&source, STAND_IN)?;
        let mut gcc = Command::new(&mingw.program);
        gcc.arg("-shared").arg(&source).arg("-o").arg(source.with_extension("dll"));
        process::output_of(gcc.arg("-ladvapi32"), "cannot build bcryptprimitives.dll for Wine")?;

        let prefix = cached_prefix().unwrap_or_else(|| scratch.join("wine"));
        files::create_folder(&prefix)?;
        let mut path = libraries.into_os_string();
        if let Some(others) = env::var_os("WINEPATH") {
            path.extend([";".as_ref(), &*others]);
        }
        // The overrides stop a new prefix from offering to download Mono and Gecko, and from
        // adding to the desktop's menus; and the debugger from burying a crashed program's output.
        wine.env("WINEPATH", path)
            .env("WINEPREFIX", &prefix)
            .env("WINEDEBUG", "-all")
            .env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=");
        Ok(Self { _lock: interrupt::lock(&prefix.with_extension("lock"))?, prefix })
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        // The server is a daemon, outside the run's process group: kill it, and wait for it.
        for option in ["-k", "-w"] {
            process::clean_up(
                Command::new("wineserver").arg(option).env("WINEPREFIX", &self.prefix),
            );
        }
    }
}

/// Outlasts `cargo clean`, since a prefix is slow to make.
fn cached_prefix() -> Option<PathBuf> {
    Some(files::cache()?.join("wine"))
}
