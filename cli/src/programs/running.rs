//! One run of a program: its states, and the verdict on how it ended.

use std::io::{self, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use samebits_harness::__private::{FrameBuilder, Marks, States};
use samebits_harness::trace;

use super::launch::Launch;
use super::sync::SyncTests;
use crate::dumps::Fault;
use crate::dumps::opening::{self, Opened};
use crate::dumps::printed::marks::MarkLines;
use crate::dumps::printed::output::Printed;
use crate::dumps::printed::tail::Tail;
use crate::error::{Error, Result};
use crate::process::interrupt;
use crate::process::stream::Stream;

/// How many ticks a program may skip at once. A time is no tick.
const LONGEST_GAP: u64 = 1 << 24;

/// What a program's runs have shown, beside their states.
#[derive(Default)]
pub struct Record {
    /// Of the first that failed.
    pub failure: Option<String>,
    /// Whether that one went on for longer than its vector.
    pub overran: bool,
    pub sync: SyncTests,
    pub most_fields: usize,
    /// Whether its numbers have types.
    pub is_typed: bool,
}

/// How far a run goes.
#[derive(Clone, Copy)]
pub struct Length {
    /// What the program is told. `None` leaves it to the program.
    pub asked: Option<u64>,
    /// The last tick of its vector, where that is known.
    pub end: Option<u64>,
}

#[derive(Clone)]
struct Shared(Arc<Mutex<Stream>>);

impl Read for Shared {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        lock(&self.0).read(buffer)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

enum Reader {
    Text(Box<Printed>),
    Trace(Box<trace::Reader>),
}

pub struct Running {
    launch: Arc<Launch>,
    length: Length,
    reader: Reader,
    stream: Shared,
    errors: Arc<Mutex<(Tail, SyncTests)>>,
    /// The ticks of its first state and its latest.
    pub ticks: Option<(u64, u64)>,
}

impl Running {
    pub fn start(launch: Arc<Launch>, length: Length) -> Result<Self> {
        Self::start_marked(launch, length, None)
    }

    /// Runs the program to `tick`, and gives the marks since its state before that.
    pub fn marks(launch: &Arc<Launch>, asked: Option<u64>, tick: u64) -> Result<Marks> {
        let run = |marked| {
            let length = Length { asked, end: None };
            let mut run = Self::start_marked(Arc::clone(launch), length, Some(marked))?;
            run.marks_before(tick).map_err(Error::could_not_run)
        };
        match run(tick)? {
            // The header cannot know that the program is going to skip ticks.
            (marks, next) if marks.is_empty() && next != tick => Ok(run(next)?.0),
            (marks, _) => Ok(marks),
        }
    }

    /// Also gives the tick after that of the state before.
    fn marks_before(&mut self, tick: u64) -> Result<(Marks, u64), String> {
        let (mut state, mut next) = (FrameBuilder::default(), 0);
        self.swap_marks();
        loop {
            let Some(read) = self.read(&mut state)? else {
                return Err(self.mishap().unwrap_or_else(|| "it ended early".into()));
            };
            match self.swap_marks() {
                Some(_) if read < tick => next = read + 1,
                Some(lines) => return Ok((lines.marks, next)),
                None => return Ok((Marks::default(), tick)),
            }
        }
    }

    /// Takes the marks so far, and starts on the next. A trace has none.
    fn swap_marks(&mut self) -> Option<MarkLines> {
        let Reader::Text(text) = &mut self.reader else { return None };
        text.marks.replace(MarkLines::default())
    }

    fn start_marked(launch: Arc<Launch>, length: Length, marked: Option<u64>) -> Result<Self> {
        let (mut command, companion) = launch.command(length.asked, marked)?;
        let errors = Arc::<Mutex<(Tail, SyncTests)>>::default();
        let listener = Arc::clone(&errors);
        let stream = Stream::start(&mut command, launch.limit, companion, move |line| {
            let (tail, sync) = &mut *lock(&listener);
            if !sync.take(line) {
                tail.push(line);
            }
        })?;
        let stream = Shared(Arc::new(Mutex::new(stream)));
        let reader = match opening::stream(stream.clone()).map_err(Error::could_not_run)? {
            Opened::Trace(file) => {
                Reader::Trace(Box::new(trace::Reader::new(file).map_err(Error::could_not_run)?))
            }
            Opened::Text(input) => {
                let printed = Printed::new(input, &launch.program.reading);
                Reader::Text(Box::new(printed.map_err(|it| Error::could_not_run(in_output(it)))?))
            }
        };
        Ok(Self { launch, length, reader, stream, errors, ticks: None })
    }

    fn read(&mut self, state: &mut FrameBuilder) -> Result<Option<u64>, String> {
        let (read, is_typed) = match &mut self.reader {
            Reader::Text(text) => (text.next(state).map_err(in_output), text.is_typed()),
            Reader::Trace(trace) => {
                state.clear();
                let read = trace.next().transpose().map_err(|error| error.to_string());
                (
                    read.map(|it| it.inspect(|frame| state.add_frame(frame)).map(|it| it.tick())),
                    true,
                )
            }
        };
        let tick = match read {
            Ok(Some(tick)) => tick,
            Ok(None) => return Ok(None),
            Err(cause) => {
                // A crash is the likelier reason for half a line.
                let is_half = match &mut self.reader {
                    Reader::Text(text) => text.is_in_half_a_line(),
                    Reader::Trace(_) => false,
                };
                let has_crashed =
                    is_half && !lock(&self.stream.0).finish().is_ok_and(|it| it.success());
                return Err(has_crashed.then(|| self.mishap()).flatten().unwrap_or(cause));
            }
        };
        let (first, previous) = self.ticks.unwrap_or((tick, 0));
        if tick - previous > LONGEST_GAP {
            return Err(format!(
                "it goes to tick {tick}, and may skip no more than {LONGEST_GAP} ticks"
            ));
        }
        self.ticks = Some((first, tick));
        let mut record = self.launch.record();
        (record.most_fields, record.is_typed) = (record.most_fields.max(state.len()), is_typed);
        Ok(Some(tick))
    }

    /// What is wrong with how it ended, once all its output has been read.
    fn mishap(&mut self) -> Option<String> {
        let ending = lock(&self.stream.0).finish();
        let when =
            self.ticks.map_or("before its first state".into(), |it| format!("after tick {}", it.1));
        let is_cut_off = match &self.reader {
            Reader::Text(text) => text.is_cut_off(),
            Reader::Trace(trace) => trace.is_cut_off(),
        };
        let sync = lock(&self.errors).1.clone();
        let report = sync.failure.as_ref().map(|it| it.report.clone());
        if self.launch.record().failure.is_none() {
            self.launch.record().sync = sync;
        }
        Some(match (ending, report) {
            (Err(_), _) if interrupt::check().is_err() => interrupt::MESSAGE.into(),
            (_, Some(report)) => format!("{SYNC}\n{report}"),
            (Err(stopped), _) => {
                format!("it {stopped}, {when}; `timeout` in samebits.toml sets the limit")
            }
            (Ok(status), _) if !status.success() => format!("it failed {when} ({status})"),
            _ if self.ticks.is_none() => {
                "it printed no state. Use samebits_suite.h, or print each tick \
                as a JSON object, a table's row, or text under a line such as `tick 7`"
                    .into()
            }
            _ if is_cut_off => {
                format!("it ended {when}, without samebits_suite_end or its trace's end")
            }
            _ => return None,
        })
    }

    /// Adds its last output to the cause, and keeps that for the report.
    fn failed(&mut self, mut cause: String) -> String {
        if cause != interrupt::MESSAGE && !cause.starts_with(SYNC) {
            if let Reader::Text(text) = &mut self.reader {
                cause.extend(text.tail().map(|tail| tail.quoted("its last output")));
            }
            cause += &lock(&self.errors).0.quoted("the last of its standard error");
        }
        self.launch.record().failure.get_or_insert_with(|| cause.clone());
        cause
    }

    /// The error of a sound run that did not come to tick `end`.
    pub fn ended_early(&mut self, end: Option<u64>) -> String {
        let last = self.ticks.map_or(0, |(_, last)| last);
        let wanted = end.map(|end| format!(", and not at tick {end}")).unwrap_or_default();
        self.failed(format!("it ended early: at tick {last}{wanted}"))
    }
}

fn in_output(fault: Fault) -> String {
    let Fault { line, cause, .. } = fault;
    let advice = if cause.contains(" --") || cause.contains("`--") {
        "; such options go under `reading` in samebits.toml"
    } else {
        ""
    };
    format!("line {line} of its output: {cause}{advice}")
}

const SYNC: &str = "its sync tests did not pass";

impl States for Running {
    fn next(&mut self, state: &mut FrameBuilder) -> Result<u64, String> {
        match self.read(state) {
            Ok(Some(tick)) => Ok(tick),
            Ok(None) => Err(match self.mishap() {
                Some(cause) => self.failed(cause),
                None => self.ended_early(self.length.end),
            }),
            Err(cause) => Err(self.failed(cause)),
        }
    }

    fn finish(&mut self) -> Result<(), String> {
        let mut rest = FrameBuilder::default();
        while self.read(&mut rest).map_err(|cause| self.failed(cause))?.is_some() {}
        if let Some(cause) = self.mishap() {
            return Err(self.failed(cause));
        }
        match (self.length, self.ticks) {
            (Length { asked: None, end: Some(end) }, Some((_, last))) if last > end => {
                self.launch.record().overran = true;
                Err(self.failed(format!(
                    "it went on to tick {last}, and the earlier run ended at {end}"
                )))
            }
            _ => Ok(()),
        }
    }
}
