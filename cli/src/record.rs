//! `samebits record`: a stretch of a suite's run as a trace. A cell of the matrix hands one over
//! through [`Window`].

use std::fmt::Write as _;
use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use samebits_harness::trace::Recorder;
use samebits_harness::{Backend, Progress, Suite, Tier};

use crate::exit::{self, Error, Exit};
use crate::report::hex;
use crate::{files, names, output, progress, verify};

/// The first argument of a [`Window`]. Only the matrix gives it, so `--help` does not know it.
/// It also heads the answer, to set that apart from whatever the simulation prints.
pub const WINDOW: &str = "__window";

const EXAMPLES: &str = "Examples:
  samebits record orbit-f32 --output linux.trace             The standard tier
  samebits record battle-f32 --from 900 --to 1000 -o a.trace
  samebits record battle-f32 --from 900 --to 1000 -o b.trace --backend std
  samebits diff a.trace b.trace";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    stretch: Stretch,
    /// Write the trace to this file
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
}

#[derive(clap::Args)]
struct Stretch {
    /// The suite to run
    #[arg(value_name = "SUITE")]
    suite: String,
    /// The first tick to record; 0 is the starting state
    #[arg(long, value_name = "TICK", default_value_t = 0)]
    from: u64,
    /// The last tick to record [default: the end of the standard tier]
    #[arg(long, value_name = "TICK")]
    to: Option<u64>,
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
}

/// Evenly spaced ticks, with the first and the last: all of them, unless that is over 65,536.
pub fn samples(ticks: &RangeInclusive<u64>) -> impl Iterator<Item = u64> + use<> {
    let (first, last) = (*ticks.start(), *ticks.end());
    let step = (last - first) / (1 << 16) + 1;
    (0..(last - first).div_ceil(step)).map(move |place| first + place * step).chain([last])
}

pub fn run(args: &Args, suites: Vec<Suite>) -> Result<Exit, Error> {
    let (chosen, file) = ([args.stretch.choose(suites)?], args.output.display());
    if args.output.exists() && !args.output.is_file() {
        return Err(Error::bad_input(format!("{file}: it is not a regular file")));
    }
    let write = |chosen: &Chosen, progress: Progress| {
        files::replace_with(&args.output, |output| chosen.trace(output, progress))
            .unwrap_or_else(|error| Err(Error::could_not_run(format!("cannot write it: {error}"))))
            .map_err(|error| Error { message: format!("{file}: {}", error.message), ..error })
    };
    progress::run_each(&chosen, None, write)?.into_iter().collect::<Result<(), _>>()?;
    let [Chosen { suite, ticks, .. }] = &chosen;
    let (name, from, to) = (suite.name(), ticks.start(), ticks.end());
    output::print(&format!("recorded ticks {from} to {to} of {name} in {file}\n"))?;
    Ok(Exit::Success)
}

impl Window {
    pub fn run(&self, suites: Vec<Suite>) -> Result<Exit, Error> {
        let (chosen, mut text) = (self.stretch.choose(suites)?, format!("{WINDOW}\n"));
        if self.hashes {
            let hashes = chosen.suite.hashes(chosen.backend, &mut samples(&chosen.ticks));
            text.extend(hashes.map_err(unfit)?.into_iter().map(|hash| hex(hash) + "\n"));
        } else {
            let mut trace = Vec::new();
            chosen.trace(&mut trace, &mut |_, _| {})?;
            trace.iter().for_each(|byte| _ = write!(text, "{byte:02x}"));
        }
        output::print(&text).map(|()| Exit::Success)
    }
}

struct Chosen {
    suite: Suite,
    backend: Backend,
    ticks: RangeInclusive<u64>,
}

impl Stretch {
    fn choose(&self, suites: Vec<Suite>) -> Result<Chosen, Error> {
        let mut suites = names::select(suites, std::slice::from_ref(&self.suite))?;
        let exact = suites.iter().position(|suite| suite.name().eq_ignore_ascii_case(&self.suite));
        let Some(place) = exact.or((suites.len() == 1).then_some(0)) else {
            let names = suites.iter().map(Suite::name).collect::<Vec<_>>().join(" or ");
            return Err(Error::bad_input(format!("a trace holds one suite: name {names}")));
        };
        let suite = suites.swap_remove(place);
        let (from, to) = (self.from, self.to.unwrap_or(suite.ticks().of(Tier::Standard)));
        if from > to {
            let message = format!("--from {from} lies after the last tick, {to}; --to moves that");
            return Err(Error::bad_input(message));
        }
        let backend = self.backend.unwrap_or(suite.default_backend());
        Ok(Chosen { suite, backend, ticks: from..=to })
    }
}

impl Chosen {
    fn trace(&self, output: &mut dyn Write, progress: Progress) -> Result<(), Error> {
        let unwritten =
            |error: samebits_harness::trace::Error| Error::could_not_run(error.to_string());
        let mut recorder = Recorder::new(output).map_err(unwritten)?;
        let notes = [
            ("suite", self.suite.name()),
            ("backend", self.backend.name()),
            ("target", env!("SAMEBITS_TARGET")),
            ("rustflags", verify::RUSTFLAGS),
        ];
        for (key, value) in notes.into_iter().filter(|(_, value)| !value.is_empty()) {
            recorder.note(key, value).map_err(unwritten)?;
        }
        exit::contained(self.suite.name(), || {
            let run = self.suite.trace(self.backend, self.ticks.clone(), &mut recorder, progress);
            run.map_err(unfit)?.map_err(unwritten)
        })?;
        recorder.finish().map(drop).map_err(unwritten)
    }
}

fn unfit(error: samebits_harness::Error) -> Error {
    match error {
        samebits_harness::Error::Unserializable(_) => Error::could_not_run(error.to_string()),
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
