//! `samebits flags`: judges a compiler command by building and running code with it.

use std::env;
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Serialize;

use crate::error::{Error, Exit, Result};
use crate::flags::trial::Bench;
use crate::flags::{compiler, database, project, syntax, text, verdict};
use crate::output::{self, Format, printable};
use crate::process::interrupt;
use crate::report::Status;
use crate::words;

const FORMAT_VERSION: u32 = 1;

const EXAMPLES: &str = "Examples:
  samebits flags --cc \"clang++ -O2 -march=native\"
  samebits flags --cc \"aarch64-linux-gnu-gcc -O2 -static\" --runner qemu-aarch64
  samebits flags --cc \"cl /O2 /fp:fast\"
  samebits flags --compile-commands build/compile_commands.json --exclude /render/
  samebits flags --rustflags \"-Ctarget-cpu=native\"";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("subject").required(true))]
pub struct Args {
    /// A C or C++ compiler and its flags, in the syntax of gcc, clang or MSVC
    #[arg(long, value_name = "COMMAND", group = "subject", allow_hyphen_values = true)]
    cc: Option<String>,

    /// Flags for rustc, on top of a release build's -Copt-level=3
    #[arg(long, value_name = "FLAGS", group = "subject", allow_hyphen_values = true)]
    rustflags: Option<String>,

    /// A compile database from CMake, Meson or the like, or the folder that holds it
    #[arg(long, value_name = "FILE", group = "subject")]
    compile_commands: Option<PathBuf>,

    /// Judge only the database's files whose path contains this (repeatable)
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["cc", "rustflags"])]
    only: Vec<String>,

    /// Leave out the database's files whose path contains this (repeatable)
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["cc", "rustflags"])]
    exclude: Vec<String>,

    /// Print the database's distinct commands, and run nothing
    #[arg(long, conflicts_with_all = ["cc", "rustflags"])]
    list: bool,

    /// The command that starts a cross compiler's programs, such as qemu-aarch64 or wine
    #[arg(long, value_name = "COMMAND")]
    runner: Option<String>,

    /// The limit for each build and each run
    #[arg(long, value_name = "SECONDS", default_value = "120")]
    timeout: NonZeroU64,

    /// How many of the database's flag sets to judge at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// The form of the report
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    report: T,
}

pub fn run(args: &Args) -> Result<Exit> {
    let here = env::current_dir()
        .map_err(|error| could_not_run!("cannot find the current folder: {error}"))?;
    let runner = runner(args.runner.as_deref().unwrap_or(""), &here)?;
    let bench = Bench { runner, limit: Duration::from_secs(args.timeout.get()) };
    let parsed = match (&args.compile_commands, &args.cc, &args.rustflags) {
        (Some(path), ..) => return judge_project(args, path, &bench),
        (_, Some(line), _) => {
            syntax::typed(line, &here).map_err(|error| bad_input!("--cc: {error}"))
        }
        (.., flags) => {
            let rustc = env::var("RUSTC").ok().filter(|name| !name.is_empty());
            syntax::rustflags(flags.as_deref().unwrap_or(""), rustc.unwrap_or("rustc".into()))
                .map_err(|error| bad_input!("--rustflags: {error}"))
        }
    };
    let parsed = parsed.map_err(shown)?;
    interrupt::watch()?;
    let verdict = verdict::judge(&parsed, &bench);
    interrupt::check()?;
    print(args.format, &verdict, text::single).map(|()| exit(verdict.status))
}

fn judge_project(args: &Args, path: &Path, bench: &Bench) -> Result<Exit> {
    let matches =
        |file: &str, text: &String| file.replace('\\', "/").contains(&text.replace('\\', "/"));
    let is_wanted = |file: &str| {
        let is_in = |texts: &[String]| texts.iter().any(|text| matches(file, text));
        (args.only.is_empty() || is_in(&args.only)) && !is_in(&args.exclude)
    };
    let database = database::read(path, is_wanted).map_err(shown)?;
    let files = || database.sets.iter().flat_map(|set| &set.files);
    if let Some(text) = args.only.iter().find(|text| !files().any(|file| matches(file, text))) {
        let message = format!("{}: --only {text} matches no C or C++ file", path.display());
        return Err(Error::could_not_run(printable(&message)));
    }
    if database.sets.is_empty() {
        let message = format!("{}: there is no C or C++ file to judge", path.display());
        return Err(Error::could_not_run(printable(&message)));
    }
    let project = project::judge(database, Some(bench).filter(|_| !args.list), args.jobs)?;
    print(args.format, &project, text::project).map(|()| exit(project.status))
}

/// The runner's words. It starts in another folder, so paths among them are made absolute.
fn runner(line: &str, here: &Path) -> Result<Vec<String>> {
    let mut words = words::split(line).map_err(|error| shown(bad_input!("--runner: {error}")))?;
    let Some((name, arguments)) = words.split_first_mut() else { return Ok(words) };
    let missing = || Error::could_not_run(printable(&format!("the runner {name} was not found")));
    *name = compiler::locate(name).ok_or_else(missing)?.display().to_string();
    for word in arguments {
        let path = here.join(&*word);
        if path.is_file() || (word.contains(['/', '\\']) && path.exists()) {
            *word = path.display().to_string();
        }
    }
    Ok(words)
}

/// A word from a command must not steer the terminal.
fn shown(error: Error) -> Error {
    Error::bad_input(printable(&error.message))
}

fn print<T: Serialize>(format: Format, report: &T, text: fn(&T) -> String) -> Result {
    match format {
        Format::Text => output::print(&text(report)),
        Format::Json => output::print_json(&Versioned { version: FORMAT_VERSION, report }),
    }
}

fn exit(status: Status) -> Exit {
    match status {
        // Only `--list` skips a set.
        Status::Identical | Status::Skipped => Exit::Success,
        Status::Diverged => Exit::Diverged,
        Status::Error => Exit::CouldNotRun,
    }
}
