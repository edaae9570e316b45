//! Gives each failure its likely places, and the command that tries them.
//!
//! A package's own program is built without the decoders, so it asks the `samebits` command.

use std::path::{Path, PathBuf};

use samebits_harness::Tier;
use serde::{Deserialize, Serialize};

use super::narrow::passing;
use super::workshop::Workshop;
use crate::report::blame::Likely;
use crate::report::{self, Explained};
use crate::words;

/// The hidden command that answers a [`Request`].
pub const NAME: &str = "__likely";
const MOST_PLACES: usize = 100;

/// A cell's program.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Build {
    pub label: String,
    pub target: String,
    pub flags: String,
    /// With its own shared libraries.
    pub files: Vec<PathBuf>,
    /// The copy of the sources that it is built from, if any, and what that is a copy of.
    pub copy: Option<[PathBuf; 2]>,
}

#[derive(Serialize, Deserialize)]
pub struct Request {
    /// The failing one first.
    pub builds: Vec<Build>,
    /// The user's own sources are below it.
    pub home: PathBuf,
    /// The causes that probes or the differing values point to.
    pub hints: Vec<String>,
}

/// `arguments` are those that choose the same cells again.
pub fn all(workshop: &dyn Workshop, results: &mut [report::Cell], arguments: &[String]) {
    for failing in (0..results.len()).filter(|&index| !workshop.cells()[index].expects_divergence) {
        for place in 0..results[failing].suites.len() {
            let suite = &results[failing].suites[place];
            let Some(found) = suite.divergence.as_ref().filter(|it| it.can_be_blamed()) else {
                continue;
            };
            let build = |cell: usize| {
                let (label, target) = (results[cell].to_string(), results[cell].target.clone());
                Some(Build {
                    label,
                    target,
                    flags: results[cell].flags().into(),
                    ..workshop.build(cell, &suite.name).ok()?
                })
            };
            let cells =
                [failing].into_iter().chain(passing(results, &suite.name, found.place.tick));
            let (builds, name) = (cells.map_while(build).collect(), suite.name.clone());
            if let Some(found) = &mut results[failing].suites[place].divergence {
                explain(found, builds, workshop.home(), &name, arguments);
            }
        }
    }
}

/// For `verify`, which has one cell. `build` gives the files of a suite.
pub fn alone(cell: &mut report::Cell, tier: Tier, home: &Path, build: impl Fn(&str) -> Build) {
    for suite in &mut cell.suites {
        if let Some(found) = suite.divergence.as_mut().filter(|it| it.can_be_blamed()) {
            let build = Build { target: cell.target.clone(), ..build(&suite.name) };
            explain(found, vec![build], home, &suite.name, &[format!("--tier={}", tier.name())]);
        }
    }
}

fn explain(
    found: &mut Explained,
    builds: Vec<Build>,
    home: &Path,
    suite: &str,
    arguments: &[String],
) {
    let clues = found.place.clues.iter().map(|clue| clue.cause.clone());
    let hints = clues.chain(found.causes.clone()).collect();
    found.likely = ask(&Request { builds, home: home.into(), hints }).unwrap_or_default();
    found.likely.truncate(MOST_PLACES);
    found.next = vec![format!(
        "samebits blame {}",
        words::join([&suite.into()].into_iter().chain(arguments))
    )];
}

#[cfg(feature = "standalone")]
fn ask(request: &Request) -> Option<Vec<Likely>> {
    Some(super::likely::find(request))
}

#[cfg(not(feature = "standalone"))]
fn ask(request: &Request) -> Option<Vec<Likely>> {
    let samebits = std::env::var_os(crate::suites::catalog::DELEGATED).unwrap_or("samebits".into());
    let mut command = std::process::Command::new(samebits);
    command.arg(NAME).arg(serde_json::to_string(request).ok()?);
    serde_json::from_str(&crate::process::output_of(&mut command, "").ok()?).ok()
}

#[cfg(feature = "standalone")]
impl Build {
    /// Where the user has a file that the build calls `path`.
    pub fn original(&self, path: &Path) -> PathBuf {
        let path = crate::files::normal(path);
        let moved = self
            .copy
            .as_ref()
            .and_then(|[copy, root]| Some(root.join(path.strip_prefix(copy).ok()?)));
        moved.unwrap_or(path)
    }
}
