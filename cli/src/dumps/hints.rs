//! What the user says of a dump, where its text leaves a doubt.

use regex::Regex;
use samebits_harness::__private::retyping;
use samebits_harness::diff::Options;

use super::number;

#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Reading dumps")]
pub struct Hints {
    /// Read a dump's floats as f32, however many digits they have
    #[arg(long)]
    pub f32: bool,
    /// The line that starts a tick, with its number in the first group; or the tick's column or key
    #[arg(long, value_name = "REGEX", value_parser = pattern, allow_hyphen_values = true)]
    pub tick_pattern: Option<Regex>,
    /// The form of a dump [default: as its first lines suggest]
    #[arg(long = "as", value_name = "FORM", ignore_case = true)]
    pub form: Option<FormName>,
    /// What counts where a tick comes again [default: the last, if it looks like a rollback]
    #[arg(long, value_name = "WHICH", ignore_case = true)]
    pub repeats: Option<Repeats>,
    /// What comes before a number's fraction [default: as the numbers suggest]
    #[arg(long, value_name = "MARK", ignore_case = true)]
    pub decimal: Option<Mark>,
    /// Compare time stamps and log prefixes too
    #[arg(long)]
    pub keep_stamps: bool,
    #[arg(skip)]
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    File,
    /// A trace says what a state is made of, so no key of JSON is more than a field but `tick`.
    AgainstTypes,
    /// A program's exit code tells of a crash, so whatever is no state is its log.
    Program,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum FormName {
    #[value(alias = "jsonl")]
    Json,
    #[value(alias = "csv", alias = "tsv")]
    Table,
    Text,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Repeats {
    /// It was simulated again
    Last,
    /// Each is a part of one state
    All,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Mark {
    Point,
    Comma,
}

fn pattern(text: &str) -> Result<Regex, String> {
    match text {
        "" => Err("it is empty".into()),
        _ => Regex::new(text).map_err(|error| error.to_string()),
    }
}

impl Hints {
    /// `options`, for states that are all of dumps.
    pub fn untyped(&self, options: Options) -> Options {
        retyping(options, if self.f32 { number::retype_f32 } else { number::retype })
    }

    pub fn is_program(&self) -> bool {
        self.purpose == Purpose::Program
    }

    /// From the words of a command line.
    pub fn of(words: &[String], purpose: Purpose) -> Result<Self, String> {
        use clap::{Args, FromArgMatches};
        let command = clap::Command::new("").no_binary_name(true).disable_help_flag(true);
        let matches = Self::augment_args(command).try_get_matches_from(words);
        let hints = matches.and_then(|matches| Self::from_arg_matches(&matches));
        hints.map(|hints| Self { purpose, ..hints }).map_err(|error| {
            let text = error.to_string();
            text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ").into()
        })
    }
}
