//! `samebits.toml`: its shape, and errors that name the line.

use std::collections::BTreeMap;
use std::env;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::{Path, PathBuf};

use samebits_harness::{Backend, Tier};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use super::program::{self, Program};
use crate::error::{Error, Result};
use crate::files;
use crate::suites::names;
use crate::targets::machine::Choice;
use crate::targets::runner::Runners;

pub const FILE_NAME: &str = "samebits.toml";
/// A week: longer than any tier on any emulator.
pub const MAX_TIMEOUT_SECONDS: u64 = 7 * 24 * 3600;
pub const DEFAULT_TIMEOUT_SECONDS: u64 = 3600;
const VERSION: i64 = 1;
const MAX_MEBIBYTES: u64 = 1;

pub type Words = Vec<Spanned<String>>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    #[serde(rename = "version")]
    _version: i64,
    /// Whose suites the commands run, and in which of its binaries they are.
    pub package: Option<Spanned<String>>,
    pub bin: Option<String>,
    /// Suites in any language, in place of a package's.
    #[serde(rename = "program")]
    pub programs: Vec<Program>,
    pub cmake_options: Words,
    #[serde(deserialize_with = "tier")]
    pub tier: Option<Tier>,
    #[serde(deserialize_with = "backend")]
    pub backend: Option<Backend>,
    pub suites: Option<Words>,
    #[serde(deserialize_with = "timeout")]
    pub timeout: Option<u64>,
    pub jobs: Option<NonZeroUsize>,
    #[serde(deserialize_with = "driver")]
    pub driver: Option<Choice>,
    pub runners: BTreeMap<Spanned<String>, Spanned<RunnerCommand>>,
    pub cells: Option<Vec<Group>>,
    pub profile: BTreeMap<String, Vec<Group>>,
}

/// Every target with every flag set and compiler.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table of cells")]
pub struct Group {
    #[serde(deserialize_with = "not_empty")]
    pub targets: Option<Words>,
    #[serde(deserialize_with = "not_empty")]
    pub rustflags: Option<Words>,
    #[serde(deserialize_with = "not_empty")]
    pub toolchains: Option<Words>,
    #[serde(deserialize_with = "not_empty")]
    pub compilers: Option<Words>,
    #[serde(deserialize_with = "not_empty")]
    pub cflags: Option<Words>,
    pub cmake_options: Words,
    #[serde(deserialize_with = "tier")]
    pub tier: Option<Tier>,
    #[serde(deserialize_with = "backend")]
    pub backend: Option<Backend>,
    pub suites: Option<Words>,
    #[serde(deserialize_with = "timeout")]
    pub timeout: Option<u64>,
    #[serde(rename = "expect", deserialize_with = "expectation")]
    pub expects_divergence: bool,
}

impl Settings {
    /// Those of every profile too.
    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        self.cells.iter().chain(self.profile.values()).flatten()
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a command, as a string or a list of strings")]
pub enum RunnerCommand {
    Line(String),
    Words(Vec<String>),
}

impl RunnerCommand {
    pub fn words(&self) -> Vec<String> {
        match self {
            Self::Line(line) => line.split_whitespace().map(String::from).collect(),
            Self::Words(words) => words.clone(),
        }
    }
}

/// The default stands for no file.
#[derive(Default)]
pub struct Config {
    pub path: PathBuf,
    text: String,
    pub settings: Settings,
}

impl Config {
    /// Reads `path`, or else the nearest `samebits.toml` at or above `manifest` or the current
    /// directory, if there is one.
    pub fn find(path: Option<&Path>, manifest: Option<&Path>) -> Result<Self> {
        let nearest = || {
            let start = env::current_dir().ok()?.join(manifest.unwrap_or(Path::new("")));
            start.ancestors().map(|folder| folder.join(FILE_NAME)).find(|path| path.exists())
        };
        let Some(path) = path.map(PathBuf::from).or_else(nearest) else {
            return Ok(Self::default());
        };
        let text = files::read_text(&path, MAX_MEBIBYTES)?;
        Self::parse(path, &text)
    }

    pub fn parse(path: PathBuf, text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            version: Option<Spanned<i64>>,
        }
        let mut config = Self { path, text: text.into(), settings: Settings::default() };
        // A later version's keys must not be taken for misspellings.
        let Header { version } = config.deserialize()?;
        if let Some(version) = version.as_ref().filter(|version| *version.get_ref() != VERSION) {
            let message = format!("this samebits reads version {VERSION}, not {version}");
            return Err(config.error_at(version.span(), &message));
        }
        config.settings = config.deserialize()?;
        match version {
            Some(_) => program::check(&config).map(|()| config),
            None => {
                Err(config.error_at(0..0, &format!("start the file with `version = {VERSION}`")))
            }
        }
    }

    /// Whether there is a file, and it is not another package's.
    pub fn serves(&self, package: &str) -> bool {
        let named = self.settings.package.as_ref();
        !self.path.as_os_str().is_empty() && named.is_none_or(|it| it.get_ref() == package)
    }

    /// The file's runners. A program with a relative path is taken from the file's folder.
    pub fn runners(&self) -> Result<Runners> {
        let mut runners = Runners::new();
        for (target, command) in &self.settings.runners {
            let mut words = command.get_ref().words();
            let Some(program) = words.first_mut() else {
                return Err(self.error_at(command.span(), "the runner's command is empty"));
            };
            if program.contains(std::path::is_separator) {
                *program = self.path.with_file_name("").join(&program).display().to_string();
            }
            runners.insert(target.get_ref().clone(), words);
        }
        Ok(runners)
    }

    fn deserialize<T: serde::de::DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(&self.text).map_err(|error| {
            let message = match error.message() {
                "invalid type: map, expected a sequence" => {
                    "expected a list; a table of cells is headed [[cells]] or [[profile.NAME]], and a program [[program]]"
                        .into()
                }
                other => misspelt_key(other).unwrap_or_else(|| other.into()),
            };
            self.error_at(error.span().unwrap_or_default(), &message)
        })
    }

    /// Bad input, at these bytes of the file.
    pub fn error_at(&self, span: Range<usize>, message: &str) -> Error {
        let line = 1 + self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        let message: String = message.trim_end().chars().take(300).collect();
        bad_input!("{}:{line}: {message}", self.path.display())
    }
}

/// Rewrites serde's "unknown field `x`, expected one of `a`, `b`" with a suggestion.
fn misspelt_key(message: &str) -> Option<String> {
    let (key, known) = message.strip_prefix("unknown field `")?.rsplit_once("`, expected")?;
    Some(unknown("key", key, &known.split('`').skip(1).step_by(2).collect::<Vec<_>>()))
}

/// The message for a name that is not in a short list.
pub fn unknown(kind: &str, name: &str, known: &[&str]) -> String {
    let message = names::unknown(kind, name, known.iter().copied(), "").message;
    match message.strip_suffix("`` shows them all") {
        Some(start) => format!("{start}the {kind}s here are {}", known.join(", ")),
        None => message,
    }
}

fn one_of<'de, D: Deserializer<'de>, T: Copy>(
    deserializer: D,
    kind: &str,
    values: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T, D::Error> {
    let name = String::deserialize(deserializer)?;
    let known: Vec<_> = values.iter().copied().map(name_of).collect();
    match known.iter().position(|known| known.eq_ignore_ascii_case(name.trim())) {
        Some(index) => Ok(values[index]),
        None => Err(D::Error::custom(unknown(kind, &name, &known))),
    }
}

fn tier<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Tier>, D::Error> {
    one_of(deserializer, "tier", Tier::ALL, Tier::name).map(Some)
}

fn backend<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Backend>, D::Error> {
    one_of(deserializer, "backend", Backend::ALL, Backend::name).map(Some)
}

fn driver<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Choice>, D::Error> {
    one_of(deserializer, "driver", clap::ValueEnum::value_variants(), Choice::name).map(Some)
}

fn expectation<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    let name = |diverges| if diverges { "diverged" } else { "identical" };
    one_of(deserializer, "expectation", &[false, true], name)
}

fn timeout<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u64>, D::Error> {
    match u64::deserialize(deserializer) {
        Ok(seconds @ 1..=MAX_TIMEOUT_SECONDS) => Ok(Some(seconds)),
        _ => Err(D::Error::custom(format!(
            "a timeout is a whole number of seconds, from 1 to {MAX_TIMEOUT_SECONDS}"
        ))),
    }
}

/// An empty list would make its cells vanish in silence.
fn not_empty<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Words>, D::Error> {
    match Words::deserialize(deserializer)? {
        words if words.is_empty() => Err(D::Error::custom("the list is empty; leave its key out")),
        words => Ok(Some(words)),
    }
}
