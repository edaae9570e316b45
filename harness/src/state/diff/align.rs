//! Decides which element of one sequence is which of another.
//!
//! Elements that are equal and unique anchor the two, as in a patience diff. Between anchors,
//! elements pair up by how close their values are.

use std::collections::HashMap;

use super::Options;
use super::tree::Node;
use super::values::{same, size_of_float};

/// The most values that the search for the closest pairs looks at in one sequence. Past that,
/// elements pair up by position.
const EFFORT: usize = 4_000_000;

/// The distance between two values that have nothing in common.
const UNRELATED: u64 = 64;

/// For each element of `expected`, the index of its counterpart in `actual`.
pub fn align(expected: &[Node], actual: &[Node], options: &Options) -> Vec<Option<usize>> {
    let by_position = || (0..expected.len()).map(|i| (i < actual.len()).then_some(i)).collect();
    let unequal = expected.iter().zip(actual).filter(|(a, b)| a.hash() != b.hash()).count();
    if unequal == 0 {
        return by_position();
    }
    if let Some(partners) = permutation(expected, actual) {
        return partners;
    }
    let partners = anchored(expected, actual, options);
    let changed = |(element, partner): &(&Node, &Option<usize>)| {
        partner.is_none_or(|partner| actual[partner].hash() != element.hash())
    };
    let paired = partners.iter().flatten().count();
    let edits = expected.iter().zip(&partners).filter(changed).count() + actual.len() - paired;
    // Sequences of one length most often hold the same things, and a few equal values are chance.
    let convincing = match expected.len().abs_diff(actual.len()) {
        0 => 2 * (edits + 1) < unequal,
        surplus => edits <= unequal + surplus,
    };
    if convincing { partners } else { by_position() }
}

/// The same for sets, in which a position means nothing.
pub fn unordered(expected: &[Node], actual: &[Node], options: &Options) -> Vec<Option<usize>> {
    permutation(expected, actual).unwrap_or_else(|| anchored(expected, actual, options))
}

/// The pairs, if both sequences have the same elements.
fn permutation(expected: &[Node], actual: &[Node]) -> Option<Vec<Option<usize>>> {
    if expected.len() != actual.len() {
        return None;
    }
    let stays = |i: usize| expected[i].hash() == actual[i].hash();
    let mut free = HashMap::<_, Vec<_>>::new();
    for i in (0..actual.len()).rev().filter(|&i| !stays(i)) {
        free.entry(actual[i].hash()).or_default().push(i);
    }
    let partner = |i| if stays(i) { Some(i) } else { free.get_mut(&expected[i].hash())?.pop() };
    (0..expected.len()).map(partner).map(|found| found.map(Some)).collect()
}

fn anchored(expected: &[Node], actual: &[Node], options: &Options) -> Vec<Option<usize>> {
    let unique = |elements: &[Node]| {
        let mut places = HashMap::new();
        for (i, element) in elements.iter().enumerate() {
            places.entry(element.hash()).and_modify(|place| *place = None).or_insert(Some(i));
        }
        places
    };
    let (ours, theirs) = (unique(expected), unique(actual));
    let twin = |element: &Node| ours[&element.hash()].and(*theirs.get(&element.hash())?);
    let mut partners: Vec<_> = expected.iter().map(twin).collect();
    let mut taken = vec![false; actual.len()];
    partners.iter().flatten().for_each(|&j| taken[j] = true);

    let (mut from, mut effort) = ((0, 0), EFFORT);
    for (i, j) in in_order(&partners).into_iter().chain([(expected.len(), actual.len())]) {
        let left: Vec<_> = (from.0..i).filter(|&i| partners[i].is_none()).collect();
        let right: Vec<_> = (from.1..j).filter(|&j| !taken[j]).collect();
        let a: Vec<_> = left.iter().map(|&i| expected[i]).collect();
        let b: Vec<_> = right.iter().map(|&j| actual[j]).collect();
        if a.len() <= b.len() {
            let places = closest(&a, &b, &mut effort, options);
            left.iter().zip(places).for_each(|(&i, place)| partners[i] = Some(right[place]));
        } else {
            let places = closest(&b, &a, &mut effort, options);
            right.iter().zip(places).for_each(|(&j, place)| partners[left[place]] = Some(j));
        }
        from = (i + 1, j + 1);
    }
    partners
}

/// The most pairs that are in the same order on both sides: a longest increasing subsequence.
pub fn in_order(partners: &[Option<usize>]) -> Vec<(usize, usize)> {
    let mut ends: Vec<(usize, usize)> = Vec::new();
    let mut before = vec![None; partners.len()];
    for (i, j) in partners.iter().enumerate().filter_map(|(i, j)| Some((i, (*j)?))) {
        let length = ends.partition_point(|end| end.1 < j);
        before[i] = length.checked_sub(1).map(|shorter| ends[shorter]);
        match ends.get_mut(length) {
            Some(end) => *end = (i, j),
            None => ends.push((i, j)),
        }
    }
    let mut pairs: Vec<_> = std::iter::successors(ends.pop(), |&(i, _)| before[i]).collect();
    pairs.reverse();
    pairs
}

/// A place in `long` for each of `short`, in order, with the least total distance.
fn closest(short: &[Node], long: &[Node], effort: &mut usize, options: &Options) -> Vec<usize> {
    let surplus = long.len() - short.len();
    let equal = |(a, b): &(&Node, &Node)| a.hash() == b.hash();
    let head = short.iter().zip(long).take_while(equal).count();
    let tail = short[head..].iter().rev().zip(long.iter().rev()).take_while(equal).count();
    let middle = head..short.len() - tail;
    let mut places: Vec<_> = (0..middle.end).chain(middle.end + surplus..long.len()).collect();

    let values: usize = long[head..middle.end + surplus].iter().map(|node| node.size()).sum();
    let values = values + short[middle.clone()].iter().map(|node| node.size()).sum::<usize>();
    let work = values.saturating_mul(middle.len().min(surplus + 1));
    if surplus == 0 || work > *effort {
        return places;
    }
    *effort -= work;
    // `best[s]` is the least distance so far with at most `s` of `long` passed over.
    let (mut best, mut choices) = (vec![0; surplus + 1], Vec::new());
    for i in middle.clone() {
        for skips in 0..=surplus {
            let here = best[skips] + distance(short[i], long[i + skips], options);
            let better = skips == 0 || here < best[skips - 1];
            best[skips] = if better { here } else { best[skips - 1] };
            choices.push(better);
        }
    }
    let mut skips = surplus;
    for (i, row) in middle.zip(choices.chunks(surplus + 1)).rev() {
        skips = row[..=skips].iter().rposition(|&better| better).unwrap_or(0);
        places[i] = i + skips;
    }
    places
}

/// Grows with the number of values that differ, and for floats with the logarithm of the ulps.
fn distance(a: Node, b: Node, options: &Options) -> u64 {
    if a.hash() == b.hash() {
        return 0;
    }
    let values = a.values().zip(b.values()).filter(|(a, b)| !same(a, b)).map(|(a, b)| {
        let (a, b) = options.retyped(a, b);
        a.ulps(&b).zip(size_of_float(&a)).map_or(UNRELATED, |(ulps, width)| {
            UNRELATED * u64::from(ulps.max(1).ilog2() + 1) / u64::from(width)
        })
    });
    let children = a.by_label(b).into_iter().map(|pair| match pair {
        (Some(a), Some(b)) => distance(a, b, options),
        (a, b) => a.or(b).map_or(0, |lone| UNRELATED * lone.size() as u64),
    });
    values.chain(children).sum::<u64>()
        + UNRELATED * a.values().len().abs_diff(b.values().len()) as u64
}
