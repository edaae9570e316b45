//! Pairs the marks of two runs, and finds the first pair that differs.
//!
//! A stage's marks are paired in their order. If other threads mark it, that order may be luck, so
//! they are paired by what they show.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::{Mark, Marks};
use crate::state::diff::{Difference, Options, compare};

/// What the [marks](samebits::mark) of the first bad tick showed, when it was run again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stages {
    /// The first mark whose views differ. If there is none, the difference comes after `last_good`.
    pub first_bad: Option<Stage>,
    /// How those views differ, unless the tick's views were too large to keep.
    pub difference: Option<Difference>,
    /// The last mark before that whose views agree.
    pub last_good: Option<Stage>,
    /// The first mark that only the expected run makes, unless it comes after `first_bad`.
    pub only_expected: Option<Stage>,
    /// The same for the actual run.
    pub only_actual: Option<Stage>,
    /// What was left out, and why.
    pub unread: Vec<String>,
}

/// One mark of a tick.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stage {
    /// The name that it was given.
    pub name: String,
    /// Which of the tick's marks of that name it is, from 1.
    pub pass: usize,
    /// How many of those there are.
    pub passes: usize,
}

const UNSTEADY: &str = "other threads mark it, and not alike in every run";

/// Each of `expected` and `actual` runs `tick` again, if need be. There is no answer if either run
/// comes to no mark.
pub fn compare_marks(
    tick: u64,
    expected: &mut dyn FnMut() -> Marks,
    actual: &mut dyn FnMut() -> Marks,
    options: &Options,
) -> Option<Stages> {
    let ours = Some(expected()).filter(|marks| !marks.is_empty())?;
    let theirs = Some(actual()).filter(|marks| !marks.is_empty())?;
    if let Some(cause) = ours.failure.as_ref().or(theirs.failure.as_ref()) {
        return Some(Stages { unread: vec![cause.clone()], ..Stages::default() });
    }
    let both = [&ours, &theirs];
    let elsewhere = both.into_iter().flat_map(|it| &it.list).filter(|mark| mark.is_elsewhere);
    let loose: BTreeSet<&str> = elsewhere.map(|mark| &*mark.stage).collect();

    let faults = both.into_iter().flat_map(|marks| &marks.faults);
    let mut unread: BTreeMap<&str, &str> = faults.map(|it| (&**it.0, &**it.1)).collect();
    if !loose.is_empty() {
        // Such marks may be another test's, or show a share of the work that is down to luck.
        let control = expected();
        for &stage in &loose {
            let [ours, theirs, control] = [&ours, &theirs, &control].map(|it| hashes(it, stage));
            if ours != control || ours.len() != theirs.len() {
                unread.entry(stage).or_insert(UNSTEADY);
            }
        }
    }
    let [ours, theirs] = both.map(|marks| -> Vec<_> {
        marks.list.iter().filter(|mark| !unread.contains_key(&*mark.stage)).collect()
    });
    let mut found = first_bad(&ours, &theirs, &loose, options);
    found.difference.iter_mut().for_each(|difference| difference.tick = tick);
    found.unread = unread.iter().map(|(stage, cause)| format!("{stage:?}: {cause}")).collect();
    Some(found)
}

fn hashes(marks: &Marks, stage: &str) -> Vec<u64> {
    let named = marks.list.iter().filter(|mark| mark.stage == stage);
    let mut hashes: Vec<_> = named.map(|mark| mark.hash).collect();
    hashes.sort_unstable();
    hashes
}

fn first_bad(
    ours: &[&Mark],
    theirs: &[&Mark],
    loose: &BTreeSet<&str>,
    options: &Options,
) -> Stages {
    let key = |mark: &Mark| loose.contains(&*mark.stage).then_some(mark.hash);
    let mut waiting = HashMap::<_, VecDeque<_>>::new();
    for (place, mark) in theirs.iter().enumerate() {
        waiting.entry((&*mark.stage, key(mark))).or_default().push_back(place);
    }
    let partners = ours.iter().map(|it| waiting.get_mut(&(&*it.stage, key(it)))?.pop_front());
    let partners: Vec<_> = partners.collect();
    let mut spare: Vec<usize> = waiting.into_values().flatten().collect();
    spare.sort_unstable();

    let (mut found, mut last_good, mut lone, mut end) =
        (Stages::default(), None, None, theirs.len());
    for (place, mark) in ours.iter().enumerate() {
        let namesakes = || spare.iter().copied().filter(|&it| theirs[it].stage == mark.stage);
        let nearest = || namesakes().min_by_key(|&it| distance(mark, theirs[it]));
        let Some(partner) = partners[place].or_else(|| key(mark).and_then(|_| nearest())) else {
            lone.get_or_insert(place);
            continue;
        };
        let views = mark.view.as_ref().zip(theirs[partner].view.as_ref());
        found.difference = views.and_then(|(ours, theirs)| compare(ours, theirs, options));
        if found.difference.is_some() || views.is_none() && mark.hash != theirs[partner].hash {
            (found.first_bad, end) = (Some(stage(ours, place)), partner);
            break;
        }
        last_good = Some(place);
    }
    let extra = spare.iter().find(|&&place| place < end && key(theirs[place]).is_none());
    found.last_good = last_good.map(|place| stage(ours, place));
    found.only_expected = lone.map(|place| stage(ours, place));
    found.only_actual = extra.map(|&place| stage(theirs, place));
    found
}

/// Of two views of one stage: the more values they share, the likelier they show the same thing.
fn distance(ours: &Mark, theirs: &Mark) -> (usize, u64) {
    let Some((ours, theirs)) = ours.view.as_ref().zip(theirs.view.as_ref()) else {
        return (usize::MAX, 0);
    };
    let pairs = ours.values.iter().zip(&theirs.values).filter(|(a, b)| a != b);
    let start = (ours.values.len().abs_diff(theirs.values.len()), 0_u64);
    pairs.fold(start, |(fields, ulps), (a, b)| {
        (fields + 1, ulps.saturating_add(a.ulps(b).unwrap_or(u64::MAX)))
    })
}

fn stage(marks: &[&Mark], place: usize) -> Stage {
    let name = marks[place].stage.clone();
    let among = |marks: &[&Mark]| marks.iter().filter(|mark| mark.stage == name).count();
    Stage { pass: among(&marks[..=place]), passes: among(marks), name }
}
