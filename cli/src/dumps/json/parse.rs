//! Flattens an object into fields, with the paths that a trace would give them.
//!
//! serde_json refuses `NaN` and `Infinity`, which the logs of a simulation are bound to hold.

use std::borrow::Cow;

use samebits_harness::Value;

use super::Layout;
use super::scan::string_end;
use crate::dumps::counter;
use crate::dumps::fields::{self, DEEPEST, Fields, push_index, push_key};
use crate::dumps::lines::Fault;
use crate::dumps::written::Line;

const ENDED: &str = "the text ends inside this object";

/// What the keys at an object's top may be, other than fields.
#[derive(Clone, Copy)]
pub struct Top<'t> {
    pub layout: &'t Layout,
    /// The tick that it was taken to have.
    pub tick: Option<u64>,
    /// The key that is in the path already.
    pub id: Option<&'t str>,
}

/// Its fields' paths begin with `path`.
pub fn object(lines: &[Line], path: String, top: Top, fields: &mut Fields) -> Result<(), Fault> {
    let Some((&line, later)) = lines.split_first() else { return Ok(()) };
    let before = fields.facts.origins.len();
    let mut parser = Parser { line, later, at: 0, path, top, has_tick: false, fields };
    parser.value(0)?;
    if top.id.is_some() && parser.fields.facts.origins.len() == before {
        parser.leaf(Value::Word("true".into()), line.at)?;
    }
    match parser.peek() {
        None => Ok(()),
        Some(_) => parser.refuse("expected the end of the line, after the object"),
    }
}

/// Whether all that is wrong with an object is that its end is missing.
pub fn breaks_off(fault: &Fault) -> bool {
    fault.cause == ENDED
}

struct Parser<'p, 'f> {
    line: Line<'p>,
    later: &'p [Line<'p>],
    at: usize,
    path: String,
    top: Top<'p>,
    has_tick: bool,
    fields: &'p mut Fields<'f>,
}

impl<'p> Parser<'p, '_> {
    fn refuse<T>(&self, cause: impl Into<String>) -> Result<T, Fault> {
        let has_ended = self.at == self.line.content.len() && self.later.is_empty();
        Err(self.line.fault(self.at, if has_ended { ENDED.into() } else { cause.into() }))
    }

    /// The next byte that is not white space.
    fn peek(&mut self) -> Option<u8> {
        loop {
            match self.line.content.as_bytes().get(self.at) {
                Some(byte) if byte.is_ascii_whitespace() => self.at += 1,
                Some(&byte) => return Some(byte),
                None => {
                    let (&line, later) = self.later.split_first()?;
                    (self.line, self.later, self.at) = (line, later, 0);
                }
            }
        }
    }

    fn eat(&mut self, wanted: u8) -> bool {
        let found = self.peek() == Some(wanted);
        self.at += usize::from(found);
        found
    }

    fn value(&mut self, depth: usize) -> Result<(), Fault> {
        let first = self.peek();
        let origin = self.line.at + self.at;
        let (close, empty) = match first {
            Some(b'{') => (b'}', "{}"),
            Some(b'[') => (b']', "[]"),
            _ => return self.scalar().and_then(|value| self.leaf(value, origin)),
        };
        if depth == DEEPEST {
            return self.refuse(fields::too_deep());
        }
        self.at += 1;
        if self.eat(close) {
            return if depth == 0 { Ok(()) } else { self.leaf(Value::Word(empty.into()), origin) };
        }
        let parent = self.path.len();
        for index in 0_usize.. {
            if close == b'}' {
                self.member(depth)?;
            } else {
                push_index(&mut self.path, index);
                self.value(depth + 1)?;
            }
            self.path.truncate(parent);
            if !self.eat(b',') {
                break;
            }
        }
        if self.eat(close) {
            Ok(())
        } else {
            self.refuse(format!("expected `,` or `{}`", close as char))
        }
    }

    fn member(&mut self, depth: usize) -> Result<(), Fault> {
        if self.peek() != Some(b'"') {
            return self.refuse("expected a key in double quotes");
        }
        let key = self.string()?;
        if !self.eat(b':') {
            return self.refuse("expected `:`");
        }
        if depth == 0 && self.is_no_field(&key)? {
            return Ok(());
        }
        push_key(&mut self.path, &key);
        self.value(depth + 1)
    }

    /// Passes over the value of a key at the top, if it is the tick, the id or a time stamp.
    fn is_no_field(&mut self, key: &str) -> Result<bool, Fault> {
        let Top { layout, tick, id } = self.top;
        let (is_tick, is_stamp) = (key == layout.tick_key(), layout.keys.is_stamp(key));
        if !is_tick && !is_stamp && id != Some(key) {
            return Ok(false);
        }
        let first = self.peek();
        let start = self.at;
        let text = match first {
            Some(b'{' | b'[') if !is_tick => return Ok(false),
            Some(b'{' | b'[') => "".into(),
            Some(b'"') => self.string()?,
            _ => self.token()?.into(),
        };
        if is_stamp {
            self.fields.facts.stamps.push((self.line.at + start) as u32);
        }
        if !is_tick {
            return Ok(true);
        }
        let own = counter::tick(&text, layout.keys.in_thousandths);
        if own.is_none() {
            let cause = format!("`{key}` must be a whole number from 0 to 2^64 - 1");
            return Err(self.line.fault(start, cause));
        } else if std::mem::replace(&mut self.has_tick, true) {
            return Err(self.line.fault(start, format!("`{key}` is given twice")));
        }
        let is_field = layout.keys.in_thousandths || tick.is_some() && own != tick;
        self.at = if is_field { start } else { self.at };
        Ok(!is_field)
    }

    fn leaf(&mut self, value: Value, origin: usize) -> Result<(), Fault> {
        self.fields.push(&self.path, value, origin).or_else(|cause| self.refuse(cause))
    }

    fn token(&mut self) -> Result<&'p str, Fault> {
        let rest = &self.line.content[self.at..];
        let ends = |byte: u8| matches!(byte, b',' | b']' | b'}') || byte.is_ascii_whitespace();
        let length = rest.bytes().position(ends).unwrap_or(rest.len());
        self.at += length;
        match length == 0 || length == rest.len() && self.later.is_empty() {
            true => self.refuse("expected a value"),
            false => Ok(&rest[..length]),
        }
    }

    fn scalar(&mut self) -> Result<Value, Fault> {
        if self.peek() == Some(b'"') {
            let text = self.string()?;
            let is_float = text.len() > 2 && text.as_bytes()[..3].contains(&b'x');
            let is_float = is_float
                && !fields::names_checksum(self.path.rsplit('.').next().unwrap_or_default());
            let float = is_float.then(|| self.fields.facts.numbers.read_quoted(&text));
            return Ok(float.flatten().unwrap_or_else(|| fields::string(&text)));
        }
        match self.token()? {
            word @ ("true" | "false" | "null") => Ok(Value::Word(word.into())),
            token => self.fields.facts.numbers.read(token).ok_or_else(|| {
                let shown: String = token.chars().take(40).collect();
                let cause = format!("`{}` is not a JSON value", shown.escape_debug());
                self.line.fault(self.at - token.len(), cause)
            }),
        }
    }

    fn string(&mut self) -> Result<Cow<'p, str>, Fault> {
        let line = self.line.content;
        let Some(end) = string_end(line.as_bytes(), self.at) else {
            self.at = line.len();
            return self.refuse("the line ends inside a string");
        };
        let Some(text) = unescaped(&line[self.at..=end]) else {
            return self.refuse("this string has an escape that JSON does not allow");
        };
        self.at = end + 1;
        Ok(text)
    }
}

/// The text of a string that has its quotes.
pub fn unescaped(quoted: &str) -> Option<Cow<'_, str>> {
    match quoted.as_bytes().contains(&b'\\') {
        true => serde_json::from_str(quoted).ok().map(Cow::Owned),
        false => Some(Cow::Borrowed(&quoted[1..quoted.len() - 1])),
    }
}
