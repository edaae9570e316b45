//! A line's indentation, its dashes and its tokens.

use super::head::Head;
use super::phrase::Phrase;
use super::tokens::{Kind, Tokens};
use crate::dumps::number::Numbers;
use crate::dumps::written::Line;

const TAB: usize = 8;

pub fn indent(line: &str) -> usize {
    let widths = line.bytes().map_while(|byte| [b' ', b'\t'].iter().position(|it| *it == byte));
    widths.map(|is_tab| [1, TAB][is_tab]).sum()
}

/// A line that says something.
#[derive(Default)]
pub struct Row<'r> {
    pub line: Option<Line<'r>>,
    /// Of its first dash, or else of its text.
    pub indent: usize,
    /// How many lists it starts an item of.
    pub dashes: usize,
    tokens: Tokens,
    /// Whether it ends in a colon or in a bracket that stays open.
    pub is_heading: bool,
}

impl<'r> Row<'r> {
    /// Becomes the next line that says something.
    pub fn read(
        &mut self,
        mut previous: Option<&Row>,
        lines: &mut impl Iterator<Item = Line<'r>>,
        numbers: &mut Numbers,
    ) {
        for line in lines {
            let mut text = line.content.trim_start_matches([' ', '\t']);
            self.dashes = 0;
            while let Some(item) =
                text.strip_prefix("- ").or(text.strip_prefix("* ")).or((text == "-").then_some(""))
            {
                (text, self.dashes) = (item, self.dashes + 1);
            }
            // YAML does not indent a list under its key.
            self.indent = indent(line.content) + usize::from(self.dashes > 0);
            self.line =
                Some(Line { content: text, at: line.at + line.content.len() - text.len(), ..line });
            self.tokens.read(text, numbers);
            let all = &mut self.tokens.all;
            while all.pop_if(|last| last.kind == Kind::Comma).is_some() {}
            let length = all.len();
            while all.pop_if(|last| last.is_open() || last.kind == Kind::Colon).is_some() {}
            self.is_heading = all.len() < length;
            let is_empty = all.iter().all(|token| token.kind == Kind::Comma) && self.dashes == 0;
            // A brace under its heading adds nothing to that.
            let is_under = |it: &Row| {
                it.indent == self.indent
                    && it.line.is_some_and(|it| !it.content.trim_end().ends_with([',', ';', '}']))
            };
            if !is_empty || self.is_heading && !previous.is_some_and(is_under) {
                return;
            }
            previous = None;
        }
        self.line = None;
    }

    pub fn phrase(&self) -> Phrase<'_> {
        Phrase::new(self.line.map_or("", |line| line.content), &self.tokens)
    }

    /// Whether it is a field of the heading above, and no heading of that kind itself.
    pub fn is_adoptable(&self) -> bool {
        let phrase = self.phrase();
        let is_field = phrase.is_pair() || self.is_heading && phrase.words() == phrase.tokens.len();
        self.line.is_some() && self.dashes == 0 && is_field && !Head::of(phrase, false).adopts
    }
}
