//! `samebits list`: the suites, or the functions.

use samebits_harness::__private::functions::{self, Type};
use samebits_harness::{Backend, Suite, Tier};
use serde::Serialize;
use serde_json::json;

use super::eval::type_name;
use crate::error::{Exit, Result};
use crate::output::{self, Format};
use crate::suites::catalog::Catalog;

const FORMAT_VERSION: u32 = 1;

const EXAMPLES: &str = "Examples:
  samebits list                  Each suite, with the ticks of its tiers
  samebits list --functions      What `samebits eval` can call
  samebits list --format json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// List the functions that `eval` can call instead
    #[arg(long)]
    pub functions: bool,
    /// The form of the list
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

#[derive(Serialize)]
struct SuiteRow {
    name: String,
    description: String,
    quick: u64,
    standard: u64,
    long: u64,
}

#[derive(Serialize)]
struct FunctionRow {
    name: &'static str,
    parameters: Vec<&'static str>,
    results: Vec<&'static str>,
}

pub fn run(args: &Args, catalog: &Catalog) -> Result<Exit> {
    if args.functions && catalog.origin.home().is_some() {
        return Err(bad_input!("only the samebits command itself has functions to list"));
    }
    let suites = || suites(&catalog.suites);
    match (args.functions, args.format) {
        (false, Format::Text) => output::print(&suite_table(&suites())),
        (true, Format::Text) => output::print(&functions().map(signature).collect::<String>()),
        (false, Format::Json) => {
            let mut list = json!({ "version": FORMAT_VERSION, "suites": suites() });
            if let Some(home) = catalog.origin.home() {
                list["vectors"] = home.vectors.to_string_lossy().into();
            }
            output::print_json(&list)
        }
        (true, Format::Json) => {
            let functions: Vec<_> = functions().collect();
            output::print_json(&json!({ "version": FORMAT_VERSION, "functions": functions }))
        }
    }?;
    Ok(Exit::Success)
}

fn suites(suites: &[Suite]) -> Vec<SuiteRow> {
    let row = |suite: &Suite| SuiteRow {
        name: suite.name().into(),
        description: suite.description().into(),
        quick: suite.ticks().of(Tier::Quick),
        standard: suite.ticks().of(Tier::Standard),
        long: suite.ticks().of(Tier::Long),
    };
    suites.iter().map(row).collect()
}

fn suite_table(suites: &[SuiteRow]) -> String {
    let width = suites.iter().map(|suite| suite.name.len()).fold("suite".len(), usize::max);
    let header = format!("{:width$}  quick  standard     long  description\n", "suite");
    let lines = suites.iter().map(|SuiteRow { name, description, quick, standard, long }| {
        format!("{name:width$}  {quick:5}  {standard:8}  {long:7}  {description}\n")
    });
    [header].into_iter().chain(lines).collect()
}

fn functions() -> impl Iterator<Item = FunctionRow> {
    let names = |types: &[Type]| types.iter().copied().map(type_name).collect();
    functions::operations(Backend::Hardware).map(move |operation| FunctionRow {
        name: operation.name(),
        parameters: names(operation.parameters()),
        results: names(operation.results()),
    })
}

fn signature(FunctionRow { name, parameters, results }: FunctionRow) -> String {
    format!("{name}({}) -> {}\n", parameters.join(", "), results.join(", "))
}
