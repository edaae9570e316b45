//! Reads a tick's lines as a tree, by their indentation and their brackets.

use samebits_harness::Value;

use super::head::{Head, Step};
use super::items::items;
use super::names::{Names, Naming, Node};
use super::phrase::Phrase;
use super::row::Row;
use super::tokens::{Kind, Token};
use crate::dumps::columns::push_id;
use crate::dumps::counter::Name;
use crate::dumps::fields::{self, DEEPEST, Fields, push_index, push_key};
use crate::dumps::json::parse::unescaped;
use crate::dumps::lines::Fault;
use crate::dumps::stamps;
use crate::dumps::written::Line;

/// A line that later ones may be inside.
struct Scope {
    indent: usize,
    adopts: bool,
    node: Node,
}

pub struct Outline<'o, 'f> {
    names: Names<'o>,
    fields: &'o mut Fields<'f>,
    keeps_stamps: bool,
    scopes: Vec<Scope>,
    /// Where the content of the present line is.
    at: usize,
}

impl<'o, 'f> Outline<'o, 'f> {
    pub fn new(
        naming: &'o mut Naming,
        fields: &'o mut Fields<'f>,
        keeps_stamps: bool,
        bytes: usize,
    ) -> Self {
        Self {
            names: Names::new(naming, bytes / 32),
            fields,
            keeps_stamps,
            scopes: Vec::new(),
            at: 0,
        }
    }

    pub fn is_stale(&self) -> bool {
        self.names.is_stale
    }

    /// Reads lines, the first of which is at the top.
    pub fn read<'r>(&mut self, mut lines: impl Iterator<Item = Line<'r>>) -> Result<(), Fault> {
        let (mut row, mut next) = (Row::default(), Row::default());
        self.scopes.clear();
        row.read(None, &mut lines, &mut self.fields.facts.numbers);
        while let Some(line) = row.line {
            next.read(Some(&row), &mut lines, &mut self.fields.facts.numbers);
            self.at = line.at;
            self.row(&row, &next).map_err(|cause| Fault::at(line.number, cause))?;
            std::mem::swap(&mut row, &mut next);
        }
        Ok(())
    }

    fn row(&mut self, row: &Row, next: &Row) -> Result<(), String> {
        let (phrase, next_indent) = (row.phrase(), next.line.map_or(0, |_| next.indent));
        let indent = row.indent + (2 * row.dashes).saturating_sub(1);
        // A list that is not indented is under no key that has a value.
        let is_beside =
            next.dashes > 0 && next_indent == indent + 1 && phrase.is_pair() && !row.is_heading;
        let has_children = next_indent > indent && !is_beside;
        let mut head = Head::of(phrase, has_children);
        let is_adopted =
            self.scopes.iter().rev().take_while(|it| it.indent >= row.indent).any(|it| it.adopts)
                && row.is_adoptable();
        let has_left = |it: &mut Scope| {
            it.indent > row.indent || it.indent == row.indent && !(it.adopts && is_adopted)
        };
        while self.scopes.pop_if(has_left).is_some() {}
        self.names.back_to(self.scopes.last().map_or_else(Node::default, |scope| scope.node));

        // An id stands for the lines after it only if another comes after those.
        if row.dashes == 0 && !has_children && head.is_lone_id() && !self.names.repeats("id") {
            head = Head::of_field(phrase.trimmed());
        }
        let mut is_ordered = head.has_id() || !(head.is_keyed || row.is_heading) || row.dashes > 0;
        for dash in 0..row.dashes.min(DEEPEST) {
            if dash + 1 == row.dashes && head.is_lone_id() {
                head.steps().for_each(|step| self.step(step));
                self.names.count(None);
                head = Head::of(head.rest, false);
            } else {
                self.names.item();
            }
            self.scopes.push(Scope {
                indent: row.indent + 2 * dash,
                adopts: false,
                node: self.names.here(),
            });
        }
        let first = self.fields.facts.origins.len();
        let item_has_more =
            row.dashes > 0 && next_indent > row.indent && head.steps().next().is_none();
        if head.steps().next().is_some() {
            head.steps().for_each(|step| self.step(step));
            let (repeats, is_id) = self.names.count(head.doubtful);
            head.rest = head.rest.from(is_id.into());
            is_ordered |= repeats;
        } else if row.dashes == 0 {
            let rest = head
                .rest
                .from(usize::from(head.rest.tokens.first().is_some_and(|it| it.is_open())));
            is_ordered = self.names.unlabelled(if rest.words() > 0 { rest.text(0) } else { "" });
        }
        if is_ordered {
            self.fields.facts.ordered.push((first as u32, self.names.path.len() as u32));
        }
        let node = self.names.here();
        if !head.rest.is_empty() {
            let values = self.contents(head.rest, head.is_keyed || row.dashes > 0, false, 0)?;
            if has_children && values > 1 {
                self.names.reserve(values);
            }
        } else if !(has_children
            || item_has_more
            || head.adopts && next_indent == indent && next.is_adoptable())
        {
            self.leaf(Value::Word(if row.is_heading { "[]" } else { "true" }.into()), 0)?;
        }
        let indent = indent + usize::from(is_beside && !head.adopts);
        self.scopes.push(Scope { indent, adopts: head.adopts, node });
        Ok(())
    }

    fn step(&mut self, step: Step) {
        match step {
            Step::Words(words) => self.key(words),
            Step::Number(number) => self.names.id(|path| push_index(path, number)),
            Step::Id(key, id) => self.names.id(|path| push_id(path, key, id)),
        }
    }

    fn key(&mut self, words: Phrase) {
        let texts = || (0..words.tokens.len()).map(|place| words.text(place));
        if words.kind(0) == Some(Kind::Quoted) {
            self.names.name(|path| push_key(path, &unquoted(words.text(0))));
        } else if texts().any(|word| word.starts_with(['"', '\''])) {
            self.names.name(|path| push_key(path, &texts().collect::<Vec<_>>().join(" ")));
        } else {
            self.names.words(texts());
        }
    }

    fn leaf(&mut self, value: Value, offset: u32) -> Result<(), String> {
        self.fields.push(&self.names.path, value, self.at + offset as usize)
    }

    /// Reads values and keys at the present node, and gives the number of the values. One alone is
    /// the node's own, unless it `is_list`.
    fn contents(
        &mut self,
        phrase: Phrase,
        is_keyed: bool,
        is_list: bool,
        depth: usize,
    ) -> Result<usize, String> {
        if depth > DEEPEST {
            return Err(fields::too_deep());
        }
        if let [only] = phrase.tokens
            && only.is_number()
            && !is_list
        {
            return self.value(phrase, depth).map(|()| 1);
        }
        let is_plain = |token: &Token| token.is_number() || token.kind == Kind::Comma;
        let items = || items(phrase, is_keyed);
        let values = match phrase.tokens.iter().all(is_plain) {
            true => phrase.tokens.iter().filter(|token| token.is_number()).count(),
            false => items().filter(|item| item.0.is_empty()).take(2).count(),
        };
        let (node, mut index) = (self.names.here(), 0);
        for (key, value) in items() {
            if key.is_empty() {
                if values > 1 || is_list {
                    self.names.index(index);
                }
                index += 1;
                self.value(value, depth)?;
            } else {
                match key.integer(0) {
                    Some(number) => self.step(Step::Number(number)),
                    None => self.key(key),
                }
                self.names.count(None);
                match value.trimmed() {
                    rest if rest.is_empty() => {
                        self.leaf(Value::Word("true".into()), key.tokens[0].start)?
                    }
                    rest => {
                        _ = self.contents(
                            rest,
                            value.kind(0) == Some(Kind::Colon),
                            false,
                            depth + 1,
                        )?
                    }
                }
            }
            self.names.back_to(node);
        }
        Ok(index)
    }

    /// `phrase` is one value, words, or a bracket with all inside it.
    fn value(&mut self, phrase: Phrase, depth: usize) -> Result<(), String> {
        let (first, last) = (phrase.tokens[0], phrase.tokens[phrase.tokens.len() - 1]);
        let text = &phrase.line[first.start as usize..last.end as usize];
        let value = match first.kind {
            Kind::Open(inside) => {
                let inside = phrase.from(1).until(inside as usize);
                if !inside.trimmed().is_empty() {
                    return self.contents(inside, true, text.starts_with('['), depth + 1).map(drop);
                }
                Value::Word(if text.starts_with('{') { "{}" } else { "[]" }.into())
            }
            _ if self.is_stamp(first.kind, text) => {
                self.fields.facts.stamps.push((self.at + first.start as usize) as u32);
                return Ok(());
            }
            Kind::Number(place) => phrase.values[place as usize].clone(),
            Kind::Quoted => {
                let text = unquoted(text);
                let is_float = text.contains('.') && text.len() > 2;
                let numbers = &mut self.fields.facts.numbers;
                let number =
                    if is_float { numbers.read(&text) } else { numbers.read_quoted(&text) };
                number.unwrap_or_else(|| fields::string(&text))
            }
            _ if phrase.tokens.len() == 1 => Value::Word(text.into()),
            _ => Value::Word(
                (0..phrase.tokens.len()).map(|it| phrase.text(it)).collect::<Vec<_>>().join(" "),
            ),
        };
        self.leaf(value, first.start)
    }

    /// A date with a time is one anywhere. A clock or a large number has to be called one.
    fn is_stamp(&self, kind: Kind, text: &str) -> bool {
        let key = || self.names.path.rsplit(['.', ' ']).next().unwrap_or_default();
        let is_game_time = || {
            Name::of(self.names.path.rsplit('.').next().unwrap_or_default()) == Some(Name::GameTime)
        };
        // A game's own clock seldom gets past its first hour.
        let is_time_of_day = || {
            key() == "at" && !text.starts_with("00:")
                || matches!(self.names.path.as_str(), "" | "at")
        };
        let is_called_one = || stamps::is_key(key()) || is_time_of_day();
        !self.keeps_stamps
            && match kind {
                Kind::Stamp { has_date } => has_date || is_called_one() && !is_game_time(),
                Kind::Quoted => text.len() > 16 && stamps::is_date(&text[1..text.len() - 1]),
                Kind::Number(_) => {
                    text.len() >= 10
                        && text.as_bytes()[..10].iter().all(u8::is_ascii_digit)
                        && stamps::is_epoch(text)
                        && stamps::is_key(key())
                        && key().len() > 1
                }
                _ => false,
            }
    }
}

fn unquoted(quoted: &str) -> std::borrow::Cow<'_, str> {
    unescaped(quoted).unwrap_or(quoted[1..quoted.len() - 1].into())
}
