//! Which targets this machine could build and run, for `doctor`.

use serde::Serialize;

use super::plan::{Overrides, Plan, Selection};
use crate::error::{Exit, Result};
use crate::targets::table::Platform;

#[derive(Default, Serialize)]
pub struct Inventory {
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
    /// Whether a cell uses it.
    pub needed: bool,
    pub runner: Option<String>,
    /// Each tool that is missing, with the command that installs it.
    pub missing: Vec<String>,
}

impl Inventory {
    /// Looks at the targets of the selected cells, and then at the other known ones.
    pub fn take(selection: &Selection) -> Result<Self> {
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
                targets.push(TargetTools { target, toolchain, needed, runner, missing });
            }
        }
        let cross = machine.cross();
        Ok(Self {
            rustc: Some(machine.toolchain.version.clone()),
            engine: cross.as_ref().ok().map(|cross| cross.engine.display().to_string()),
            notes: cross.err().into_iter().map(|error| error.message).collect(),
            targets,
        })
    }
}
