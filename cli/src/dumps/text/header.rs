//! The line that starts a tick.

use std::ops::Range;

use regex::Regex;
use xxhash_rust::xxh3::xxh3_64_with_seed as mix;

use super::row::indent;
use crate::dumps::counter::{self, Name};
use crate::dumps::stamps;

/// How far into a line a tick is looked for.
const REACH: usize = 200;
/// What may stand between a tick's name and its number.
const FILLERS: [&str; 9] = ["number", "no", "num", "n", "id", "index", "count", "dump", "for"];
/// Words in which a header may differ from one simulation of a tick to the next.
const RETRIES: [&str; 5] = ["sim", "replay", "rollback", "predict", "confirm"];

/// A name of the tick, and the number after it.
pub struct Mention<'l> {
    pub word: &'l str,
    pub name: Name,
    pub number: &'l str,
    /// From the word to the number's end, with any quotes and brackets of its own.
    pub span: Range<usize>,
}

/// The first few in a line.
pub fn mentions(line: &str) -> impl Iterator<Item = Mention<'_>> {
    let (bytes, mut at) = (line.as_bytes(), 0);
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || *byte == b'_';
    std::iter::from_fn(move || {
        while at < REACH {
            let start = at + bytes[at..].iter().take(REACH).position(is_letter)?;
            at = start + bytes[start..].iter().take_while(|byte| is_letter(byte)).count();
            if let Some(mention) = mention(line, start..at) {
                return Some(mention);
            }
        }
        None
    })
}

fn mention(line: &str, word: Range<usize>) -> Option<Mention<'_>> {
    let bytes = line.as_bytes();
    let gap = |at: usize| {
        at + bytes[at..].iter().take(12).take_while(|it| b" \t:=#\"'[(.>".contains(it)).count()
    };
    let mut start = gap(word.end);
    for _ in 0..2 {
        let length =
            bytes[start..].iter().take(8).take_while(|it| it.is_ascii_alphabetic()).count();
        if FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(&line[start..start + length])) {
            start = gap(start + length);
        }
    }
    if !bytes.get(start)?.is_ascii_digit()
        || word.start > 0 && bytes[word.start - 1].is_ascii_digit()
    {
        return None;
    }
    let (before, text) = (&line[..word.start], line[word.clone()].trim_end_matches('_'));
    let earlier = || {
        before.trim_end().rsplit(|it: char| !it.is_ascii_alphabetic()).next().unwrap_or_default()
    };
    let name = match Name::of(text) {
        None if text == "f" && before.ends_with('[') => Name::Loose,
        Some(Name::Time) if Name::of(&format!("{}time", earlier())) == Some(Name::GameTime) => {
            Name::GameTime
        }
        name => name?,
    };
    let goes_on = |at: usize| {
        let is_inner = || {
            name.is_time()
                && b".:".contains(&bytes[at])
                && bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
        };
        bytes[at].is_ascii_hexdigit() || at == start + 1 && bytes[at] == b'x' || is_inner()
    };
    let end = (start..bytes.len()).find(|&at| !goes_on(at)).unwrap_or(bytes.len());
    let end = end + thousands(&bytes[start..end], &bytes[end..]);
    let number = &line[start..end];
    let is_other = match bytes[end..] {
        [b'.' | b'-', b'0'..=b'9', ..] => true,
        [next, ..] => next.is_ascii_alphabetic() && !name.is_time(),
        [] => false,
    };
    if is_other || name == Name::Time && (number.contains(':') || stamps::is_epoch(number)) {
        return None;
    }
    let mut span = word.start - usize::from(before.ends_with(['"', '\'']))..end;
    let marks = &line[word.end..start];
    let closes = |open: char, close: char| marks.ends_with(open) && line[end..].starts_with(close);
    if closes('"', '"') || closes('\'', '\'') || closes('[', ']') || closes('(', ')') {
        span.end += 1;
    }
    if matches!(
        (bytes[..span.start].last(), bytes.get(span.end)),
        (Some(b'['), Some(b']')) | (Some(b'('), Some(b')')) | (Some(b'{'), Some(b'}'))
    ) {
        span = span.start - 1..span.end + 1;
    }
    Some(Mention { word: text, name, number, span })
}

/// The length of `,000` after the first digits of a number, unless more values follow.
fn thousands(first: &[u8], rest: &[u8]) -> usize {
    let is_group =
        |group: &&[u8]| group.len() == 4 && group[0] == b',' && stamps::digits(&group[1..]) == 3;
    let length = 4 * rest.chunks(4).take_while(is_group).count();
    let is_all = rest.get(length).is_none_or(|next| b" :])".contains(next));
    if is_all && first.len() <= 3 { length } else { 0 }
}

fn is_retry(word: &str, words: &[&str]) -> bool {
    let word = word.to_ascii_lowercase();
    let stem = word.trim_start_matches("re").trim_start_matches("un").trim_start_matches("mis");
    words.iter().any(|it| stem.starts_with(it) || word.starts_with(it)) || word == "re"
}

/// A hash of the indentation and the words before a mention.
pub fn lead(line: &str, mention: &Mention) -> u64 {
    let words = line[..mention.span.start].split(|it: char| !it.is_alphabetic());
    let words = words.filter(|word| !word.is_empty() && !is_retry(word, &RETRIES[..2]));
    words.fold(indent(line) as u64, |hash, word| mix(word.as_bytes(), hash))
}

/// How the number is written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Notation {
    Decimal,
    Hex,
    Thousandths,
}

impl Notation {
    pub fn of<'n>(numbers: impl Iterator<Item = &'n str> + Clone, has_hex_words: bool) -> Self {
        let is_word = |number: &str| number.len() == 8 && has_hex_words && number.starts_with('0');
        let is_lettered =
            |it: &str| it.starts_with('0') && it.contains(char::is_alphabetic) && !it.contains('x');
        match numbers.clone().any(counter::has_fraction) {
            true => Self::Thousandths,
            false if numbers.into_iter().any(|it| is_word(it) || is_lettered(it)) => Self::Hex,
            false => Self::Decimal,
        }
    }

    pub fn read(self, number: &str) -> Option<u64> {
        match number.strip_prefix("0x").or((self == Self::Hex).then_some(number)) {
            Some(digits) => u64::from_str_radix(digits, 16).ok(),
            None if number.contains(',') => self.read(&number.replace(',', "")),
            None if self == Self::Decimal => number.parse().ok(),
            None => counter::tick(number, true),
        }
    }
}

#[derive(Clone)]
pub enum Header {
    /// The dump is one state.
    None,
    /// As a program prints a line of numbers for each tick.
    EveryLine,
    Pattern(Regex),
    /// Without a `lead`, any line that has the word.
    Named {
        word: String,
        lead: Option<(usize, u64)>,
    },
}

/// What a header says.
pub struct Found<'l> {
    /// `None` if ticks are only counted.
    pub number: Option<&'l str>,
    /// What is left of the content around it.
    pub rest: [&'l str; 2],
}

impl Header {
    /// `content` is the end of `line`.
    pub fn find<'l>(&self, line: &'l str, content: &'l str) -> Option<Found<'l>> {
        match self {
            Self::None => None,
            Self::EveryLine => Some(Found { number: None, rest: ["", content] }),
            Self::Pattern(pattern) => by_pattern(pattern, content, content).or_else(|| {
                by_pattern(pattern, line, content).filter(|_| line.len() > content.len())
            }),
            Self::Named { word, lead: wanted } => {
                let start = &content.as_bytes()[..content.len().min(REACH + word.len())];
                let end = word
                    .as_bytes()
                    .get(1..)
                    .filter(|end| !end.is_empty())
                    .unwrap_or(word.as_bytes());
                if wanted.is_some_and(|it| it.0 != indent(content))
                    || !start.windows(end.len()).any(|it| it[0] == end[0] && it == end)
                {
                    return None;
                }
                let mention = mentions(content).find(|it| it.word.eq_ignore_ascii_case(word))?;
                let (before, after) =
                    (&content[..mention.span.start], &content[mention.span.end..]);
                let keeps_lead = wanted.is_none() || before.contains(char::is_numeric);
                let found = Found {
                    number: Some(mention.number),
                    rest: [if keeps_lead { before } else { "" }, after],
                };
                wanted.is_none_or(|it| it.1 == lead(content, &mention)).then_some(found)
            }
        }
    }
}

fn by_pattern<'l>(pattern: &Regex, text: &'l str, content: &'l str) -> Option<Found<'l>> {
    let groups = pattern.is_match(text).then(|| pattern.captures(text))??;
    let whole = groups.get(0)?;
    let number = groups.iter().skip(1).flatten().next().map(|group| group.range()).or_else(|| {
        let start = whole.start() + whole.as_str().find(|it: char| it.is_ascii_digit())?;
        Some(start..start + text[start..whole.end()].bytes().take_while(u8::is_ascii_digit).count())
    });
    // A pattern may match more than the tick's name, and none of that is dropped.
    let is_name =
        |part: &str| !part.contains(char::is_numeric) && part.split_whitespace().count() < 4;
    let cut = match &number {
        Some(it) if is_name(&text[whole.start()..it.start]) => {
            let is_bare = !text[it.end..whole.end()].contains(char::is_alphanumeric);
            whole.start()..if is_bare { whole.end() } else { it.end }
        }
        number => number.clone().unwrap_or(0..0),
    };
    let start = text.len() - content.len();
    let rest = [&text[start..cut.start.max(start)], &text[cut.end.max(start)..]];
    Some(Found { number: number.map(|number| &text[number]), rest })
}

/// Without the words that only say which simulation of a tick this is.
pub fn without_retries(rest: &str) -> &str {
    let words = || rest.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    if words().all(|word| is_retry(word, &RETRIES)) { "" } else { rest }
}
