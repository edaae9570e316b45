//! The verdict on a whole project: one for each of its distinct commands.

use std::io::Write;
use std::num::NonZeroUsize;

use serde::Serialize;

use super::database::{Database, Set};
use super::trial::Bench;
use super::verdict::{self, Verdict};
use crate::error::Result;
use crate::output::{count, distinct, printable};
use crate::process::interrupt;
use crate::progress;
use crate::report::Status;
use crate::words;

#[derive(Serialize)]
pub struct Project {
    pub status: Status,
    pub causes: Vec<&'static str>,
    pub culprits: Vec<String>,
    pub compilers: Vec<String>,
    pub sets: Vec<SetVerdict>,
    pub skipped: Vec<String>,
}

#[derive(Serialize)]
pub struct SetVerdict {
    #[serde(flatten)]
    pub verdict: Verdict,
    pub files: Vec<String>,
}

/// Without a `bench`, the commands are only listed.
pub fn judge(
    database: Database,
    bench: Option<&Bench>,
    jobs: Option<NonZeroUsize>,
) -> Result<Project> {
    let Database { sets, skipped } = database;
    let commands = sets.iter().filter_map(|set| set.command.as_ref().ok());
    let compilers = distinct(commands.map(|it| words::join(&it.compiler.program)));
    let verdicts = if let Some(bench) = bench {
        let (number, names) = (count(sets.len(), "flag set"), printable(&compilers.join(", ")));
        if !compilers.is_empty() {
            _ = writeln!(anstream::stderr(), "judging {number} by running {names}");
        }
        interrupt::watch()?;
        progress::run_each(&sets, jobs, |set, progress| {
            let verdict = set.verdict(|parsed| verdict::judge(parsed, bench));
            progress(1, 1);
            verdict
        })?
    } else {
        sets.iter().map(|set| set.verdict(Verdict::untried)).collect()
    };
    interrupt::check()?;

    Ok(Project {
        status: Status::of_all(verdicts.iter().map(|verdict| verdict.status)),
        causes: distinct(verdicts.iter().flat_map(|verdict| verdict.causes.clone())),
        culprits: distinct(verdicts.iter().flat_map(|verdict| verdict.culprits.clone())),
        compilers,
        sets: (verdicts.into_iter().zip(sets))
            .map(|(verdict, Set { files, .. })| SetVerdict { verdict, files })
            .collect(),
        skipped,
    })
}
