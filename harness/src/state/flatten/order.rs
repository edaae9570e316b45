//! Puts a map's entries and a set's elements in the order of their spellings, so that hash order
//! never shows.

use std::fmt::Write;
use std::ops::Range;

use super::paths;
use super::tape::{
    EMPTY, Mark, OPEN, SET_END, Tape, Token, UNSIGNED, VARIANT, VERBATIM, WORD, token,
};
use crate::state::Edition;

/// Spells the node from `start` to the tape's end as a key: `[3]`, `["a"]`, `[1,2]`, `[Ship(4)]`,
/// `[(1,2),(3)]`.
pub fn spell_key(tape: &Tape, start: Mark, edition: Edition, key: &mut String) {
    key.clear();
    key.push('[');
    // The commonest keys are worth a shorter way.
    if tape.shape[start.shape..] == [UNSIGNED] {
        let _ = write!(key, "{}", tape.numbers[start.leaf]);
        return key.push(']');
    } else if tape.shape[start.shape..] == [WORD] {
        return key.extend([tape.text_at(tape.numbers[start.leaf]), "]"]);
    }
    let (mut at, mut leaf) = (start.shape, start.leaf);
    // For each open container, whether it ends in a parenthesis.
    let (mut open, mut first, mut is_payload) = (Vec::new(), true, true);
    while let Some(token) = token(&tape.shape, &mut at) {
        if matches!(token, Token::Label(VERBATIM, [])) {
            at += SET_END.len() - 2;
            continue;
        }
        let separator = if first { "" } else { "," };
        // The key as a whole, and what a variant holds, need no parentheses of their own.
        let is_nested = !std::mem::take(&mut is_payload) && edition != Edition::First;
        match token {
            Token::Leaf(EMPTY) if edition != Edition::First => {
                key.extend([separator, "()"]);
                (leaf, first) = (leaf + 1, false);
            }
            Token::Leaf(kind) => {
                let _ = write!(key, "{separator}{}", tape.value(leaf, kind));
                (leaf, first) = (leaf + 1, false);
            }
            Token::Label(code @ (VARIANT | VERBATIM), label) => {
                key.extend([separator, &String::from_utf8_lossy(label)]);
                if let (VARIANT, Some(closes)) = (code, open.last_mut()) {
                    key.push('(');
                    (*closes, is_payload) = (true, true);
                }
                first = true;
            }
            Token::Label(..) => {}
            Token::Open => {
                let is_wrapped = is_nested && tape.shape.get(at) != Some(&VARIANT);
                if is_wrapped {
                    key.extend([separator, "("]);
                    first = true;
                }
                open.push(is_wrapped);
            }
            Token::Close => key.extend((open.pop() == Some(true)).then_some(')')),
        }
    }
    key.push(']');
}

/// Sorts the entries that begin at `starts` and reach to the tape's end. Gives whether their values
/// had to be read for that.
pub fn sort_entries(tape: &mut Tape, starts: &[Mark]) -> bool {
    let ends = starts.iter().skip(1).copied().chain([tape.mark()]);
    let mut entries: Vec<_> = (starts.iter().zip(ends))
        .map(|(&start, end)| (prefix(split_key(tape, start).0), start..end))
        .collect();
    let key = |entry: &(u64, Range<Mark>)| split_key(tape, entry.1.start).0;
    // This sort finds the few runs that a sorted map's numbers make when they are spelled.
    entries.sort_by(|a, b| a.0.cmp(&b.0).then_with(|| key(a).cmp(key(b))));

    let (mut sorted, mut has_ties) = (Tape::default(), false);
    sorted.shape.reserve(starts.first().map_or(0, |start| tape.shape.len() - start.shape));
    sorted.numbers.reserve(starts.first().map_or(0, |start| tape.numbers.len() - start.leaf));
    for alike in entries.chunk_by_mut(|a, b| a.0 == b.0 && key(a) == key(b)) {
        // Keys that differ can still be spelled alike. Their values order them, and a number
        // keeps their paths apart.
        if alike.len() > 1 {
            has_ties = true;
            alike.sort_by_cached_key(|(_, entry)| spell(tape, entry));
        }
        copy(tape, &alike[0].1, &mut sorted);
        for (count, (_, entry)) in (2..).zip(&alike[1..]) {
            let (key, value) = split_key(tape, entry.start);
            let key = String::from_utf8_lossy(key);
            sorted.label(VERBATIM, &format!("{}#{count}]", key.strip_suffix(']').unwrap_or(&key)));
            copy(tape, &(value..entry.end), &mut sorted);
        }
    }
    if let Some(&start) = starts.first() {
        replace_from(tape, start, &sorted);
    }
    has_ties
}

/// Sorts the elements of the node from `start` to the tape's end, if it is a sequence.
pub fn sort_elements(tape: &mut Tape, start: Mark, edition: Edition) {
    if tape.shape.get(start.shape) != Some(&OPEN) {
        return;
    }
    let first = Mark { shape: start.shape + 1, ..start };
    let (mut elements, mut from, mut at, mut depth) = (Vec::new(), first, first, 0);
    while let Some(token) = token(&tape.shape, &mut at.shape) {
        match token {
            Token::Label(..) if depth == 0 => return,
            Token::Close if depth == 0 => break,
            Token::Label(..) => {}
            Token::Leaf(_) => at.leaf += 1,
            Token::Open => depth += 1,
            Token::Close => depth -= 1,
        }
        if depth == 0 {
            elements.push(from..at);
            from = at;
        }
    }
    elements.sort_by_cached_key(|element| spell(tape, element));
    let mut sorted = Tape::default();
    elements.iter().for_each(|element| copy(tape, element, &mut sorted));
    if elements.len() > 1 && edition != Edition::First {
        sorted.shape.extend(SET_END);
    }
    copy(tape, &(from..tape.mark()), &mut sorted);
    replace_from(tape, first, &sorted);
}

/// An entry's key, and where its value begins.
fn split_key(tape: &Tape, mut entry: Mark) -> (&[u8], Mark) {
    match token(&tape.shape, &mut entry.shape) {
        Some(Token::Label(_, key)) => (key, entry),
        _ => (&[], entry),
    }
}

/// A number that orders keys as their first eight bytes do.
fn prefix(key: &[u8]) -> u64 {
    (0..8).fold(0, |prefix, index| prefix << 8 | u64::from(key.get(index).copied().unwrap_or(0)))
}

fn spell(tape: &Tape, node: &Range<Mark>) -> String {
    let (mut spelling, shape) = (String::new(), &tape.shape[node.start.shape..node.end.shape]);
    paths::each(shape, &mut String::from("_"), &mut |path, leaf, kind| {
        let _ = write!(spelling, "{path}={}\0", tape.value(node.start.leaf + leaf, kind));
    });
    spelling
}

fn copy(tape: &Tape, node: &Range<Mark>, to: &mut Tape) {
    to.shape.extend_from_slice(&tape.shape[node.start.shape..node.end.shape]);
    to.numbers.extend_from_slice(&tape.numbers[node.start.leaf..node.end.leaf]);
}

fn replace_from(tape: &mut Tape, start: Mark, with: &Tape) {
    tape.truncate(start);
    tape.shape.extend_from_slice(&with.shape);
    tape.numbers.extend_from_slice(&with.numbers);
}
