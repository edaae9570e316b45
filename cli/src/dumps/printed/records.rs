//! The lines of `samebits_suite.h`, which `docs/reference/formats.md` specifies.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use samebits_harness::__private::{FrameBuilder, RECORD_MARK, add_encoded};
use samebits_harness::trace::Frame;

use super::marks::MarkLines;
use super::tail::Tail;
use crate::dumps::lines::{Fault, Lines};

const VERSION: &[u8] = b"1";
const MAX_MEBIBYTES: usize = 128;
pub const DAMAGED: &str = "a line of samebits_suite.h is damaged; did other output get into it?";

/// The word after the mark, and the rest. An unfinished log line may come before the mark.
pub fn record(line: &[u8]) -> Option<(&[u8], &[u8])> {
    let mark = RECORD_MARK.as_bytes();
    let start = if line.starts_with(mark) { 0 } else { memchr::memmem::find(line, mark)? };
    let rest = line[start + mark.len()..].trim_ascii_end();
    let (word, rest) = rest.split_at(rest.iter().position(|&it| it == b' ').unwrap_or(rest.len()));
    Some((word, rest.get(1..).unwrap_or_default()))
}

pub fn begins(line: &[u8]) -> bool {
    matches!(record(line), Some((b"begin", version)) if version.iter().all(u8::is_ascii_digit))
}

/// The states in a text that has such lines.
pub struct RecordLines {
    pub lines: Lines,
    records: Records,
    previous_tick: Option<u64>,
    /// The other lines.
    pub tail: Tail,
}

impl RecordLines {
    pub fn new(lines: Lines) -> Self {
        Self { lines, records: Records::default(), previous_tick: None, tail: Tail::default() }
    }

    /// Whether it has ended without the mark of a whole run.
    pub fn is_cut_off(&self) -> bool {
        !self.records.has_ended
    }

    /// Replaces `state` with the next one, and gives its tick. Without `marks`, those are log lines.
    pub fn next(
        &mut self,
        state: &mut FrameBuilder,
        mut marks: Option<&mut MarkLines>,
    ) -> Result<Option<u64>, Fault> {
        state.clear();
        while self.lines.next()? {
            let (line, fault) = (self.lines.text.as_bytes(), |cause| self.lines.fault(cause));
            if let Some(marks) = &mut marks
                && marks.take_record(line).map_err(fault)?
            {
                continue;
            }
            // A crash can leave half a line.
            let taken = match self.lines.is_whole || line.trim_ascii_end().ends_with(b"end") {
                true => self.records.take(line, state).map_err(fault)?,
                false if record(line).is_some() => Taken::Part,
                false => Taken::Log,
            };
            match taken {
                Taken::Tick(tick) => {
                    return match self
                        .previous_tick
                        .replace(tick)
                        .filter(|&previous| previous >= tick)
                    {
                        Some(previous) => Err(fault(format!(
                            "tick {tick} comes after tick {previous}, but ticks must increase"
                        ))),
                        None => Ok(Some(tick)),
                    };
                }
                Taken::Log => self.tail.push(line),
                Taken::Part => {}
            }
        }
        Ok(None)
    }

    pub fn next_frame(&mut self, state: &mut FrameBuilder) -> Result<Option<Frame>, Fault> {
        let frame = self.next(state, None)?.map(|tick| state.frame(tick));
        frame.transpose().map_err(|cause| self.lines.fault(cause))
    }
}

/// What a line turned out to be.
enum Taken {
    Log,
    Part,
    Tick(u64),
}

#[derive(Default)]
struct Records {
    /// Only the stretch of them that changes is printed.
    names: Vec<u8>,
    /// Those after that stretch, until the tick's end.
    last_names: Vec<u8>,
    values: Vec<u8>,
    has_ended: bool,
}

impl Records {
    /// At the end of a tick, this adds its fields to `state`.
    fn take(&mut self, line: &[u8], state: &mut FrameBuilder) -> Result<Taken, String> {
        match record(line) {
            Some((b"begin", VERSION)) => *self = Self::default(),
            Some((b"begin", version)) => {
                return Err(format!(
                    "this samebits_suite.h prints version {}, and this samebits reads version 1",
                    version[..version.len().min(20)].escape_ascii()
                ));
            }
            Some((b"keep-last", text)) => {
                self.last_names = self.names.split_off(self.names.len() - self.kept(text)?);
            }
            Some((b"keep-first", text)) => self.names.truncate(self.kept(text)?),
            Some((b"names", text)) => decode(text, &mut self.names)?,
            Some((b"values", text)) => decode(text, &mut self.values)?,
            Some((b"tick", text)) => {
                let tick = number(text).ok_or(DAMAGED)?;
                self.names.append(&mut self.last_names);
                add_encoded(state, &self.names, &self.values)
                    .map_err(|cause| format!("at tick {tick}, {cause}"))?;
                self.values.clear();
                return Ok(Taken::Tick(tick));
            }
            Some((b"end", b"")) => self.has_ended = true,
            _ => return Ok(Taken::Log),
        }
        Ok(Taken::Part)
    }

    fn kept(&self, text: &[u8]) -> Result<usize, &'static str> {
        number(text).filter(|&bytes| bytes <= self.names.len()).ok_or(DAMAGED)
    }
}

pub fn number<T: std::str::FromStr>(text: &[u8]) -> Option<T> {
    str::from_utf8(text).ok()?.parse().ok()
}

pub fn decode(text: &[u8], bytes: &mut Vec<u8>) -> Result<(), String> {
    if BASE64_STANDARD.decode_vec(text, bytes).is_err() {
        return Err(DAMAGED.into());
    }
    match bytes.len() <= MAX_MEBIBYTES << 20 {
        true => Ok(()),
        false => Err(format!("a state has more than {MAX_MEBIBYTES} MiB of names or of values")),
    }
}
