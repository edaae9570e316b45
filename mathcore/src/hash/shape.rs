//! What the canonical stream leaves out: the kinds of a value's parts, and their names.
//!
//! A shape is a return value, not state, so the compiler works out that of a plain struct once.
//! Vectors and peer messages hold these hashes, so nothing here may change.
//! `docs/reference/hashing.md` specifies them.

/// Two hashes, of which a pure renaming changes only the second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape {
    /// Of what each part is, such as a `u8`, a sequence or `None`.
    pub kinds: u64,
    /// Of the names of fields and variants.
    pub names: u64,
}

#[derive(Clone, Copy)]
#[rustfmt::skip]
pub enum Kind {
    Bool = 1, I8, I16, I32, I64, I128, U8, U16, U32, U64, U128, F32, F64, Char, Text, Bytes,
    None, Some, Unit, Variant, List, Set, Map, Tuple, Struct,
}

const FACTOR: u64 = 0x9e37_79b9_7f4a_7c15;

#[inline(always)]
const fn mix(hash: u64, word: u64) -> u64 {
    let product = (hash.rotate_left(27) ^ word).wrapping_mul(FACTOR);
    product ^ product >> 29
}

/// It is linear, so the compiler sums up the known parts of a struct even after an unknown one.
#[inline(always)]
const fn append_kinds(hash: u64, word: u64) -> u64 {
    hash.wrapping_mul(FACTOR).wrapping_add(word)
}

/// Were the two alike, the compiler would pair them in a vector, whose load stalls on their stores.
#[inline(always)]
const fn append_names(hash: u64, word: u64) -> u64 {
    hash.rotate_left(27).wrapping_add(word)
}

impl Shape {
    #[inline(always)]
    pub(super) const fn of(kind: Kind) -> Self {
        let seed = mix(0, kind as u64);
        Self { kinds: seed, names: seed }
    }

    /// With one more part.
    #[inline(always)]
    pub(super) const fn then(self, part: Self) -> Self {
        Self {
            kinds: append_kinds(self.kinds, part.kinds),
            names: append_names(self.names, part.names),
        }
    }

    /// With no more parts. Without this step, parts at different depths could change places.
    #[inline(always)]
    pub(super) const fn closed(self) -> Self {
        Self { kinds: mix(0, self.kinds), names: mix(0, self.names) }
    }

    #[inline(always)]
    pub(super) fn named(self, name: &'static str) -> Self {
        let word = |bytes: &[u8]| bytes.iter().rev().fold(0, |word, &it| word << 8 | u64::from(it));
        let (whole, rest) = name.as_bytes().as_chunks();
        let start = whole.iter().fold(0, |hash, &it| mix(hash, u64::from_le_bytes(it)));
        let name = mix(start, word(rest) | (rest.len() as u64 + 1) << 56);
        Self { names: append_names(self.names, name), ..self }
    }

    /// With an entry of a map or a set, in any order. `value` ties its shape to that entry.
    #[inline]
    pub(super) const fn with_entry(self, entry: Self, value: u64) -> Self {
        Self {
            kinds: self.kinds.wrapping_add(mix(entry.kinds, value)),
            names: self.names.wrapping_add(mix(entry.names, value)),
        }
    }
}

/// The shape of a list. It notes only where an element's differs from the one before.
pub struct Runs {
    pub all: Shape,
    last: Shape,
}

impl Runs {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { all: Shape::of(Kind::List), last: Shape::default() }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, index: u64, element: Shape) {
        if element.kinds != self.last.kinds {
            self.all.kinds = mix(mix(self.all.kinds, index), element.kinds);
        }
        if element.names != self.last.names {
            self.all.names = mix(mix(self.all.names, index), element.names);
        }
        self.last = element;
    }
}
