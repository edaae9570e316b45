//! One program in one cell: its build, made once, and the command that starts it.

use std::env;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use super::build::command::{file_to_run, locate};
use super::build::{Built, Site};
use super::running::Record;
use crate::error::{Error, Result};
use crate::output::distinct;
use crate::project::program::{EXE, OUT, Program, TICKS};
use crate::targets::runner::{self, Runner};

const TICKS_VARIABLE: &str = "SAMEBITS_TICKS";
const MARK_VARIABLE: &str = "SAMEBITS_MARK_TICK";

/// Whether it starts a file of the cell's own, and not a script or a tool of this machine's.
pub fn is_portable(program: &Program) -> bool {
    let Some(first) = program.run.first() else { return true };
    [OUT, EXE, "{target}"].iter().any(|mark| first.contains(mark))
        || program.builds_in_a_copy()
            && first.contains(std::path::is_separator)
            && Path::new(first).is_relative()
}

pub struct Launch {
    pub program: Program,
    site: Arc<Site>,
    built: OnceLock<Result<Built>>,
    record: Mutex<Record>,
    /// For each run, beside the usual ones.
    variables: Vec<(&'static str, String)>,
    pub limit: Duration,
}

impl Launch {
    pub fn new(program: Program, site: Arc<Site>) -> Self {
        let (built, record, variables) = Default::default();
        Self { limit: site.setup.limit, program, site, built, record, variables }
    }

    /// The same build, to be run in another way.
    pub fn with(&self, variables: &[(&'static str, String)], limit: Duration) -> Self {
        let fresh = Self::new(self.program.clone(), Arc::clone(&self.site));
        Self { built: self.built.clone(), variables: variables.into(), limit, ..fresh }
    }

    pub fn name(&self) -> &str {
        self.program.name.get_ref()
    }

    /// What its runs have shown.
    pub fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn built(&self) -> Result<&Built> {
        self.built.get_or_init(|| self.site.build(&self.program)).as_ref().map_err(Clone::clone)
    }

    /// The error of its build, if that was tried and failed.
    pub fn build_error(&self) -> Option<&Error> {
        self.built.get()?.as_ref().err()
    }

    /// The file that it starts, and its arguments.
    pub fn words(&self, ticks: Option<u64>) -> Result<(PathBuf, Vec<String>)> {
        let Built { out, home, executable, .. } = self.built()?;
        let expand = |word: &String| {
            let word = self.site.expand(word, out).replace(TICKS, &ticks.unwrap_or(0).to_string());
            word.replace(EXE, &executable.as_deref().unwrap_or(out).to_string_lossy())
        };
        let alone = [EXE.to_owned()];
        let run = if self.program.run.is_empty() { &alone } else { &self.program.run[..] };
        let mut file = locate(&expand(&run[0]), home);
        if is_portable(&self.program) {
            let found = file_to_run(&self.site, &file);
            file =
                found.ok_or_else(|| could_not_run!("{}: no such file to run", file.display()))?;
            // Wine would start this machine's own kind of program too.
            let mut start = [0; 2];
            if self.site.runner.name() == "wine"
                && File::open(&file).and_then(|mut it| it.read_exact(&mut start)).is_ok()
                && start != *b"MZ"
            {
                return Err(could_not_run!("{} is no Windows program", file.display()));
            }
        }
        Ok((file, run[1..].iter().map(expand).collect()))
    }

    /// The command, and what has to last as long as it runs. It prints the marks of tick `marked`.
    pub fn command(
        &self,
        ticks: Option<u64>,
        marked: Option<u64>,
    ) -> Result<(Command, Box<dyn Send>)> {
        let ((file, arguments), built) = (self.words(ticks)?, self.built()?);
        let scratch = tempfile::tempdir().map_err(Error::could_not_run)?;
        let runner =
            if is_portable(&self.program) { &self.site.runner } else { &Runner::System("") };
        let mut variables = vec![
            ("SAMEBITS_SUITE", self.name().into()),
            (runner::OUT, built.out.display().to_string()),
        ];
        variables.extend(ticks.map(|ticks| (TICKS_VARIABLE, ticks.to_string())));
        variables.extend_from_slice(&self.variables);
        variables.extend(marked.map(|tick| (MARK_VARIABLE, tick.to_string())));
        let is_windows = self.site.setup.target.contains("-windows-");
        if !matches!(runner, Runner::System(_)) && !is_windows {
            variables.push(("SAMEBITS_CANNOT_SPAWN", "1".into()));
        }
        let (mut command, wine) = runner.command(&file, scratch.path(), &variables)?;
        if ticks.is_none() {
            command.env_remove(TICKS_VARIABLE);
        }
        if is_windows && !built.libraries.is_empty() {
            let name = if wine.is_some() { "WINEPATH" } else { "PATH" };
            let set = command.get_envs().find(|it| it.0 == name).and_then(|it| it.1);
            let mut path = set.map(Into::into).or(env::var_os(name)).unwrap_or_default();
            let folders = distinct(built.libraries.iter().flat_map(|file| file.parent()));
            folders.iter().for_each(|folder| path.extend([";".as_ref(), folder.as_os_str()]));
            command.env(name, path);
        }
        command.args(arguments).current_dir(&built.home);
        Ok((command, Box::new((wine, scratch))))
    }
}
