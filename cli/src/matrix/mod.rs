//! `samebits matrix`: builds `verify` for many targets and flag sets, runs it, and compares.

mod build;
mod cell;
mod driver;
mod package;
mod platform;
mod process;
mod report;
mod runner;
mod text;
mod toolchain;

use std::env;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use samebits_harness::{Backend, Tier};

use self::cell::Cell;
use self::driver::{Job, LocalDriver};
use self::package::Package;
use self::report::{CellReport, Report};
use self::toolchain::Toolchain;
use crate::exit::{Error, Exit};
use crate::names;
use crate::output::{self, Format};

/// A week: longer than any tier on any emulator.
const MAX_TIMEOUT_SECONDS: u64 = 7 * 24 * 3600;

#[derive(clap::Args)]
pub struct Args {
    /// Suites to run; `orbit` means `orbit-f32` and `orbit-f64` [default: all]
    #[arg(value_name = "SUITE")]
    suites: Vec<String>,

    /// A target to build and run; repeatable
    #[arg(long = "target", value_name = "TRIPLE", default_values = platform::DEFAULT_TARGETS)]
    targets: Vec<String>,

    /// A set of rustc flags to build every target with; repeatable [default: $RUSTFLAGS]
    #[arg(long = "rustflags", value_name = "FLAGS", allow_hyphen_values = true)]
    flag_sets: Vec<String>,

    /// How much of each suite to run
    #[arg(long, default_value = "standard", value_parser = names::tier(), ignore_case = true)]
    tier: Tier,

    /// Whose arithmetic and functions to use
    #[arg(long, default_value = "hardware", value_parser = names::backend(), ignore_case = true)]
    backend: Backend,

    /// Read the vectors from this folder [default: those that each cell embeds]
    #[arg(long, value_name = "DIR")]
    vectors: Option<PathBuf>,

    /// End a cell that runs for longer than this
    #[arg(long, value_name = "SECONDS", default_value_t = 3600)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_TIMEOUT_SECONDS))]
    timeout: u64,

    /// The Cargo.toml of the workspace to build [default: found from the current directory]
    #[arg(long, value_name = "FILE")]
    manifest_path: Option<PathBuf>,

    /// The form of the report
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

pub fn run(args: &Args) -> Result<Exit, Error> {
    let job = job(args)?;
    let toolchain = Toolchain::detect().map_err(Error::could_not_run)?;
    let cells = cells(args, &toolchain)?;
    let package = Package::locate(args.manifest_path.as_deref()).map_err(Error::bad_input)?;

    let progress = progress_bar(cells.len());
    let cells = progress.wrap_iter(cells.into_iter()).map(|cell| {
        let on_step = |step: &str| progress.set_message(format!("{step} {cell}"));
        let (runner, run) = match LocalDriver::new(&cell, &toolchain) {
            Ok(driver) => (Some(driver.runner_name()), driver.execute(&package, &job, on_step)),
            Err(missing) => (None, Err(missing)),
        };
        CellReport::new(cell, runner, run)
    });
    let cells = cells.collect();
    progress.finish_and_clear();

    let report = Report::new(args.tier, args.backend, toolchain.version, cells);
    match args.format {
        Format::Text => output::print(&text::render(&report))?,
        Format::Json => output::print_json(&report)?,
    }
    Ok(report.status.exit())
}

/// The `verify` command of every cell. Bad input is refused here, before anything is built.
fn job(args: &Args) -> Result<Job, Error> {
    names::select(samebits_harness::suites(), &args.suites)?;
    let (tier, backend) = (args.tier.name(), args.backend.name());
    let mut arguments = vec!["verify", "--format", "json", "--tier", tier, "--backend", backend];
    if let Some(folder) = &args.vectors {
        if !folder.is_dir() {
            return Err(Error::bad_input(format!("{} is not a folder", folder.display())));
        }
        arguments.extend(["--vectors", "."]);
    }
    Ok(Job {
        arguments: arguments.into_iter().map(String::from).chain(args.suites.clone()).collect(),
        directory: args.vectors.clone(),
        backend: args.backend,
        limit: Duration::from_secs(args.timeout),
    })
}

fn cells(args: &Args, toolchain: &Toolchain) -> Result<Vec<Cell>, Error> {
    if let Some(unknown) = args.targets.iter().find(|target| !toolchain.targets.contains(target)) {
        let known = toolchain.targets.iter().map(String::as_str);
        return Err(names::unknown("target", unknown, known, "rustc --print target-list"));
    }
    let from_environment = [env::var("RUSTFLAGS").unwrap_or_default()];
    let flag_sets = if args.flag_sets.is_empty() { &from_environment[..] } else { &args.flag_sets };
    Ok(cell::product(&args.targets, flag_sets))
}

/// Draws on standard error, and only if that is a terminal.
fn progress_bar(cells: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {pos}/{len} cells, {elapsed}  {wide_msg}");
    let bar = ProgressBar::new(cells as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}
