//! Text logs in general: trees of keys and values, lists, calls and rows of words, under a header
//! that names the tick.

mod head;
mod header;
mod items;
pub mod names;
mod outline;
mod phrase;
mod row;
pub mod survey;
mod tokens;

use self::head::Head;
use self::header::{Found, Header, Notation};
use self::names::Naming;
use self::outline::Outline;
use self::phrase::Phrase;
use self::tokens::Tokens;
use super::fields::Fields;
use super::lines::{Fault, Lines};
use super::number::{Numbers, Style};
use super::prefix::Prefix;
use super::written::{Part, Role, Split, Written};

/// A line's label is within so many bytes.
const HEAD_BYTES: usize = 64;

#[derive(Clone)]
pub struct Layout {
    prefix: Prefix,
    header: Header,
    notation: Notation,
    pub start: Option<Start>,
    /// The shape of a state's first line, where its header comes later.
    opener: Option<u64>,
    keeps_stamps: bool,
}

/// Lines of a state that come before the first header.
#[derive(Clone, Copy)]
pub struct Start {
    line: u64,
    /// That of the first header.
    pub tick: u64,
}

impl Layout {
    pub fn has_header(&self) -> bool {
        !matches!(self.header, Header::None)
    }

    pub fn in_thousandths(&self) -> bool {
        self.notation == Notation::Thousandths
    }

    /// Takes what the other file of a pair has shown.
    pub fn agree(&mut self, other: &mut Self) {
        self.notation = self.notation.max(other.notation);
        other.notation = self.notation;
        // A log that was cut at its top starts with a part of a tick.
        if self.start.map(|it| it.tick) != other.start.map(|it| it.tick) {
            for layout in [self, other] {
                layout.start = layout.start.filter(|_| layout.opener.is_some());
            }
        }
    }

    pub fn split(&self, lines: Lines, style: Style) -> Box<dyn Split> {
        let (previous, rest, tokens) = Default::default();
        let numbers = Numbers::new(style);
        Box::new(Splitter { lines, layout: self.clone(), previous, rest, tokens, numbers })
    }

    /// Gives whether a path was spelled in a way that the tick then showed to be wrong.
    pub fn read(
        &self,
        text: &Written,
        has_parts: bool,
        naming: &mut Naming,
        fields: &mut Fields,
    ) -> Result<bool, Fault> {
        let mut outline = Outline::new(naming, fields, self.keeps_stamps, text.0.len());
        let is_header = |role| role == Role::Opens && !has_parts && self.has_header();
        let mut headers = Vec::new();
        outline.read(text.state().filter(|&line| {
            headers.extend(Some(line).filter(|it| is_header(it.role) && !it.content.is_empty()));
            !is_header(line.role)
        }))?;
        // A header's checksum differs whenever a field does, and must not be the first difference.
        outline.read(headers.into_iter())?;
        Ok(outline.is_stale())
    }
}

struct Splitter {
    lines: Lines,
    layout: Layout,
    previous: Option<u64>,
    /// A header without its tick.
    rest: String,
    tokens: Tokens,
    numbers: Numbers,
}

impl Splitter {
    fn next_tick(&self) -> u64 {
        self.previous.map_or(0, |previous| previous.saturating_add(1))
    }

    /// The part that the header in `rest` opens.
    fn opens(&mut self, tick: u64) -> Part {
        self.previous = Some(tick);
        let start = &self.rest[..(0..=HEAD_BYTES.min(self.rest.len()))
            .rfind(|&it| self.rest.is_char_boundary(it))
            .unwrap_or(0)];
        self.tokens.read(start, &mut self.numbers);
        let head = Head::of(Phrase::new(start, &self.tokens), false);
        Part::Opens { tick, key: head.key(), is_id: head.has_id() }
    }
}

impl Split for Splitter {
    fn next(&mut self, text: &mut Written) -> Result<Option<Part>, Fault> {
        // Whether the lines so far are of a state whose header is still to come.
        let mut is_early = false;
        while self.lines.next()? {
            let (line, layout) = (self.lines.text.as_str(), &mut self.layout);
            let (content, place) = (layout.prefix.strip(line).trim_end(), (self.lines.number, 0));
            let line = line.trim_end();
            if content.is_empty() {
                continue;
            }
            if let Some(Found { number, rest: [before, after] }) = layout.header.find(line, content)
            {
                let tick = number.map(|number| layout.notation.read(number).ok_or(number));
                let is_named = matches!(layout.header, Header::Named { .. });
                if !matches!(tick, Some(Err(_))) || !is_named {
                    let after = after.strip_prefix([':', ',', '|']).unwrap_or(after);
                    let after = if before.is_empty() {
                        layout.prefix.strip(after.strip_prefix(' ').unwrap_or(after))
                    } else {
                        after
                    };
                    self.rest.clear();
                    self.rest.extend([before, header::without_retries(after)]);
                    // A time is rounded to make the tick, and a difference in it must still show.
                    let time = number.filter(|_| layout.in_thousandths());
                    self.rest.extend(time.map(|time| format!(", game time = {time}")));
                    text.push(place, Role::Opens, line, &self.rest);
                    let tick = tick.transpose().map_err(|number| {
                        self.lines
                            .fault(format!("--tick-pattern gives `{number}`, which is no tick"))
                    })?;
                    return Ok(Some(self.opens(tick.unwrap_or(self.next_tick()))));
                }
            }
            let has_begun =
                self.previous.is_some() || layout.start.is_some_and(|it| it.line <= place.0);
            let is_state = has_begun || !layout.has_header();
            text.push(place, if is_state { Role::Continues } else { Role::Aside }, line, content);
            is_early |= is_state && layout.opener.is_some_and(|it| it == survey::shape(content));
            if is_early {
                text.check_size(place.0)?;
            } else if !is_state {
                return Ok(Some(Part::Aside));
            } else if self.previous.is_some() {
                return Ok(Some(Part::Continues));
            } else {
                let tick = layout.start.map_or(0, |start| start.tick.saturating_sub(1));
                self.previous = Some(tick);
                return Ok(Some(Part::Opens { tick, key: 0, is_id: true }));
            }
        }
        Ok(is_early.then(|| Part::Opens { tick: self.next_tick(), key: 0, is_id: false }))
    }

    fn lines(&mut self) -> &mut Lines {
        &mut self.lines
    }

    fn has_prefixes(&self) -> bool {
        self.layout.prefix.is_seen
    }
}
