//! A stretch of a line's tokens.

use samebits_harness::Value;

use super::tokens::{Kind, Token, Tokens};
use crate::dumps::columns::is_loose_id;

#[derive(Clone, Copy)]
pub struct Phrase<'p> {
    pub line: &'p str,
    pub tokens: &'p [Token],
    pub values: &'p [Value],
}

impl<'p> Phrase<'p> {
    pub fn new(line: &'p str, tokens: &'p Tokens) -> Self {
        Self { line, tokens: &tokens.all, values: &tokens.values }
    }

    pub fn kind(self, place: usize) -> Option<Kind> {
        self.tokens.get(place).map(|token| token.kind)
    }

    pub fn text(self, place: usize) -> &'p str {
        &self.line[self.tokens[place].start as usize..self.tokens[place].end as usize]
    }

    pub fn from(self, place: usize) -> Self {
        Self { tokens: &self.tokens[place.min(self.tokens.len())..], ..self }
    }

    pub fn until(self, place: usize) -> Self {
        Self { tokens: &self.tokens[..place.min(self.tokens.len())], ..self }
    }

    pub fn is_empty(self) -> bool {
        self.tokens.is_empty()
    }

    /// Without the punctuation before its first word or value.
    pub fn trimmed(self) -> Self {
        let is_mark =
            |token: &&Token| matches!(token.kind, Kind::Colon | Kind::Comma | Kind::Close);
        self.from(self.tokens.iter().take_while(is_mark).count())
    }

    /// How many words it starts with. A string before a colon is one.
    pub fn words(self) -> usize {
        match self.tokens {
            [key, next, ..] if key.kind == Kind::Quoted && next.kind == Kind::Colon => 1,
            tokens => tokens.iter().take_while(|token| token.kind == Kind::Word).count(),
        }
    }

    /// Whether it starts with words and a colon.
    pub fn is_pair(self) -> bool {
        self.words() > 0 && self.kind(self.words()) == Some(Kind::Colon)
    }

    #[inline]
    pub fn integer(self, place: usize) -> Option<i64> {
        let Kind::Number(value) = self.kind(place)? else { return None };
        let Value::Integer(integer) = self.values[value as usize] else { return None };
        let is_plain = self.text(place).bytes().all(|byte| byte.is_ascii_digit());
        integer.try_into().ok().filter(|_| is_plain)
    }

    /// How many tokens the first takes, with all inside it.
    pub fn width(self) -> usize {
        match self.kind(0) {
            Some(Kind::Open(inside)) => (inside as usize + 2).min(self.tokens.len()),
            _ => 1,
        }
    }

    /// What follows from each key that stands outside all brackets.
    pub fn keys(self) -> impl Iterator<Item = Self> {
        let rests = std::iter::successors(Some(self), |rest| Some(rest.from(rest.width())));
        rests.take_while(|rest| !rest.is_empty()).filter(|rest| {
            rest.kind(1) == Some(Kind::Colon)
                && matches!(rest.kind(0), Some(Kind::Word | Kind::Quoted))
        })
    }

    pub fn has_key(self) -> bool {
        self.keys().next().is_some()
    }

    /// The key and the value of an entity's id, among its other keys.
    pub fn id(self) -> Option<(&'p str, &'p str)> {
        let is_id = |it: &Self| match it.kind(2) {
            Some(Kind::Number(_)) => it.text(0).eq_ignore_ascii_case("id"),
            Some(Kind::Word | Kind::Quoted) => {
                is_loose_id(it.text(0)) && it.kind(3) != Some(Kind::Colon)
            }
            _ => false,
        };
        let pair = self.keys().filter(is_id).min_by_key(|it| it.text(0).len() > 2)?;
        Some((pair.text(0), pair.text(2).trim_matches(['"', '\''])))
    }

    /// The number in `[3]`.
    pub fn bracketed(self) -> Option<i64> {
        self.integer(1).filter(|_| self.kind(0) == Some(Kind::Open(1)) && self.text(0) == "[")
    }

    /// How many tokens `[physics]` or `[unit 5]` has inside.
    pub fn section(self) -> Option<usize> {
        let Some(Kind::Open(inside @ 1..)) = self.kind(0) else { return None };
        let (inside, words) = (inside as usize, self.from(1).words());
        let is_named =
            words == inside || words > 0 && words + 1 == inside && self.integer(inside).is_some();
        (self.text(0) == "[" && is_named && self.kind(inside + 1).is_some()).then_some(inside)
    }
}
