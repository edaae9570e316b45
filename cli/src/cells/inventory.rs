//! Which targets this machine could build and run, for `doctor`.

use serde::Serialize;

use super::plan::{Overrides, Plan, Selection};
use super::programs::Programs;
use crate::error::{Exit, Result};
use crate::output::distinct;
use crate::project::config::Config;
use crate::targets::table::{Platform, Tool};

#[derive(Default, Serialize)]
pub struct Inventory {
    /// Whether the cells are of programs, and so need no Rust.
    #[serde(skip)]
    pub is_of_programs: bool,
    pub rustc: Option<String>,
    /// The container engine, if cross can be used.
    pub engine: Option<String>,
    /// Why there is no `rustc`, or no `engine`.
    pub notes: Vec<String>,
    pub targets: Vec<TargetTools>,
}

#[derive(Serialize)]
pub struct TargetTools {
    pub target: String,
    pub toolchain: Option<String>,
    /// For programs: the compiler, and the flags.
    pub compiler: Option<String>,
    /// Whether a cell uses it.
    pub needed: bool,
    pub runner: Option<String>,
    /// Each tool that is missing, with the command that installs it.
    pub missing: Vec<String>,
}

impl Inventory {
    /// Looks at the targets of the selected cells, and then at the other known ones.
    pub fn take(selection: &Selection) -> Result<Self> {
        let config = selection.config()?;
        if !config.settings.programs.is_empty() {
            return Self::of_programs(selection, &config);
        }
        let Plan { cells, machine, .. } = match Plan::new(selection, &Overrides::default(), None) {
            Err(error) if error.exit == Exit::CouldNotRun => {
                return Ok(Self { notes: vec![error.message], ..Self::default() });
            }
            other => other?,
        };
        let needed = cells.into_iter().map(|cell| (cell.target, cell.toolchain, true));
        let others = Platform::all().map(|it| (it.target.to_owned(), None, false));
        let mut targets = Vec::<TargetTools>::new();
        for (target, toolchain, needed) in needed.chain(others) {
            if targets.iter().all(|seen| seen.target != target || seen.toolchain != toolchain) {
                let (runner, missing) = match machine.driver(&target, toolchain.as_deref()) {
                    Ok(driver) => (Some(driver.runner_name()), Vec::new()),
                    Err(missing) => (None, missing.message.lines().map(String::from).collect()),
                };
                targets.push(TargetTools {
                    target,
                    toolchain,
                    compiler: None,
                    needed,
                    runner,
                    missing,
                });
            }
        }
        let cross = machine.cross();
        Ok(Self {
            rustc: Some(machine.toolchain.version.clone()),
            engine: cross.as_ref().ok().map(|cross| cross.engine.display().to_string()),
            notes: cross.err().into_iter().map(|error| error.message).collect(),
            targets,
            is_of_programs: false,
        })
    }

    fn of_programs(selection: &Selection, config: &Config) -> Result<Self> {
        let (programs, _) = Programs::plan(selection, &Overrides::default(), config, None)?;
        let targets = programs.cells.iter().zip(&programs.benches).map(|(cell, bench)| {
            let missing = match bench {
                Ok(bench) => distinct(bench.missing(&cell.owed).iter().map(Tool::advice)),
                Err(error) => vec![error.message.clone()],
            };
            TargetTools {
                target: cell.target.clone(),
                toolchain: None,
                compiler: cell
                    .tools()
                    .map(|tools| format!("{tools} {}", cell.flags).trim_end().into()),
                needed: true,
                runner: bench
                    .as_ref()
                    .ok()
                    .filter(|_| missing.is_empty())
                    .map(|it| it.runner_name()),
                missing,
            }
        });
        let (targets, notes) = (targets.collect(), programs.notes().into_iter().collect());
        Ok(Self { is_of_programs: true, targets, notes, ..Self::default() })
    }
}
