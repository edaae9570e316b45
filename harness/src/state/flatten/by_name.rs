//! The hash of a state that has names and no types: a C frame's, or what a program prints.
//!
//! Nothing tells a struct from a map there, so named fields may come in any order, as `diff` has
//! it. Elements, and fields that share a name, keep theirs. Vectors and peers hold these values,
//! and `docs/reference/formats.md` specifies them.

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::tape::{OPEN, Tape, Token, WORD, token};
use crate::state::diff::path::segments;
use crate::state::parts::{Each, WHOLE};

/// Up to this many names are compared in pairs.
const FEW: usize = 16;

/// A child that has a name.
#[derive(Clone, Copy)]
struct Named {
    name: u64,
    kind: u8,
    number: u64,
}

#[derive(Clone, Copy, Default)]
struct Group {
    /// The hash of its own name.
    name: Option<u64>,
    /// Where its named children begin. They are added up at its end.
    start: usize,
    elements: u64,
    sum: u64,
}

/// `tape` holds the root's children.
pub fn hash(tape: &Tape) -> u64 {
    fold(tape, |_, _| {})
}

/// Hashes each child of the root, under the first step of its name.
pub fn parts(tape: &Tape, each: Each) {
    fold(tape, |name, child| {
        let name = String::from_utf8_lossy(name);
        each(segments(&name).next().unwrap_or(WHOLE), child);
    });
}

#[inline(always)]
fn fold(tape: &Tape, mut at_root: impl FnMut(&[u8], u64)) -> u64 {
    let mut top: &[u8] = &[];
    let (mut group, mut parents, mut named) = (Group::default(), Vec::new(), Vec::new());
    let (mut at, mut leaf, mut label) = (0, 0, None);
    while let Some(token) = token(&tape.shape, &mut at) {
        let (name, kind, number) = match token {
            Token::Label(_, text) => {
                label = Some(xxh3_64(text));
                if parents.is_empty() {
                    top = text;
                }
                continue;
            }
            Token::Open => {
                parents.push(group);
                group = Group { name: label.take(), start: named.len(), ..Group::default() };
                continue;
            }
            Token::Leaf(kind) => {
                let number = tape.numbers[leaf];
                leaf += 1;
                let text = || xxh3_64(tape.text_at(number).as_bytes());
                (label.take(), kind, if kind >= WORD { text() } else { number })
            }
            Token::Close => {
                let (name, sum) =
                    (group.name, group.sum.wrapping_add(sum_of(&mut named[group.start..])));
                named.truncate(group.start);
                group = parents.pop().unwrap_or_default();
                (name, OPEN, sum)
            }
        };
        if parents.is_empty() {
            let place = if name.is_some() { 0 } else { group.elements };
            let child = Named { name: name.unwrap_or(0), kind, number };
            at_root(std::mem::take(&mut top), term(child, place));
        }
        match name {
            Some(name) => named.push(Named { name, kind, number }),
            None => {
                group.sum =
                    group.sum.wrapping_add(term(Named { name: 0, kind, number }, group.elements));
                group.elements += 1;
            }
        }
    }
    group.sum.wrapping_add(sum_of(&mut named))
}

/// `namesakes` is how many children of that name came before this one.
#[inline(always)]
fn term(Named { name, kind, number }: Named, namesakes: u64) -> u64 {
    let words = [number, namesakes << 8 | u64::from(kind)].map(u64::to_le_bytes);
    xxh3_64_with_seed(words.as_flattened(), name)
}

fn sum_of(children: &mut [Named]) -> u64 {
    if !are_distinct(children) {
        children.sort_by_key(|child| child.name);
    }
    let (mut sum, mut previous, mut namesakes) = (0_u64, None, 0);
    for &child in &*children {
        namesakes =
            if previous.replace(child.name) == Some(child.name) { namesakes + 1 } else { 0 };
        sum = sum.wrapping_add(term(child, namesakes));
    }
    sum
}

fn are_distinct(children: &[Named]) -> bool {
    if children.len() <= FEW {
        let is_new = |(place, child): (usize, &Named)| {
            children[..place].iter().all(|it| it.name != child.name)
        };
        return children.iter().enumerate().all(is_new);
    }
    let mut names: Vec<_> = children.iter().map(|child| child.name).collect();
    names.sort_unstable();
    names.is_sorted_by(|a, b| a < b)
}

#[test]
fn only_the_order_of_distinct_names_is_free() {
    use super::tape::{UNSIGNED, VERBATIM};
    let of = |fields: &[(&str, u64)]| {
        let mut tape = Tape::default();
        for &(name, value) in fields {
            if !name.is_empty() {
                tape.label(VERBATIM, name);
            }
            tape.leaf(UNSIGNED, value);
        }
        hash(&tape)
    };
    let names: Vec<_> = (0..40).map(|number| format!("field {number}")).collect();
    let mut fields: Vec<_> = names.iter().map(String::as_str).zip(0..).collect();
    for name in ["x", ""] {
        fields.insert(3, (name, 100));
        fields.extend([(name, 101), (name, 102)]);
    }
    for (a, b) in (0..fields.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let (mut moved, mut exchanged) = (fields.clone(), fields.clone());
        moved.swap(a, b);
        (exchanged[a].1, exchanged[b].1) = (fields[b].1, fields[a].1);
        let order = |all: &[(&str, u64)]| {
            ["x", ""]
                .map(|name| all.iter().filter(|it| it.0 == name).map(|it| it.1).collect::<Vec<_>>())
        };
        assert_eq!(of(&moved) == of(&fields), order(&moved) == order(&fields), "{a} {b}");
        assert_eq!(of(&exchanged) == of(&fields), fields[a].1 == fields[b].1, "{a} {b}");
    }
}
