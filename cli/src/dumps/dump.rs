//! A dump's states, in the order of their ticks.

use std::borrow::Borrow;
use std::collections::BTreeMap;
use std::sync::Arc;

use samebits_harness::trace::Frame;

use super::fields::{Facts, Fields, find_bits};
use super::hints::Hints;
use super::layout::{Form, Layout};
use super::lines::{Fault, Lines};
use super::notes::Notes;
use super::number::Numbers;
use super::rollback::{Tick, Window};
use super::table;
use super::text::names::Naming;
use super::written::{Part, Role, Split, Written};

/// One tick of a run.
pub struct State {
    pub frame: Frame,
    /// Only a dump's has one.
    pub origin: Option<Box<Origin>>,
}

impl Borrow<Frame> for State {
    fn borrow(&self) -> &Frame {
        &self.frame
    }
}

/// What a state was read from.
pub struct Origin {
    pub tick: Box<Tick>,
    pub facts: Facts,
    pub naming: Naming,
    pub reader: Arc<Reader>,
    pub is_first: bool,
    pub is_last: bool,
    pub has_prefixes: bool,
}

/// Reads the lines of a tick.
pub struct Reader {
    pub layout: Layout,
    table: Option<table::Reader>,
}

impl Reader {
    /// Whether a tick that seems whole may lack what was still to come.
    pub fn has_parts(&self) -> bool {
        self.layout.rhythm.has_parts || matches!(self.layout.form, Form::Text(_))
    }

    /// `size` guesses [`Facts::size`].
    pub fn read(
        &self,
        tick: u64,
        text: &Written,
        naming: &mut Naming,
        size: (usize, usize),
    ) -> Result<(Frame, Facts), Fault> {
        let Layout { form, style, rhythm } = &self.layout;
        let has_rows = || {
            rhythm.has_parts || text.lines().filter(|it| it.role == Role::Opens).nth(1).is_some()
        };
        loop {
            let mut facts = Facts { numbers: Numbers::new(*style), size, ..Facts::default() };
            let (mut frame, is_stale) =
                Fields::gather(tick, &mut facts, |fields| match (form, &self.table) {
                    (Form::Text(layout), _) => layout.read(text, rhythm.has_parts, naming, fields),
                    (Form::Json(layout), _) => {
                        layout.read(tick, text, naming.has_rows(has_rows()), fields).map(|()| false)
                    }
                    (_, table) => table
                        .iter()
                        .try_for_each(|it| it.read(text, naming.has_rows(has_rows()), fields))
                        .map(|()| false),
                });
            if !is_stale? {
                find_bits(&mut frame, &mut facts);
                return Ok((frame, facts));
            }
        }
    }
}

pub enum Event {
    /// What comes before the first tick.
    Notes(BTreeMap<String, String>),
    State(State),
    /// The lines of a tick in which the file breaks off.
    Cut(Written),
    Fault(Fault),
}

pub struct Dump {
    reader: Arc<Reader>,
    splitter: Box<dyn Split>,
    window: Window,
    part: Written,
    naming: Naming,
    /// That of the latest state.
    size: (usize, usize),
    is_program: bool,
    notes: Option<Notes>,
    has_ended: bool,
    /// What is to be said once the ticks that were held have been given.
    ending: Option<Event>,
}

impl Dump {
    pub fn new(layout: Layout, lines: Lines, hints: &Hints) -> Self {
        let table = if let Form::Table(table) = &layout.form { Some(table.reader()) } else { None };
        Self {
            splitter: layout.form.split(lines, layout.style),
            window: Window::new(layout.rhythm, hints.repeats),
            reader: Arc::new(Reader { layout, table }),
            part: Written::default(),
            naming: Naming::default(),
            size: (0, 0),
            is_program: hints.is_program(),
            notes: Some(Notes::default()),
            has_ended: false,
            ending: None,
        }
    }

    #[cfg(any(feature = "standalone", test))]
    pub fn lines(&mut self) -> &mut Lines {
        self.splitter.lines()
    }

    /// Takes the next part, and gives whether there may be more.
    fn take(&mut self) -> Result<bool, Fault> {
        self.part.0.clear();
        let part = self.splitter.next(&mut self.part).inspect_err(|_| {
            self.window.open.take_if(|_| self.reader.has_parts());
        })?;
        let (line, is_aside) = (self.splitter.lines().number, matches!(part, Some(Part::Aside)));
        let tick = match part {
            None => return Ok(false),
            Some(Part::Opens { tick, key, is_id }) => {
                let key = if is_id || self.reader.layout.rhythm.has_parts { key } else { 1 };
                let first = self.part.lines().next().map_or(line, |line| line.number);
                let tick = self.window.open(tick, key, first)?;
                tick.marks.extend(
                    self.splitter.lines().listener.iter_mut().flat_map(|it| it.marks.drain(..)),
                );
                tick
            }
            Some(Part::Cut { tick }) => {
                let has_parts = self.reader.has_parts();
                let open = self
                    .window
                    .open
                    .take_if(|open| has_parts && tick.is_none_or(|it| it == open.number));
                let mut text = open.map(|open| open.text).unwrap_or_default();
                text.append(&mut self.part);
                self.ending = Some(Event::Cut(text));
                return Ok(false);
            }
            Some(Part::Aside) if self.is_program => return Ok(true),
            Some(Part::Aside | Part::Continues) => match (&mut self.window.open, &mut self.notes) {
                (Some(tick), _) => tick,
                (None, notes) => {
                    notes.iter_mut().for_each(|notes| notes.add(&self.part));
                    return Ok(true);
                }
            },
        };
        tick.has_asides |= is_aside;
        tick.text.append(&mut self.part);
        tick.text.check_size(line).inspect_err(|_| self.window.open = None).map(|()| true)
    }

    fn fill(&mut self) {
        while !self.has_ended && !self.window.is_full() {
            let taken = self.take();
            if taken != Ok(true) {
                self.has_ended = true;
                if let Err(fault) = taken.and(self.window.close(false)) {
                    self.ending = Some(Event::Fault(fault));
                }
            }
        }
    }

    fn state(&mut self) -> Result<Option<State>, Fault> {
        let is_first = self.window.released.is_none();
        let Some(tick) = self.window.release()? else { return Ok(None) };
        self.naming.trim();
        let (frame, facts) =
            self.reader.read(tick.number, &tick.text, &mut self.naming, self.size)?;
        self.size = facts.size;
        let origin = Origin {
            tick,
            facts,
            naming: self.naming.clone(),
            reader: Arc::clone(&self.reader),
            is_first,
            is_last: self.has_ended && self.window.is_empty(),
            has_prefixes: self.splitter.has_prefixes(),
        };
        Ok(Some(State { frame, origin: Some(Box::new(origin)) }))
    }
}

/// Nothing follows a fault.
impl Iterator for Dump {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        self.fill();
        if let Some(notes) = self.notes.take() {
            return Some(Event::Notes(notes.finish()));
        }
        match self.state() {
            Ok(Some(state)) => Some(Event::State(state)),
            Ok(None) => self.ending.take(),
            Err(fault) => {
                self.window = Window::new(self.reader.layout.rhythm, None);
                (self.has_ended, self.ending) = (true, None);
                Some(Event::Fault(fault))
            }
        }
    }
}
