//! The lines of a dump that a report shows.

use serde::Serialize;

use super::dump::State;
use super::written::Line;
use crate::output::printable;

const LONGEST_BYTES: usize = 200;

#[derive(Clone, PartialEq, Eq, Serialize)]
pub struct Quote {
    pub line: u64,
    pub text: String,
}

/// What each file has.
pub type Quotes = [Option<Quote>; 2];

impl Quote {
    /// A long line is cut down to the part around its content's byte `focus`.
    pub fn of(line: Line, focus: usize) -> Self {
        let shown = line.shown;
        let focus = (shown.len().saturating_sub(line.content.len()) + focus).min(shown.len());
        let start =
            focus.saturating_sub(LONGEST_BYTES / 2).min(shown.len().saturating_sub(LONGEST_BYTES));
        let end = shown.len().min(start + LONGEST_BYTES);
        let part = String::from_utf8_lossy(&shown[start..end]);
        let dots = |is_cut| if is_cut { "..." } else { "" };
        let text = [dots(start > 0), part.trim_matches('\u{fffd}').trim(), dots(end < shown.len())]
            .concat();
        Self { line: line.number, text: printable(&text) }
    }
}

/// The line of each of these fields, if the state is a dump's.
pub fn of_fields(state: &State, fields: &[Option<usize>]) -> Vec<Option<Quote>> {
    let mut quotes = vec![None; fields.len()];
    let Some(origin) = &state.origin else { return quotes };
    let at = |(place, field): (usize, &Option<usize>)| {
        Some((*origin.facts.origins.get((*field)?)? as usize, place))
    };
    let mut wanted: Vec<_> = fields.iter().enumerate().filter_map(at).collect();
    wanted.sort_unstable();
    let mut wanted = wanted.into_iter().peekable();
    for line in origin.tick.text.lines() {
        while let Some((at, place)) = wanted.next_if(|it| it.0 <= line.at + line.content.len()) {
            quotes[place] = Some(Quote::of(line, at.saturating_sub(line.at)));
        }
    }
    quotes
}

/// The first lines of two lists that differ, but for those that are `excused`.
pub fn first_unequal<'l>(
    [mut ours, mut theirs]: [impl Iterator<Item = Line<'l>>; 2],
    excused: impl Fn(Line) -> bool,
) -> Option<Quotes> {
    loop {
        let lines = [ours.next(), theirs.next()];
        let common = match lines {
            [None, None] => return None,
            [Some(a), Some(b)] if a.content.trim_end() == b.content.trim_end() || excused(a) => {
                continue;
            }
            [Some(a), Some(b)] => {
                a.content.bytes().zip(b.content.bytes()).take_while(|(a, b)| a == b).count()
            }
            _ => 0,
        };
        return Some(lines.map(|line| Some(Quote::of(line?, common))));
    }
}
