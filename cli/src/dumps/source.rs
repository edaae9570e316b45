//! A file of states: a trace, a dump or the output of `samebits_suite.h`, as its first bytes say.

use std::path::Path;

use samebits_harness::__private::{FrameBuilder, PackedInput, check_stored, packed_input};
use samebits_harness::trace;

use super::account::Account;
use super::ahead::Ahead;
use super::dump::{Dump, Event, State};
use super::hints::{Hints, Purpose};
use super::layout;
use super::lines::Fault;
use super::opening::{self, Opened};
use super::printed::records::RecordLines;
use super::sample::Sample;
use super::summary::{Kind, Summary};
use crate::error::{Error, Result};
use crate::files;
use crate::output::printable;

/// The arguments that say which of a file's ticks to read, and how.
#[derive(Clone, Default, clap::Args)]
pub struct Reading {
    /// Leave out the ticks before this one
    #[arg(long, value_name = "TICK")]
    pub from: Option<u64>,
    /// Leave out the ticks after this one
    #[arg(long, value_name = "TICK")]
    pub to: Option<u64>,
    #[command(flatten)]
    pub hints: Hints,
}

enum Reader {
    Trace(Box<trace::Reader>),
    Records(Box<(RecordLines, FrameBuilder)>),
    Dump(Ahead<Event>),
}

/// Gives the states within a range of ticks.
pub struct Source {
    pub bytes: u64,
    reader: Reader,
    /// The least tick that is wanted.
    pub from: u64,
    to: u64,
    is_past_the_range: bool,
    /// Whether the states ran out before the range did.
    is_exhausted: bool,
    /// The latest tick that came before the range.
    skipped: Option<u64>,
    summary: Summary,
    pub account: Account,
}

/// A file of which only the start has been read.
enum Begun {
    Trace(Box<trace::Reader>),
    Records(Sample),
    Dump(Sample),
}

impl Begun {
    fn of(opened: Opened, name: &str, from: u64) -> Result<Self> {
        match opened {
            Opened::Trace(file) => {
                let reader = trace::Reader::new(file).and_then(|mut it| it.seek(from).map(|()| it));
                Ok(Self::Trace(Box::new(reader.map_err(|error| damaged(name, &error))?)))
            }
            Opened::Text(input) => {
                let mut sample = Sample::new(input);
                Ok(if layout::begins_records(&mut sample) { Self::Records } else { Self::Dump }(
                    sample,
                ))
            }
        }
    }
}

fn name(path: &Path) -> String {
    match opening::is_standard_input(path) {
        true => "standard input".into(),
        false => printable(&path.display().to_string()),
    }
}

impl Source {
    /// Opens the files of one comparison.
    pub fn open<const N: usize>(paths: [&Path; N], reading: &Reading) -> Result<[Self; N]> {
        if paths.iter().filter(|path| opening::is_standard_input(path)).count() > 1 {
            return Err(bad_input!("only one of the runs can be standard input"));
        }
        let open = |path: &Path| {
            opening::file(path).map_err(|it| files::unreadable(name(path).as_ref(), &it))
        };
        let files = paths.iter().map(|path| Ok((name(path), open(path)?)));
        let sources = Self::of(files.collect::<Result<_>>()?, reading)?;
        Ok(sources.try_into().unwrap_or_else(|_| unreachable!("there is one for each file")))
    }

    /// The same, from each file's name, contents and size.
    pub fn of(files: Vec<(String, (Opened, u64))>, reading: &Reading) -> Result<Vec<Self>> {
        let (from, to) = (reading.from.unwrap_or(0), reading.to.unwrap_or(u64::MAX));
        if from > to {
            return Err(bad_input!("the tick of --from is after that of --to"));
        }
        let begin = |(name, (opened, bytes)): (String, _)| {
            Ok((Begun::of(opened, &name, from)?, name, bytes))
        };
        let mut files = files.into_iter().map(begin).collect::<Result<Vec<_>>>()?;
        let mut hints = reading.hints.clone();
        if files.iter().any(|file| !matches!(file.0, Begun::Dump(_))) {
            hints.purpose = Purpose::AgainstTypes;
        }
        let mut looks = Vec::new();
        for (begun, name, _) in &mut files {
            let Begun::Dump(sample) = begun else { continue };
            // After a long log, the lines of `samebits_suite.h` may still begin.
            let beginning =
                layout::look(sample, &hints).map_err(|fault| bad_input!("{name}:{fault}"))?;
            looks.push((beginning, &*sample));
        }
        let mut layouts = layout::agree(looks, &hints).into_iter();
        let source = |(begun, file, bytes)| {
            let layout =
                matches!(begun, Begun::Dump(_)).then(|| layouts.next().flatten()).flatten();
            let account = layout.as_ref().map(|it| Account::of(it, &hints)).unwrap_or_default();
            let (format, reader) = match (begun, layout) {
                (Begun::Trace(reader), _) => (Kind::Trace, Reader::Trace(reader)),
                (Begun::Dump(sample), Some(layout)) => {
                    let (format, dump) =
                        (Kind::of(&layout.form), Dump::new(layout, sample.into_lines(), &hints));
                    (format, Reader::Dump(Ahead::new(dump, weight)))
                }
                (Begun::Records(sample) | Begun::Dump(sample), _) => {
                    let records = (RecordLines::new(sample.into_lines()), FrameBuilder::default());
                    (Kind::SuiteOutput, Reader::Records(Box::new(records)))
                }
            };
            let (summary, (is_past_the_range, is_exhausted, skipped)) =
                (Summary::new(file, format), Default::default());
            Self {
                bytes,
                reader,
                from,
                to,
                is_past_the_range,
                is_exhausted,
                skipped,
                summary,
                account,
            }
        };
        Ok(files.into_iter().map(source).collect())
    }

    pub fn kind(&self) -> Kind {
        self.summary.format
    }

    /// Reads what the frames do not need: a trace's snapshots and inputs.
    pub fn check_the_rest(&mut self) -> Result {
        match &mut self.reader {
            Reader::Trace(reader) if self.is_exhausted => {
                check_stored(reader).map_err(|error| damaged(&self.summary.file, &error))
            }
            _ => Ok(()),
        }
    }

    /// The first input at or after `tick`. Only a trace has any.
    pub fn input(&mut self, tick: u64) -> Result<Option<PackedInput>> {
        let Reader::Trace(reader) = &mut self.reader else { return Ok(None) };
        packed_input(reader, tick).map_err(|error| damaged(&self.summary.file, &error))
    }

    /// The last tick of a run that ends before the range.
    pub fn last_tick_before(&mut self) -> Result<Option<u64>> {
        let Reader::Trace(reader) = &mut self.reader else { return Ok(self.skipped) };
        let last = reader
            .seek(0)
            .and_then(|()| reader.try_fold(None, |_, it| it.map(|it| Some(it.tick()))));
        last.map_err(|error| damaged(&self.summary.file, &error))
    }

    /// Of what has been read so far.
    pub fn summary(&self) -> Summary {
        let (cut_off, notes) = match &self.reader {
            Reader::Trace(reader) => (reader.is_cut_off(), reader.notes()),
            Reader::Records(reader) => (reader.0.is_cut_off(), &self.summary.notes),
            Reader::Dump(_) => (self.account.cut.is_some(), &self.summary.notes),
        };
        Summary {
            cut_off: cut_off && self.is_exhausted,
            notes: notes.clone(),
            ..self.summary.clone()
        }
    }

    fn read(&mut self) -> Result<Option<State>> {
        let name = &self.summary.file;
        let refuse = |fault: Fault| bad_input!("{name}:{}", printable(&fault.to_string()));
        let frame = match &mut self.reader {
            Reader::Trace(reader) => reader.next().transpose().map_err(|it| damaged(name, &it))?,
            Reader::Records(reader) => reader.0.next_frame(&mut reader.1).map_err(refuse)?,
            Reader::Dump(events) => loop {
                match events.next() {
                    Some(Event::Notes(notes)) => self.summary.notes = notes,
                    Some(Event::State(state)) => return Ok(Some(state)),
                    Some(Event::Cut(text)) => self.account.cut = Some(text),
                    Some(Event::Fault(fault)) => return Err(refuse(fault)),
                    None => break None,
                }
            },
        };
        Ok(frame.map(|frame| State { frame, origin: None }))
    }

    /// With what the user can do about it.
    fn advised(&self, mut error: Error) -> Error {
        match self.summary.last_tick {
            Some(tick) => {
                error.message +=
                    &format!("\n  it is sound up to tick {tick}, and `--to {tick}` stops there")
            }
            None if self.account.is_guessed
                && self.kind() != Kind::Text
                && self.skipped.is_none() =>
            {
                error.message += &format!(
                    "\n  it was read as {}; `--as text` takes any text",
                    self.kind().name()
                );
            }
            None => {}
        }
        error
    }
}

fn weight(event: &Event) -> usize {
    let Event::State(State { frame, origin: Some(origin) }) = event else { return 1 };
    32 + frame.fields().len() + origin.tick.text.0.len() / 64
}

impl Iterator for Source {
    type Item = Result<State>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.is_past_the_range {
            let state = match self.read() {
                Ok(Some(state)) => state,
                Ok(None) => {
                    self.is_exhausted = true;
                    return None;
                }
                Err(error) => return Some(Err(self.advised(error))),
            };
            let (tick, summary) = (state.frame.tick(), &mut self.summary);
            // What lies beyond the range cannot fail.
            self.is_past_the_range = tick >= self.to;
            if tick < self.from {
                self.skipped = Some(tick);
            } else if tick <= self.to {
                summary.ticks += 1;
                summary.first_tick.get_or_insert(tick);
                summary.last_tick = Some(tick);
                if let Some(origin) = &state.origin {
                    summary.resimulated_ticks += u64::from(origin.tick.replaced > 0);
                    self.account.add(origin);
                }
                return Some(Ok(state));
            }
        }
        None
    }
}

fn damaged(name: &str, error: &trace::Error) -> Error {
    bad_input!("{name}: {}", printable(&error.kind.to_string()))
}
