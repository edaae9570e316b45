//! A cell's build folder, and what every kind of build shares.

mod cmake;
pub mod command;
mod mirror;
mod toolchain_file;
pub mod wrapper;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, OnceLock};

use super::project::{Project, Setup, folder_name};
use crate::error::{Error, Result};
use crate::process::{self, BUILD_LIMIT, interrupt};
use crate::project::program::{OUT, Program};
use crate::targets::compilers::{Compilers, Family};
use crate::targets::needs::{self, tool};
use crate::targets::runner::{self, Runner};
use crate::targets::table::{HOST, Platform, Tool};
use crate::targets::toolchain::target_variable;
use crate::{files, words};

const MOST_LINES_QUOTED: usize = 20;

/// Where and how one cell builds.
pub struct Site {
    pub project: Arc<Project>,
    pub setup: Setup,
    pub compilers: Compilers,
    pub runner: Runner,
    /// It has a folder for CMake, and one for each other program.
    pub folder: PathBuf,
    /// One configuration serves all of the cell's CMake targets.
    configured: OnceLock<Result<cmake::Model>>,
}

/// What a build left.
#[derive(Clone)]
pub struct Built {
    pub out: PathBuf,
    /// Where the program runs.
    pub home: PathBuf,
    /// The file of a CMake target.
    pub executable: Option<PathBuf>,
    /// The project's own shared libraries.
    pub libraries: Vec<PathBuf>,
}

impl Site {
    pub fn new(project: Arc<Project>, setup: Setup) -> Result<Self> {
        let Setup { target, compiler, cflags, cmake_options, .. } = &setup;
        let compilers = Compilers::choose(target, compiler.as_deref(), cflags, &project.folder)?;
        let runner =
            Runner::choose(target, HOST, &Runner::custom_command(target, &project.runners))?;
        // No build system notices all of these changing, so each choice has its own folder.
        let found = compilers.programs.each_ref().map(|words| {
            let file = which::which(&words[0]).ok()?.canonicalize().ok()?;
            Some((file.metadata().and_then(|it| it.modified()).ok(), file))
        });
        let theirs = compilers.toolchain_file.as_ref().map(std::fs::read).and_then(Result::ok);
        let options = [&project.cmake_options[..], cmake_options].concat();
        let presets = ["CMakePresets.json", "CMakeUserPresets.json"].map(|name| {
            let is_used = options.iter().any(|option| option.starts_with("--preset"));
            std::fs::read(project.folder.join(name)).ok().filter(|_| is_used)
        });
        let variables =
            ["CPPFLAGS", "CMAKE_GENERATOR", "CMAKE_TOOLCHAIN_FILE"].map(std::env::var_os);
        let key = (&compilers, found, theirs, options, presets, variables, &setup.launcher);
        let hint =
            format!("{}-{}", target.replace("-unknown", ""), compiler.as_deref().unwrap_or("cc"));
        let folder = project.builds.join(folder_name(&hint, &key));
        Ok(Self { project, setup, compilers, runner, folder, configured: OnceLock::new() })
    }

    /// What these programs lack. Asked `thoroughly`, it also tries the compilers, and counts C++.
    pub fn missing(&self, programs: &[&Program], thoroughly: bool) -> Vec<Tool> {
        let mut tools = self.runner.tools();
        if programs.iter().any(|program| program.cmake.is_some()) {
            let needs_make = cfg!(unix) && std::env::var_os("CMAKE_GENERATOR").is_none();
            tools.push(tool("cmake", "cmake"));
            tools.extend(needs_make.then(|| tool("make", "make")).filter(|_| thoroughly));
        }
        let commands = programs.iter().filter(|it| it.cmake.is_none());
        let starters = commands.map(|it| it.build.first().unwrap_or(&it.run[0]));
        for starter in starters.filter(|it| thoroughly && !it.contains(['/', '\\', '{'])) {
            let is_package = ["make", "meson", "cmake", "python3"].contains(&&**starter);
            tools.push(tool(starter, if is_package { starter } else { "" }));
        }
        tools.retain(|tool| !tool.is_installed());
        let compiles = programs.iter().any(|it| it.cmake.is_some() || !it.build.is_empty());
        if compiles && thoroughly {
            tools.extend(needs::all(&self.compilers));
        } else if compiles && !self.compilers.is_ambient {
            tools.extend(needs::missing_compiler(&self.compilers, 0));
        }
        tools
    }

    /// One cell builds at a time, on all cores, while the others run.
    pub fn build(&self, program: &Program) -> Result<Built> {
        let missing = |thoroughly| advice(&self.missing(&[program], thoroughly));
        if !missing(false).is_empty() {
            return Err(Error::could_not_run(missing(true).join("\n")));
        }
        files::create_folder(&self.folder)?;
        let _lock = interrupt::lock(&self.project.builds.join("build.lock"))?;
        let out = self
            .folder
            .join(folder_name(program.name.get_ref(), &(program.name.get_ref(), &program.build)));
        let built = match &program.cmake {
            Some(target) => {
                let model = self.configured.get_or_init(|| cmake::configure(self));
                model.as_ref().map_err(Clone::clone).and_then(|it| cmake::build(self, it, target))
            }
            None => files::create_folder(&out).and_then(|()| command::build(self, program, out)),
        };
        built.map_err(|mut error| {
            if interrupt::check().is_ok() {
                error.message.extend(missing(true).iter().map(|line| format!("\n{line}")));
            }
            error
        })
    }

    /// Whether the cell names no compiler and no flags, so that the environment's stand.
    fn is_plain(&self) -> bool {
        self.compilers.is_ambient && self.setup.cflags.is_empty()
    }

    /// A word of a command, with `{out}`, `{source}` and `{target}` filled in.
    pub fn expand(&self, word: &str, out: &Path) -> String {
        let word = word.replace("{target}", &self.setup.target);
        let word = word.replace("{source}", &self.project.folder.to_string_lossy());
        word.replace(OUT, &out.to_string_lossy())
    }

    /// Runs a step of a build. The environment's compilers and flags are for this machine alone.
    fn step(&self, command: &mut Command, out: &Path, failure: &str) -> Result {
        let Self { compilers, setup: Setup { target, cflags, .. }, .. } = self;
        let is_ours = |name: &str| command.get_envs().any(|(set, _)| set == name);
        let mut theirs = vec!["CC", "CXX", "CPPFLAGS", "CFLAGS", "CXXFLAGS", "LDFLAGS"];
        theirs.retain(|name| !is_ours(name) && !compilers.is_ambient);
        theirs.iter().fold(&mut *command, Command::env_remove).env(runner::OUT, out);
        if compilers.family == Family::Msvc {
            // cl and clang-cl add these after all their arguments.
            command.env("_CL_", words::join(&words::split(cflags)?));
        }
        // For a project that builds the C library of samebits.
        let linker = Platform::of(target).filter(|_| compilers.is_cross()).and_then(|it| it.linker);
        let variable = target_variable(target, "LINKER");
        if let Some(linker) = linker.filter(|_| std::env::var_os(&variable).is_none()) {
            command.env(variable, linker.program);
        }
        let finished = process::run(command, BUILD_LIMIT)?;
        if finished.status.success() {
            return Ok(());
        }
        // Ninja and MSBuild print a compiler's errors on standard output, and make does not.
        let (log, text) = (out.with_extension("log"), finished.stdout + &finished.stderr);
        let lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        let is_error = |line: &&str| {
            ["error:", "error C", "Error at", "Error:", "undefined "]
                .iter()
                .any(|it| line.contains(it))
        };
        // A linker says what is wrong before the compiler calls that an error.
        let first = lines.iter().position(is_error).map(|place| place.saturating_sub(2));
        let start = first.unwrap_or(lines.len().saturating_sub(MOST_LINES_QUOTED));
        let quoted =
            lines[start..].iter().take(MOST_LINES_QUOTED).map(|it| format!("\n  {it:.300}"));
        let whole =
            files::write(&log, &text).map(|()| format!("\nall of it is in {}", log.display()));
        let quoted: String = quoted.chain(whole).collect();
        Err(could_not_run!("{failure} ({}){quoted}", finished.status))
    }
}

fn advice(tools: &[Tool]) -> Vec<String> {
    crate::output::distinct(tools.iter().map(Tool::advice))
}
