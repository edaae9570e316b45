//! Flattens one line's object into fields, with the paths that a trace would give them.
//!
//! serde_json refuses `NaN` and `Infinity`, which the logs of a simulation are bound to hold.

use std::borrow::Cow;
use std::fmt::Write;

use samebits_harness::Value;

use super::number;

const DEEPEST: usize = 128;
const MOST_FIELDS: usize = 4_000_000;
/// A long key over a long array would otherwise take memory without bound.
const PATH_MEBIBYTES: usize = 256;

pub struct State {
    /// The top-level `tick`, and the byte at which its value begins.
    pub tick: Option<(u64, usize)>,
    pub fields: Vec<(String, Value)>,
}

pub struct Fault {
    /// A byte of the line; its length if the line ends too soon.
    pub at: usize,
    pub cause: String,
}

pub fn state(line: &str, narrows: bool) -> Result<State, Fault> {
    let state = State { tick: None, fields: Vec::new() };
    let mut parser = Parser { line, narrows, at: 0, path: String::new(), path_bytes: 0, state };
    match parser.peek() {
        Some(b'{') => parser.value(0)?,
        Some(b'[') => {
            return parser
                .refuse("expected an object, not an array; `jq -c '.[]'` makes lines of one");
        }
        _ => return parser.refuse("expected `{`: this is neither JSON Lines nor a samebits trace"),
    }
    match parser.peek() {
        None => Ok(parser.state),
        Some(_) => {
            parser.refuse("expected the end of the line, after the one object that it holds")
        }
    }
}

struct Parser<'l> {
    line: &'l str,
    narrows: bool,
    at: usize,
    path: String,
    path_bytes: usize,
    state: State,
}

impl<'l> Parser<'l> {
    fn refuse<T>(&self, cause: impl Into<String>) -> Result<T, Fault> {
        let ended = "the line ends inside its object; JSON Lines has one whole object on each line";
        let cause = if self.at == self.line.len() { ended.into() } else { cause.into() };
        Err(Fault { at: self.at, cause })
    }

    /// The next byte that is not white space.
    fn peek(&mut self) -> Option<u8> {
        let bytes = self.line.as_bytes();
        while bytes.get(self.at)?.is_ascii_whitespace() {
            self.at += 1;
        }
        Some(bytes[self.at])
    }

    fn eat(&mut self, wanted: u8) -> bool {
        let found = self.peek() == Some(wanted);
        self.at += usize::from(found);
        found
    }

    fn value(&mut self, depth: usize) -> Result<(), Fault> {
        let (close, empty) = match self.peek() {
            Some(b'{') => (b'}', "{}"),
            Some(b'[') => (b']', "[]"),
            _ => return self.scalar(self.narrows).and_then(|value| self.leaf(value)),
        };
        if depth == DEEPEST {
            return self.refuse(format!("the nesting is deeper than {DEEPEST} levels"));
        }
        self.at += 1;
        if self.eat(close) {
            return if depth == 0 { Ok(()) } else { self.leaf(Value::Word(empty.into())) };
        }
        let parent = self.path.len();
        for index in 0_usize.. {
            if close == b'}' {
                self.member(depth)?;
            } else {
                write!(self.path, "[{index}]").expect("writing to a String cannot fail");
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
        if depth == 0 && key == "tick" {
            return self.tick();
        }
        if is_name(&key) {
            self.path.extend([if depth == 0 { "" } else { "." }, &key]);
        } else {
            self.path += &format!("[\"{}\"]", key.escape_default());
        }
        self.value(depth + 1)
    }

    fn tick(&mut self) -> Result<(), Fault> {
        let is_scalar = !matches!(self.peek(), Some(b'{' | b'['));
        let start = self.at;
        let value = is_scalar.then(|| self.scalar(false)).transpose()?;
        self.state.tick = match value.as_ref().and_then(number::tick) {
            Some(tick) if self.state.tick.is_none() => Some((tick, start)),
            Some(_) => return Err(Fault { at: start, cause: "`tick` is given twice".into() }),
            None => {
                let cause = "`tick` must be a whole number from 0 to 2^64 - 1".into();
                return Err(Fault { at: start, cause });
            }
        };
        Ok(())
    }

    fn leaf(&mut self, value: Value) -> Result<(), Fault> {
        self.path_bytes += self.path.len();
        if self.state.fields.len() == MOST_FIELDS || self.path_bytes > PATH_MEBIBYTES << 20 {
            let limits = format!("{MOST_FIELDS} fields, or {PATH_MEBIBYTES} MiB of paths");
            return self.refuse(format!("the state has more than {limits}"));
        }
        self.state.fields.push((self.path.clone(), value));
        Ok(())
    }

    fn scalar(&mut self, narrows: bool) -> Result<Value, Fault> {
        if self.peek() == Some(b'"') {
            return Ok(Value::Word(format!("\"{}\"", self.string()?.escape_default())));
        }
        let rest = &self.line[self.at..];
        let ends = |byte: u8| matches!(byte, b',' | b']' | b'}') || byte.is_ascii_whitespace();
        let Some(length) = rest.bytes().position(ends) else {
            self.at = self.line.len();
            return self.refuse("");
        };
        let value = match &rest[..length] {
            "" => return self.refuse("expected a value"),
            word @ ("true" | "false" | "null") => Value::Word(word.into()),
            token => match number::parse(token) {
                Some(number) if narrows => number::narrowed(token, number),
                Some(number) => number,
                None => {
                    let shown: String = token.chars().take(40).collect();
                    return self.refuse(format!("`{}` is not a JSON value", shown.escape_debug()));
                }
            },
        };
        self.at += length;
        Ok(value)
    }

    fn string(&mut self) -> Result<Cow<'l, str>, Fault> {
        let (bytes, mut end, mut is_plain) = (self.line.as_bytes(), self.at + 1, true);
        while bytes.get(end).is_some_and(|&byte| byte != b'"') {
            is_plain &= bytes[end] != b'\\';
            end += if bytes[end] == b'\\' { 2 } else { 1 };
        }
        if end >= bytes.len() {
            self.at = bytes.len();
            return self.refuse("");
        }
        let text = match is_plain {
            true => Cow::Borrowed(&self.line[self.at + 1..end]),
            false => match serde_json::from_str::<String>(&self.line[self.at..=end]) {
                Ok(text) => Cow::Owned(text),
                Err(_) => return self.refuse("this string has an escape that JSON does not allow"),
            },
        };
        self.at = end + 1;
        Ok(text)
    }
}

/// Whether a key could be the name of a struct's field.
pub fn is_name(key: &str) -> bool {
    key.starts_with(|first: char| !first.is_numeric())
        && key.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}
