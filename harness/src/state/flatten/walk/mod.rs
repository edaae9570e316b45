//! Writes a state onto a tape.

use std::fmt;

use serde::ser::{self, Serialize};

use super::order;
use super::tape::{self, CLOSE, EMPTY, MAX_DEPTH, Mark, OPEN, Tape};
use crate::error::Error;
use crate::state::Edition;

mod fold;
mod serializer;
mod skim;

pub use fold::Folder;
#[cfg(feature = "trace")]
pub use fold::Hint;

/// Replaces what the tape holds with `state`.
pub fn walk<T: Serialize + ?Sized>(
    state: &T,
    tape: &mut Tape,
    edition: Edition,
) -> Result<(), Error> {
    walk_folding(state, tape, edition, ())
}

/// [`walk`], with `FOLDED` and a number for some elements of long collections.
pub fn walk_folding<T: Serialize + ?Sized, F: Folder>(
    state: &T,
    tape: &mut Tape,
    edition: Edition,
    folder: F,
) -> Result<(), Error> {
    tape.clear();
    let mut walker = Walker {
        tape: std::mem::take(tape),
        edition,
        depth: 0,
        key: String::new(),
        marked: None,
        constants: [(0, 0, 0); 32],
        folder,
        has_folds: false,
        reread: 0,
        has_ties: false,
    };
    let walked = state.serialize(&mut walker);
    *tape = walker.tape;
    walked.map_err(|Refusal(cause)| Error::Unserializable(*cause))?;
    match u32::try_from(tape.text.len()) {
        Ok(_) if walker.has_ties && walker.has_folds => walk(state, tape, edition),
        Ok(_) => Ok(()),
        Err(_) => Err(Error::Unserializable("it holds more than 4 GiB of text".into())),
    }
}

/// A `Serialize` implementation's error. Boxed, since every leaf returns a `Result` of it.
#[derive(Debug)]
#[allow(clippy::box_collection)]
struct Refusal(Box<String>);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

impl ser::Error for Refusal {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self(Box::new(message.to_string()))
    }
}

#[cold]
fn too_deep() -> Refusal {
    ser::Error::custom(format_args!("it nests more than {MAX_DEPTH} deep"))
}

type Walked<T = ()> = Result<T, Refusal>;

struct Walker<F> {
    tape: Tape,
    edition: Edition,
    depth: usize,
    key: String,
    /// Where the node that the set adapter marks begins, and whether it is left to be sorted.
    marked: Option<(usize, bool)>,
    /// The address, the length and the span of some words that the program has as constants.
    constants: [(usize, usize, u64); 32],
    folder: F,
    has_folds: bool,
    /// How many keys, sets and new shapes enclose this place. They are read again, so nothing in them is folded.
    reread: usize,
    /// Whether the values of a map were read again.
    has_ties: bool,
}

impl<F: Folder> Walker<F> {
    /// Counts a level of recursion, so that a cycle of `Rc`s ends in an error.
    #[inline]
    fn descend(&mut self) -> Walked {
        if self.depth >= MAX_DEPTH {
            return Err(too_deep());
        }
        self.depth += 1;
        Ok(())
    }

    fn unwrap<T: Serialize + ?Sized>(&mut self, value: &T) -> Walked<Mark> {
        let start = self.tape.mark();
        self.descend()?;
        value.serialize(&mut *self)?;
        self.depth -= 1;
        Ok(start)
    }

    #[inline]
    fn open(&mut self, variant: Option<&str>) -> Walked {
        if let Some(variant) = variant {
            self.descend()?;
            self.tape.shape.push(OPEN);
            self.tape.label(tape::VARIANT, variant);
        }
        self.descend()?;
        self.tape.shape.push(OPEN);
        Ok(())
    }

    #[inline]
    fn close(&mut self, start: usize, if_empty: &'static str, in_variant: bool) {
        // An empty one becomes a leaf, or it would leave no sign of itself.
        if self.tape.shape.len() == start + 1 {
            self.tape.shape.pop();
            self.constant(EMPTY, if_empty);
        } else {
            self.tape.shape.push(CLOSE);
        }
        if in_variant {
            self.tape.shape.push(CLOSE);
        }
        self.depth -= 1 + usize::from(in_variant);
    }

    #[inline]
    fn constant(&mut self, kind: u8, word: &'static str) {
        let span = self.span_of(word);
        self.tape.leaf(kind, span);
    }

    /// A constant is in the text once, so the text of most states is the same at every tick.
    #[inline(never)]
    fn span_of(&mut self, word: &'static str) -> u64 {
        let address = word.as_ptr().addr();
        let known = &mut self.constants[(address ^ address >> 5) % 32];
        if (known.0, known.1) == (address, word.len()) {
            self.tape.shared_text += word.len();
            known.2
        } else {
            let span = self.tape.add_text(word);
            // The text of a key does not stay.
            if self.reread == 0 {
                *known = (address, word.len(), span);
            }
            span
        }
    }

    /// `Some` is left out of paths and values, except where it would be taken for `None`.
    /// `leaf` is a word, and all that it holds.
    #[inline(never)]
    fn end_some(&mut self, leaf: usize) {
        let word = self.tape.text_at(self.tape.numbers[leaf]);
        if word == "None" || word.starts_with("Some(") {
            self.tape.numbers[leaf] = self.tape.add_text(&format!("Some({word})"));
        }
    }

    #[inline(never)]
    fn end_key(&mut self, start: Mark, text: usize) {
        order::spell_key(&self.tape, start, self.edition, &mut self.key);
        self.tape.truncate(start);
        self.tape.text.truncate(text);
        self.tape.label(tape::VERBATIM, &self.key);
    }
}
