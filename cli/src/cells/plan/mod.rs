//! Joins the command line and `samebits.toml` into a list of cells. The command line wins.

use std::env;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use samebits_harness::{Backend, Tier};
use toml::Spanned;

use super::cell::{Cell, SPACE};
use crate::error::{Error, Result};
use crate::project::config::{
    self, Config, DEFAULT_TIMEOUT_SECONDS, Group, MAX_TIMEOUT_SECONDS, Words,
};
use crate::project::rustflags;
use crate::suites::catalog::Catalog;
use crate::suites::names;
use crate::targets::machine::{Choice, Machine};
use crate::targets::table::default_targets;
use crate::targets::toolchain::Toolchain;
use crate::words;

const MAX_CELLS: usize = 1000;

/// Which cells there are, and what builds them. `doctor` takes these arguments too.
#[derive(Clone, Default, clap::Args)]
pub struct Selection {
    /// A target to build and run; repeatable [default: the cells of samebits.toml, or four targets]
    #[arg(long = "target", value_name = "TRIPLE")]
    pub(super) targets: Vec<String>,

    /// A set of rustc flags to build every target with; repeatable [default: Cargo's]
    #[arg(long = "rustflags", value_name = "FLAGS", allow_hyphen_values = true)]
    flag_sets: Vec<String>,

    /// A Rust version on PATH, or a rustup toolchain, to build every target with; repeatable
    #[arg(long = "toolchain", value_name = "NAME")]
    toolchains: Vec<String>,

    /// For programs: gcc, clang, msvc, another compiler or a CMake toolchain file; repeatable
    #[arg(long = "compiler", value_name = "NAME", conflicts_with = "profile")]
    compilers: Vec<String>,
    /// For programs: a set of C and C++ flags, added to the project's own; repeatable
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true, conflicts_with = "profile")]
    cflags: Vec<String>,
    /// Take the cells from [[profile.NAME]] in samebits.toml
    #[arg(long, value_name = "NAME", conflicts_with_all = ["targets", "flag_sets", "toolchains"])]
    profile: Option<String>,

    /// The configuration [default: the nearest samebits.toml]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,

    /// How to build and run targets other than the host [default: auto]
    #[arg(long, value_enum, ignore_case = true, overrides_with = "driver")]
    pub(super) driver: Option<Choice>,

    /// The Cargo.toml of the workspace to build [default: found from the current directory]
    #[arg(long, value_name = "FILE", overrides_with = "manifest_path")]
    pub manifest_path: Option<PathBuf>,
}

impl Selection {
    pub fn config(&self) -> Result<Config> {
        Config::find(self.config.as_deref(), self.manifest_path.as_deref())
    }

    /// As they were typed.
    pub fn arguments(&self) -> Vec<String> {
        let path = |path: &Option<PathBuf>| {
            Vec::from_iter(path.as_ref().map(|it| it.display().to_string()))
        };
        let options = [
            ("target", self.targets.clone()),
            ("rustflags", self.flag_sets.clone()),
            ("toolchain", self.toolchains.clone()),
            ("compiler", self.compilers.clone()),
            ("cflags", self.cflags.clone()),
            ("profile", Vec::from_iter(self.profile.clone())),
            ("config", path(&self.config)),
            ("driver", Vec::from_iter(self.driver.map(|it| it.name().into()))),
            ("manifest-path", path(&self.manifest_path)),
        ];
        let words = options
            .iter()
            .flat_map(|(name, values)| values.iter().map(move |value| format!("--{name}={value}")));
        words.collect()
    }
}

/// What every cell runs, whatever the file says.
#[derive(Default, clap::Args)]
pub struct Overrides {
    /// Suites to run; `orbit` means `orbit-f32` and `orbit-f64` [default: all]
    #[arg(value_name = "SUITE")]
    pub suites: Vec<String>,

    /// How much of each suite to run [default: standard]
    #[arg(long, value_parser = names::tier(), ignore_case = true)]
    tier: Option<Tier>,

    /// Whose arithmetic and functions to use [default: hardware]
    #[arg(long, value_parser = names::backend(), ignore_case = true)]
    backend: Option<Backend>,

    /// End a cell that runs for longer than this [default: 3600]
    #[arg(long, value_name = "SECONDS")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_TIMEOUT_SECONDS))]
    timeout: Option<u64>,
}

impl Overrides {
    /// As they were typed, without the suites.
    pub fn arguments(&self) -> impl Iterator<Item = String> {
        let tier = self.tier.map(|it| format!("--tier={}", it.name()));
        let backend = self.backend.map(|it| format!("--backend={it}"));
        [tier, backend, self.timeout.map(|it| format!("--timeout={it}"))].into_iter().flatten()
    }
}

pub struct Plan {
    pub cells: Vec<Cell>,
    pub machine: Machine,
    pub jobs: Option<NonZeroUsize>,
}

impl Plan {
    /// Bad input is refused here, before anything is built. Without a program, any suite goes.
    pub fn new(args: &Selection, overrides: &Overrides, catalog: Option<&Catalog>) -> Result<Self> {
        let mut config = args.config()?;
        let home = catalog.and_then(|it| it.origin.home()).filter(|_| args.config.is_none());
        if let Some(home) = home.filter(|home| !config.serves(home.package)) {
            config = Config::find(None, Some(&home.folder))?;
        }
        if !config.settings.programs.is_empty() {
            // Rust suites were asked for, as by `--built-in`, and the file's cells are not theirs.
            config = Config::default();
        }
        let toolchain = Toolchain::detect()?;
        let known = toolchain.targets()?;
        let cells = cells(args, overrides, &config, &toolchain.host, &known, catalog)?;
        let choice = args.driver.or(config.settings.driver).unwrap_or_default();
        let machine = Machine::new(toolchain, choice, config.runners()?);
        Ok(Self { cells, machine, jobs: config.settings.jobs })
    }
}

/// In the order given, and without repeats. `known` is every target that can be built for.
pub fn cells(
    args: &Selection,
    overrides: &Overrides,
    config: &Config,
    host: &str,
    known: &[String],
    catalog: Option<&Catalog>,
) -> Result<Vec<Cell>> {
    let is_of_programs = !config.settings.programs.is_empty();
    let [of_rust, of_c] = [[&args.toolchains, &args.flag_sets], [&args.compilers, &args.cflags]];
    let ([compilers, flag_sets], strays, refusal) = match is_of_programs {
        true => (
            of_c,
            of_rust,
            "--toolchain and --rustflags are for Rust; programs take --compiler and --cflags",
        ),
        false => {
            (of_rust, of_c, "--compiler and --cflags are for the [[program]]s of a samebits.toml")
        }
    };
    if strays.iter().any(|given| !given.is_empty()) {
        return Err(Error::bad_input(refusal));
    }
    args.targets.iter().try_for_each(|target| check_target(target, known, config))?;
    // The exhaustive tier takes functions' names too, which each cell checks.
    if overrides.tier != Some(Tier::Exhaustive) {
        check_suites(catalog, &overrides.suites)?;
    }
    check_names(config, known, catalog)?;

    let settings = &config.settings;
    let builds = settings.programs.iter().any(|it| it.cmake.is_some() || !it.build.is_empty());
    let mut cells = Vec::new();
    for group in groups(args, config)? {
        let targets = first_given(&args.targets, group.targets.as_ref())
            .unwrap_or_else(|| default_targets(host));
        let flag_sets = first_given(flag_sets, group.rustflags.as_ref().or(group.cflags.as_ref()))
            .map_or(vec![None], |sets| sets.into_iter().map(Some).collect());
        let toolchains =
            first_given(compilers, group.toolchains.as_ref().or(group.compilers.as_ref()))
                .map_or(vec![None], |names| names.into_iter().map(Some).collect());
        let size = targets.len().saturating_mul(flag_sets.len()).saturating_mul(toolchains.len());
        if size > MAX_CELLS - cells.len() {
            return Err(bad_input!("more than the limit of {MAX_CELLS} cells"));
        }
        let suites = group.suites.as_ref().or(settings.suites.as_ref());
        let timeout = overrides.timeout.or(group.timeout).or(settings.timeout);
        let tier = overrides.tier.or(group.tier).or(settings.tier).unwrap_or(Tier::Standard);
        let suites = first_given(&overrides.suites, suites).unwrap_or_default();
        // The exhaustive tier has a suite of its own.
        let all = catalog.iter().filter(|_| tier != Tier::Exhaustive).flat_map(|it| &it.suites);
        let owed = all.filter(|suite| names::is_asked_for(suite, &suites));
        let owed: Vec<_> = owed.map(|suite| suite.name().to_owned()).collect();
        let cell = |target: &String, flags: String, toolchain: &Option<String>| Cell {
            is_of_programs,
            is_prebuilt: is_of_programs && !builds && toolchain.is_none(),
            cmake_options: first_given(&[], Some(&group.cmake_options)).unwrap_or_default(),
            target: target.clone(),
            flags,
            toolchain: toolchain.clone(),
            tier,
            backend: overrides
                .backend
                .or(group.backend)
                .or(settings.backend)
                .unwrap_or(catalog.map_or(Backend::Hardware, Catalog::default_backend)),
            suites: suites.clone(),
            owed: owed.clone(),
            limit: Duration::from_secs(timeout.unwrap_or(DEFAULT_TIMEOUT_SECONDS)),
            expects_divergence: group.expects_divergence,
        };
        for toolchain in &toolchains {
            for flags in &flag_sets {
                for target in &targets {
                    let flags = match is_of_programs {
                        true => words::join(&words::split(flags.as_deref().unwrap_or_default())?),
                        false => all_flags(catalog, target, flags.as_deref())?,
                    };
                    let cell = cell(target, flags, toolchain);
                    if !cells.contains(&cell) {
                        cells.push(cell);
                    }
                }
            }
        }
    }
    Ok(cells)
}

/// A user's package is built with the flags that it ships with, and then with the cell's `own`.
fn all_flags(catalog: Option<&Catalog>, target: &str, own: Option<&str>) -> Result<String> {
    let shipped = match catalog.and_then(|catalog| catalog.origin.home()) {
        Some(home) => rustflags::of(&home.folder, target, own.is_none())?,
        None if own.is_some() => Vec::new(),
        None => env::var("RUSTFLAGS")
            .iter()
            .flat_map(|it| it.split_whitespace())
            .map(Into::into)
            .collect(),
    };
    let shipped = shipped.iter().map(|flag| flag.replace(char::is_whitespace, SPACE));
    let own = own.unwrap_or_default().split_whitespace().map(String::from);
    Ok(shipped.chain(own).collect::<Vec<_>>().join(" "))
}

fn groups(args: &Selection, config: &Config) -> Result<Vec<Group>> {
    let settings = &config.settings;
    let names_cells =
        [&args.targets, &args.flag_sets, &args.toolchains, &args.compilers, &args.cflags]
            .map(Vec::len)
            != [0; 5];
    let groups = match &args.profile {
        None => settings.cells.as_ref().filter(|_| !names_cells),
        Some(name) if settings.profile.is_empty() => {
            let file = config::FILE_NAME;
            return Err(bad_input!("found no {file} with a [[profile.{name}]]"));
        }
        Some(name) => Some(settings.profile.get(name).ok_or_else(|| {
            let known: Vec<_> = settings.profile.keys().map(String::as_str).collect();
            let cause = config::unknown("profile", name, &known);
            bad_input!("{}: {cause}", config.path.display())
        })?),
    };
    match groups {
        Some(groups) if groups.is_empty() => {
            Err(bad_input!("{}: the list of cells is empty", config.path.display()))
        }
        groups => Ok(groups.cloned().unwrap_or_else(|| vec![Group::default()])),
    }
}

fn first_given(typed: &[String], written: Option<&Words>) -> Option<Vec<String>> {
    match typed {
        [] => Some(written?.iter().map(|word| word.get_ref().clone()).collect()),
        _ => Some(typed.to_vec()),
    }
}

/// Checks the whole file, so that a mistake in a rare profile shows on any run.
fn check_names(config: &Config, known: &[String], catalog: Option<&Catalog>) -> Result {
    let settings = &config.settings;
    let groups = || settings.groups();
    let at = |word: &Spanned<String>, error: Error| config.error_at(word.span(), &error.message);
    let targets = groups().flat_map(|group| &group.targets).flatten();
    for target in targets.chain(settings.runners.keys()) {
        check_target(target.get_ref(), known, config).map_err(|error| at(target, error))?;
    }
    for suite in groups().flat_map(|group| &group.suites).chain(&settings.suites).flatten() {
        check_suites(catalog, std::slice::from_ref(suite.get_ref()))
            .map_err(|error| at(suite, error))?;
    }
    Ok(())
}

fn check_target(target: &str, known: &[String], config: &Config) -> Result {
    if known.iter().any(|known| known == target) {
        return Ok(());
    }
    let known: Vec<_> = known.iter().map(String::as_str).collect();
    if config.settings.programs.is_empty() {
        return Err(names::unknown(
            "target",
            target,
            known.into_iter(),
            "rustc --print target-list",
        ));
    }
    Err(bad_input!(
        "{} (any other needs a line under [runners])",
        config::unknown("target", target, &known)
    ))
}

fn check_suites(catalog: Option<&Catalog>, suites: &[String]) -> Result {
    catalog.map_or(Ok(()), |catalog| names::check(&catalog.suites, suites))
}

#[cfg(test)]
mod tests;
