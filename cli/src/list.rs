//! `samebits list`: the suites, or the functions.

use samebits_harness::functions::{self, Type};
use samebits_harness::{Backend, Tier};
use serde::Serialize;
use serde_json::json;

use crate::eval::type_name;
use crate::exit::{Error, Exit};
use crate::output::{self, Format};

const FORMAT_VERSION: u32 = 1;

#[derive(clap::Args)]
pub struct Args {
    /// List the functions that `eval` can call instead
    #[arg(long)]
    functions: bool,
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

pub fn run(args: &Args) -> Result<Exit, Error> {
    match (args.functions, args.format) {
        (false, Format::Text) => output::print(&suite_table(&suites())),
        (true, Format::Text) => output::print(&functions().map(signature).collect::<String>()),
        (false, Format::Json) => {
            output::print_json(&json!({ "version": FORMAT_VERSION, "suites": suites() }))
        }
        (true, Format::Json) => {
            let functions: Vec<_> = functions().collect();
            output::print_json(&json!({ "version": FORMAT_VERSION, "functions": functions }))
        }
    }?;
    Ok(Exit::Success)
}

fn suites() -> Vec<SuiteRow> {
    let row = |suite: &samebits_harness::Suite| SuiteRow {
        name: suite.name().into(),
        description: suite.description().into(),
        quick: suite.ticks().of(Tier::Quick),
        standard: suite.ticks().of(Tier::Standard),
        long: suite.ticks().of(Tier::Long),
    };
    samebits_harness::suites().iter().map(row).collect()
}

fn suite_table(suites: &[SuiteRow]) -> String {
    let width = suites.iter().map(|suite| suite.name.len()).max().unwrap_or(0);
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
