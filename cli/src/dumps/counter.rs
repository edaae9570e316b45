//! Tells a tick from the other numbers of a dump, by its name and by how it moves.

use rustc_hash::FxHashMap;

use super::number;

/// What a name says, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Name {
    /// Such as `time`, which may as well be a duration.
    Time,
    /// Such as `iteration` or `last_tick`.
    Loose,
    GameTime,
    Tick,
}

const NOUNS: [&str; 4] = ["tick", "frame", "step", "turn"];
const BEFORE: [&str; 9] =
    ["", "game", "sim", "simulation", "net", "logic", "world", "current", "physics"];
const AFTER: [&str; 9] = ["number", "num", "counter", "count", "index", "idx", "no", "nr", "id"];

impl Name {
    /// `tick`, `Net Frame`, `frame_no` and `gameTime` all have one.
    pub fn of(name: &str) -> Option<Self> {
        if NOUNS.iter().any(|noun| noun.eq_ignore_ascii_case(name)) {
            return Some(Self::Tick);
        }
        let name = name.split(['(', '[']).next().filter(|name| name.len() < 40)?;
        let letters = name.chars().filter(|letter| !" _-#.".contains(*letter));
        let plain: String = letters.map(|letter| letter.to_ascii_lowercase()).collect();
        let stem = AFTER.iter().find_map(|after| plain.strip_suffix(after)).unwrap_or(&plain);
        let is_before = |noun: &str| stem.strip_suffix(noun).is_some_and(|it| BEFORE.contains(&it));
        let is_last_word = |noun: &&str| {
            let start = name.len().saturating_sub(noun.len());
            name.split_at_checked(start).is_some_and(|(before, word)| {
                word.eq_ignore_ascii_case(noun)
                    && (word.starts_with(char::is_uppercase) || before.ends_with(['_', ' ']))
            })
        };
        Some(match stem {
            _ if NOUNS.into_iter().any(is_before) || stem == "timestep" => Self::Tick,
            "time" | "t" => Self::Time,
            _ if is_before("time") => Self::GameTime,
            "iteration" => Self::Loose,
            _ => NOUNS.iter().any(is_last_word).then_some(Self::Loose)?,
        })
    }

    pub fn is_time(self) -> bool {
        matches!(self, Self::Time | Self::GameTime)
    }
}

/// The tick that a number stands for. A time with a fraction, or as a clock shows it, counts
/// `in_thousandths`.
pub fn tick(text: &str, in_thousandths: bool) -> Option<u64> {
    if !in_thousandths {
        return text.parse().ok().or_else(|| number::tick(text));
    }
    let mut parts = text.split(':').map(|part| part.parse::<f64>().ok());
    let seconds = parts.try_fold(0.0, |sum, part| Some(60.0 * sum + part?))?;
    (0.0..1e15).contains(&seconds).then(|| (1000.0 * seconds).round() as u64)
}

/// Whether a time needs thousandths.
pub fn has_fraction(text: &str) -> bool {
    text.contains(['.', ':'])
}

/// How a number moves from one mention to the next.
#[derive(Default)]
pub struct Moves {
    pub forward: usize,
    pub back: usize,
    /// How many of those forward go the most usual distance.
    usual: usize,
    /// How often it comes back to its start, if it never gets further after that. An animation's
    /// frame does.
    pub rounds: usize,
}

impl Moves {
    pub fn of(ticks: impl IntoIterator<Item = u64>) -> Self {
        let mut ticks: Vec<_> = ticks.into_iter().collect();
        ticks.dedup();
        let mut strides = FxHashMap::<_, usize>::default();
        for pair in ticks.windows(2).filter(|pair| pair[0] < pair[1]) {
            *strides.entry(pair[1] - pair[0]).or_default() += 1;
        }
        let forward = strides.values().sum();
        let returns: Vec<_> = (1..ticks.len()).filter(|&place| ticks[place] == ticks[0]).collect();
        let (before, after) = ticks.split_at(returns.last().copied().unwrap_or(0));
        let rounds = if after.iter().max() <= before.iter().max() { returns.len() } else { 0 };
        let usual = strides.into_values().max().unwrap_or(0);
        Self { forward, back: ticks.len().saturating_sub(1) - forward, usual, rounds }
    }

    pub fn is_still(&self) -> bool {
        self.forward + self.back == 0
    }

    pub fn is_regular(&self) -> bool {
        5 * self.usual >= 3 * self.forward
    }

    /// Whether it may count ticks, with rollbacks.
    pub fn may_count(&self) -> bool {
        let rolls_back = self.is_regular() && self.forward >= self.back;
        self.rounds < 2 && (10 * self.back <= self.forward || rolls_back)
    }

    /// Whether it plainly does.
    pub fn counts(&self) -> bool {
        self.may_count() && self.forward > 2 * self.back
    }
}
