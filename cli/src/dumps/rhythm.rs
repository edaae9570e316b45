//! Why a dump's ticks come again: in a rollback, for each entity or event, or in another section.

use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::xxh3_64;

use super::counter::Moves;
use super::text::survey::shape;
use super::written::{Part, Role, Split, Written};

#[derive(Clone, Copy, Default)]
pub struct Rhythm {
    /// Whether a tick usually has several objects, rows or headers.
    pub has_parts: bool,
    /// Whether one that comes twice in a row was simulated twice. Otherwise those are events.
    pub has_states: bool,
    /// Whether the ticks start over for another entity, system or round.
    pub has_sections: bool,
    /// Whether all ticks of one entity may come before those of the next.
    pub may_be_by_entity: bool,
}

/// What a sample's records are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Records {
    Lines,
    Objects,
    /// Objects or rows that have a key such as `event`.
    Events,
}

/// A sample's runs of parts that have one tick.
pub struct Beats {
    /// Each run's tick, and its parts' keys.
    runs: Vec<(u64, Vec<u64>)>,
    records: Records,
    has_sections: bool,
    has_ids: bool,
}

/// A hash of a line up to its first value.
fn label(line: &str) -> u64 {
    let label = line.split(['=', ':', '(', '.', '\0']).next().unwrap_or_default();
    let is_all = label.len() == line.len();
    xxh3_64(label.trim_end_matches(|it: char| is_all && !it.is_alphabetic()).as_bytes())
}

impl Beats {
    pub fn of(mut splitter: Box<dyn Split>, records: Records) -> Self {
        let (mut beats, mut text) = (
            Self { runs: Vec::new(), records, has_sections: false, has_ids: false },
            Written::default(),
        );
        let (mut titles, mut follows_title) = (FxHashSet::default(), false);
        // What the first tick has, in each time that it comes.
        let mut starts: Vec<FxHashSet<u64>> = Vec::new();
        while let Ok(Some(part)) = splitter.next(&mut text) {
            if beats.runs.is_empty() && text.lines().all(|line| line.role != Role::Opens) {
                let lines = text
                    .lines()
                    .filter(|it| it.role == Role::Aside || !it.content.contains([':', '=']));
                titles.extend(lines.map(|line| shape(line.content)));
                text.0.clear();
                continue;
            }
            let first = beats.runs.first().map(|run| run.0);
            beats.has_ids |= matches!(part, Part::Opens { is_id: true, .. });
            match (&part, beats.runs.last_mut()) {
                (&Part::Opens { tick, key, .. }, Some(run)) if run.0 == tick => run.1.push(key),
                (&Part::Opens { tick, key, .. }, _) => {
                    beats.has_sections |= follows_title && first == Some(tick);
                    starts.extend(first.is_none_or(|first| first == tick).then(FxHashSet::default));
                    beats.runs.push((tick, vec![key]));
                }
                (Part::Continues, _) => beats.records = Records::Objects,

                _ => {}
            }
            if beats.runs.last().map(|run| run.0) == beats.runs.first().map(|run| run.0)
                && let Some(start) = starts.last_mut()
            {
                match part {
                    Part::Opens { key, .. } if records != Records::Lines => _ = start.insert(key),
                    _ => start.extend(
                        text.state()
                            .filter(|it| it.content.contains(char::is_alphabetic))
                            .map(|it| label(it.content)),
                    ),
                }
            }
            // A table's header leaves no line.
            follows_title = text.lines().all(|line| titles.contains(&shape(line.content)));
            text.0.clear();
        }
        let is_other = |pair: &[FxHashSet<u64>]| {
            pair.iter().all(|it| !it.is_empty()) && pair[0].is_disjoint(&pair[1])
        };
        beats.has_sections |= starts.windows(2).any(is_other);
        beats
    }

    fn moves(&self) -> Moves {
        Moves::of(self.runs.iter().map(|run| run.0))
    }

    fn counts(&self) -> impl Iterator<Item = (u64, usize)> {
        self.runs.iter().map(|run| (run.0, run.1.len()))
    }

    fn with_parts(&self) -> usize {
        self.counts().filter(|run| run.1 > 1).count()
    }
}

impl Rhythm {
    /// That of one file, or of the two that are compared.
    pub fn of(samples: &[Beats]) -> Self {
        let runs = || samples.iter().flat_map(|beats| &beats.runs);
        let has_parts = 2 * samples.iter().map(Beats::with_parts).sum::<usize>() > runs().count()
            || samples.iter().any(|it| it.runs.len() > 1 && 2 * it.with_parts() > it.runs.len());
        let repeats = |keys: &[u64]| keys.iter().collect::<FxHashSet<_>>().len() < keys.len();
        let repeating = runs().filter(|run| repeats(&run.1)).count();
        let is_rare = repeating * if has_parts { 4 } else { 2 } <= runs().count();
        let has_states = is_rare && !are_events(samples, repeating);
        let has_sections = samples.iter().any(|beats| beats.has_sections);
        let may_be_by_entity =
            samples.iter().any(|it| it.has_ids && (!has_parts || it.moves().back > 0));
        Self { has_parts, has_states, has_sections, may_be_by_entity }
    }
}

/// `repeating` runs have a key twice.
fn are_events(samples: &[Beats], repeating: usize) -> bool {
    let are_all = |records| samples.iter().all(|beats| beats.records == records);
    // Two peers hardly roll back at the very same ticks, but they do have the same events.
    let repeat_alike = matches!(samples, [a, b] if a.counts().zip(b.counts()).all(|(a, b)| a == b))
        && repeating > if are_all(Records::Lines) { 0 } else { 4 }
        && samples.iter().all(|beats| beats.moves().back == 0);
    let pairs = || samples.iter().flat_map(|beats| beats.runs.windows(2));
    let start_alike =
        2 * pairs().filter(|pair| pair[0].1[0] == pair[1].1[0]).count() >= pairs().count();
    let is_regular = samples.iter().all(|beats| beats.moves().is_regular());
    are_all(Records::Events)
        || repeat_alike
        || are_all(Records::Lines) && !(start_alike && is_regular)
}
