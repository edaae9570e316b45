//! Finds the label and the id at the start of a line.

use xxhash_rust::xxh3::xxh3_64_with_seed as mix;

use super::phrase::Phrase;
use super::tokens::Kind;
use crate::dumps::columns::{is_id, is_place};

#[derive(Clone, Copy)]
pub enum Step<'p> {
    Words(Phrase<'p>),
    Number(i64),
    /// Such as `unitID` and `12`.
    Id(&'p str, &'p str),
}

pub struct Head<'p> {
    steps: [Option<Step<'p>>; 5],
    /// A number that follows the label, and is an id if such lines repeat and it grows.
    pub doubtful: Option<i64>,
    pub rest: Phrase<'p>,
    /// Whether the rest follows a colon, so that a word in it is a value.
    pub is_keyed: bool,
    /// Whether `key: value` lines after it are its own, even with no indentation.
    pub adopts: bool,
}

impl<'p> Head<'p> {
    pub fn steps(&self) -> impl Iterator<Item = Step<'p>> + use<'p> {
        self.steps.into_iter().flatten()
    }

    pub fn has_id(&self) -> bool {
        self.steps().any(|step| !matches!(step, Step::Words(_)))
    }

    /// Whether it is all of a line such as `id: 5`.
    pub fn is_lone_id(&self) -> bool {
        self.adopts && matches!(self.steps, [Some(Step::Id(..)), None, ..])
    }

    /// That of a line of one key and its value.
    pub fn of_field(line: Phrase<'p>) -> Self {
        let steps = [Some(Step::Words(line.until(1))), None, None, None, None];
        Self { steps, doubtful: None, rest: line.from(2), is_keyed: true, adopts: false }
    }

    /// A hash of what it says.
    pub fn key(&self) -> u64 {
        self.steps().fold(self.doubtful.unwrap_or(-1) as u64, |hash, step| match step {
            Step::Words(words) => {
                (0..words.tokens.len()).fold(hash, |hash, it| mix(words.text(it).as_bytes(), hash))
            }
            Step::Number(number) => mix(&number.to_le_bytes(), hash),
            Step::Id(_, id) => mix(id.as_bytes(), hash),
        })
    }

    /// Takes `tokens` of the rest for a step.
    fn take(&mut self, step: Step<'p>, tokens: usize) {
        if let Some(free) = self.steps.iter_mut().find(|it| it.is_none()) {
            (*free, self.rest) = (Some(step), self.rest.from(tokens));
        }
    }

    fn take_words(&mut self, words: usize) {
        if words > 0 {
            self.take(Step::Words(self.rest.until(words)), words);
        }
    }

    pub fn of(line: Phrase<'p>, has_children: bool) -> Self {
        let rest = line.trimmed();
        let mut head =
            Self { steps: [None; 5], doubtful: None, rest, is_keyed: false, adopts: false };
        if let Some(inside) = rest.section() {
            let number = rest.integer(inside);
            head.take(
                Step::Words(rest.from(1).until(inside - usize::from(number.is_some()))),
                inside + 2,
            );
            number.into_iter().for_each(|number| head.take(Step::Number(number), 0));
            head.rest = head.rest.trimmed();
            head.adopts = head.rest.is_empty();
        }
        // The address of a row of words only says where it is.
        let is_row = |row: Phrase| !row.is_empty() && row.tokens.iter().all(|it| it.is_number());
        if rest.kind(1) == Some(Kind::Colon)
            && rest.tokens[0].is_number()
            && rest.text(0).len() >= 8
            && is_row(rest.from(2))
        {
            head.rest = rest.from(2);
            return head;
        }
        // Such as a frame, and then the line's place in it.
        if head.number(has_children) {
            head.number(has_children);
        }
        let is_value = head.is_keyed && head.rest.words() == head.rest.tokens.len();
        if !is_value {
            head.is_keyed = false;
            head.label(has_children);
        }
        if !head.has_id()
            && head.rest.tokens.len() > 3
            && let Some((key, id)) = head.rest.id()
        {
            head.take(Step::Id(key, id), 0);
            head.doubtful = None;
        }
        head
    }

    /// Takes the number that the rest starts with, if it is an id, and gives whether a colon followed.
    fn number(&mut self, has_children: bool) -> bool {
        let (rest, hash) = (self.rest, usize::from(self.rest.kind(0) == Some(Kind::Hash)));
        let (words, has_colon) =
            (rest.from(hash + 1).words(), rest.kind(hash + 1) == Some(Kind::Colon));
        // `25 units` and `3 hits` count things.
        let counts = words == 1 && rest.text(hash + 1).ends_with('s');
        if let Some(number) = rest.bracketed().filter(|_| rest.tokens.len() > 3 || has_children) {
            self.take(Step::Number(number), 3);
        } else if let Some(number) =
            rest.integer(hash).filter(|_| words > 0 && !counts || has_colon || hash == 1)
        {
            self.take(Step::Number(number), hash + 1);
        } else if has_colon && rest.tokens[0].is_number() {
            self.take(Step::Id("at", rest.text(0)), 1);
        } else {
            return false;
        }
        self.is_keyed = self.rest.kind(0) == Some(Kind::Colon);
        self.rest = self.rest.trimmed();
        self.is_keyed
    }

    fn label(&mut self, has_children: bool) {
        let (rest, words) = (self.rest, self.rest.words());
        let after = rest.from(words);
        if words == 0 {
            return;
        } else if after.kind(0) == Some(Kind::Colon) {
            return self.pair(words, has_children);
        }
        self.take_words(words);
        let hash = usize::from(after.kind(0) == Some(Kind::Hash));
        let (number, width) =
            match after.bracketed().filter(|_| after.tokens[0].start == rest.tokens[words - 1].end)
            {
                Some(number) => (Some(number), 3),
                None => (after.integer(hash), hash + 1),
            };
        let (Some(number), next) = (number, after.from(width)) else { return };
        let counts = rest.text(words - 1).ends_with('s');
        let opens = next.kind(0) == Some(Kind::Colon)
            || next.is_pair()
            || !next.is_empty() && next.text(0) == "{";
        if width > 1 || opens || has_children && !counts {
            self.take(Step::Number(number), width);
            self.is_keyed =
                next.kind(0) == Some(Kind::Colon) && next.from(1).words() + 1 == next.tokens.len();
            self.rest = self.rest.trimmed();
            self.adopts = self.rest.is_empty();
        } else if next.words() > 0 || next.is_empty() && is_entity(rest.text(words - 1)) {
            (self.doubtful, self.adopts) = (Some(number), next.is_empty());
        }
    }

    /// The rest starts with `words` and a colon.
    fn pair(&mut self, words: usize, has_children: bool) {
        let (rest, value) = (self.rest, self.rest.from(words + 1));
        let key = rest.text(words - 1).trim_matches(['"', '\'']);
        let is_scalar = match (value.kind(0), value.kind(1)) {
            // A word before a bracket is the name of a type.
            (Some(Kind::Word), next) => {
                !value.is_pair() && next.map_or(!has_children, |_| !value.tokens[1].is_open())
            }
            (first, _) => matches!(first, Some(Kind::Number(_) | Kind::Quoted)) && !value.is_pair(),
        };
        let more = value.from(1).trimmed();
        if is_scalar
            && (is_id(key) || is_place(key))
            && (has_children || more.has_key() || key == "id" && words == 1 && more.is_empty())
        {
            self.take_words(words - 1);
            self.take(Step::Id(key, value.text(0).trim_matches(['"', '\''])), 3);
            self.rest = self.rest.trimmed();
            self.adopts = more.is_empty();
        } else if value.words() == 1 && value.is_pair() && self.steps[3].is_none() {
            // `update: x: 1 y: 2`.
            self.take(Step::Words(rest.until(words)), words + 1);
            self.pair(1, has_children);
        } else if value.from(value.width()).has_key() && !is_numbered(key) {
            self.take_words(words - 1);
        } else if !self.steps().any(|step| matches!(step, Step::Words(_)))
            || !value.is_empty()
            || has_children
        {
            self.take(Step::Words(rest.until(words)), words + 1);
            self.is_keyed = true;
        }
    }
}

fn is_entity(word: &str) -> bool {
    let nouns =
        ["entity", "unit", "body", "actor", "object", "player", "team", "agent", "particle"];
    nouns.iter().any(|noun| word.eq_ignore_ascii_case(noun))
}

/// Whether it is a name such as `droid17`, and no key such as `x1`.
fn is_numbered(word: &str) -> bool {
    let name = word.trim_end_matches(|it: char| it.is_ascii_digit());
    name.len() > 3 && name.len() < word.len()
}
