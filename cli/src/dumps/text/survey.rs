//! Which of a sample's lines start its ticks.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::xxh3_64_with_seed as mix;

use super::header::{self, Header, Notation};
use super::row::indent;
use super::tokens::{Kind, Tokens};
use super::{Layout, Start};
use crate::dumps::counter::{Moves, Name};
use crate::dumps::hints::Hints;
use crate::dumps::number::{Numbers, Style};
use crate::dumps::prefix::Prefix;

/// More lines of numbers than this, before a dump's only header, are a state, unless far
/// more follow.
const LONGEST_PREAMBLE: usize = 8;
const MOST_CANDIDATES: usize = 256;

/// A way in which lines name a tick, which may be the header.
struct Candidate<'s> {
    name: Name,
    is_beside_numbers: bool,
    /// The places of those lines, and their numbers.
    lines: Vec<(usize, &'s str)>,
}

/// The word in lower case, and its lead.
type Key = (String, Option<(usize, u64)>);

pub struct Survey<'s> {
    lines: &'s [String],
    contents: Vec<&'s str>,
    prefix: Prefix,
    style: Style,
    /// The likeliest first, with how many ticks each has.
    headers: Vec<(Key, Header, usize)>,
}

impl<'s> Survey<'s> {
    pub fn of(lines: &'s [String], prefix: &Prefix, style: Style, hints: &Hints) -> Self {
        let contents = lines.iter().map(|line| prefix.rest(line)).collect();
        let mut survey =
            Self { lines, contents, prefix: prefix.clone(), style, headers: Vec::new() };
        survey.headers = match &hints.tick_pattern {
            Some(pattern) => {
                let header = Header::Pattern(pattern.clone());
                let ticks = survey.found(&header).count();
                (ticks > 0).then(|| (Key::default(), header, ticks)).into_iter().collect()
            }
            None => survey.headers(),
        };
        survey
    }

    /// How many ticks the likeliest header starts.
    pub fn ticks(&self) -> usize {
        self.headers.first().map_or(0, |header| header.2)
    }

    /// Puts first the header that both files of a pair have.
    pub fn agree(&mut self, other: &mut Self) {
        let places = self.headers.iter().enumerate().filter_map(|(ours, header)| {
            Some((ours, other.headers.iter().position(|it| it.0 == header.0)?))
        });
        if let Some((ours, theirs)) = places.min_by_key(|(ours, theirs)| ours + theirs) {
            self.headers.swap(0, ours);
            other.headers.swap(0, theirs);
        }
    }

    fn filled(&self) -> impl Iterator<Item = &'s str> {
        self.contents.iter().copied().filter(|line| !line.trim().is_empty())
    }

    /// How many of the lines have no word after their label, and some number.
    fn numeric(&self, lines: &[&str], may_have_label: bool) -> usize {
        let (mut tokens, mut numbers) = (Tokens::default(), Numbers::new(self.style));
        let is_numeric = |line: &&&str| {
            tokens.read(line, &mut numbers);
            let kinds: Vec<_> = tokens.all.iter().map(|token| token.kind).collect();
            let first = tokens.all.iter().position(|token| token.is_number());
            let is_prose = |pair: &[Kind]| {
                pair[0] == Kind::Word && pair.get(1).is_none_or(|it| *it == Kind::Word)
            };
            first.is_some_and(|first| match may_have_label {
                true => {
                    !kinds[first..].windows(2).any(is_prose) && kinds.last() != Some(&Kind::Word)
                }
                false => kinds.iter().all(|kind| matches!(kind, Kind::Number(_) | Kind::Comma)),
            })
        };
        lines.iter().filter(is_numeric).count()
    }

    /// Whether it is mostly numbers, as a state is and a log is not.
    pub fn is_state(&self) -> bool {
        2 * self.numeric(&self.contents, true) >= self.filled().count().max(1)
    }

    pub fn is_rows(&self) -> bool {
        self.numeric(&self.contents, false) >= self.filled().count().max(1)
    }

    fn headers(&self) -> Vec<(Key, Header, usize)> {
        let mut candidates = BTreeMap::<Key, (&str, Candidate)>::new();
        for (place, &line) in self.contents.iter().enumerate() {
            for mention in header::mentions(line).take(4) {
                for lead in [Some((indent(line), header::lead(line, &mention))), None] {
                    let key = (mention.word.to_ascii_lowercase(), lead);
                    if candidates.len() == MOST_CANDIDATES && !candidates.contains_key(&key) {
                        continue;
                    }
                    let fresh = Candidate {
                        name: mention.name,
                        is_beside_numbers: false,
                        lines: Vec::new(),
                    };
                    let (_, candidate) = candidates.entry(key).or_insert((mention.word, fresh));
                    if candidate.lines.last().is_none_or(|last| last.0 < place) {
                        candidate.is_beside_numbers |=
                            line[..mention.span.start].contains(char::is_numeric);
                        candidate.lines.push((place, mention.number));
                    }
                }
            }
        }
        let (filled, least) = (self.filled().count(), self.filled().map(indent).min());
        let ranked = candidates.iter().filter_map(|(key, (word, candidate))| {
            let numbers = candidate.lines.iter().map(|line| line.1);
            let notation = Notation::of(numbers.clone(), self.style.has_hex_words);
            let ticks: Vec<_> = numbers.filter_map(|number| notation.read(number)).collect();
            let (moves, first) = (Moves::of(ticks.iter().copied()), candidate.lines[0].0);
            let is_on_top = Some(indent(self.contents[first])) == least;
            let is_plain = is_on_top && candidate.name >= Name::GameTime;
            let is_likely = match key.1 {
                None if 5 * ticks.len() < 3 * filled => false,
                _ if ticks.is_empty() => false,
                _ if moves.is_still() => {
                    candidate.name > Name::Time
                        && is_on_top
                        && self.can_follow_notes(candidate, word)
                }
                _ if is_plain && !candidate.is_beside_numbers => moves.may_count(),
                _ => moves.counts(),
            };
            let is_moving = !moves.is_still();
            let name = if candidate.name == Name::GameTime && is_moving {
                Name::Tick
            } else {
                candidate.name
            };
            let rank = (
                is_moving && is_on_top,
                is_moving && name == Name::Tick,
                name,
                moves.forward,
                key.1.is_none() && self.has_more(key, &candidates),
                key.1.is_some(),
                std::cmp::Reverse(first),
            );
            let header = Header::Named { word: (*word).into(), lead: key.1 };
            is_likely.then(|| (rank, (key.clone(), header, moves.forward + 1)))
        });
        let mut ranked: Vec<_> = ranked.collect();
        ranked.sort_by_key(|it| std::cmp::Reverse(it.0));
        ranked.into_iter().map(|it| it.1).collect()
    }

    /// Whether a word has more lines than any one lead gives it.
    fn has_more(&self, key: &Key, candidates: &BTreeMap<Key, (&str, Candidate)>) -> bool {
        let led = candidates.iter().filter(|(other, _)| other.0 == key.0 && other.1.is_some());
        led.map(|(_, it)| it.1.lines.len()).max() < Some(candidates[key].1.lines.len())
    }

    /// What comes before a dump's only header is not compared, so it must not be a state.
    fn can_follow_notes(&self, candidate: &Candidate, word: &str) -> bool {
        let (before, after) = self.contents.split_at(candidate.lines[0].0);
        let rest = after[0].trim_start_matches([' ', '\t', '"', '\'', '{']).strip_prefix(word);
        let is_field = rest
            .is_some_and(|rest| rest.trim_start_matches([' ', '"', '\'']).starts_with([':', '=']));
        let has_children = after.get(1).is_some_and(|next| indent(next) > indent(after[0]));
        let (before, after) = (self.numeric(before, true), self.numeric(&after[1..], true));
        let is_loose = candidate.name == Name::Loose && !word.eq_ignore_ascii_case("iteration");
        let stands_out = !is_field || has_children;
        let is_short = before <= LONGEST_PREAMBLE && after >= if stands_out { 1 } else { before };
        !is_loose && (before == 0 || is_short || stands_out && after >= 20 * before)
    }

    fn found(&self, header: &Header) -> impl Iterator<Item = (usize, Option<&'s str>)> + Clone {
        let lines = self.lines.iter().zip(&self.contents).enumerate();
        lines.filter_map(|(place, (line, content))| {
            Some((place, header.find(line, content)?.number))
        })
    }

    pub fn layout(&self, first_line: u64, is_all: bool, hints: &Hints) -> Layout {
        let header = match self.headers.first() {
            Some((_, header, _)) => header.clone(),
            None if hints.is_program() && self.is_rows() => Header::EveryLine,
            None => Header::None,
        };
        let found: Vec<_> = self.found(&header).collect();
        let notation = Notation::of(found.iter().filter_map(|it| it.1), self.style.has_hex_words);
        let first_tick = found.first().and_then(|it| notation.read(it.1?)).unwrap_or(0);
        let (start, opener) = self.start(&found, is_all).unzip();
        let start = start.map(|place| Start { line: first_line + place as u64, tick: first_tick });
        Layout {
            prefix: self.prefix.clone(),
            header,
            notation,
            start,
            opener: opener.flatten(),
            keeps_stamps: hints.keep_stamps,
        }
    }

    /// Where the lines before the first header become like those of a tick. If each header comes
    /// after a part of its state, also the shape of the line that opens a state.
    fn start(&self, found: &[(usize, Option<&str>)], is_all: bool) -> Option<(usize, Option<u64>)> {
        let (first, last) = (found.first()?.0, found.last()?.0);
        let later: FxHashSet<_> =
            self.contents[first + 1..].iter().map(|line| shape(line)).collect();
        let is_alike = |line: &&&str| line.trim().is_empty() || later.contains(&shape(line));
        let start = first - self.contents[..first].iter().rev().take_while(is_alike).count();
        let start = (start..first).find(|&place| {
            self.contents[place].contains(|it: char| it.is_alphanumeric() || "{[".contains(it))
        })?;
        let (header, opener) =
            (self.contents[first].to_ascii_lowercase(), shape(self.contents[start]));
        let is_inside = indent(&header) > indent(self.contents[start]);
        let is_field = header
            .split_once([':', '='])
            .is_some_and(|(key, _)| Name::of(key.trim_matches([' ', '"', '\''])).is_some());
        let says_so = ["end", "done", "after", "finish"].iter().any(|word| header.contains(word));
        // After the last header of a whole dump, no other state opens.
        let opens_again = self.contents[last + 1..].iter().any(|line| shape(line) == opener);
        let openers = self.contents.iter().filter(|line| shape(line) == opener).count();
        let is_in_each = 4 * openers >= 3 * found.len();
        let is_late =
            is_in_each && (is_inside || if is_all { !opens_again } else { is_field || says_so });
        if !is_late && self.numeric(&self.contents[start..first], true) == 0 {
            return None;
        }
        Some((start, is_late.then_some(opener)))
    }
}

/// A hash of a line's indentation and of its text before any value.
pub fn shape(line: &str) -> u64 {
    let text = line.trim_start();
    let length = text
        .find(|it: char| it.is_ascii_digit() || it == '=' || it == ':')
        .map_or(text.len(), |at| at + usize::from(!text.as_bytes()[at].is_ascii_digit()));
    mix(text[..length].trim_end_matches([' ', '-']).as_bytes(), indent(line) as u64)
}
