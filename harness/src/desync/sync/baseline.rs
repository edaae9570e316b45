//! The plain run that every check is compared with.
//!
//! It is on disk, and not played in step with the check: a game that does not repeat could not
//! give its fields again, and two copies alive at once would disturb each other's globals.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use super::game::Game;
use crate::desync::trace::{Frame, Reader, Recorder};
use crate::golden::Observable;
use crate::golden::run::catch;
use crate::state::digest::hash;

const TRACE: &str = "baseline.trace";
const HASHES: &str = "baseline.hashes";

/// The hashes of one tick's state, and of the input that led to it.
pub struct Hashes {
    pub state: u64,
    pub input: u64,
}

pub struct Baseline {
    directory: PathBuf,
    hashes: BufReader<File>,
    next_tick: u64,
}

impl Baseline {
    pub fn record<S: Observable>(game: &Game<S>, directory: &Path) -> Result<Self, String> {
        let mut tick = 0;
        let changed = catch(|| play(game, directory, &mut tick))
            .map_err(|message| format!("the plain run panicked at tick {tick}: {message}"))?
            .map_err(|error| format!("cannot record tick {tick} of the plain run: {error}"))?;
        if !changed {
            return Err("the state never changed, so there is nothing to compare".into());
        }
        Self::open(directory)
    }

    pub fn open(directory: &Path) -> Result<Self, String> {
        let hashes = File::open(directory.join(HASHES)).map_err(unreadable)?;
        Ok(Self { directory: directory.to_owned(), hashes: BufReader::new(hashes), next_tick: 0 })
    }

    pub fn directory(&self) -> &Path {
        &self.directory
    }

    pub fn hashes(&mut self, tick: u64) -> Result<Hashes, String> {
        let mut words = [[0; 8]; 2];
        let distance = tick.wrapping_sub(self.next_tick) as i64;
        self.hashes.seek_relative(distance * size_of_val(&words) as i64).map_err(unreadable)?;
        self.hashes.read_exact(words.as_flattened_mut()).map_err(unreadable)?;
        self.next_tick = tick + 1;
        let [state, input] = words.map(u64::from_le_bytes);
        Ok(Hashes { state, input })
    }

    pub fn frame(&self, tick: u64) -> Result<Frame, String> {
        let mut reader = Reader::open(self.directory.join(TRACE)).map_err(unreadable)?;
        reader.seek(tick).map_err(unreadable)?;
        let frame = reader.next().ok_or(io::ErrorKind::UnexpectedEof).map_err(unreadable)?;
        frame.map_err(unreadable)
    }
}

/// Says whether the state ever changed.
fn play<S: Observable>(
    game: &Game<S>,
    directory: &Path,
    tick: &mut u64,
) -> Result<bool, Box<dyn Error>> {
    let mut trace = Recorder::new(File::create(directory.join(TRACE))?)?;
    let mut hashes = BufWriter::new(File::create(directory.join(HASHES))?);
    let mut record = |tick, state: &S, input_hash: u64| -> Result<u64, Box<dyn Error>> {
        let state_hash = hash(&state.view())?;
        hashes.write_all([state_hash, input_hash].map(u64::to_le_bytes).as_flattened())?;
        match game.frames {
            Some(frames) => trace.record_frame(&frames(state, tick)?)?,
            None => trace.record(tick, &state.view())?,
        }
        Ok(state_hash)
    };
    let mut state = (game.start)();
    let first = record(0, &state, 0)?;
    let mut changed = false;
    while *tick < game.ticks {
        *tick += 1;
        let input = game.input(*tick);
        let input_hash = hash(&input)?;
        state.advance(&input);
        changed |= record(*tick, &state, input_hash)? != first;
    }
    trace.finish()?;
    hashes.flush()?;
    Ok(changed)
}

fn unreadable(error: impl std::fmt::Display) -> String {
    format!("cannot read the plain run back: {error}")
}
