//! Which of a table's columns, or of an object's keys, hold the tick, an entity's id and time stamps.

use std::fmt::Write;

use regex::Regex;
use rustc_hash::FxHashSet;

use super::counter::{self, Moves, Name};
use super::fields::push_index;
use super::hints::Hints;
use super::stamps;

const IDS: [&str; 8] = ["id", "entity", "uid", "uuid", "guid", "handle", "netid", "index"];
/// These name an entity only where they tell the rows of a tick apart.
const LOOSE_IDS: [&str; 8] = ["body", "unit", "actor", "object", "player", "name", "idx", "i"];

/// A name, and what each row of a sample has under it.
pub type Column = (String, Vec<Option<String>>);

#[derive(Clone, Default)]
pub struct Keys {
    pub tick: Option<String>,
    /// Whether the tick is a time with a fraction. That is a field too.
    pub in_thousandths: bool,
    pub id: Option<String>,
    pub stamps: Vec<String>,
}

fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|it| name.eq_ignore_ascii_case(it))
}

/// Whether a key says which entity something is: `id`, `unitID`, `body_id`, `Entity Id`.
pub fn is_id(name: &str) -> bool {
    is_among(name, &IDS) || ["ID", "Id", "_id", " id"].iter().any(|end| name.ends_with(end))
}

/// The lower, the surer.
fn id_rank(name: &str) -> Option<u8> {
    let ranks = [is_among(name, &IDS[..7]), is_id(name), is_loose_id(name)];
    (0..).zip(ranks).find_map(|(rank, is)| is.then_some(rank))
}

/// Whether a row that has this key tells of something that happened, and is no state.
pub fn names_event(name: &str) -> bool {
    is_among(name, &["event", "action", "call", "op", "cmd", "command", "function"])
}

/// Whether the number under this key is only a place in a list.
pub fn is_place(name: &str) -> bool {
    is_among(name, &["i", "idx", "index"])
}

/// Whether a word under this key may name an entity.
pub fn is_loose_id(name: &str) -> bool {
    is_among(name, &LOOSE_IDS)
}

/// Whether `--tick-pattern` stands for all of a name.
pub fn is_named(name: &str, pattern: &Regex) -> bool {
    pattern.find(name).is_some_and(|found| found.as_str() == name)
}

/// Whether a sample needs what is under this name.
pub fn may_matter(name: &str, hints: &Hints) -> bool {
    let is_asked = hints.tick_pattern.as_ref().is_some_and(|pattern| is_named(name, pattern));
    is_asked
        || names_event(name)
        || Name::of(name).is_some()
        || id_rank(name).is_some()
        || stamps::is_key(name)
}

/// Adds an entity's step to a path: `[id=9]`.
pub fn push_id(path: &mut String, key: &str, id: &str) {
    if is_place(key)
        && let Ok(place) = id.parse::<u64>()
    {
        return push_index(path, place);
    }
    let is_plain = |text: &str| text.chars().all(|it| it.is_alphanumeric() || "_-. ".contains(it));
    for (before, text) in [('[', key), ('=', id)] {
        path.push(before);
        if is_plain(text) {
            path.push_str(text);
        } else {
            _ = write!(path, "\"{}\"", text.escape_default());
        }
    }
    path.push(']');
}

impl Keys {
    pub fn of(columns: &[Column], hints: &Hints) -> Self {
        let is_stamp = |(name, cells): &&Column| {
            let mut cells = cells.iter().flatten().peekable();
            let is_one = |cell: &String| stamps::is_date(cell) || stamps::is_epoch(cell);
            stamps::is_key(name) && cells.peek().is_some() && cells.all(is_one)
        };
        let stamps = columns.iter().filter(is_stamp).filter(|_| !hints.keep_stamps);
        let mut keys = Self { stamps: stamps.map(|it| it.0.clone()).collect(), ..Self::default() };
        let others = columns.iter().filter(|column| !keys.stamps.contains(&column.0));
        let ids = columns.iter().filter_map(|column| Some((id_rank(&column.0)?, &column.1[..])));
        let ids = ids.min_by_key(|id| id.0).map(|id| id.1);
        let counters = others.rev().filter_map(|column| Some((column, ticks(column, ids, hints)?)));
        let mut ticks = Vec::new();
        if let Some(((name, _), best)) = counters.max_by_key(|(_, it)| it.rank) {
            (keys.tick, keys.in_thousandths) = (Some(name.clone()), best.in_thousandths);
            ticks = best.ticks;
        }
        let others = columns.iter().filter(|column| Some(&column.0) != keys.tick.as_ref());
        let ids = others.filter_map(|(name, cells)| {
            let rank = id_rank(name).filter(|&rank| tells_apart(cells, &ticks, rank == 0))?;
            Some((rank, name))
        });
        keys.id = ids.min_by_key(|id| id.0).map(|id| id.1.clone());
        keys
    }

    /// Takes what the other file of a pair has shown.
    pub fn learn(&mut self, other: &Self, has: impl Fn(&str) -> bool) {
        if self.tick.is_none() {
            self.tick = other.tick.clone().filter(|name| has(name));
        }
        self.in_thousandths |= other.in_thousandths && self.tick == other.tick;
        if self.id.is_none() {
            self.id = other.id.clone().filter(|name| has(name));
        }
    }

    /// Whether what is under this name is no field.
    pub fn is_tick(&self, name: &str) -> bool {
        self.tick.as_deref() == Some(name) && !self.in_thousandths
    }

    pub fn is_stamp(&self, name: &str) -> bool {
        self.stamps.iter().any(|stamp| stamp == name)
    }
}

struct Ticks {
    ticks: Vec<Option<u64>>,
    in_thousandths: bool,
    rank: (bool, Name, usize),
}

/// A column's ticks, if that is what it holds.
fn ticks((name, cells): &Column, ids: Option<&[Option<String>]>, hints: &Hints) -> Option<Ticks> {
    let (kind, is_sure) = match &hints.tick_pattern {
        Some(pattern) => {
            (is_named(name, pattern).then(|| Name::of(name).unwrap_or(Name::Time))?, true)
        }
        None => (Name::of(name)?, name.eq_ignore_ascii_case("tick")),
    };
    let has_fraction = |cell: &String| counter::tick(cell, false).is_none();
    let in_thousandths = kind.is_time() && cells.iter().flatten().any(has_fraction);
    let ticks: Vec<_> =
        cells.iter().map(|cell| counter::tick(cell.as_ref()?, in_thousandths)).collect();
    let (given, read) = (cells.iter().flatten().count(), ticks.iter().flatten().count());
    // Where the rows are sorted by entity, the ticks start over for each.
    let first =
        ids.and_then(|ids| ids.iter().position(|id| *id != ids[0])).filter(|&rows| rows > 1);
    let moves = Moves::of(ticks[..first.unwrap_or(ticks.len())].iter().flatten().copied());
    // Where no two rows share it, counting the rows does as well as a doubtful name.
    let is_shared = read > moves.forward + moves.back + 1;
    // The `turn` or `step` of a single state may be anything.
    let is_lone = read == 1 && !hints.is_program() && name.to_ascii_lowercase().contains("frame");
    let is_likely = match kind {
        Name::Tick | Name::GameTime => {
            moves.may_count()
                && moves.rounds == 0
                && (!moves.is_still() || is_lone || ids.is_some())
        }
        Name::Loose | Name::Time => moves.counts() && is_shared,
    };

    let fits = is_sure || read > 0 && 2 * read >= given && is_likely;
    fits.then_some(Ticks { ticks, in_thousandths, rank: (is_sure, kind, moves.forward) })
}

fn tells_apart(ids: &[Option<String>], ticks: &[Option<u64>], is_sure: bool) -> bool {
    let tick = |row: usize| ticks.get(row).copied().flatten();
    let shares_tick = |&row: &usize| tick(row).is_none() || tick(row) == tick(row - 1);
    let differs =
        |row: usize| ids[row].is_some() && ids[row - 1].is_some() && ids[row] != ids[row - 1];
    let (given, distinct) = (ids.iter().flatten().count(), ids.iter().flatten());
    let recurs = given == 1 || 2 * distinct.collect::<FxHashSet<_>>().len() <= given;
    (1..ids.len()).filter(shares_tick).any(differs) || is_sure && given > 0 && recurs
}
