//! Reads a vector, and refuses one that was cut short or edited.

use std::borrow::Cow;
use std::fmt;
use std::str::{self, FromStr, SplitAsciiWhitespace};

use crate::escape::{starts_number, unescape};
use crate::model::{Checkpoint, Digest, Field, Inputs, Part, Shapes, State};
use crate::write::{FIELDS_A_LINE, checksum_line};
use crate::{MAGIC, Tier, VERSION, Value, Vector};

const CHECKSUM_LINE_LENGTH: usize = "checksum 0x0123456789abcdef\n".len();

/// Why a file is not a sound vector.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    line: usize,
    cause: String,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for ParseError {}

/// By std alone, since a game's self-test reads vectors. The checksum refuses a damaged character.
fn text(file: &[u8]) -> Cow<'_, str> {
    let (rest, unit): (_, fn([u8; 2]) -> u16) = match file {
        [0xff, 0xfe, rest @ ..] => (rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => (rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => return String::from_utf8_lossy(rest),
    };
    String::from_utf16_lossy(&rest.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
        .into()
}

impl Vector {
    /// Reads what `tier` needs from a file, having checked all of the file against its checksum.
    ///
    /// The file is UTF-8, or else what its byte order mark says. CRLF, blank lines, extra spaces and
    /// upper-case hex make no difference.
    ///
    /// # Errors
    ///
    /// If the file is of another format or version, is cut short, or was edited anywhere.
    pub fn parse(file: &[u8], tier: Tier) -> Result<Self, ParseError> {
        // A file still in its canonical form is vouched for by one pass of XXH3, so the quick tier
        // need not parse the rest. Any other is parsed whole and written out again to be checked.
        let (start, end) = file.split_at(file.len().saturating_sub(CHECKSUM_LINE_LENGTH));
        let canonical = end == checksum_line(start).as_bytes();

        let mut reader = Reader { vector: Self::new(""), version: 0, expecting: Expecting::Magic };
        let mut last_line = 1;
        for (index, line) in text(file).lines().enumerate() {
            let mut tokens = Tokens(line.split_ascii_whitespace());
            let Some(keyword) = tokens.0.next() else { continue };
            let tier_is_whole = reader.vector.states.last().is_some_and(|state| state.tier >= tier);
            if canonical && tier_is_whole && tier < Tier::Long && !matches!(keyword, "at" | "part")
            {
                return Ok(reader.vector.cut_to(tier));
            }
            last_line = index + 1;
            let read = reader.line(keyword, &mut tokens).and_then(|()| tokens.end());
            read.map_err(|cause| ParseError { line: last_line, cause })?;
        }

        let cause = match reader.expecting {
            Expecting::End { checksum } if canonical || reader.vector.checksum() == checksum => {
                return Ok(reader.vector.cut_to(tier));
            }
            Expecting::End { .. } => "the checksum does not match: the file was edited or damaged",
            Expecting::Magic => "the file is empty",
            _ => "the file ends without its checksum: it was cut short",
        };
        Err(ParseError { line: last_line, cause: cause.into() })
    }

    fn cut_to(mut self, tier: Tier) -> Self {
        if let Some(end) = self.states.iter().find(|state| state.tier == tier) {
            self.checkpoints.retain(|checkpoint| checkpoint.tick <= end.tick);
        }
        self.states.retain(|state| state.tier <= tier);
        self.digests.retain(|digest| digest.tier <= tier);
        self.inputs.retain(|_| tier >= Tier::Long);
        self
    }
}

/// What may come next.
#[derive(Clone, Copy)]
enum Expecting {
    Magic,
    Suite,
    Record,
    FieldsOrRecord,
    End { checksum: u64 },
}

struct Reader {
    vector: Vector,
    version: u64,
    expecting: Expecting,
}

impl Reader {
    fn line(&mut self, keyword: &str, tokens: &mut Tokens) -> Result<(), String> {
        self.expecting = match (self.expecting, keyword) {
            (Expecting::Magic, MAGIC) => match tokens.number("the format's version")? {
                version @ 1..=VERSION => {
                    self.version = version;
                    Expecting::Suite
                }
                other => {
                    return Err(format!(
                        "the file has format version {other}, and this samebits reads up to version {VERSION}"
                    ));
                }
            },
            (Expecting::Magic, _) => return Err(mismatch(&format!("`{MAGIC}`"), keyword)),
            (Expecting::Suite, "suite") => {
                self.vector.suite = unescape(tokens.next("the suite's name")?)?.into();
                Expecting::Record
            }
            (Expecting::Suite, _) => return Err(mismatch("`suite`", keyword)),
            (Expecting::End { .. }, _) => return Err("there is text after the checksum".into()),
            (Expecting::FieldsOrRecord, "at") => self.fields(tokens)?,
            (Expecting::FieldsOrRecord, "part") if self.version > 1 => self.part(tokens)?,
            (_, "checkpoint") => self.checkpoint(tokens)?,
            (_, "state") => self.state(tokens)?,
            (_, "digest") => self.digest(tokens)?,
            (_, "inputs") if self.version > 1 => self.inputs(tokens)?,
            (_, "checksum") => Expecting::End { checksum: tokens.hash()? },
            _ => return Err(mismatch("`checkpoint`, `state`, `digest` or `checksum`", keyword)),
        };
        Ok(())
    }

    fn checkpoint(&mut self, tokens: &mut Tokens) -> Result<Expecting, String> {
        let (tick, hash) = (tokens.number("a tick")?, tokens.hash()?);
        let mut shapes =
            || Ok::<_, String>(Shapes { kinds: tokens.hash()?, names: tokens.hash()? });
        let shapes = (self.version > 1).then(&mut shapes).transpose()?;
        let checkpoint = Checkpoint { tick, hash, shapes };
        let last_checkpoint = self.vector.checkpoints.last().map(|last| last.tick);
        let last_state = self.vector.states.last().map(|last| last.tick);
        if last_checkpoint.max(last_state) >= Some(checkpoint.tick) {
            return Err(format!("checkpoint {} is out of order", checkpoint.tick));
        }
        self.vector.checkpoints.push(checkpoint);
        Ok(Expecting::Record)
    }

    fn state(&mut self, tokens: &mut Tokens) -> Result<Expecting, String> {
        let (tier, tick) = (tokens.tier()?, tokens.number("a tick")?);
        if self.vector.checkpoints.last().is_none_or(|last| last.tick != tick) {
            return Err(format!("the {tier} state does not follow checkpoint {tick}"));
        }
        if self.vector.states.last().is_some_and(|last| last.tier >= tier) {
            return Err(format!("the {tier} state is out of order"));
        }
        let is_excerpt = self.version > 1 && tokens.has("excerpt");
        self.vector.states.push(State { tier, tick, is_excerpt, fields: vec![], parts: vec![] });
        Ok(Expecting::FieldsOrRecord)
    }

    fn fields(&mut self, tokens: &mut Tokens) -> Result<Expecting, String> {
        let state = self.vector.states.last_mut().ok_or("there are fields before any state")?;
        let owner = unescape(tokens.next("a path")?)?;
        let first = tokens.next("FIELD=VALUE")?;
        // Each field copies its owner's path, so a line without a limit could fill the memory.
        for token in [first].into_iter().chain(&mut tokens.0).take(FIELDS_A_LINE) {
            let (rest, text) =
                token.split_once('=').ok_or_else(|| mismatch("FIELD=VALUE", token))?;
            let path = [&*owner, &*unescape(rest)?].concat();
            state.fields.push(Field { path, value: value(text)? });
        }
        match tokens.0.next() {
            Some(_) => Err(format!("the line has more than the limit of {FIELDS_A_LINE} fields")),
            None => Ok(Expecting::FieldsOrRecord),
        }
    }

    fn part(&mut self, tokens: &mut Tokens) -> Result<Expecting, String> {
        let state = self.vector.states.last_mut().ok_or("there is a part before any state")?;
        let name = unescape(tokens.next("a part's name")?)?;
        let mut part = (state.parts.pop_if(|last| last.name == name))
            .unwrap_or_else(|| Part { name: name.into(), hashes: vec![] });
        for token in [tokens.next("TICK=HASH")?].into_iter().chain(&mut tokens.0) {
            let read =
                token.split_once('=').and_then(|(tick, hash)| decimal(tick).zip(hex(hash, 8)));
            let (tick, hash) = read.ok_or_else(|| mismatch("TICK=HASH", token))?;
            part.hashes.push((tick, hash as u32));
        }
        state.parts.push(part);
        Ok(Expecting::FieldsOrRecord)
    }

    fn inputs(&mut self, tokens: &mut Tokens) -> Result<Expecting, String> {
        for token in &mut tokens.0 {
            let (hex, ticks) = token.split_once('*').unwrap_or((token, "1"));
            let byte = |at: usize| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok();
            let packed: Option<Vec<_>> = (0..hex.len().max(1)).step_by(2).map(byte).collect();
            let read = packed.zip(ticks.parse().ok().filter(|&ticks| ticks > 0));
            let (packed, ticks) = read.ok_or_else(|| mismatch("HEX or HEX*TICKS", token))?;
            self.vector.inputs.push(Inputs { packed, ticks });
        }
        Ok(Expecting::Record)
    }

    fn digest(&mut self, tokens: &mut Tokens) -> Result<Expecting, String> {
        self.vector.digests.push(Digest {
            function: unescape(tokens.next("a function")?)?.into(),
            tier: tokens.tier()?,
            calls: tokens.number("a count of calls")?,
            hash: tokens.hash()?,
        });
        Ok(Expecting::Record)
    }
}

/// The rest of a line.
struct Tokens<'a>(SplitAsciiWhitespace<'a>);

impl<'a> Tokens<'a> {
    fn next(&mut self, what: &str) -> Result<&'a str, String> {
        self.0.next().ok_or_else(|| format!("expected {what}, found the end of the line"))
    }

    fn read<T>(&mut self, what: &str, parse: fn(&str) -> Option<T>) -> Result<T, String> {
        let token = self.next(what)?;
        parse(token).ok_or_else(|| mismatch(what, token))
    }

    fn number(&mut self, what: &str) -> Result<u64, String> {
        self.read(what, decimal)
    }

    fn hash(&mut self) -> Result<u64, String> {
        self.read("0x and 16 hex digits", |token| hex(token, 16))
    }

    fn tier(&mut self) -> Result<Tier, String> {
        self.read("a tier", Tier::from_name)
    }

    /// Takes the next token if it is `word`.
    fn has(&mut self, word: &str) -> bool {
        self.0.clone().next() == Some(word) && self.0.next().is_some()
    }

    fn end(&mut self) -> Result<(), String> {
        self.0.next().map_or(Ok(()), |token| Err(mismatch("the end of the line", token)))
    }
}

fn value(token: &str) -> Result<Value, String> {
    if !token.bytes().next().is_some_and(starts_number) {
        return Ok(Value::Word(unescape(token)?.into()));
    }
    (hex(token, 8).map(|bits| Value::F32(bits as u32)))
        .or_else(|| hex(token, 16).map(Value::F64))
        .or_else(|| decimal(token).map(Value::Integer))
        .ok_or_else(|| mismatch("an integer, or 0x and 8 or 16 hex digits", token))
}

fn hex(token: &str, length: usize) -> Option<u64> {
    let digits = token.strip_prefix("0x").or_else(|| token.strip_prefix("0X"))?;
    if digits.len() != length || digits.starts_with('+') {
        return None;
    }
    u64::from_str_radix(digits, 16).ok()
}

/// Takes only the spelling that we write, since the checksum would not notice another.
fn decimal<T: FromStr>(token: &str) -> Option<T> {
    let canonical = token == "0" || !token.trim_start_matches('-').starts_with(['0', '+']);
    token.parse().ok().filter(|_| canonical)
}

fn mismatch(expected: &str, found: &str) -> String {
    let shown: String = found.chars().take(40).flat_map(char::escape_debug).collect();
    format!("expected {expected}, found `{shown}`")
}
