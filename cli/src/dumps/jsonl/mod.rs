//! Reads JSON Lines, one state object a line, as frames.

pub mod number;
pub(super) mod parse;
#[cfg(test)]
mod tests;

use std::io::Read;

use samebits_harness::trace::Frame;

use super::lines::{self, Line, Lines};
use crate::error::Result;

pub struct Reader<R> {
    lines: Lines<R>,
    line_number: u64,
    previous_tick: Option<u64>,
    /// Whether the file ended in the middle of a line's object.
    pub is_cut_off: bool,
    /// Whether to round the numbers that are spelled as floats to `f32`.
    narrows: bool,
}

impl<R: Read> Reader<R> {
    pub fn new(input: R, narrows: bool) -> Self {
        let lines = Lines::new(input);
        Self { lines, line_number: 0, previous_tick: None, is_cut_off: false, narrows }
    }

    /// The next frame. An error begins with its line and column.
    pub fn next(&mut self) -> Result<Option<Frame>> {
        self.read().map_err(|(cause, column)| bad_input!("{}:{column}: {cause}", self.line_number))
    }

    fn read(&mut self) -> Result<Option<Frame>, lines::Fault> {
        let Line { text, is_whole } = loop {
            self.line_number += 1;
            match self.lines.next()? {
                Some(line) if line.text.trim().is_empty() => {}
                Some(line) => break line,
                None => return Ok(None),
            }
        };
        let column = |at| text.char_indices().take_while(|&(byte, _)| byte < at).count() + 1;
        let state = match parse::state(&text, self.narrows) {
            Ok(state) => state,
            Err(fault) if fault.at == text.len() && !is_whole && self.previous_tick.is_some() => {
                self.is_cut_off = true;
                return Ok(None);
            }
            Err(fault) => return Err((fault.cause, column(fault.at))),
        };
        let following = self.previous_tick.map_or(0, |previous| previous.saturating_add(1));
        let (tick, at) = state.tick.unwrap_or((following, 0));
        if let Some(previous) = self.previous_tick.filter(|&previous| previous >= tick) {
            let cause = format!("tick {tick} comes after tick {previous}, but ticks must increase");
            return Err((cause, column(at)));
        }
        self.previous_tick = Some(tick);
        Ok(Some(Frame::from_fields(tick, state.fields)))
    }
}
