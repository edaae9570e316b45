//! The words for what only dumps have: their lines, and what was left out of them.

use super::findings::Findings;
use super::notes;
use crate::dumps::Kind;
use crate::dumps::pairing::LINE_ORDER;
use crate::dumps::quotes::Quotes;
use crate::output::{count, distinct, printable};

/// A rollback game's last few ticks may rest on inputs that it had only predicted.
const PREDICTED_TICKS: u64 = 16;

impl Findings {
    fn quoted(&self, quotes: &Quotes) -> Vec<(String, String)> {
        let sides =
            self.runs.iter().zip(quotes).filter_map(|(run, quote)| Some((run, quote.as_ref()?)));
        sides
            .map(|(run, quote)| (format!("{}:{}", run.file, quote.line), quote.text.clone()))
            .collect()
    }

    /// The files' own lines for the first things that differ. Free of control characters.
    pub fn file_lines(&self, limit: u16) -> Vec<String> {
        let numbers =
            |quotes: &Quotes| quotes.each_ref().map(|quote| quote.as_ref().map(|it| it.line));
        let mut places: Vec<_> = self.seen.lines.iter().collect();
        places.dedup_by_key(|(_, quotes)| numbers(quotes));
        let lines = places.into_iter().take(limit.into()).flat_map(|(path, quotes)| {
            let quoted = self.quoted(quotes);
            let width = quoted.iter().map(|it| it.0.chars().count()).max().unwrap_or(0).min(60);
            let lines =
                quoted.into_iter().map(move |(place, text)| format!("    {place:width$}  {text}"));
            [format!("  {}", printable(path))].into_iter().chain(lines)
        });
        let lines: Vec<_> = lines.collect();
        lines.first().map(|_| "in the files".into()).into_iter().chain(lines).collect()
    }

    pub(super) fn on_dumps(&self) -> Vec<String> {
        let (seen, sides) = (&self.seen, || self.accounts.iter().zip(&self.runs));
        let against = |quotes: &Quotes| {
            let quoted =
                self.quoted(quotes).into_iter().map(|(place, text)| format!("{place} `{text}`"));
            quoted.collect::<Vec<_>>().join(" and ")
        };
        let noted = notes::rows(&self.runs).iter().filter(|row| row.differs()).count();
        let have_preambles = noted > 0 && self.runs.iter().all(|run| run.format.is_dump());
        let remarks = [
            seen.aside.as_ref().filter(|_| self.damage.is_none()).map(|it| {
                format!("lines that hold no state differ too, first {}; `--as text` compares every line", against(it))
            }),
            seen.respelled.as_ref().map(|it| {
                format!("the same fields are written in another way or order, first in {}", against(it))
            }),
            seen.nan_tick.map(|tick| {
                format!("NaNs have other signs, first at tick {tick}: they count as equal, but a checksum of raw bytes would differ")
            }),
            have_preambles.then(|| {
                format!("the text before the first tick differs in {}, and does not count", count(noted, "note"))
            }),
        ];
        let accounts = distinct(sides().flat_map(|(account, run)| account.remarks(run)));
        let partial = seen.partial.iter().map(|&(side, tick)| {
            format!("{} has only a part of tick {tick}, and that part agrees", self.runs[side].file)
        });
        accounts
            .into_iter()
            .chain(partial)
            .chain(remarks.into_iter().flatten())
            .chain(self.doubts())
            .collect()
    }

    /// How the dumps might have to be read instead, for there to be no difference here.
    fn doubts(&self) -> Vec<String> {
        let Some(difference) = &self.comparison.difference else { return Vec::new() };
        let (tick, [a, b]) = (difference.tick, &self.runs);
        let is_late = |last: Option<u64>| {
            last.is_some_and(|last| last.saturating_sub(tick) < PREDICTED_TICKS)
        };
        let is_predicted =
            self.runs.iter().any(|run| run.resimulated_ticks > 0 && is_late(run.last_tick));
        let is_joined =
            self.accounts.iter().any(|it| it.first_joined.is_some_and(|first| first <= tick));
        let has_no_ticks = self.accounts.iter().all(|account| account.is_one_state);
        let are_unlike = (a.format == Kind::Text) != (b.format == Kind::Text)
            && a.format.is_dump()
            && b.format.is_dump();
        let doubts = [
            (
                is_predicted,
                "this is among the last ticks of a rollback log, which may rest on predicted inputs; --to leaves those out",
            ),
            (
                is_joined,
                "a tick comes more than once, and all of it was compared; if it was simulated again, pass `--repeats last`",
            ),
            (
                has_no_ticks,
                "no line was found to start a tick, so each file is one state; --tick-pattern says which lines do",
            ),
            (are_unlike, "the files were read in different forms; --as reads both in one"),
            (
                difference.field == LINE_ORDER,
                "the same lines come in another order; if that has no meaning, pass `--ignore line_order`",
            ),
        ];
        doubts.into_iter().filter(|doubt| doubt.0).map(|doubt| doubt.1.into()).collect()
    }
}
