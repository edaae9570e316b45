//! A stretch of a suite's run as a trace, as hashes or as marks. A cell of the matrix hands one over
//! through [`Window`].

use std::fmt::Write as _;
use std::io::Write;
use std::ops::RangeInclusive;

use samebits_harness::__private::{default_backend, hashes, marks, record_trace};
use samebits_harness::trace::Recorder;
use samebits_harness::{Backend, Progress, Suite, Tier};

use super::{RUSTFLAGS, names};
use crate::error::{self, Error, Exit, Result};
use crate::output::{self, hex};

/// The first argument of a [`Window`]. Only the matrix gives it, so `--help` does not know it.
/// It also heads the answer, to set that apart from whatever the simulation prints.
pub const WINDOW: &str = "__window";

#[derive(clap::Args)]
pub struct Stretch {
    /// The suite to run
    #[arg(value_name = "SUITE")]
    suite: String,
    /// The first tick to record; 0 is the starting state
    #[arg(long, value_name = "TICK", default_value_t = 0)]
    from: u64,
    /// The last tick to record [default: the end of the standard tier]
    #[arg(long, value_name = "TICK")]
    pub to: Option<u64>,
    /// Whose arithmetic and functions to use [default: hardware, or the one that the suite has]
    #[arg(long, value_parser = names::backend(), ignore_case = true)]
    backend: Option<Backend>,
}

/// Prints a stretch as hexadecimal text, since standard output is all that every runner passes on.
#[derive(clap::Parser)]
pub struct Window {
    #[command(flatten)]
    stretch: Stretch,
    /// The hashes at [`samples`], a line each, instead of the trace.
    #[arg(long)]
    hashes: bool,
    /// The marks of the last tick, instead of the trace.
    #[arg(long)]
    marks: bool,
}

/// Evenly spaced ticks, with the first and the last: all of them, unless that is over 65,536.
pub fn samples(ticks: &RangeInclusive<u64>) -> impl Iterator<Item = u64> + use<> {
    let (first, last) = (*ticks.start(), *ticks.end());
    let step = (last - first) / (1 << 16) + 1;
    (0..(last - first).div_ceil(step)).map(move |place| first + place * step).chain([last])
}

impl Window {
    pub fn run(&self, suites: Vec<Suite>) -> Result<Exit> {
        let (chosen, mut text) = (self.stretch.choose(suites)?, format!("{WINDOW}\n"));
        if self.hashes {
            let hashes = hashes(&chosen.suite, chosen.backend, &mut samples(&chosen.ticks));
            text.extend(hashes.map_err(unfit)?.into_iter().map(|hash| hex(hash) + "\n"));
        } else {
            let mut bytes = Vec::new();
            if self.marks {
                let marks = marks(&chosen.suite, chosen.backend, *chosen.ticks.end());
                bytes = marks.map_err(unfit)?.into_bytes();
            } else {
                chosen.trace(&mut bytes, &mut |_, _| {})?;
            }
            bytes.iter().for_each(|byte| _ = write!(text, "{byte:02x}"));
        }
        output::print(&text).map(|()| Exit::Success)
    }
}

pub struct Chosen {
    pub suite: Suite,
    pub backend: Backend,
    pub ticks: RangeInclusive<u64>,
    /// On the build, for the trace.
    pub notes: Vec<(&'static str, String)>,
}

impl Stretch {
    pub fn choose(&self, suites: Vec<Suite>) -> Result<Chosen> {
        self.of(self.suite(suites)?)
    }

    pub fn suite(&self, suites: Vec<Suite>) -> Result<Suite> {
        let mut suites = names::select(suites, std::slice::from_ref(&self.suite))?;
        let exact = suites.iter().position(|suite| suite.name().eq_ignore_ascii_case(&self.suite));
        let Some(place) = exact.or((suites.len() == 1).then_some(0)) else {
            let names = suites.iter().map(Suite::name).collect::<Vec<_>>().join(" or ");
            return Err(bad_input!("a trace holds one suite: name {names}"));
        };
        Ok(suites.swap_remove(place))
    }

    pub fn of(&self, suite: Suite) -> Result<Chosen> {
        let (from, to) = (self.from, self.to.unwrap_or(suite.ticks().of(Tier::Standard)));
        if from > to {
            let message = format!("--from {from} lies after the last tick, {to}; --to moves that");
            return Err(Error::bad_input(message));
        }
        let backend = self.backend.unwrap_or(default_backend(&suite));
        let notes = [("target", env!("SAMEBITS_TARGET").into()), ("rustflags", RUSTFLAGS.into())];
        Ok(Chosen { suite, backend, ticks: from..=to, notes: notes.into() })
    }
}

impl Chosen {
    pub fn trace(&self, output: &mut dyn Write, progress: Progress) -> Result {
        let unwritten =
            |error: samebits_harness::trace::Error| Error::could_not_run(error.to_string());
        let mut recorder = Recorder::new(output).map_err(unwritten)?;
        let notes = [("suite", self.suite.name()), ("backend", self.backend.name())].into_iter();
        let notes = notes.chain(self.notes.iter().map(|(key, value)| (*key, &**value)));
        for (key, value) in notes.filter(|(_, value)| !value.is_empty()) {
            recorder.note(key, value).map_err(unwritten)?;
        }
        error::contained(self.suite.name(), || {
            let run = record_trace(
                &self.suite,
                self.backend,
                self.ticks.clone(),
                &mut recorder,
                progress,
            );
            run.map_err(unfit)?.map_err(unwritten)
        })?;
        recorder.finish().map(drop).map_err(unwritten)
    }
}

fn unfit(error: samebits_harness::Error) -> Error {
    match error {
        samebits_harness::Error::Unserializable(_) | samebits_harness::Error::Stopped(_) => {
            Error::could_not_run(error.to_string())
        }
        _ => Error::bad_input(error.to_string()),
    }
}

#[test]
fn samples_span_any_window() {
    assert!(samples(&(7..=7)).eq([7]) && samples(&(7..=9)).eq([7, 8, 9]));
    for ticks in [5..=65_541, 3..=1_000_000, 0..=u64::MAX] {
        let all: Vec<_> = samples(&ticks).collect();
        assert!(all.len() <= 65_537 && all.is_sorted_by(|one, next| one < next));
        assert_eq!(all[0]..=all[all.len() - 1], ticks);
    }
}
