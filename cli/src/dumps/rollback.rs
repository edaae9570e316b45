//! Holds the latest ticks back, so that a second simulation of one can replace the first.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek, Write};

use rustc_hash::FxHashSet;

use super::hints::Repeats;
use super::lines::Fault;
use super::rhythm::Rhythm;
use super::written::Written;

/// A tick is held until there are more ticks than this after it, and more text.
const HELD_TICKS: usize = 64;
const HELD_MEBIBYTES: usize = 16;
const MOST_BYTES_HELD: usize = 1 << 30;
/// Past those mebibytes, a tick of this size waits on the disk.
const LARGE_BYTES: usize = 256 << 10;
/// What a tick takes beside its text.
const OVERHEAD_BYTES: usize = 256;
/// No more are held unless a dump has a reason to go back further: they would only fill the cache.
const USUAL_TICKS: usize = 2 * DEEPEST_TICKS;
/// To go back further looks like a new match, or a counter that wraps.
const DEEPEST_TICKS: usize = 256;

/// All that a dump says of one tick.
#[derive(Default)]
pub struct Tick {
    pub number: u64,
    pub text: Written,
    /// How many earlier simulations it has replaced.
    pub replaced: u64,
    /// Whether it came more than once, and all of it counts.
    pub is_joined: bool,
    pub has_asides: bool,
    /// Those that a program printed on the way to it.
    pub marks: Vec<(u64, String)>,
    first_line: u64,
    keys: Vec<u64>,
    /// The keys, once it has come again.
    known: FxHashSet<u64>,
    /// The start of its text, and the length of that.
    stored: Option<(File, usize)>,
}

impl Tick {
    fn bytes(&self) -> usize {
        OVERHEAD_BYTES + self.text.0.len() + self.stored.as_ref().map_or(0, |stored| stored.1)
    }

    fn store(&mut self) -> io::Result<()> {
        let (mut file, bytes) = (tempfile::tempfile()?, std::mem::take(&mut self.text.0));
        file.write_all(&bytes)?;
        self.stored = Some((file, bytes.len()));
        Ok(())
    }

    fn load(&mut self) -> io::Result<()> {
        let Some((mut file, length)) = self.stored.take() else { return Ok(()) };
        let mut bytes = Vec::with_capacity(length + self.text.0.len());
        file.rewind().and_then(|()| file.read_to_end(&mut bytes))?;
        bytes.append(&mut self.text.0);
        self.text.0 = bytes;
        Ok(())
    }

    fn unkept(&self, error: &io::Error) -> Fault {
        Fault::at(self.first_line, format!("cannot keep the tick in a temporary file: {error}"))
    }
}

pub struct Window {
    rhythm: Rhythm,
    repeats: Option<Repeats>,
    /// The one that is being read.
    pub open: Option<Tick>,
    held: BTreeMap<u64, Box<Tick>>,
    bytes: usize,
    pub released: Option<u64>,
}

impl Window {
    pub fn new(rhythm: Rhythm, repeats: Option<Repeats>) -> Self {
        let repeats = repeats.or(rhythm.has_sections.then_some(Repeats::All));
        Self { rhythm, repeats, open: None, held: BTreeMap::new(), bytes: 0, released: None }
    }

    /// The tick for a part that opens at `line`.
    pub fn open(&mut self, number: u64, key: u64, line: u64) -> Result<&mut Tick, Fault> {
        let replaces = self.repeats.map_or(self.rhythm.has_states, |it| it == Repeats::Last);
        match &mut self.open {
            Some(tick) if tick.number == number && tick.keys.first() == Some(&key) => {
                if replaces {
                    *tick = Tick { number, replaced: tick.replaced + 1, ..Tick::default() };
                }
                tick.is_joined = !replaces;
            }
            Some(tick) if tick.number == number => {}
            _ => self.close(true)?,
        }
        if self.released.is_some_and(|released| number <= released) {
            if !self.may_go_far() && self.held.len() >= USUAL_TICKS {
                return Err(self.too_far(number, line));
            }
            let cause = format!(
                "{}, but only the last {HELD_TICKS} ticks or {HELD_MEBIBYTES} MiB can come again. \
                 Split the file here if another match begins, sort it if it is not in the order \
                 of its ticks, or pass --tick-pattern if this is not the tick",
                self.going_back(number)
            );
            return Err(Fault::at(line, cause));
        }
        let tick = self.open.get_or_insert_with(|| Tick { number, ..Tick::default() });
        if tick.keys.is_empty() {
            tick.first_line = line;
        }
        tick.keys.push(key);
        Ok(tick)
    }

    fn going_back(&self, number: u64) -> String {
        let latest = self.held.last_key_value().map(|(&latest, _)| latest).or(self.released);
        format!("tick {number} comes after tick {}", latest.unwrap_or_default())
    }

    fn too_far(&self, number: u64, line: u64) -> Fault {
        let cause = format!(
            "{}, which is far for a rollback. Pass `--repeats last` if it is one, or \
             `--repeats all` to compare each time that a tick comes",
            self.going_back(number)
        );
        Fault::at(line, cause)
    }

    fn may_go_far(&self) -> bool {
        self.rhythm.may_be_by_entity || self.repeats.is_some()
    }

    /// Ends the open tick.
    pub fn close(&mut self, has_more: bool) -> Result<(), Fault> {
        let Some(mut tick) = self.open.take() else { return Ok(()) };
        if self.held.last_key_value().is_none_or(|(&last, _)| last < tick.number) {
            return self.hold(tick, has_more);
        }
        let later = || self.held.range(tick.number..).nth(DEEPEST_TICKS + 1);
        let is_deep = self.held.contains_key(&tick.number) && later().is_some();
        let Some(earlier) = self.held.get_mut(&tick.number) else {
            return self.hold(tick, has_more);
        };
        earlier.known.extend(earlier.keys.drain(..));
        let is_again = || tick.keys.iter().any(|key| earlier.known.contains(key));
        let replaces = self.repeats.map_or_else(is_again, |it| it == Repeats::Last);
        if !replaces {
            self.bytes += tick.text.0.len();
            earlier.is_joined |= is_again();
            earlier.has_asides |= tick.has_asides;
            earlier.known.extend(tick.keys);
            earlier.text.append(&mut tick.text);
            return earlier.text.check_size(tick.first_line);
        }
        if is_deep && self.repeats.is_none() {
            return Err(self.too_far(tick.number, tick.first_line));
        }
        tick.replaced += earlier.replaced + 1;
        self.bytes -= earlier.bytes();
        self.hold(tick, has_more)
    }

    fn hold(&mut self, mut tick: Tick, has_more: bool) -> Result<(), Fault> {
        // Spare capacity is not counted, and the holes that it leaves would make the peak wander.
        tick.text.0.shrink_to_fit();
        self.bytes += tick.bytes();
        if has_more && tick.bytes() > LARGE_BYTES && self.bytes > HELD_MEBIBYTES << 20 {
            tick.store().map_err(|error| tick.unkept(&error))?;
        }
        self.held.insert(tick.number, Box::new(tick));
        Ok(())
    }

    pub fn is_full(&self) -> bool {
        let has_enough = self.held.len() > HELD_TICKS && self.bytes > HELD_MEBIBYTES << 20
            || self.held.len() > USUAL_TICKS && !self.may_go_far();
        // The open tick must not be left behind by its own earlier simulation.
        let first = self.held.first_key_value().map(|(&first, _)| first);
        let is_settled = self.open.as_ref().is_none_or(|open| first < Some(open.number));
        is_settled && (has_enough || self.bytes > MOST_BYTES_HELD)
    }

    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    /// The least tick, which can then no longer come again.
    pub fn release(&mut self) -> Result<Option<Box<Tick>>, Fault> {
        let Some((number, mut tick)) = self.held.pop_first() else { return Ok(None) };
        (self.released, self.bytes) = (Some(number), self.bytes - tick.bytes());
        tick.load().map_err(|error| tick.unkept(&error))?;
        Ok(Some(tick))
    }
}
