//! `samebits audit`: what in a binary can differ between machines, and in which function.

#[cfg(test)]
mod tests;

use std::path::PathBuf;

use samebits_audit::__private::{Audit, MAX_MEBIBYTES, Report, Rule, allow_list};

use crate::error::{Error, Exit, Result};
use crate::files;
use crate::output::{self, Format, printable};
use crate::report::audit::text;

const MAX_LIST_MEBIBYTES: u64 = 4;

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

    /// Report only these functions and all that they may call; `*` is any text. Repeatable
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

pub fn run(args: &Args) -> Result<Exit> {
    let report = audit(args).map_err(|e| Error { message: printable(&e.message), ..e })?;
    match args.format {
        Format::Text => output::print(&text(&report))?,
        Format::Json => output::print_json(&report)?,
    }
    // What could not be checked is never a pass.
    Ok(match (report.findings.is_empty(), report.unchecked.is_empty()) {
        (false, _) => Exit::Diverged,
        (true, false) => Exit::CouldNotRun,
        (true, true) => Exit::Success,
    })
}

fn audit(args: &Args) -> Result<Report> {
    let mut audit = Audit {
        only: args.only.iter().map(|pattern| (&**pattern, false)).collect(),
        rules: args.ignore.iter().map(|pattern| Rule::ignoring(pattern)).collect(),
        debug_file: args.debug_file.as_deref(),
        ..Audit::default()
    };
    for path in &args.allow {
        let text = files::read_text(path, MAX_LIST_MEBIBYTES)?;
        audit
            .rules
            .extend(allow_list(&path.display().to_string(), &text).map_err(Error::bad_input)?);
    }
    // What a library's imports are bound to depends on the program.
    for path in args.binaries.iter().filter(|_| args.binaries.len() > 1) {
        audit.process.add(path, &files::read(path, MAX_MEBIBYTES)?);
    }
    for (index, path) in args.binaries.iter().enumerate() {
        if args.binaries[..index].contains(path) {
            continue;
        }
        audit.examine(path, &files::read(path, MAX_MEBIBYTES)?).map_err(Error::bad_input)?;
    }
    Ok(audit.finish())
}
