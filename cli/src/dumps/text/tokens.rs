//! A line of text as words, values and punctuation.

use samebits_harness::Value;

use crate::dumps::fields::names_checksum;
use crate::dumps::json::scan::string_end;
use crate::dumps::number::{self, Numbers};
use crate::dumps::stamps::{self, digits};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Kind {
    Word,
    Quoted,
    /// Or what starts as one, such as a hash or a version. With its place among the line's values.
    Number(u32),
    /// A date or a time of day.
    Stamp {
        has_date: bool,
    },
    /// `:`, `=` or an arrow.
    Colon,
    Comma,
    /// The `#` before a number.
    Hash,
    /// With how many tokens are inside it. If it is not closed, those are all that follow.
    Open(u32),
    Close,
}

#[derive(Clone, Copy)]
pub struct Token {
    pub kind: Kind,
    pub start: u32,
    pub end: u32,
}

impl Token {
    pub fn is_number(self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    pub fn is_open(self) -> bool {
        matches!(self.kind, Kind::Open(_))
    }
}

#[derive(Default)]
pub struct Tokens {
    pub all: Vec<Token>,
    pub values: Vec<Value>,
    /// The places of the brackets that are open.
    open: Vec<usize>,
}

fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte >= 0x80
}

/// Where the word that goes on at `at` ends. `bodies[3].pos.x` and `a::b` are one word each.
fn word_end(bytes: &[u8], mut at: usize) -> usize {
    loop {
        at += bytes[at..].iter().take_while(|byte| is_letter(**byte)).count();
        at += match bytes[at..] {
            [b'.' | b'-' | b'/' | b'\'', next, ..] if is_letter(next) && !next.is_ascii_digit() => {
                1
            }
            [b':', b':', next, ..] if is_letter(next) => 2,
            [b'[', ref rest @ ..]
                if digits(rest) > 0 && rest[digits(rest)..].starts_with(b"].") =>
            {
                digits(rest) + 2
            }
            _ => return at,
        };
    }
}

/// Where what starts as a number ends.
fn number_end(bytes: &[u8], start: usize, has_commas: bool) -> usize {
    let (mut at, mut has_point) = (start + 1, false);
    while let Some(&byte) = bytes.get(at) {
        let next = || bytes.get(at + 1).copied().unwrap_or(b' ');
        let goes_on = match byte {
            b'0'..=b'9' => true,
            b'.' => next() != b'.',
            b'#' => bytes[at - 1] == b'.',
            b',' => {
                has_commas
                    && !has_point
                    && bytes[at - 1].is_ascii_digit()
                    && next().is_ascii_digit()
            }
            b'+' | b'-' => {
                matches!(bytes[at - 1], b'e' | b'E' | b'p' | b'P') && next().is_ascii_digit()
            }
            _ => is_letter(byte),
        };
        if !goes_on {
            break;
        }
        (at, has_point) = (at + 1, has_point || matches!(byte, b'.' | b','));
    }
    at
}

impl Tokens {
    pub fn read(&mut self, line: &str, numbers: &mut Numbers) {
        self.all.clear();
        self.values.clear();
        let (bytes, mut at) = (line.as_bytes(), 0);
        let is_markup = line.ends_with('>')
            && !line.contains("->")
            && (line.starts_with('<') || !line.contains('<') || line.contains("</"));
        while let Some(&byte) = bytes.get(at) {
            let run = || bytes[at..].iter().take_while(|it| **it == byte).count();
            let is_after_value = at > 0 && (is_letter(bytes[at - 1]) || bytes[at - 1] == b')');
            let (kind, end) = match bytes[at..] {
                [b' ' | b'\t', ..] => (None, at + 1),
                [b'0'..=b'9', ..] => self.number(line, at, numbers),
                [first, ..] if is_letter(first) => self.word(line, at, numbers),
                // A closing tag says nothing that the indentation does not.
                [b'<', b'/', ..] if is_markup => (Some(Kind::Comma), word_end(bytes, at + 2)),
                [b'<' | b'>', ..] | [b'/' | b'?', b'>', ..] if is_markup => (None, at + 1),
                [b',' | b';' | b'|', ..] | [b'/', b'0'..=b'9', ..] => (Some(Kind::Comma), at + 1),
                [b'-' | b'+', b'0'..=b'9', ..]
                | [b'-' | b'+', b'.', b'0'..=b'9', ..]
                | [b'.', b'0'..=b'9', ..]
                    if !is_after_value =>
                {
                    self.number(line, at, numbers)
                }
                [b'-' | b'+', b'n' | b'N' | b'i' | b'I', ..] if !is_after_value => {
                    self.word(line, at, numbers)
                }
                [b'-' | b'=', b'>', ..] => (Some(Kind::Colon), at + 2),
                [b'-' | b'=' | b'*' | b'#' | b'~' | b'+', ..] if run() > 2 => (None, at + run()),
                [b':' | b'=', ..] => (Some(Kind::Colon), at + run()),
                [b'#', b'0'..=b'9', ..] => (Some(Kind::Hash), at + 1),
                [b'(' | b'[' | b'{', ..] | [b'<', b'0'..=b'9' | b'-', ..] => {
                    self.open.push(self.all.len());
                    (Some(Kind::Open(0)), at + 1)
                }
                [b')' | b']' | b'}', ..] => (self.close(line, numbers), at + 1),
                [b'>', ..]
                    if self
                        .open
                        .last()
                        .is_some_and(|&it| bytes[self.all[it].start as usize] == b'<') =>
                {
                    (self.close(line, numbers), at + 1)
                }
                [b'"' | b'\'', ..] if !is_after_value => match string_end(bytes, at) {
                    Some(end) => (Some(Kind::Quoted), end + 1),
                    // So that a line of quotes is not searched again for each.
                    None => (Some(Kind::Word), bytes.len()),
                },
                [b'.' | b'\x0b' | b'\x0c', ..] => (None, at + 1),
                _ => (Some(Kind::Word), at + run()),
            };
            self.all.extend(kind.map(|kind| Token { kind, start: at as u32, end: end as u32 }));
            at = end;
        }
        while let Some(open) = self.open.pop() {
            self.all[open].kind = Kind::Open((self.all.len() - open - 1) as u32);
        }
    }

    fn value(&mut self, value: Value) -> Option<Kind> {
        self.values.push(value);
        Some(Kind::Number(self.values.len() as u32 - 1))
    }

    fn close(&mut self, line: &str, numbers: &mut Numbers) -> Option<Kind> {
        let Some(open) = self.open.pop() else { return Some(Kind::Comma) };
        self.all[open].kind = Kind::Open((self.all.len() - open - 1) as u32);
        if let [.., first, _, second] = self.all[..]
            && open + 2 == self.all.len()
            && let Some(float) = self.one_float(line, [first, second])
        {
            numbers.digits.has_bits |= float != Value::Integer(0);
            self.all.truncate(open - 1);
            let kind = self.value(float);
            self.all.extend(kind.map(|kind| Token { kind, ..first }));
            return None;
        }
        Some(Kind::Close)
    }

    /// The float that `1.5 (1069547520)` or `3fc00000 <1.5>` says twice.
    fn one_float(&self, line: &str, pair: [Token; 2]) -> Option<Value> {
        let [Kind::Number(first), Kind::Number(second)] = pair.map(|token| token.kind) else {
            return None;
        };
        let values = [first, second].map(|place| &self.values[place as usize]);
        let texts = pair.map(|token| &line[token.start as usize..token.end as usize]);
        let is_zero =
            |value: &Value| matches!(value, Value::Integer(0) | Value::F32(0) | Value::F64(0));
        if values.iter().all(|value| is_zero(value))
            && (texts[0] != texts[1] || line.as_bytes()[pair[1].start as usize - 1] == b'<')
        {
            return Some(Value::Integer(0));
        }
        [(0, 1), (1, 0)].into_iter().find_map(|(bits, shown)| {
            let is_hex = !texts[bits].contains(['.', ',', '-']);
            let integer = match *values[bits] {
                Value::Integer(integer) => integer,
                Value::F32(bits) if is_hex => bits.into(),
                Value::F64(bits) if is_hex => bits.into(),
                _ => return None,
            };
            // `%f` prints a small float as 0.
            let is_rounded_off = is_zero(values[shown])
                && texts[shown].contains('.')
                && integer.unsigned_abs() >= 1 << 23;
            number::bits_beside(
                integer,
                if is_rounded_off { &Value::F64(0) } else { values[shown] },
            )
        })
    }

    fn follows_checksum(&self, line: &str) -> bool {
        let key = self.all.iter().rev().take(2).find(|token| token.kind != Kind::Colon);
        key.is_some_and(|it| {
            it.kind == Kind::Word && names_checksum(&line[it.start as usize..it.end as usize])
        })
    }

    fn number(&mut self, line: &str, start: usize, numbers: &mut Numbers) -> (Option<Kind>, usize) {
        let bytes = line.as_bytes();
        let whole = digits(&bytes[start..]);
        if matches!(
            (whole, bytes.get(start + whole)),
            (1..=4, Some(b':' | b'-' | b'/')) | (2 | 4, Some(b'.'))
        ) && let Some((length, has_date)) = stamps::measure(&bytes[start..])
        {
            return (Some(Kind::Stamp { has_date }), start + length);
        }
        let end = number_end(bytes, start, numbers.style.has_decimal_commas);
        let token = &line[start..end];
        let may_be_hex = token.len() >= 8
            && !token.as_bytes().contains(&b'.')
            && (whole < token.len() || numbers.style.has_hex_words);
        if may_be_hex && !token.starts_with('-') && self.follows_checksum(line) {
            return (self.value(Value::Word(token.to_ascii_lowercase())), end);
        }
        let pointed = (numbers.style.has_decimal_commas && token.contains(','))
            .then(|| token.replace(',', "."));
        if let Some(value) = numbers.read_bare(pointed.as_deref().unwrap_or(token)) {
            return (self.value(value), end);
        }
        // `1.5f`, or `1.5ms`.
        let number = token.trim_end_matches(|it: char| it.is_ascii_alphabetic());
        match number.contains('.').then(|| numbers.read(number)).flatten() {
            Some(value) if matches!(&token[number.len()..], "f" | "F") => (self.value(value), end),
            Some(value) => (self.value(value), start + number.len()),
            None => (self.value(Value::Word(token.into())), end),
        }
    }

    fn word(&mut self, line: &str, start: usize, numbers: &mut Numbers) -> (Option<Kind>, usize) {
        let bytes = line.as_bytes();
        let mut end = word_end(bytes, start + 1);
        let (word, next) = (&line[start..end], bytes[end..].trim_ascii_start().first());
        let may_be_number = match word.len() {
            8 | 16 if numbers.style.has_hex_words && bytes[start].is_ascii_hexdigit() => {
                !self.follows_checksum(line)
            }
            3 | 4 | 8 | 9 => matches!(
                word.trim_start_matches(['-', '+']).as_bytes(),
                [b'n' | b'N' | b'i' | b'I', ..]
            ),
            _ => false,
        };
        if may_be_number
            && !matches!(next, Some(b':' | b'='))
            && let Some(value) = numbers.read_bare(word)
        {
            let payload = ["(ind)", "(snan)"].into_iter().find(|it| line[end..].starts_with(it));
            end += payload.map_or(0, str::len);
            return (self.value(value), end);
        }
        if word.len() >= 8
            && !matches!(next, Some(b':' | b'='))
            && word.bytes().all(|it| it.is_ascii_hexdigit())
        {
            return (self.value(Value::Word(word.to_ascii_lowercase())), end);
        }
        // In `pos(1,2),body1989,exp0` each word runs into its value.
        let name = word.trim_end_matches(|it: char| it.is_ascii_digit());
        let is_listed = start > 0
            && matches!(bytes[start - 1], b',' | b'(')
            && matches!(bytes.get(end), None | Some(b',' | b')' | b'/'));
        let is_run_in = is_listed
            && name.len() > 2
            && name.bytes().all(|it| it.is_ascii_alphabetic())
            && !word.bytes().all(|it| it.is_ascii_hexdigit());
        (Some(Kind::Word), if is_run_in { start + name.len() } else { end })
    }
}
