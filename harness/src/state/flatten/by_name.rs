//! The hash of a state that has names and no types: a C frame's, or what a program prints.
//!
//! Nothing tells a struct from a map there, so named fields may come in any order, as `diff` has
//! it. Elements, and fields that share a name, keep theirs. Vectors and peers hold these values,
//! and `docs/formats.md` specifies them.

use xxhash_rust::xxh3::xxh3_64;

use super::tape::{OPEN, Tape, Token, WORD, token};

/// A group's child: the hash of its name or else 0, its kind, and its number.
type Entry = [u8; 17];

/// `tape` holds the root's children.
pub fn hash(tape: &Tape) -> u64 {
    let mut entries = Vec::<Entry>::new();
    // Each open group's name, and where its entries begin.
    let mut open = Vec::new();
    let (mut at, mut leaf, mut name) = (0, 0, 0);
    while let Some(token) = token(&tape.shape, &mut at) {
        match token {
            Token::Label(_, label) => name = xxh3_64(label),
            Token::Open => open.push((std::mem::take(&mut name), entries.len())),
            Token::Leaf(kind) => {
                let number = match tape.numbers[leaf] {
                    span if kind >= WORD => xxh3_64(tape.text_at(span).as_bytes()),
                    number => number,
                };
                entries.push(entry(std::mem::take(&mut name), kind, number));
                leaf += 1;
            }
            Token::Close => {
                let (name, start) = open.pop().unwrap_or_default();
                let hash = of_group(&mut entries[start..]);
                entries.truncate(start);
                entries.push(entry(name, OPEN, hash));
            }
        }
    }
    of_group(&mut entries)
}

#[inline]
fn entry(name: u64, kind: u8, number: u64) -> Entry {
    let mut entry = [kind; 17];
    entry[..8].copy_from_slice(&name.to_le_bytes());
    entry[9..].copy_from_slice(&number.to_le_bytes());
    entry
}

fn of_group(entries: &mut [Entry]) -> u64 {
    entries
        .sort_by_key(|&[a, b, c, d, e, f, g, h, ..]| u64::from_le_bytes([a, b, c, d, e, f, g, h]));
    xxh3_64(entries.as_flattened())
}
