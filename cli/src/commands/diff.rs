//! `samebits diff`: the first difference of two runs, and how it spreads.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use samebits_harness::__private::{compare_reconciled_runs, retyping};
use samebits_harness::diff::Options;

use crate::dumps::reconcile::Reconciler;
use crate::dumps::{Kind, Reading, Source, inputs, jsonl};
use crate::error::{Exit, Result};
use crate::files;
use crate::output::{self, printable};
use crate::report::Status;
use crate::report::diff::findings::Findings;
use crate::report::diff::{html, json, text};

const EXAMPLES: &str = "\
Examples:
  samebits diff linux.trace windows.trace
  samebits diff server.jsonl client.jsonl --ignore 'ships[*].sprite' --ignore '*.elapsed'
  samebits diff peer-1.trace peer-2.trace --report desync.html
  samebits diff whole-match.trace late-joiner.trace --common --format json

Exit codes: 0 identical, 1 a field differs or a tick is missing, 2 bad usage or input, 3 could not write";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The expected run: a trace, a desync report, or JSON Lines
    #[arg(value_name = "A")]
    expected: PathBuf,
    /// The actual run, in any of those forms
    #[arg(value_name = "B")]
    actual: PathBuf,
    /// Leave out a path and all inside it; `[*]` is any index or key, `*` any text; repeatable
    #[arg(long, value_name = "PATH", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    ignore: Vec<String>,
    /// Do not fail on ticks that only one run has
    #[arg(long)]
    common: bool,
    #[command(flatten)]
    reading: Reading,
    /// How many fields and entities of each kind to list [default: 8, and 100 in JSON]
    #[arg(long, value_name = "N")]
    limit: Option<u16>,
    /// The form of the report on standard output
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Also write it to a .txt, .json or .html file; repeatable
    #[arg(long = "report", value_name = "FILE")]
    reports: Vec<PathBuf>,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    #[value(alias = "txt")]
    Text,
    Json,
    Html,
}

pub fn run(args: &Args) -> Result<Exit> {
    let formats = args.reports.iter().map(|path| format_of(path, args));
    let formats = formats.collect::<Result<Vec<_>, _>>()?;
    let findings = compare(args)?;
    let render = |format| match format {
        Format::Text => text::render(&findings, args.limit.unwrap_or(8)),
        Format::Json => json::render(&findings, args.limit.unwrap_or(100).into()),
        Format::Html => html::render(&findings, args.limit.unwrap_or(8)),
    };
    let mut result = output::print(&render(args.format));
    for (path, format) in args.reports.iter().zip(formats) {
        let report = anstream::adapter::strip_str(&render(format)).to_string();
        result = result.and(files::write(path, report));
    }
    result?;
    Ok(if findings.status() == Status::Identical { Exit::Success } else { Exit::Diverged })
}

fn shown(path: &Path) -> String {
    printable(&path.display().to_string())
}

/// Refuses a bad name for a report before the runs are read.
fn format_of(report: &Path, args: &Args) -> Result<Format> {
    let refuse = |cause| bad_input!("--report {}: {cause}", shown(report));
    if let Ok(real) = report.canonicalize() {
        if !real.is_file() {
            return Err(refuse("it is not a regular file"));
        }
        if [&args.expected, &args.actual]
            .iter()
            .flat_map(|run| run.canonicalize())
            .any(|run| run == real)
        {
            return Err(refuse("it would replace one of the two runs"));
        }
    }
    let extension = report.extension().unwrap_or_default().to_string_lossy();
    Format::from_str(&extension, true)
        .map_err(|_| refuse("the name must end in .txt, .json or .html"))
}

fn compare(args: &Args) -> Result<Findings> {
    let mut expected = Source::open(&args.expected, &args.reading)?;
    let mut actual = Source::open(&args.actual, &args.reading)?;
    let are_json = (expected.kind() == Kind::JsonLines, actual.kind() == Kind::JsonLines);
    if args.reading.f32 && are_json.0 != are_json.1 {
        return Err(bad_input!("--f32 does not go with a trace, which gives each field its type"));
    }
    let mut options = args.ignore.iter().fold(Options::default(), Options::ignore);
    let is_untyped = are_json == (true, true);
    if is_untyped {
        options = retyping(options, jsonl::number::retype);
    }
    let mut reconciler = Reconciler::default();
    let comparison =
        compare_reconciled_runs(&mut expected, &mut actual, &options, |a, b| match are_json {
            (false, true) => reconciler.reconcile(a, b),
            (true, false) => reconciler.reconcile(b, a),
            _ => {}
        })?;
    let runs = [expected.summary(), actual.summary()];
    // A crash before the first block leaves a trace that is empty, and so has ended early.
    let crashed = |own: usize| runs[own].cut_off && runs[own].ticks == 0 && runs[1 - own].ticks > 0;
    if comparison.compared == 0 && (args.common || !(crashed(0) || crashed(1))) {
        let is_bounded = args.reading.from.or(args.reading.to).is_some();
        let within = if is_bounded { " within --from and --to" } else { "" };
        let [a, b] = runs.map(|run| format!("\n  {}: {run}", run.file));
        return Err(bad_input!("the runs have no tick in common{within}{a}{b}"));
    }
    Ok(Findings {
        runs,
        inputs: inputs::compare([&mut expected, &mut actual], &comparison, &options),
        comparison,
        ignored: args.ignore.clone(),
        excuses_gaps: args.common,
        guesses_widths: is_untyped && !args.reading.f32,
    })
}
