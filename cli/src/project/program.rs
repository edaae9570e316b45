//! A `[[program]]` of `samebits.toml`, and the keys that go with those and with no package.

use std::collections::BTreeSet;

use samebits_harness::__private::check_name;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use super::config::Config;
use crate::dumps::hints::{Hints, Purpose};
use crate::error::Result;
use crate::words;

pub const OUT: &str = "{out}";
pub const EXE: &str = "{exe}";
pub const TICKS: &str = "{ticks}";

/// A tick that is skipped still takes a moment.
const MOST_TICKS: u64 = 1 << 32;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table, under [[program]]")]
#[cfg_attr(not(feature = "standalone"), allow(dead_code))]
pub struct Program {
    pub name: Spanned<String>,
    pub description: Option<String>,
    /// An executable target of the CMake project beside the file.
    pub cmake: Option<String>,
    #[serde(default, deserialize_with = "command")]
    pub build: Vec<String>,
    #[serde(default, deserialize_with = "command")]
    pub run: Vec<String>,
    /// Without them, every tier is the program's whole run.
    #[serde(default, deserialize_with = "ticks")]
    pub ticks: Option<[u64; 3]>,
    /// The options of `diff` that say how to read its output.
    #[serde(default = "no_hints", deserialize_with = "hints")]
    pub reading: Hints,
}

fn no_hints() -> Hints {
    Hints { purpose: Purpose::Program, ..Hints::default() }
}

fn hints<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Hints, D::Error> {
    let words = Vec::<String>::deserialize(deserializer).map_err(|_| {
        D::Error::custom("`reading` is a list of words, such as [\"--tick-pattern\", \"^Round\"]")
    })?;
    Hints::of(&words, Purpose::Program)
        .map_err(|cause| D::Error::custom(format!("in `reading`, {cause}")))
}

fn command<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    match Vec::<String>::deserialize(deserializer) {
        Ok(words) if words.first().is_some_and(|program| !program.is_empty()) => Ok(words),
        _ => Err(D::Error::custom(
            "a command is a list of words, such as [\"python3\", \"sim.py\"]: no shell splits it",
        )),
    }
}

fn ticks<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<[u64; 3]>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Ticks {
        All(u64),
        Each(Vec<u64>),
    }
    let ticks = match Ticks::deserialize(deserializer) {
        Ok(Ticks::All(ticks)) => Some([ticks; 3]),
        Ok(Ticks::Each(ticks)) => ticks.try_into().ok(),
        Err(_) => None,
    };
    match ticks {
        Some(ticks @ [1..=MOST_TICKS, _, 1..=MOST_TICKS]) if ticks.is_sorted() => Ok(Some(ticks)),
        _ => Err(D::Error::custom(format!(
            "`ticks` has the lengths of the quick, standard and long tiers, such as \
             [100, 2000, 20000], or one for all. They go from 1 to {MOST_TICKS}, and never shrink"
        ))),
    }
}

impl Program {
    /// A build that is not told where to write would write among the sources.
    #[cfg(feature = "standalone")]
    pub fn builds_in_a_copy(&self) -> bool {
        !self.build.is_empty() && !self.build.iter().any(|word| word.contains(OUT))
    }

    fn fault(&self) -> Option<&'static str> {
        let has = |words: &[String], mark| words.iter().any(|word| word.contains(mark));
        let (is_cmake, is_built) = (self.cmake.is_some(), !self.build.is_empty());
        Some(match () {
            _ if is_cmake && is_built => "has both `cmake` and `build`; keep one",
            _ if !is_cmake && self.run.is_empty() => "needs `cmake`, or `run`",
            _ if self.cmake.as_ref().is_some_and(String::is_empty) => "has an empty `cmake`",
            _ if !is_cmake && (has(&self.run, EXE) || has(&self.build, EXE)) => {
                "uses {exe}, which is the file of a `cmake` target"
            }
            _ if has(&self.build, TICKS) => {
                "uses {ticks} in `build`, but one build serves all tiers"
            }
            _ if self.ticks.is_none() && has(&self.run, TICKS) => {
                "uses {ticks}, and has no `ticks`"
            }
            _ if !is_cmake && !is_built && self.run[0].contains(OUT) => {
                "runs a file in {out}, and has no `build` that would put it there"
            }
            _ => return None,
        })
    }
}

/// A key that has no effect must not look as if it had been tried.
pub fn check(config: &Config) -> Result {
    let settings = &config.settings;
    let mut names = BTreeSet::new();
    for program in &settings.programs {
        let (name, at) =
            (program.name.get_ref(), |cause: &str| config.error_at(program.name.span(), cause));
        check_name(name).map_err(|cause| at(&cause))?;
        if !names.insert(name.to_lowercase()) {
            return Err(at(&format!("two programs are called {name}")));
        } else if let Some(fault) = program.fault() {
            return Err(at(&format!("the program {name} {fault}")));
        }
    }
    let groups = || settings.groups();
    let cflags = || groups().flat_map(|group| &group.cflags).flatten();
    for flags in cflags() {
        words::split(flags.get_ref()).map_err(|it| config.error_at(flags.span(), &it.message))?;
    }
    let mut options =
        groups().flat_map(|group| &group.cmake_options).chain(&settings.cmake_options);
    let (stray, cause) = if settings.programs.is_empty() {
        let stray = groups().flat_map(|group| &group.compilers).flatten().chain(cflags()).next();
        (stray.or(options.next()), "this is for programs, and the file has no [[program]]")
    } else if settings.package.is_some() {
        let cause =
            "a file has a `package` or programs, not both; use two, and `merge` their reports";
        (settings.package.as_ref(), cause)
    } else {
        let stray = groups().flat_map(|group| group.rustflags.iter().chain(&group.toolchains));
        (
            stray.flatten().next(),
            "this is for Rust; a program's cells have `compilers` and `cflags`",
        )
    };
    stray.map_or(Ok(()), |word| Err(config.error_at(word.span(), cause)))
}
