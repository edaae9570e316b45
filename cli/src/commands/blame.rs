//! `samebits blame`: runs the matrix, and experiments on what fails.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use samebits_harness::Backend;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::matrix::{self, Cells};
use crate::blame::rigs::cargo::Crates;
use crate::blame::rigs::programs::Program;
use crate::blame::session::{Builder, Session};
use crate::cells::judge;
use crate::cells::package::Package;
use crate::cells::plan::Plan;
use crate::cells::programs::Programs;
use crate::error::{Error, Exit, Result};
use crate::process::family::Orphanage;
use crate::process::interrupt;
use crate::programs::Project;
use crate::project::config::{Config, MAX_TIMEOUT_SECONDS};
use crate::project::delegate::{self, Own};
use crate::report::{self, Outputs, Report, Status, SuiteReport};
use crate::suites::catalog::Catalog;

const EXAMPLES: &str = "Examples:
  samebits blame                      Every failure among the cells of samebits.toml
  samebits blame chain --tier quick
  samebits blame --target x86_64-unknown-linux-gnu --target aarch64-unknown-linux-gnu";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    cells: Cells,
    /// Stop experimenting after this long, and report what is known by then
    #[arg(long, value_name = "SECONDS", default_value_t = 1800)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_TIMEOUT_SECONDS))]
    time_limit: u64,
    #[command(flatten)]
    outputs: Outputs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let config = args.cells.selection.config()?;
    let Cells { selection, overrides, vectors, list, .. } = &args.cells;
    let report = match &config.settings {
        settings if !settings.programs.is_empty() => {
            let (programs, catalog) =
                Programs::plan(selection, overrides, &config, vectors.as_deref())?;
            if *list {
                return matrix::list(&programs.cells);
            }
            of_programs(args, &config, &programs, &catalog)?
        }
        settings if settings.package.is_some() => {
            let own = delegate::build(&config, true)?;
            let mut matrix = own.command();
            matrix.arg("matrix").args(args.cells.arguments()).args(&overrides.suites);
            if *list {
                matrix.arg("--list");
                return delegate::hand_over(matrix);
            }
            of_package(args, &own, matrix)?
        }
        _ => {
            return Err(bad_input!(
                "blame is for suites of your own, and found no samebits.toml with a package or a \
                 [[program]]; `samebits init` writes one. `verify` and `matrix` explain the built-in suites"
            ));
        }
    };
    args.outputs.write(&report).map(|_| judge::exit(&report))
}

/// `folder` holds the builds, which serve one `blame` at a time.
fn experiment(session: &Session, report: &mut Report, folder: &Path) -> Result {
    interrupt::watch()?;
    crate::files::create_folder(folder)?;
    let (_orphans, _lock) = (Orphanage::open(), interrupt::lock(&folder.join("blame.lock"))?);
    session.run(report);
    Ok(())
}

fn of_programs(
    args: &Args,
    config: &Config,
    programs: &Programs,
    catalog: &Catalog,
) -> Result<Report> {
    let project = Arc::new(Project::of(config)?);
    let folder = args.cells.vectors.clone().unwrap_or(project.vectors.clone());
    let is_blessed = |name: &String| folder.join(samebits_vectors::file_name(name)).exists();
    let mut report = match programs.cells.iter().flat_map(|cell| &cell.owed).any(is_blessed) {
        true => matrix::of_programs(&args.cells, config, programs, catalog)?,
        false => unblessed(programs),
    };
    let build: &Builder = &|cell, name| {
        let rig = Program::build(&project, cell, name)?;
        let last_tick = (!is_blessed(&name.into())).then(|| rig.last_tick()).transpose()?;
        Ok((Box::new(rig), last_tick))
    };
    let (cells, home) = (&programs.cells[..report.cells.len()], &project.folder);
    let (start, limit) = (Instant::now(), Duration::from_secs(args.time_limit));
    experiment(
        &Session { cells, build, vectors: folder.clone(), home, start, limit },
        &mut report,
        &project.builds,
    )?;
    Ok(report)
}

/// `bless` refuses a program whose runs differ. The first cell alone can show why they do.
fn unblessed(programs: &Programs) -> Report {
    let cell = &programs.cells[0];
    let suite = |name: &String| SuiteReport {
        name: name.clone(),
        status: Status::Skipped,
        ..SuiteReport::default()
    };
    let judged =
        judge::of_suites(cell, Ok(cell.owed.iter().map(suite).collect()), None, None, false);
    let mut report = judge::all(&programs.cells[..1], vec![judged], "");
    report.notes.push(
        "There are no vectors, so no cells were compared. `samebits bless` writes them.".into(),
    );
    report
}

/// Only the package's own program knows its suites, so that runs the matrix.
fn of_package(args: &Args, own: &Own, mut matrix: Command) -> Result<Report> {
    #[derive(Deserialize)]
    struct Listed {
        vectors: PathBuf,
    }
    #[derive(Deserialize)]
    struct Matrix {
        tier: String,
        backend: String,
        rustc: Option<String>,
        cells: Vec<report::Cell>,
        notes: Vec<String>,
    }
    let Cells { selection, overrides, vectors, jobs, .. } = &args.cells;
    let Listed { vectors: usual } = ask(own.command().arg("list"))?;
    let Matrix { tier, backend, rustc, cells, notes } =
        ask(matrix.args(jobs.map(|it| format!("--jobs={it}"))))?;
    let mut report = Report { rustc, notes, ..Report::new(&tier, &backend, cells) };

    let package = Package::own(&own.folder, &own.package, Some(&own.binary))?;
    let Plan { mut cells, machine, .. } = Plan::new(selection, overrides, None)?;
    if cells.len() != report.cells.len() {
        return Err(could_not_run!(
            "{} plans other cells than this samebits; give both one version",
            own.package
        ));
    }
    // The program has added the package's own flags, and chosen its suites' backend.
    for (cell, result) in cells.iter_mut().zip(&report.cells) {
        cell.flags.clone_from(&result.rustflags);
        cell.backend = result
            .more
            .get("backend")
            .and_then(|it| Backend::from_name(it.as_str()?))
            .unwrap_or(cell.backend);
    }
    let build: &Builder =
        &|cell, name| Ok((Box::new(Crates::build(&package, &machine, cell, name)?), None));
    let (cells, vectors, home) = (&cells[..], vectors.clone().unwrap_or(usual), &package.root);
    let (start, limit) = (Instant::now(), Duration::from_secs(args.time_limit));
    experiment(
        &Session { cells, build, vectors, home, start, limit },
        &mut report,
        &package.folder("blame")?,
    )?;
    Ok(report)
}

/// The program's JSON. Its progress and its errors go to the user.
fn ask<T: DeserializeOwned>(command: &mut Command) -> Result<T> {
    let output = command
        .args(["--format", "json"])
        .stderr(Stdio::inherit())
        .output()
        .map_err(Error::could_not_run)?;
    let text = String::from_utf8_lossy(&output.stdout);
    // A simulation may print too.
    serde_json::from_str(&text[text.rfind("{\n  \"").unwrap_or(0)..]).map_err(|cause| match output
        .status
        .code()
    {
        Some(code) if code == Exit::BadInput as i32 => {
            bad_input!("the package's program refused that, as it says above")
        }
        _ => could_not_run!("the package's program gave no report ({}): {cause}", output.status),
    })
}
