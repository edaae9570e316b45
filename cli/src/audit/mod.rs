//! `samebits audit`: what in a binary can differ between machines, and in which function.
//!
//! `container` opens a file into images. `native` and `wasm` read each into the functions of a
//! `program`, `judge` picks the findings among them, and `debug` gives those their source lines.

mod allow;
mod container;
mod debug;
mod decode;
mod demangle;
mod examine;
mod judge;
mod kind;
mod native;
mod program;
mod report;
mod roles;
#[cfg(test)]
mod tests;
mod text;
mod wasm;

use std::io::ErrorKind;
use std::path::PathBuf;

use self::allow::Rule;
use self::examine::Audit;
use self::report::Report;
use crate::exit::{Error, Exit};
use crate::files;
use crate::output::{self, Format};

/// The limit on a binary, a debug file, a thin archive's members, and unpacked DWARF.
const MAX_MEBIBYTES: u64 = 4096;

const EXAMPLES: &str = "\
Examples:
  samebits audit target/release/game
  samebits audit game.exe --only 'physics::*'
  samebits audit libengine.a --ignore 'render::*' --ignore 'audio_*'
  samebits audit game.wasm --allow audit.toml --format json

Exit codes: 0 no findings, 1 findings, 2 bad usage or input, 3 something could not be checked";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// ELF, PE, Mach-O or wasm files, object files or static archives. None is run
    #[arg(required = true, value_name = "BINARY")]
    binaries: Vec<PathBuf>,

    /// Report only these functions and all that they call; `*` is any text. Repeatable
    #[arg(long, value_name = "PATTERN")]
    only: Vec<String>,

    /// Allow whatever is in these functions. Repeatable
    #[arg(long, value_name = "PATTERN")]
    ignore: Vec<String>,

    /// Allow the findings that this TOML file lists. Repeatable
    #[arg(long, value_name = "FILE")]
    allow: Vec<PathBuf>,

    /// The binary's PDB, dSYM or separate debug file, if it is not beside the binary
    #[arg(long, value_name = "FILE")]
    debug_file: Option<PathBuf>,

    /// The form of the report
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

pub fn run(args: &Args) -> Result<Exit, Error> {
    let report = audit(args).map_err(|e| Error { message: text::printable(&e.message), ..e })?;
    match args.format {
        Format::Text => output::print(&text::text(&report))?,
        Format::Json => output::print_json(&report)?,
    }
    Ok(report.exit())
}

fn audit(args: &Args) -> Result<Report, Error> {
    let mut audit = Audit {
        only: args.only.iter().map(|pattern| (&**pattern, false)).collect(),
        rules: args.ignore.iter().map(|pattern| Rule::ignoring(pattern)).collect(),
        debug_file: args.debug_file.as_deref(),
        ..Audit::default()
    };
    for path in &args.allow {
        audit.rules.append(&mut allow::read(path)?);
    }
    for (index, path) in args.binaries.iter().enumerate() {
        if args.binaries[..index].contains(path) {
            continue;
        }
        let data = files::read_bytes(path, MAX_MEBIBYTES).map_err(|error| match error.kind() {
            ErrorKind::NotFound => format!("{}: no such file", path.display()),
            _ => format!("{}: {error}", path.display()),
        });
        data.and_then(|data| audit.examine(path, &data)).map_err(Error::bad_input)?;
    }

    let Audit { only, rules, mut report, .. } = audit;
    // A misspelt pattern would otherwise pass every build.
    for (pattern, _) in only.iter().filter(|(_, matched)| !matched) {
        report.unchecked.push(format!("--only {pattern}: no function has such a name"));
    }
    for rule in rules.iter().filter(|rule| !rule.is_used) {
        report.notes.push(format!("{} allows nothing here", rule.origin));
    }
    Ok(report.finish())
}
