//! `samebits bless`: writes vectors from the soft backend, or from this machine's floats for a
//! suite that has no soft twin.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::{env, fs};

use samebits_harness::__private::{self as harness, Blessed, Changes, Spelled};
use samebits_harness::{Backend, Progress, Suite};
use serde::Serialize;

use crate::error::{self, Error, Exit, Result};
use crate::output::{self, BAD, Format, GOOD};
use crate::progress;
use crate::suites::catalog::Catalog;
use crate::suites::names;
use crate::suites::store::Store;

const FORMAT_VERSION: u32 = 1;

/// Where the embedded vectors live, from the root of a checkout.
const GOLDEN: &str = "vectors/golden";

const EXAMPLES: &str = "Examples:
  samebits bless                   Write the vectors that are missing
  samebits bless --force battle    Replace a vector, after a change that you meant
  samebits bless --vectors /tmp/vectors";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Suites to bless; `orbit` means `orbit-f32` and `orbit-f64` [default: all]
    #[arg(value_name = "SUITE")]
    suites: Vec<String>,
    /// Write the vectors to this folder [default: your package's, or samebits's own vectors/golden]
    #[arg(long, value_name = "DIR")]
    vectors: Option<PathBuf>,
    /// Replace vectors that hold other results or are damaged, and run even under CI
    #[arg(long)]
    force: bool,
    /// How many suites to run at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// The form of the report
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

/// What became of one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    Created,
    Unchanged,
    Extended,
    Renamed,
    Replaced,
    Refused,
}

#[derive(Serialize)]
struct Blessing {
    name: String,
    file: String,
    backend: &'static str,
    action: Action,
    error: Option<Error>,
    /// How the new results differ from those that the file held.
    divergence: Option<Spelled>,
    /// Why that cannot be told.
    note: Option<String>,
}

/// `prepare` may give another suite to be recorded in one's place.
pub fn run(
    args: &Args,
    catalog: Catalog,
    prepare: impl Fn(&Suite) -> Result<Option<Suite>> + Sync,
) -> Result<Exit> {
    let suites = names::select(catalog.suites, &args.suites)?;
    if harness::is_under_ci() && !args.force {
        let message =
            "CI is set, and CI should check vectors, not write them; --force overrides this";
        return Err(Error::bad_input(message));
    }
    let folder = folder(args.vectors.as_deref().or(catalog.origin.vectors()))?;
    let blessings = progress::run_each(&suites, args.jobs, |suite, progress| {
        let mut changes = None;
        let blessed = prepare(suite).and_then(|prepared| {
            bless(prepared.as_ref().unwrap_or(suite), &folder, args.force, progress, &mut changes)
        });
        let (action, error) = match blessed {
            Ok(action) => (action, None),
            Err(error) => (Action::Refused, Some(error)),
        };
        let file = Store::Folder(&folder).place(suite.name());
        let backend = harness::reference_backend(suite).name();
        let divergence = changes.iter().flatten().next().map(Spelled::from);
        let note = changes.and_then(|changes| changes.err());
        Blessing { name: suite.name().into(), file, backend, action, error, divergence, note }
    })?;
    match args.format {
        Format::Text => output::print(&blessings.iter().map(line).collect::<String>())?,
        Format::Json => {
            output::print_json(
                &serde_json::json!({ "version": FORMAT_VERSION, "suites": blessings }),
            )?;
        }
    }
    let first_error = blessings.iter().find_map(|blessing| blessing.error.as_ref());
    Ok(first_error.map_or(Exit::Success, |error| error.exit))
}

fn folder(given: Option<&Path>) -> Result<PathBuf> {
    let Some(folder) = given else {
        let depth = env::current_dir().map_or(1, |here| here.ancestors().count());
        let mut candidates = (0..depth).map(|up| PathBuf::from("../".repeat(up) + GOLDEN));
        return candidates.find(|folder| folder.is_dir()).ok_or_else(|| {
            bad_input!("there is no {GOLDEN} here or above; name a folder with --vectors")
        });
    };
    fs::create_dir_all(folder)
        .map_err(|error| bad_input!("cannot use {} as a folder: {error}", folder.display()))?;
    Ok(folder.into())
}

fn bless(
    suite: &Suite,
    folder: &Path,
    force: bool,
    progress: Progress,
    changes: &mut Option<Changes>,
) -> Result<Action> {
    let run = || harness::bless(suite, folder, force, progress).map_err(Error::could_not_run);
    match error::contained(suite.name(), run)? {
        Blessed::Created => Ok(Action::Created),
        Blessed::Unchanged => Ok(Action::Unchanged),
        Blessed::Extended => Ok(Action::Extended),
        Blessed::Renamed => Ok(Action::Renamed),
        Blessed::Replaced(found) => {
            *changes = Some(found);
            Ok(Action::Replaced)
        }
        Blessed::Damaged(cause) => Err(bad_input!("{cause}; --force replaces the file")),
        Blessed::Differs(found) => {
            *changes = Some(found);
            let message = format!(
                "{}: holds other results; a changed scene needs a new name, or --force replaces the file",
                Store::Folder(folder).place(suite.name())
            );
            Err(Error { exit: Exit::Diverged, message })
        }
    }
}

fn line(blessing: &Blessing) -> String {
    let action = format!("{:?}", blessing.action).to_lowercase();
    let is_soft = blessing.backend == Backend::Soft.name();
    let source = if is_soft { "" } else { "   (from this machine's floats: it has no soft twin)" };
    let first = match &blessing.error {
        None => format!("{GOOD}{action:9}{GOOD:#}  {}{source}\n", blessing.file),
        Some(error) => format!("{BAD}{action:9}{BAD:#}  {}\n", error.message),
    };
    let changes = blessing.divergence.iter().flat_map(Spelled::lines).chain(blessing.note.clone());
    first
        + &output::inert(
            &changes.map(|it| format!("  {}\n", output::printable(&it))).collect::<String>(),
        )
}

#[cfg(test)]
mod tests {
    use samebits_harness::Tier;

    use super::*;
    use crate::suites::sample::{Fault, suite};

    fn bless_in(folder: &Path, fault: Fault, force: bool) -> Result<Action, Exit> {
        bless(&suite("drift", fault), folder, force, &mut |_, _| {}, &mut None)
            .map_err(|error| error.exit)
    }

    #[test]
    fn results_change_only_by_force() {
        let folder = tempfile::tempdir().unwrap();
        let (folder, file) = (folder.path(), folder.path().join("drift.vector"));
        assert_eq!(bless_in(folder, Fault::None, false), Ok(Action::Created));
        let first = fs::read(&file).unwrap();
        assert_eq!(bless_in(folder, Fault::None, false), Ok(Action::Unchanged));
        assert_eq!(bless_in(folder, Fault::Blip(50), false), Err(Exit::Diverged));
        assert_eq!(fs::read(&file).unwrap(), first);
        assert_eq!(bless_in(folder, Fault::Blip(50), true), Ok(Action::Replaced));
        assert_ne!(fs::read(&file).unwrap(), first);
        assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
    }

    #[test]
    fn a_damaged_file_is_replaced_only_by_force() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("drift.vector"), "samebits-vector 1\n").unwrap();
        assert_eq!(bless_in(folder.path(), Fault::None, false), Err(Exit::BadInput));
        assert_eq!(bless_in(folder.path(), Fault::None, true), Ok(Action::Replaced));
    }

    #[test]
    fn lines_are_added_without_force() {
        let folder = tempfile::tempdir().unwrap();
        let shorter =
            suite("drift", Fault::None).record(Backend::Soft, Tier::Quick, &mut |_, _| {});
        fs::write(folder.path().join("drift.vector"), shorter.unwrap().to_string()).unwrap();
        assert_eq!(bless_in(folder.path(), Fault::None, false), Ok(Action::Extended));
        assert_eq!(bless_in(folder.path(), Fault::None, false), Ok(Action::Unchanged));
    }
}
