//! `samebits diff`: the first difference of two runs, and how it spreads.

#[cfg(any(test, fuzzing))]
pub mod probe;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use samebits_harness::diff::Options;

use crate::dumps::pairing::compare_sources;
use crate::dumps::{Reading, Source, inputs};
use crate::error::{Exit, Result};
use crate::files;
use crate::output::{self, printable};
use crate::report::Status;
use crate::report::diff::findings::Findings;
use crate::report::diff::{html, json, text};

const EXAMPLES: &str = "\
Examples:
  samebits diff host.log guest.log.gz
  samebits diff a.log b.log --tick-pattern '^Round (\\d+)'
  samebits diff linux.trace windows.trace
  samebits diff server.jsonl client.jsonl --ignore 'ships[*].sprite' --ignore '*.elapsed'
  samebits diff peer-1.trace peer-2.trace --report desync.html
  samebits diff whole-match.trace late-joiner.trace --common --format json

Exit codes: 0 identical, 1 a field differs or a tick is missing, 2 bad usage or input, 3 could not write";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The expected run: a text log, a table, JSON, a trace or a desync report; `-` is standard input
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
    /// How many fields and entities of each kind to list [default: 8, and 100 in JSON]
    #[arg(long, value_name = "N")]
    limit: Option<u16>,
    /// The form of the report on standard output
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Also write it to a .txt, .json or .html file; repeatable
    #[arg(long = "report", value_name = "FILE")]
    reports: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    #[value(alias = "txt")]
    Text,
    Json,
    Html,
}

impl Format {
    fn render(self, findings: &Findings, limit: Option<u16>) -> String {
        match self {
            Self::Text => text::render(findings, limit.unwrap_or(8)),
            Self::Json => json::render(findings, limit.unwrap_or(100).into()),
            Self::Html => html::render(findings, limit.unwrap_or(8)),
        }
    }
}

pub fn run(args: &Args) -> Result<Exit> {
    let formats = args.reports.iter().map(|path| format_of(path, args));
    let formats = formats.collect::<Result<Vec<_>, _>>()?;
    let findings = compare(args, Source::open([&args.expected, &args.actual], &args.reading)?)?;
    let render = |format: Format| format.render(&findings, args.limit);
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

fn compare(args: &Args, mut sources: [Source; 2]) -> Result<Findings> {
    let are_dumps = sources.each_ref().map(|source| source.kind().is_dump());
    if args.reading.hints.f32 && are_dumps[0] != are_dumps[1] {
        return Err(bad_input!("--f32 does not go with a trace, which gives each field its type"));
    }
    let options = args.ignore.iter().fold(Options::default(), Options::ignore);
    let (comparison, seen, options, outcome) =
        compare_sources(&mut sources, &args.reading, options);
    let damage = match outcome {
        Err(error) if comparison.difference.is_none() => return Err(error),
        outcome => outcome.err(),
    };
    let mut runs = sources.each_ref().map(Source::summary);
    for &(side, tick) in &seen.partial {
        runs[side].cut_off |= runs[side].last_tick == Some(tick);
    }
    let listed = || runs.iter().map(|run| format!("\n  {}: {run}", run.file)).collect::<String>();
    // A crash before the first block leaves a trace that is empty, and so has ended early.
    let crashed = |own: usize| runs[own].cut_off && runs[own].ticks == 0 && runs[1 - own].ticks > 0;
    if comparison.compared == 0 && (args.common || !(crashed(0) || crashed(1))) {
        let is_bounded = args.reading.from.or(args.reading.to).is_some();
        let within = if is_bounded { " within --from and --to" } else { "" };
        let has_no_ticks = sources.iter().any(|source| source.account.is_one_state);
        let advice =
            if has_no_ticks { "\n  --tick-pattern says which lines start a tick" } else { "" };
        return Err(bad_input!("the runs have no tick in common{within}{}{advice}", listed()));
    }
    let listed = listed();
    let findings = Findings {
        runs,
        inputs: inputs::compare(sources.each_mut(), &comparison, &options),
        accounts: sources.map(|source| source.account),
        comparison,
        seen,
        damage,
        ignored: args.ignore.clone(),
        excuses_gaps: args.common,
        guesses_widths: are_dumps == [true; 2] && !args.reading.hints.f32,
    };
    if findings.status() == Status::Identical && !findings.seen.has_fields {
        let cause = if args.ignore.is_empty() {
            "the states have no field"
        } else {
            "--ignore leaves no field"
        };
        return Err(bad_input!("nothing was compared: {cause}{listed}"));
    }
    Ok(findings)
}
