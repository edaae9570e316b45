//! `samebits bless`: writes vectors from the soft backend.

use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::{env, fs};

use samebits_harness::{Backend, Progress, Suite, Tier, Vector};
use serde::Serialize;

use crate::exit::{Error, Exit};
use crate::output::{self, BAD, Format, GOOD};
use crate::store::Store;
use crate::{names, progress};

const FORMAT_VERSION: u32 = 1;

/// Where the embedded vectors live, from the root of a checkout.
const GOLDEN: &str = "vectors/golden";

#[derive(clap::Args)]
pub struct Args {
    /// Suites to bless; `orbit` means `orbit-f32` and `orbit-f64` [default: all]
    #[arg(value_name = "SUITE")]
    suites: Vec<String>,
    /// Write the vectors to this folder [default: vectors/golden of this checkout]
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
    Replaced,
    Refused,
}

#[derive(Serialize)]
struct Blessing {
    name: String,
    file: String,
    action: Action,
    error: Option<Error>,
}

pub fn run(args: &Args) -> Result<Exit, Error> {
    let suites = names::select(samebits_harness::suites(), &args.suites)?;
    let under_ci = env::var("CI").is_ok_and(|ci| ci == "1" || ci.eq_ignore_ascii_case("true"));
    if under_ci && !args.force {
        let message =
            "CI is set, and CI should check vectors, not write them; --force overrides this";
        return Err(Error::bad_input(message));
    }
    let folder = folder(args.vectors.as_deref())?;
    let blessings = progress::run_each(&suites, args.jobs, |suite, progress| {
        let (action, error) = match bless(suite, &folder, args.force, progress) {
            Ok(action) => (action, None),
            Err(error) => (Action::Refused, Some(error)),
        };
        let file = Store::Folder(&folder).place(suite.name());
        Blessing { name: suite.name().into(), file, action, error }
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

fn folder(given: Option<&Path>) -> Result<PathBuf, Error> {
    let Some(folder) = given else {
        let depth = env::current_dir().map_or(1, |here| here.ancestors().count());
        let mut candidates = (0..depth).map(|up| PathBuf::from("../".repeat(up) + GOLDEN));
        return candidates.find(|folder| folder.is_dir()).ok_or_else(|| {
            Error::bad_input(format!(
                "there is no {GOLDEN} here or above; name a folder with --vectors"
            ))
        });
    };
    fs::create_dir_all(folder).map_err(|error| {
        Error::bad_input(format!("cannot use {} as a folder: {error}", folder.display()))
    })?;
    Ok(folder.into())
}

fn bless(suite: &Suite, folder: &Path, force: bool, progress: Progress) -> Result<Action, Error> {
    let (store, name) = (Store::Folder(folder), suite.name());
    let old = store.load(name, Tier::Long);
    if let (Err(cause), false) = (&old, force) {
        return Err(Error::bad_input(format!("{cause}; --force replaces the file")));
    }
    let new = (suite.record(Backend::Soft, Tier::Long, progress))
        .map_err(|error| Error::could_not_run(format!("{name}: {error}")))?;
    let action = match old {
        Ok(None) => Action::Created,
        Ok(Some(old)) if old == new => return Ok(Action::Unchanged),
        Ok(Some(old)) if only_adds(&old, &new) => Action::Extended,
        _ if force => Action::Replaced,
        _ => {
            let message = format!(
                "{}: holds other results; a changed scene needs a new name, or --force replaces the file",
                store.place(name)
            );
            return Err(Error { exit: Exit::Diverged, message });
        }
    };
    write_atomically(folder, &new).map_err(|error| {
        Error::could_not_run(format!("{}: cannot write it: {error}", store.place(name)))
    })?;
    Ok(action)
}

fn only_adds(old: &Vector, new: &Vector) -> bool {
    fn kept<T: PartialEq>(old: &[T], new: &[T]) -> bool {
        old.iter().all(|record| new.contains(record))
    }
    old.suite == new.suite
        && kept(&old.checkpoints, &new.checkpoints)
        && kept(&old.states, &new.states)
        && kept(&old.digests, &new.digests)
}

fn write_atomically(folder: &Path, vector: &Vector) -> io::Result<()> {
    let path = folder.join(samebits_vectors::file_name(&vector.suite));
    crate::files::write_atomically(&path, vector.to_string().as_bytes())
}

fn line(blessing: &Blessing) -> String {
    let action = format!("{:?}", blessing.action).to_lowercase();
    match &blessing.error {
        None => format!("{GOOD}{action:9}{GOOD:#}  {}\n", blessing.file),
        Some(error) => format!("{BAD}{action:9}{BAD:#}  {}\n", error.message),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sample::{Fault, suite};

    fn bless_in(folder: &Path, fault: Fault, force: bool) -> Result<Action, Exit> {
        bless(&suite("drift", fault), folder, force, &mut |_, _| {}).map_err(|error| error.exit)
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
        write_atomically(folder.path(), &shorter.unwrap()).unwrap();
        assert_eq!(bless_in(folder.path(), Fault::None, false), Ok(Action::Extended));
        assert_eq!(bless_in(folder.path(), Fault::None, false), Ok(Action::Unchanged));
    }

    #[test]
    fn a_new_function_only_adds_and_a_changed_one_does_not() {
        let functions =
            names::select(samebits_harness::suites(), &["functions-f32".into()]).unwrap();
        let new = functions[0].record(Backend::Soft, Tier::Quick, &mut |_, _| {}).unwrap();
        let mut old = new.clone();
        old.digests.remove(3);
        assert!(only_adds(&old, &new) && !only_adds(&new, &old));
        old.digests[0].hash ^= 1;
        assert!(!only_adds(&old, &new));
    }
}
