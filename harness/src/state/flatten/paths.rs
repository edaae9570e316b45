//! Spells out the paths of a shape's leaves.

use std::collections::BTreeSet;
use std::fmt::{self, Write};
use std::sync::OnceLock;

use super::tape::{EMPTY, F32, SET_END, Token, VERBATIM, token};

/// The paths of a frame. Those of a shape are spelled out only once they are read, since two large
/// frames mostly have one shape and equal values.
#[derive(Default)]
pub struct Paths {
    /// Empty if the paths were given.
    shape: Vec<u8>,
    /// How many there are, and about how long in all. To grow to that would fragment the heap.
    size: (usize, usize),
    spelled: OnceLock<Spelled>,
    pub sets: OnceLock<BTreeSet<String>>,
}

#[derive(PartialEq)]
struct Spelled {
    text: String,
    ends: Vec<usize>,
}

impl Paths {
    /// Those of all its leaves.
    #[cfg(feature = "trace")]
    pub fn of_shape(shape: Vec<u8>, leaves: usize, bytes: usize) -> Self {
        Self { shape, size: (leaves, bytes), ..Self::default() }
    }

    /// Those that `all` gives to its argument. `size` is a guess.
    pub fn given(size: (usize, usize), all: impl FnOnce(&mut dyn FnMut(&str))) -> Self {
        Self { spelled: Spelled::of(size, all).into(), ..Self::default() }
    }

    #[cfg(feature = "trace")]
    pub fn shape(&self) -> &[u8] {
        &self.shape
    }

    /// The paths of the sequences that the shape marks as sets.
    pub fn sets(&self) -> &BTreeSet<String> {
        self.sets.get_or_init(|| {
            // In this copy, each mark is a leaf of a kind that no other has.
            let (mut shape, mut at, mut sets) = (Vec::new(), 0, BTreeSet::new());
            while let (start, Some(token)) = (at, token(&self.shape, &mut at)) {
                if self.shape[start..].starts_with(&SET_END) {
                    shape.extend([VERBATIM, 0, EMPTY]);
                    at = start + SET_END.len();
                } else {
                    shape.extend(if matches!(token, Token::Leaf(_)) {
                        &[F32]
                    } else {
                        &self.shape[start..at]
                    });
                }
            }
            each(&shape, &mut String::new(), &mut |path, _, kind| {
                sets.extend((kind == EMPTY).then(|| path.to_owned()));
            });
            sets
        })
    }

    #[inline]
    fn spelled(&self) -> &Spelled {
        self.spelled.get_or_init(|| {
            Spelled::of(self.size, |add| {
                each(&self.shape, &mut String::new(), &mut |path, _, _| add(path));
            })
        })
    }

    #[inline]
    pub fn get(&self, leaf: usize) -> &str {
        let Spelled { text, ends } = self.spelled();
        &text[leaf.checked_sub(1).map_or(0, |before| ends[before])..ends[leaf]]
    }
}

impl Spelled {
    fn of((leaves, bytes): (usize, usize), all: impl FnOnce(&mut dyn FnMut(&str))) -> Self {
        let (mut text, mut ends) = (String::with_capacity(bytes), Vec::with_capacity(leaves));
        all(&mut |path| {
            text.push_str(path);
            ends.push(text.len());
        });
        Self { text, ends }
    }
}

impl PartialEq for Paths {
    fn eq(&self, other: &Self) -> bool {
        !self.shape.is_empty() && self.shape == other.shape || self.spelled() == other.spelled()
    }
}

impl Eq for Paths {}

impl fmt::Debug for Paths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries((0..self.spelled().ends.len()).map(|leaf| self.get(leaf))).finish()
    }
}

/// Calls `visitor` with the path, position and kind of each leaf of one node. Each path begins
/// with what `path` holds.
pub fn each(shape: &[u8], path: &mut String, visitor: &mut dyn FnMut(&str, usize, u8)) {
    // The length of each open container's path, and how many elements it has had.
    let mut parents: Vec<(usize, u64)> = Vec::new();
    let (mut at, mut leaf, mut labelled) = (0, 0, false);
    while let Some(token) = token(shape, &mut at) {
        if let (Some((length, elements)), false) = (parents.last_mut(), labelled) {
            path.truncate(*length);
            if matches!(token, Token::Leaf(_) | Token::Open) {
                push_index(path, *elements);
                *elements += 1;
            }
        }
        labelled = matches!(token, Token::Label(..));
        match token {
            Token::Label(code, label) => match str::from_utf8(label) {
                Ok(label) => push_label(path, code, label),
                Err(_) => push_label(path, code, &String::from_utf8_lossy(label)),
            },
            Token::Open => parents.push((path.len(), 0)),
            Token::Close => drop(parents.pop()),
            Token::Leaf(kind) => {
                // A state that is one bare number has a path too.
                visitor(
                    if parents.is_empty() && path.is_empty() { "state" } else { path },
                    leaf,
                    kind,
                );
                leaf += 1;
            }
        }
    }
}

/// Most are in a pair or a triple, for which `write!` is slow.
fn push_index(path: &mut String, index: u64) {
    match index {
        0..10 => path.extend(['[', char::from(b'0' + index as u8), ']']),
        _ => _ = write!(path, "[{index}]"),
    }
}

pub fn push_label(path: &mut String, code: u8, label: &str) {
    let misleads = |byte: u8| matches!(byte, b'.' | b'[' | b']') || byte.is_ascii_control();
    if code == VERBATIM {
        path.push_str(label);
    } else if label.is_empty() || label.bytes().any(misleads) {
        let _ = write!(path, "[\"{}\"]", label.escape_default());
    } else {
        if !path.is_empty() {
            path.push('.');
        }
        path.push_str(label);
    }
}
