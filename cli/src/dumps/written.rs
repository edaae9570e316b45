//! The lines of one tick, as a file has them.

use super::lines::{Fault, Lines};

const LARGEST_MEBIBYTES: usize = 256;
/// A line's number, role and column, the lengths of all its text and of what is shown, and where
/// its content starts.
const HEAD: usize = 8 + 1 + 4 * 4;

pub const NO_TICKS: &str = "if it holds many ticks, pass --tick-pattern to say where each starts";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A tick's header, a row, or the first line of an object.
    Opens,
    Continues,
    /// It is no part of the state.
    Aside,
}

/// What a form found next.
pub enum Part {
    /// The same `key` in one tick suggests a second simulation. It `is_id` if it names an entity.
    Opens {
        tick: u64,
        key: u64,
        is_id: bool,
    },
    Continues,
    Aside,
    /// The file breaks off in it.
    Cut {
        tick: Option<u64>,
    },
}

/// Splits a dump into the parts of its ticks.
pub trait Split: Send {
    /// Adds the next part's lines to `text`.
    fn next(&mut self, text: &mut Written) -> Result<Option<Part>, Fault>;

    fn lines(&mut self) -> &mut Lines;

    /// Whether a line's prefix has been left out.
    fn has_prefixes(&self) -> bool {
        false
    }
}

/// It is one string of bytes, so that it can wait on the disk.
#[derive(Clone, Default)]
pub struct Written(pub Vec<u8>);

#[derive(Clone, Copy)]
pub struct Line<'w> {
    pub number: u64,
    /// How many characters of the file's line come before the content.
    pub column: usize,
    pub role: Role,
    pub shown: &'w [u8],
    /// What counts of it.
    pub content: &'w str,
    /// Where the content is among the bytes.
    pub at: usize,
}

impl Line<'_> {
    /// About the content's byte `at`.
    pub fn fault(&self, at: usize, cause: impl Into<String>) -> Fault {
        let before = self.content.char_indices().take_while(|&(byte, _)| byte < at).count();
        Fault { line: self.number, column: Some(self.column + before + 1), cause: cause.into() }
    }
}

impl Written {
    /// `place` is the line's number and column.
    pub fn push(&mut self, place: (u64, usize), role: Role, shown: &str, content: &str) {
        let start = shown.strip_suffix(content).map_or(shown.len(), str::len);
        let length = start + content.len();
        let mut head = [role as u8; HEAD];
        head[..8].copy_from_slice(&place.0.to_le_bytes());
        let numbers = [place.1, length, shown.len(), start].map(|it| (it as u32).to_le_bytes());
        head[9..].copy_from_slice(numbers.as_flattened());
        self.0.reserve(HEAD + length);
        for bytes in [&head, &shown.as_bytes()[..start], content.as_bytes()] {
            self.0.extend_from_slice(bytes);
        }
    }

    /// Makes all its lines no part of a state.
    pub fn set_aside(&mut self) {
        let mut aside = Self::default();
        for line in self.lines() {
            aside.push(
                (line.number, line.column),
                Role::Aside,
                &String::from_utf8_lossy(line.shown),
                line.content,
            );
        }
        *self = aside;
    }

    /// Moves the lines of `other` to the end.
    pub fn append(&mut self, other: &mut Self) {
        if self.0.is_empty() && other.0.len() > 1 << 16 {
            *self = std::mem::take(other);
        } else {
            self.0.append(&mut other.0);
        }
    }

    pub fn check_size(&self, line: u64) -> Result<(), Fault> {
        if self.0.len() <= LARGEST_MEBIBYTES << 20 {
            return Ok(());
        }
        Err(Fault::at(
            line,
            format!("one state's lines take over {LARGEST_MEBIBYTES} MiB; {NO_TICKS}"),
        ))
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        let mut at = 0;
        std::iter::from_fn(move || {
            let (head, rest) = self.0[at..].split_first_chunk::<HEAD>()?;
            let (number, numbers) = (head.first_chunk()?, head[9..].as_chunks().0);
            let [column, length, shown, start] =
                std::array::from_fn(|place| u32::from_le_bytes(numbers[place]) as usize);
            let line = Line {
                number: u64::from_le_bytes(*number),
                column,
                role: [Role::Opens, Role::Continues, Role::Aside][usize::from(head[8])],
                shown: &rest[..shown],
                content: str::from_utf8(&rest[start..length]).expect("it was pushed as text"),
                at: at + HEAD + start,
            };
            at += HEAD + length;
            Some(line)
        })
    }

    /// Those that make the state.
    pub fn state(&self) -> impl Iterator<Item = Line<'_>> + Clone {
        self.lines().filter(|line| line.role != Role::Aside)
    }

    pub fn asides(&self) -> impl Iterator<Item = Line<'_>> {
        self.lines().filter(|line| line.role == Role::Aside)
    }

    /// Whether this state's lines are the last of `other`'s, and not all of them.
    pub fn ends(&self, other: &Self) -> bool {
        let skipped = other.state().count().saturating_sub(self.state().count());
        let contents = other.state().skip(skipped).map(|line| line.content);
        skipped > 0 && self.state().map(|line| line.content).eq(contents)
    }

    /// Whether `other` has all of this state's text, and perhaps more after it.
    pub fn begins(&self, other: &Self) -> bool {
        let (mut ours, mut theirs) = (self.state().peekable(), other.state());
        while let Some(line) = ours.next() {
            let Some(rest) = theirs.next().and_then(|it| it.content.strip_prefix(line.content))
            else {
                return false;
            };
            if !rest.is_empty() && ours.peek().is_some() {
                return false;
            }
        }
        true
    }
}
