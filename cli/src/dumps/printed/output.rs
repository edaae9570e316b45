//! A program's states as they come, in whichever form its first lines have.

use samebits_harness::__private::{FrameBuilder, Leaf};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::marks::MarkLines;
use super::records::RecordLines;
use super::tail::Tail;
use crate::dumps::dump::{Dump, Event};
use crate::dumps::hints::Hints;
use crate::dumps::layout::{self, Beginning};
use crate::dumps::lines::{Fault, Input, Lines, Listener};
use crate::dumps::pairing::{LINE_ORDER, ordered_lines};
use crate::dumps::sample::Sample;

enum Reader {
    Records(RecordLines),
    Dump(Box<Dump>),
    /// It has only a log.
    Nothing(Lines),
}

pub struct Printed {
    reader: Reader,
    /// While it is `None`, marks are log lines.
    pub marks: Option<MarkLines>,
}

impl Printed {
    /// Waits for enough of the output to know its form.
    pub fn new(input: Input, hints: &Hints) -> Result<Self, Fault> {
        let mut sample = Sample::new(input);
        let listened = |sample: Sample| {
            let mut lines = sample.into_lines();
            lines.listener = Some(Listener::default());
            lines
        };
        let beginning = layout::look(&mut sample, hints)?;
        let has_records = matches!(beginning, Beginning::Records);
        let reader = match layout::agree(vec![(beginning, &sample)], hints).remove(0) {
            Some(layout) => Reader::Dump(Box::new(Dump::new(layout, listened(sample), hints))),
            None if has_records => Reader::Records(RecordLines::new(sample.into_lines())),
            None => Reader::Nothing(listened(sample)),
        };
        Ok(Self { reader, marks: None })
    }

    /// Whether its numbers have types.
    pub fn is_typed(&self) -> bool {
        matches!(self.reader, Reader::Records(_))
    }

    /// Whether it has ended without the mark of a whole run, in a form that has one.
    pub fn is_cut_off(&self) -> bool {
        matches!(&self.reader, Reader::Records(records) if records.is_cut_off())
    }

    fn lines(&mut self) -> &mut Lines {
        match &mut self.reader {
            Reader::Records(records) => &mut records.lines,
            Reader::Dump(dump) => dump.lines(),
            Reader::Nothing(lines) => lines,
        }
    }

    /// Whether the output has ended in the middle of a line.
    pub fn is_in_half_a_line(&mut self) -> bool {
        !self.lines().is_whole
    }

    /// Its latest lines, but for those of `samebits_suite.h`.
    pub fn tail(&mut self) -> Option<&Tail> {
        match &mut self.reader {
            Reader::Records(records) => Some(&records.tail),
            Reader::Dump(dump) => dump.lines().listener.as_ref().map(|it| &it.tail),
            Reader::Nothing(lines) => lines.listener.as_ref().map(|it| &it.tail),
        }
    }

    /// Replaces `state` with the next one, and gives its tick.
    pub fn next(&mut self, state: &mut FrameBuilder) -> Result<Option<u64>, Fault> {
        let dump = match &mut self.reader {
            Reader::Records(records) => return records.next(state, self.marks.as_mut()),
            Reader::Dump(dump) => dump,
            Reader::Nothing(lines) => {
                while lines.next()? {}
                return Ok(None);
            }
        };
        let read = loop {
            match dump.next() {
                Some(Event::State(read)) => break read,
                Some(Event::Notes(_)) => {}
                Some(Event::Cut(_)) => return Err(dump.lines().fault("it ends inside a state")),
                Some(Event::Fault(fault)) => return Err(fault),
                None => return Ok(None),
            }
        };
        state.clear();
        state.add_frame(&read.frame);
        if ordered_lines(&read).nth(1).is_some() {
            let hash = |hash, (path, _): (&str, _)| xxh3_64_with_seed(path.as_bytes(), hash);
            state.add(LINE_ORDER, Leaf::Unsigned(ordered_lines(&read).fold(0, hash)));
        }
        for (marks, origin) in self.marks.iter_mut().zip(&read.origin) {
            for (number, line) in &origin.tick.marks {
                marks.take(line).map_err(|cause| Fault::at(*number, cause))?;
            }
        }
        Ok(Some(read.frame.tick()))
    }
}
