//! Finds where each object of a dump begins and ends, without reading its state.

use xxhash_rust::xxh3::xxh3_64;

use crate::dumps::lines::{Fault, Lines};
use crate::dumps::prefix::Prefix;
use crate::dumps::written::{Role, Written};

/// Where a dump's objects stand.
#[derive(Clone, Default)]
pub struct Setting {
    pub prefix: Prefix,
    /// The text between the prefix and each object.
    pub lead: String,
    /// Whether they are the elements of an array, or of one for each tick.
    pub is_array: bool,
    /// The line and the byte at which that array opens, if it is a member of a document.
    pub wrapped: Option<(u64, usize)>,
    /// Whether a progress bar, which ends in no line feed, may come before one.
    pub has_dots: bool,
}

pub enum Found {
    Object(Object),
    /// What a document has before its ticks.
    Wrapping,
    /// A line, or the rest of one, that holds none.
    Other {
        follows_object: bool,
    },
}

#[derive(Default)]
pub struct Object {
    /// Whether its brackets close.
    pub is_whole: bool,
    pub is_indented: bool,
    /// The wanted keys at its top, with their values as written.
    pub members: Vec<Member>,
    /// A hash of all the keys there, in any order.
    pub keys: u64,
}

pub struct Member {
    pub key: String,
    pub value: String,
    pub is_text: bool,
}

pub struct Scanner {
    pub lines: Lines,
    pub setting: Setting,
    /// How many arrays have begun.
    pub arrays: u64,
    /// Where the latest line has not been looked at yet, in bytes and in characters.
    rest: Option<(usize, usize)>,
    is_line_new: bool,
    /// Those of the latest object.
    keys: Option<u64>,
}

impl Scanner {
    pub fn new(lines: Lines, setting: Setting) -> Self {
        Self { lines, setting, arrays: 0, rest: None, is_line_new: false, keys: None }
    }

    pub fn is_at_the_end(&self) -> bool {
        self.rest.is_none() || !self.lines.is_whole
    }

    /// Whether there is text left, and where.
    fn advance(&mut self) -> Result<Option<(usize, usize)>, Fault> {
        while self.rest.is_none_or(|(at, _)| self.lines.text[at..].trim_start().is_empty()) {
            if !self.lines.next()? {
                self.rest = None;
                break;
            }
            let (line, setting) = (&self.lines.text, &mut self.setting);
            let rest = setting.prefix.strip(line);
            let rest = rest.strip_prefix(setting.lead.as_str()).unwrap_or(rest);
            let rest = if setting.has_dots { rest.trim_start_matches('.') } else { rest };
            (self.rest, self.is_line_new) = (Some((0, 0)), true);
            self.pass(line.len() - rest.len());
        }
        Ok(self.rest)
    }

    fn pass(&mut self, bytes: usize) {
        if let Some((at, column)) = &mut self.rest {
            let is_end = *at + bytes == self.lines.text.len();
            *column += if is_end { 0 } else { self.lines.text[*at..*at + bytes].chars().count() };
            *at += bytes;
        }
    }

    /// Adds the next `bytes` of the line to `text`.
    fn take(&mut self, bytes: usize, role: Role, text: &mut Written) {
        let Some((at, column)) = self.rest else { return };
        let line = &self.lines.text;
        let shown = &line[if self.is_line_new { 0 } else { at }..at + bytes];
        text.push((self.lines.number, column), role, shown, &line[at..at + bytes]);
        self.is_line_new = false;
        self.pass(bytes);
    }

    pub fn next(
        &mut self,
        text: &mut Written,
        wants: impl Fn(&str) -> bool,
    ) -> Result<Option<Found>, Fault> {
        while let Some((at, _)) = self.advance()? {
            let rest = &self.lines.text[at..];
            let start = rest.trim_start();
            let indent = rest.len() - start.len();
            match self.setting.wrapped.map(|start| ((self.lines.number, at) < start, start)) {
                Some((true, (line, byte))) => {
                    self.take(
                        if line == self.lines.number { byte - at } else { rest.len() },
                        Role::Aside,
                        text,
                    );
                    return Ok(Some(Found::Wrapping));
                }
                Some(_) if self.arrays > 1 && start.starts_with([',', '}']) => {
                    self.open_the_rest(at + indent);
                    continue;
                }
                Some(_) => self.arrays += u64::from(start.starts_with(']')),
                None => {}
            }
            if self.setting.is_array && start.starts_with(['[', ',', ']']) {
                self.arrays += u64::from(start.starts_with('['));
                self.pass(indent + 1);
                continue;
            }
            let inside = start.strip_prefix('{').map(str::trim_start);
            if inside.is_some_and(|inside| inside.is_empty() || inside.starts_with(['"', '}'])) {
                self.pass(indent);
                let is_indented = indent > 0 && !self.setting.is_array;
                let object = Object { is_indented, ..self.object(text, wants)? };
                self.keys = Some(object.keys);
                return Ok(Some(Found::Object(object)));
            }
            let follows_object = !self.is_line_new;
            if start.trim_end() == "," && follows_object {
                self.pass(rest.len());
                continue;
            }
            // Other output that ends in no line feed may come before a state.
            let is_state = |&start: &usize| {
                let (mut object, mut depth) = (Object::default(), 0);
                scan(&rest[start..], &mut depth, &mut object, |_| false);
                start > 0 && depth == 0 && Some(object.keys) == self.keys && !self.setting.has_dots
            };
            self.take(rest.find("{\"").filter(is_state).unwrap_or(rest.len()), Role::Aside, text);
            return Ok(Some(Found::Other { follows_object }));
        }
        Ok(None)
    }

    /// What a document has after its ticks becomes an object of its own. `at` is the next byte.
    fn open_the_rest(&mut self, at: usize) {
        let opening = if self.lines.text[at..].starts_with(',') { "{" } else { " " };
        self.lines.text.replace_range(at..=at, opening);
        (self.setting.wrapped, self.setting.is_array) = (None, false);
    }

    fn object(
        &mut self,
        text: &mut Written,
        wants: impl Fn(&str) -> bool,
    ) -> Result<Object, Fault> {
        let (mut object, mut depth, mut role) = (Object::default(), 0, Role::Opens);
        let mut expects_value = true;
        while let Some((at, _)) = self.advance()? {
            let rest = &self.lines.text[at..];
            if !expects_value && rest.trim_start().starts_with('{') {
                break;
            }
            let end = scan(rest, &mut depth, &mut object, &wants);
            expects_value = rest.trim_end().ends_with(['[', ',', ':']);
            self.take(end.unwrap_or(rest.len()), role, text);
            text.check_size(self.lines.number)?;
            role = Role::Continues;
            object.is_whole = depth == 0;
            if depth == 0 || end.is_none() {
                break;
            }
        }
        Ok(object)
    }
}

/// How much of the line belongs to the object. `None` if it ends inside a string.
pub fn scan(
    line: &str,
    depth: &mut u64,
    object: &mut Object,
    wants: impl Fn(&str) -> bool,
) -> Option<usize> {
    let (bytes, mut at) = (line.as_bytes(), 0);
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'{' | b'[' => *depth += 1,
            b'}' | b']' if *depth <= 1 => {
                *depth = 0;
                return Some(at + 1);
            }
            b'}' | b']' => *depth -= 1,
            b'"' => {
                let (start, end) = (at + 1, string_end(bytes, at)?);
                let value = || line[end + 1..].trim_start().strip_prefix(':').map(str::trim_start);
                if let Some(value) = (*depth == 1).then(value).flatten() {
                    let key = &line[start..end];
                    object.keys = object.keys.wrapping_add(xxh3_64(key.as_bytes()));
                    if object.members.len() < 64 && wants(key) {
                        object.members.push(member(key, value));
                    }
                }
                at = end;
            }
            _ => {}
        }
        at += 1;
    }
    Some(line.len())
}

/// The closing quote of the string that opens at `at`.
pub fn string_end(bytes: &[u8], mut at: usize) -> Option<usize> {
    let quote = bytes[at];
    loop {
        at += 1;
        match *bytes.get(at)? {
            b'\\' => at += 1,
            byte if byte == quote => return Some(at),
            _ => {}
        }
    }
}

fn member(key: &str, rest: &str) -> Member {
    let is_text = rest.starts_with('"');
    let value = match is_text {
        true => string_end(rest.as_bytes(), 0).map_or("", |end| &rest[1..end]),
        false => rest.split([',', '}', ']', '{', '[', ' ', '\t']).next().unwrap_or_default(),
    };
    Member { key: key.into(), value: value.into(), is_text }
}
