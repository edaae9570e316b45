//! A cell's build, taken apart so that each piece can be compiled in another way.

pub mod cargo;
pub mod launcher;
pub mod programs;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use samebits_harness::__private::Marks;
use samebits_harness::diff::Options;

use crate::error::Result;
use crate::programs::folder_name;
use crate::{files, process};

/// The object files of one unit.
pub type Code = Vec<PathBuf>;

/// A source file, or a crate.
pub struct Unit {
    pub name: String,
    pub code: Code,
}

/// Another way to compile.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Change {
    pub add: Vec<String>,
    pub remove: Vec<String>,
    pub uses_clang: bool,
}

impl Change {
    pub fn adding(flags: &str) -> Self {
        Self { add: flags.split(' ').map(String::from).collect(), ..Self::default() }
    }

    pub fn and(mut self, other: &Self) -> Self {
        self.add.extend_from_slice(&other.add);
        self.remove.extend_from_slice(&other.remove);
        Self { uses_clang: self.uses_clang || other.uses_clang, ..self }
    }
}

/// How a link departs from the cell's own.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link {
    /// By the unit's place.
    pub code: BTreeMap<usize, Code>,
    /// For each module, the shim's object and the names that it wraps.
    pub shims: BTreeMap<PathBuf, (PathBuf, Vec<String>)>,
    pub flags: Vec<String>,
}

/// The conditions of one run.
pub struct Setting<'a> {
    pub ticks: RangeInclusive<u64>,
    pub variables: &'a [(&'static str, String)],
    pub limit: Duration,
}

/// It is made by building the cell with debug information.
pub trait Rig {
    fn units(&self) -> &[Unit];

    /// The program and its own shared libraries, as last linked.
    fn modules(&self) -> Vec<PathBuf>;

    /// Every flag that some unit is compiled with.
    fn flags(&self) -> Vec<String>;

    /// For files of the experiments' own, where no wildcard of the build finds them.
    fn folder(&self) -> &Path;

    /// A folder that the program can open, even on wasm.
    fn out(&self) -> &Path {
        self.folder()
    }

    /// A C compiler for the target, with the flags that choose that.
    fn c_compiler(&self) -> Result<Vec<String>>;

    /// Where the user has a file that the build calls `path`.
    fn source(&self, path: &Path) -> PathBuf;

    fn compile(&self, units: &[usize], change: &Change) -> Result<Vec<Code>>;

    /// The unit in assembly language.
    fn listing(&self, unit: usize, change: &Change) -> Result<String>;

    /// The command that assembles a listing of the unit.
    fn assembler(&self, _unit: usize, _change: &Change) -> Result<Vec<String>> {
        self.c_compiler()
    }

    fn link(&mut self, link: &Link) -> Result;

    /// The chained hashes at the [samples](crate::suites::window::samples) of the ticks.
    fn hashes(&self, setting: &Setting) -> Result<Vec<u64>>;

    /// A trace of the ticks, and how to compare it with another.
    fn trace(&self, setting: &Setting) -> Result<(Vec<u8>, Options)>;

    /// What it marks on its way to the last of the ticks.
    fn marks(&self, setting: &Setting) -> Result<Marks>;
}

/// Compiles a text of our own, once. The file's `extension` tells the compiler its language.
pub fn object(folder: &Path, compiler: &[String], text: &str, extension: &str) -> Result<PathBuf> {
    let source = folder.join(folder_name("own", &(compiler, text))).with_extension(extension);
    let object = source.with_extension("o");
    if !object.exists() {
        files::write(&source, text)?;
        let mut command = command(compiler);
        command.args(["-w", "-c"]).arg(&source).arg("-o").arg(&object);
        process::output_of(&mut command, "it does not compile for this cell")?;
    }
    Ok(object)
}

pub fn command(words: &[String]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}
