//! Splits what follows a label into its keys and values.

use super::phrase::Phrase;
use super::tokens::Kind;

/// Each key with its value, or a value with an empty key. A key's value starts with its colon.
pub fn items(mut rest: Phrase, mut is_keyed: bool) -> impl Iterator<Item = (Phrase, Phrase)> {
    std::iter::from_fn(move || {
        let is_mark =
            |kind| matches!(kind, Some(Kind::Colon | Kind::Comma | Kind::Close | Kind::Hash));
        while is_mark(rest.kind(0)) {
            rest = rest.from(1);
        }
        rest.kind(0)?;
        let is_entry = is_keyed
            && rest.kind(1) == Some(Kind::Colon)
            && rest.kind(2).is_some()
            && rest.integer(0).is_some();
        let words = if is_entry { 1 } else { rest.words() };
        let (key, length) = match rest.kind(words) {
            _ if words == 0 => (0, rest.width()),
            // The last of the words after a colon is the next key, and the others are the value.
            Some(Kind::Colon) if is_keyed && words > 1 => (0, words - 1),
            None | Some(Kind::Comma | Kind::Close) if is_keyed => (0, words),
            _ => (words, value_length(rest.from(words))),
        };
        let item = (rest.until(key), rest.from(key).until(length));
        // What comes after a number is its unit, or a flag.
        is_keyed &= rest.kind(key + length) == Some(Kind::Comma) || key > 0 && is_entry;
        rest = rest.from(key + length);
        Some(item)
    })
}

/// How many tokens belong to the key before them.
fn value_length(phrase: Phrase) -> usize {
    let mut length = 0;
    while phrase.kind(length) == Some(Kind::Colon) {
        let (value, words) = (phrase.from(length + 1), phrase.from(length + 1).words());
        match value.kind(words) {
            _ if words == 0 => length += 1,
            Some(Kind::Colon) if words > 1 => return length + words,
            Some(Kind::Colon | Kind::Number(_) | Kind::Open(_)) => length += 1 + words,
            _ => return length + 1 + words,
        }
    }
    loop {
        let comma = usize::from(
            length > 0 && matches!(phrase.kind(length), Some(Kind::Comma | Kind::Hash)),
        );
        let next = phrase.from(length + comma);
        let is_key = next.kind(1) == Some(Kind::Colon)
            && !next.tokens[0].is_open()
            && (comma == 1 || next.words() > 0);
        match next.kind(0) {
            Some(
                Kind::Number(_) | Kind::Quoted | Kind::Stamp { .. } | Kind::Open(_) | Kind::Hash,
            ) if !is_key => {
                length += comma + next.width();
            }
            _ => return length,
        }
    }
}
