//! `samebits eval`: one function, on the command line's arguments or on each line of standard input.

mod numbers;

use std::borrow::Cow;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use samebits_harness::__private::functions::{self, Operation};
use samebits_harness::Backend;

use crate::error::{Error, Exit, Result};
use crate::output;
use crate::suites::names;
use numbers::Notation;
pub use numbers::type_name;

/// Room for three exact decimal expansions of an `f64`, many times over.
const MAX_LINE_BYTES: usize = 1 << 16;

const EXAMPLES: &str = "Examples:
  samebits eval pow 2 0.5
  samebits eval cosf 40afeddf --bits             Bit patterns in and out
  samebits eval sinf --backend std < inputs.txt  This platform's library, a call a line";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A libm name such as `sinf` or `pow`, or `addf`, `div`, ...; see `list --functions`
    #[arg(value_name = "FN")]
    function: String,
    /// With none, each line of standard input is a call, its arguments split by spaces or commas
    #[arg(value_name = "ARG")]
    arguments: Vec<String>,
    /// Whose arithmetic and functions to use
    #[arg(long, default_value = "hardware", value_parser = names::backend(), ignore_case = true)]
    backend: Backend,
    /// Read and write floats as hex bit patterns, such as 3f800000
    #[arg(long)]
    bits: bool,
}

/// Puts a space before each negative number of an `eval` command line. Otherwise clap would take
/// `-inf` or `-1e-5` for flags, or, if told to allow hyphens, a later `--bits` for a number.
pub fn shield_negative_numbers(mut arguments: Vec<OsString>) -> Vec<OsString> {
    if arguments.get(1).is_some_and(|command| command == "eval") {
        for argument in &mut arguments {
            let Some(rest) = argument.to_str().and_then(|text| text.strip_prefix('-')) else {
                continue;
            };
            if rest.starts_with(|first: char| first.is_ascii_digit() || ".iInN".contains(first)) {
                *argument = format!(" -{rest}").into();
            }
        }
    }
    arguments
}

pub fn run(args: &Args) -> Result<Exit> {
    let operations = || functions::operations(args.backend);
    let operation = operations().find(|row| row.name().eq_ignore_ascii_case(&args.function));
    let operation = &operation.ok_or_else(|| {
        let known = operations().map(|row| row.name());
        names::unknown("function", &args.function, known, "samebits list --functions")
    })?;
    let notation = if args.bits { Notation::Bits } else { Notation::Decimal };
    if args.arguments.is_empty() {
        call_each_line(operation, notation)?;
    } else {
        let results = call(operation, notation, &args.arguments.join(" "));
        output::print(&results?)?;
    }
    Ok(Exit::Success)
}

fn call_each_line(operation: &Operation, notation: Notation) -> Result {
    let mut input = BufReader::new(io::stdin().lock());
    let mut out = BufWriter::new(io::stdout().lock());
    let mut line = Vec::new();
    for number in 1_u64.. {
        let located = |cause: Error| bad_input!("standard input, line {number}: {cause}");
        // Answer before waiting, for a person or a program that asks one call at a time.
        if !input.buffer().contains(&b'\n')
            && let Err(error) = out.flush()
        {
            return output::written(Err(error));
        }
        line.clear();
        let read = input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line);
        if read.map_err(|error| located(Error::bad_input(error)))? == 0 {
            break;
        }
        let text = &*decode(&line).map_err(located)?;
        if words(text).next().is_some() {
            let results = call(operation, notation, text).map_err(located)?;
            if let Err(error) = out.write_all(results.as_bytes()) {
                return output::written(Err(error));
            }
        }
    }
    output::written(out.flush())
}

fn decode(line: &[u8]) -> Result<Cow<'_, str>> {
    if line.len() > MAX_LINE_BYTES {
        return Err(bad_input!("longer than the limit of {MAX_LINE_BYTES} bytes"));
    }
    let (text, is_damaged) = encoding_rs::UTF_8.decode_with_bom_removal(line);
    if is_damaged { Err(bad_input!("not UTF-8 text")) } else { Ok(text) }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty())
}

/// The line of results for a line of arguments.
fn call(operation: &Operation, notation: Notation, line: &str) -> Result<String> {
    let (parameters, given) = (operation.parameters(), words(line).count());
    if given != parameters.len() {
        let takes = output::count(parameters.len(), "argument");
        return Err(bad_input!("{} takes {takes}, not {given}", operation.name()));
    }
    let arguments: Vec<u64> = (words(line).zip(parameters))
        .map(|(word, &of)| notation.read(of, word))
        .collect::<Result<_, _>>()?;
    let results = operation.call(&arguments).into_iter().zip(operation.results());
    let results: Vec<String> = results.map(|(word, &of)| notation.write(of, word)).collect();
    Ok(results.join(" ") + "\n")
}
