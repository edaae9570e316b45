//! `samebits audit`: what in a binary can differ between machines, and in which function.

#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use samebits_audit::__private::{Audit, MAX_MEBIBYTES, Report, Rule, allow_list};

use crate::error::{Error, Exit, Result};
use crate::files;
use crate::output::{self, printable};
use crate::report::audit::{View, github, sarif, text};

const MAX_LIST_MEBIBYTES: u64 = 4;

const EXAMPLES: &str = "\
Examples:
  samebits audit target/release/game
  samebits audit game.exe --only 'physics::*'
  samebits audit Game.dll Physics.dll --only 'Game.Simulation.*'
  samebits audit libengine.a --ignore 'render::*' --ignore 'audio_*'
  samebits audit game.wasm --allow audit.toml --format json
  samebits audit build/game --format github --report audit.sarif

Exit codes: 0 no findings, 1 findings, 2 bad usage or input, 3 something could not be checked";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// ELF, PE, Mach-O or wasm files, .NET assemblies, object files or static archives. None is run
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

    /// Exit with 1 for advice too: rand, unstable sorts and the other lesser hazards
    #[arg(long)]
    fail_on_advice: bool,

    /// List every function and line, where a long report is summed up by file or crate
    #[arg(long)]
    full: bool,

    /// The form of the report on standard output
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,

    /// Also write it to a .txt, .json or .sarif file; repeatable
    #[arg(long = "report", value_name = "FILE")]
    reports: Vec<PathBuf>,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Sarif,
    // The text, annotations, and a step summary.
    Github,
}

const ENDINGS: [(&str, Format); 4] = [
    (".txt", Format::Text),
    (".sarif", Format::Sarif),
    (".sarif.json", Format::Sarif),
    (".json", Format::Json),
];

pub fn run(args: &Args) -> Result<Exit> {
    let cleaned = |error: Error| Error { message: printable(&error.message), ..error };
    let formats = args.reports.iter().map(|path| format_of(path, args));
    let formats = formats.collect::<Result<Vec<_>, _>>().map_err(cleaned)?;
    let report = audit(args).map_err(cleaned)?;
    let view = View { is_full: args.full, advice_fails: args.fail_on_advice };
    let render = |format| match format {
        Format::Text => text::render(&report, view),
        Format::Json => serde_json::to_string_pretty(&report).expect("its keys are strings") + "\n",
        Format::Sarif => sarif::render(&report, view),
        Format::Github => github::log(&report, view),
    };
    let mut result = output::print(&render(args.format));
    for (path, format) in args.reports.iter().zip(formats) {
        let plain = anstream::adapter::strip_str(&render(format)).to_string();
        result = result.and(files::write(path, plain));
    }
    if args.format == Format::Github {
        result = result.and(github::add_summary(&report, view));
    }
    result?;
    let fails = !report.findings.is_empty() || (view.advice_fails && !report.advice.is_empty());
    // What could not be checked is never a pass.
    Ok(match (fails, report.unchecked.is_empty()) {
        (true, _) => Exit::Diverged,
        (false, false) => Exit::CouldNotRun,
        (false, true) => Exit::Success,
    })
}

/// Refuses a bad name for a report before the binaries are read.
fn format_of(report: &Path, args: &Args) -> Result<Format> {
    let refuse = |cause| bad_input!("--report {}: {cause}", report.display());
    if report.exists() && !report.is_file() {
        return Err(refuse("it is not a regular file"));
    }
    let mut inputs = args.binaries.iter().chain(&args.allow).flat_map(|it| it.canonicalize());
    if report.canonicalize().is_ok_and(|real| inputs.any(|input| input == real)) {
        return Err(refuse("it would replace a file that the audit reads"));
    }
    let name = report.to_string_lossy().to_lowercase();
    let format = ENDINGS.iter().find(|(ending, _)| name.ends_with(ending)).map(|row| row.1);
    format.ok_or_else(|| refuse("the name must end in .txt, .json or .sarif"))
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
        audit.add(path, &files::read(path, MAX_MEBIBYTES)?);
    }
    for (index, path) in args.binaries.iter().enumerate() {
        if args.binaries[..index].contains(path) {
            continue;
        }
        audit.examine(path, &files::read(path, MAX_MEBIBYTES)?).map_err(Error::bad_input)?;
    }
    Ok(audit.finish())
}
