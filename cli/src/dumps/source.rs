//! A file of states: a trace, JSON Lines or the output of `samebits_suite.h`, as its first bytes say.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::ops::RangeInclusive;
use std::path::Path;

use samebits_harness::__private::{
    FrameBuilder, PackedInput, check_stored, is_trace, open, packed_input,
};
use samebits_harness::trace::{self, Frame};
use serde::Serialize;

use super::jsonl;
use super::printed::{Printed, records};
use crate::error::{Error, Result};
use crate::files;
use crate::output::printable;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Trace,
    JsonLines,
    SuiteOutput,
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::Trace => "trace",
            Self::JsonLines => "JSON Lines",
            Self::SuiteOutput => "output of samebits_suite.h",
        }
    }
}

/// The arguments that say which of a file's ticks to read, and how.
#[derive(clap::Args)]
pub struct Reading {
    /// Leave out the ticks before this one
    #[arg(long, value_name = "TICK")]
    pub from: Option<u64>,
    /// Leave out the ticks after this one
    #[arg(long, value_name = "TICK")]
    pub to: Option<u64>,
    /// Read the floats in JSON Lines as f32, however many digits they have
    #[arg(long)]
    pub f32: bool,
}

enum Reader {
    Trace(Box<trace::Reader>),
    JsonLines(Box<jsonl::Reader<BufReader<File>>>),
    Printed(Box<(Printed<BufReader<File>>, FrameBuilder)>),
}

/// Gives the frames within a range of ticks.
pub struct Source {
    name: String,
    pub bytes: u64,
    reader: Reader,
    /// The least tick that is wanted.
    pub from: u64,
    ticks: RangeInclusive<u64>,
    /// Whether the frames ran out before the range did.
    is_exhausted: bool,
    /// How many frames were given, and the ticks of the first and the latest.
    given: u64,
    first_tick: Option<u64>,
    last_tick: Option<u64>,
}

impl Source {
    pub fn open(path: &Path, reading: &Reading) -> Result<Self> {
        let ticks = reading.from.unwrap_or(0)..=reading.to.unwrap_or(u64::MAX);
        if ticks.is_empty() {
            return Err(bad_input!("the tick of --from is after that of --to"));
        }
        let name = printable(&path.display().to_string());
        let unreadable = |error| files::unreadable(name.as_ref(), &error);
        let file = open(path).map_err(unreadable)?;
        let bytes = file.metadata().map_err(unreadable)?.len();
        let mut input = BufReader::with_capacity(1 << 20, file);
        let reader = if is_trace(input.fill_buf().map_err(unreadable)?) {
            let mut reader = trace::Reader::open(path).map_err(|error| damaged(&name, &error))?;
            reader.seek(*ticks.start()).map_err(|error| damaged(&name, &error))?;
            Reader::Trace(Box::new(reader))
        } else if has_records(input.buffer()) {
            Reader::Printed(Box::new((Printed::new(input), FrameBuilder::default())))
        } else {
            Reader::JsonLines(Box::new(jsonl::Reader::new(input, reading.f32)))
        };
        Ok(Self {
            name,
            bytes,
            reader,
            from: *ticks.start(),
            ticks,
            is_exhausted: false,
            given: 0,
            first_tick: None,
            last_tick: None,
        })
    }

    pub fn kind(&self) -> Kind {
        match self.reader {
            Reader::Trace(_) => Kind::Trace,
            Reader::JsonLines(_) => Kind::JsonLines,
            Reader::Printed(_) => Kind::SuiteOutput,
        }
    }

    /// Reads what the frames do not need: a trace's snapshots and inputs.
    pub fn check_the_rest(&mut self) -> Result {
        match &mut self.reader {
            Reader::Trace(reader) if self.is_exhausted => {
                check_stored(reader).map_err(|error| damaged(&self.name, &error))
            }
            _ => Ok(()),
        }
    }

    /// The first input at or after `tick`. Only a trace has any.
    pub fn input(&mut self, tick: u64) -> Result<Option<PackedInput>> {
        let Reader::Trace(reader) = &mut self.reader else { return Ok(None) };
        packed_input(reader, tick).map_err(|error| damaged(&self.name, &error))
    }

    /// Of what has been read so far.
    pub fn summary(&self) -> Summary {
        let (cut_off, notes) = match &self.reader {
            Reader::Trace(reader) => (reader.is_cut_off(), reader.notes().clone()),
            Reader::JsonLines(reader) => (reader.is_cut_off, BTreeMap::new()),
            Reader::Printed(reader) => (reader.0.is_cut_off(), BTreeMap::new()),
        };
        Summary {
            file: self.name.clone(),
            format: self.kind(),
            ticks: self.given,
            first_tick: self.first_tick,
            last_tick: self.last_tick,
            cut_off: cut_off && self.is_exhausted,
            notes,
        }
    }

    fn read(&mut self) -> Result<Option<Frame>> {
        let name = &self.name;
        match &mut self.reader {
            Reader::Trace(reader) => reader.next().transpose().map_err(|e| damaged(name, &e)),
            Reader::JsonLines(reader) => {
                reader.next().map_err(|fault| bad_input!("{name}:{fault}"))
            }
            Reader::Printed(reader) => {
                let (printed, state) = &mut **reader;
                let read =
                    printed.next(state).and_then(|tick| tick.map(|it| state.frame(it)).transpose());
                read.map_err(|cause| bad_input!("{name}:{}: {cause}", printed.line_number))
            }
        }
    }
}

impl Iterator for Source {
    type Item = Result<Frame>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.ticks.is_empty() {
            let frame = match self.read() {
                Ok(Some(frame)) => frame,
                Ok(None) => {
                    self.is_exhausted = true;
                    return None;
                }
                Err(mut error) => {
                    if let Some(tick) = self.last_tick {
                        error.message += &format!(
                            "\n  it is sound up to tick {tick}, and `--to {tick}` stops there"
                        );
                    }
                    return Some(Err(error));
                }
            };
            let is_wanted = self.ticks.contains(&frame.tick());
            if frame.tick() >= *self.ticks.end() {
                // What lies beyond the range is not read, and so cannot fail.
                self.ticks = RangeInclusive::new(1, 0);
            }
            if is_wanted {
                self.given += 1;
                self.first_tick.get_or_insert(frame.tick());
                self.last_tick = Some(frame.tick());
                return Some(Ok(frame));
            }
        }
        None
    }
}

fn has_records(start: &[u8]) -> bool {
    encoding_rs::UTF_8.decode(start).0.lines().any(|line| records::begins(line.as_bytes()))
}

fn damaged(name: &str, error: &trace::Error) -> Error {
    bad_input!("{name}: {}", printable(&error.kind.to_string()))
}

/// What a file turned out to hold.
#[derive(Serialize)]
pub struct Summary {
    pub file: String,
    pub format: Kind,
    pub ticks: u64,
    pub first_tick: Option<u64>,
    pub last_tick: Option<u64>,
    pub cut_off: bool,
    pub notes: BTreeMap<String, String>,
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, ", self.format.name())?;
        match self.first_tick.zip(self.last_tick) {
            None => write!(f, "no tick")?,
            Some((first, last)) if first == last => write!(f, "tick {first}")?,
            Some((first, last)) if last - first < self.ticks => {
                write!(f, "ticks {first} to {last}")?
            }
            Some((first, last)) => write!(f, "{} ticks from {first} to {last}", self.ticks)?,
        }
        f.write_str(if self.cut_off { ", cut off" } else { "" })
    }
}
