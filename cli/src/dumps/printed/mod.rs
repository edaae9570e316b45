//! What a program prints: its states, among lines of its log.

pub mod marks;
pub mod records;
pub mod tail;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::io::Read;

use samebits_harness::__private::FrameBuilder;
use samebits_harness::Value;
use samebits_harness::trace::Frame;

use self::marks::MarkLines;
use self::records::{Records, Taken};
use self::tail::Tail;
use super::jsonl::{number, parse};
use super::lines::Lines;

/// How much is read to find the form. A log in JSON may come before the first state.
const LOOKAHEAD_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The lines of `samebits_suite.h`.
    Records,
    /// An object on each line. If its states have a `tick`, the others are log lines.
    Json { has_ticks: bool },
    /// Lines of numbers, and no other.
    Rows,
}

pub struct Printed<R> {
    lines: Lines<R>,
    /// The lines that were read to find the form.
    ahead: VecDeque<Vec<u8>>,
    line: Vec<u8>,
    pub line_number: u64,
    /// `None` while only log lines have been seen.
    pub form: Option<Form>,
    records: Records,
    previous_tick: Option<u64>,
    /// All but the lines of `samebits_suite.h`.
    pub tail: Tail,
    /// While it is `None`, marks are log lines.
    pub marks: Option<MarkLines>,
}

impl<R: Read> Printed<R> {
    pub fn new(input: R) -> Self {
        let (ahead, line, form, records, previous_tick, tail, marks) = Default::default();
        let lines = Lines::new(input);
        Self { lines, ahead, line, line_number: 0, form, records, previous_tick, tail, marks }
    }

    /// Whether it has ended without the mark of a whole run, in a form that has one.
    pub fn is_cut_off(&self) -> bool {
        self.form == Some(Form::Records) && !self.records.has_ended
    }

    /// Whether the output ended in the middle of the latest line.
    #[cfg(feature = "standalone")]
    pub fn is_in_half_a_line(&self) -> bool {
        !self.line.ends_with(b"\n") && self.line.len() <= LOOKAHEAD_BYTES
    }

    /// Replaces `state` with the next one, and gives its tick. An error is about `line_number`.
    pub fn next(&mut self, state: &mut FrameBuilder) -> Result<Option<u64>, String> {
        state.clear();
        loop {
            if self.form.is_none() && self.ahead.is_empty() {
                self.look_ahead()?;
            }
            self.line_number += 1;
            match self.ahead.pop_front() {
                Some(line) => self.line = line,
                None => self.lines.next_bytes(&mut self.line)?,
            }
            if self.line.is_empty() {
                return Ok(None);
            }
            let Some(tick) = self.take(state)? else { continue };
            return match self.previous_tick.replace(tick).filter(|&previous| previous >= tick) {
                Some(previous) => {
                    Err(format!("tick {tick} comes after tick {previous}, but ticks must increase"))
                }
                None => Ok(Some(tick)),
            };
        }
    }

    fn look_ahead(&mut self) -> Result<(), String> {
        let mut bytes = 0;
        while bytes < LOOKAHEAD_BYTES {
            self.lines.next_bytes(&mut self.line)?;
            bytes += self.line.len();
            self.ahead.push_back(self.line.clone());
            if records::begins(&self.line) {
                self.form = Some(Form::Records);
                return Ok(());
            } else if self.line.is_empty() {
                break;
            }
        }
        let counts = |line: &&[u8]| !line.is_empty() && marks::in_json(line).is_none();
        let lines = || self.ahead.iter().map(|it| it.trim_ascii()).filter(counts);
        let mut objects = lines().filter_map(object).peekable();
        if objects.peek().is_some() {
            // One line with a tick must not turn all the states into log lines.
            let states = objects.flat_map(|text| parse::state(&text, false));
            let (ticked, others): (Vec<_>, Vec<_>) = states.partition(|it| it.tick.is_some());
            let others = others.iter().filter(|state| !is_logged(&state.fields)).count();
            self.form = Some(Form::Json { has_ticks: ticked.len() >= others.max(1) });
        } else if self.line_number == 0 && lines().all(|line| row(line).is_some()) {
            self.form = Some(Form::Rows);
        }
        Ok(())
    }

    /// The tick, if the line ends a state.
    fn take(&mut self, state: &mut FrameBuilder) -> Result<Option<u64>, String> {
        let line = &self.line;
        if let Some(marks) = &mut self.marks
            && marks.take_record(line)?
        {
            return Ok(None);
        }
        if self.form == Some(Form::Records) {
            // A crash can leave half a line.
            let taken = match line.ends_with(b"\n") || line.trim_ascii_end().ends_with(b"end") {
                true => self.records.take(line, state)?,
                false if records::record(line).is_some() => Taken::Part,
                false => Taken::Log,
            };
            match taken {
                Taken::Tick(tick) => return Ok(Some(tick)),
                Taken::Log => self.tail.push(line),
                Taken::Part => {}
            }
            return Ok(None);
        }
        self.tail.push(line);
        if let Some((stage, object)) = marks::in_json(line) {
            self.marks.iter_mut().for_each(|marks| marks.take_json(&stage, &object));
            return Ok(None);
        }
        let (tick, fields) = match self.form {
            _ if line.trim_ascii().is_empty() => return Ok(None),
            _ if records::begins(line) => {
                return Err("samebits_suite.h begins after other states; call it earlier".into());
            }
            Some(Form::Json { has_ticks }) => {
                let Some(text) = object(line.trim_ascii()) else { return Ok(None) };
                let read = match parse::state(&text, false) {
                    Err(_) if has_ticks && !text.contains("\"tick\"") => return Ok(None),
                    read => read.map_err(|fault| fault.cause)?,
                };
                if has_ticks && read.tick.is_none() {
                    return Ok(None);
                }
                (read.tick.map(|(tick, _)| tick), read.fields)
            }
            Some(Form::Rows) => (None, row(line).ok_or("expected a line of numbers, as before")?),
            _ => return Ok(None),
        };
        state.add_frame(&Frame::from_fields(0, fields));
        Ok(Some(tick.unwrap_or(self.previous_tick.map_or(0, |it| it.saturating_add(1)))))
    }
}

/// The line from its object on, if it opens as one of JSON does. A progress bar, which ends in no
/// line feed, may come first. A byte that is not UTF-8 stays apart from all others.
fn object(line: &[u8]) -> Option<String> {
    let line = line.rsplit(|&byte| byte == b'\r').next()?;
    let line = &line[line.iter().position(|byte| !b". ".contains(byte))?..];
    let is_object = line.strip_prefix(b"{")?.trim_ascii_start().starts_with(b"\"");
    let spelled = |chunk: std::str::Utf8Chunk| {
        chunk.valid().to_owned() + &chunk.invalid().escape_ascii().to_string().replace('\\', "\\\\")
    };
    is_object.then(|| line.utf8_chunks().map(spelled).collect())
}

/// Whether it has a text under one of the keys that loggers use.
fn is_logged(fields: &[(String, Value)]) -> bool {
    let keys = ["level", "levelname", "severity", "msg", "message", "log", "event"];
    fields.iter().any(|(key, value)| keys.contains(&&**key) && matches!(value, Value::Word(_)))
}

fn row(line: &[u8]) -> Option<Vec<(String, Value)>> {
    let words = str::from_utf8(line).ok()?.split([' ', '\t', ',', '\r', '\n']);
    let field = |(place, word): (usize, &str)| {
        let lower = word.to_ascii_lowercase();
        let bits = || lower.strip_prefix("0x").and_then(|it| u64::from_str_radix(it, 16).ok());
        let float = || hexf_parse::parse_hexf64(&lower, false).ok().map(f64::to_bits);
        let value = number::parse(word).or_else(|| float().map(Value::F64));
        Some((format!("[{place}]"), value.or_else(|| Some(Value::Integer(bits()?.into())))?))
    };
    words.filter(|word| !word.is_empty()).enumerate().map(field).collect()
}
