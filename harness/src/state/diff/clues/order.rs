//! Clues in a sequence that has the same elements in another order.

use std::cmp::Ordering;
use std::collections::HashSet;

use samebits_vectors::Value;

use super::{Clue, clue, swaps};
use crate::state::cause::Cause;
use crate::state::diff::tree::Node;
use crate::state::diff::values::{number, same};

/// A sequence of numbers up to this long may be a point or a colour.
const LONGEST_VECTOR: usize = 4;
const FEWEST_SORTED: usize = 4;
/// How many of an element's fields are tried as the key of a sort.
const KEYS_TRIED: usize = 32;
/// A shuffle keeps to the stretches that were seen at most once in so many times.
const LEAST_ODDS: f64 = 10_000.0;

/// `partners` has the place in `actual` of each element of `expected`.
pub fn read(
    path: &str,
    expected: &[Node],
    actual: &[Node],
    partners: &[Option<usize>],
) -> Option<Clue> {
    let is_intact = |(element, partner): (&Node, &Option<usize>)| {
        partner.is_some_and(|place| actual[place].hash() == element.hash())
    };
    if expected.len() != actual.len() || !expected.iter().zip(partners).all(is_intact) {
        return None;
    }
    let seen = match sort_key(expected, actual) {
        Some(key) => format!("{path} is sorted by {key}, and only elements with equal {key} moved"),
        None => match shuffled_stretches(partners) {
            Some(count) => format!("the elements of {path} moved only within {count} stretches"),
            None => return exchange(expected, partners),
        },
    };
    let text = format!("{seen}, as when a sort leaves its ties in another order");
    Some(clue(Cause::PlatformLibrary, path, text))
}

/// Whether it says that a sequence is sorted, and so is no set.
pub fn is_of_ties(clue: &Clue) -> bool {
    clue.cause == Cause::PlatformLibrary.name()
}

/// Two numbers of a short sequence that changed places.
fn exchange(elements: &[Node], partners: &[Option<usize>]) -> Option<Clue> {
    if elements.len() > LONGEST_VECTOR {
        return None;
    }
    let moved = (0..elements.len()).filter(|&place| partners[place] != Some(place));
    let [a, b] = moved.map(|place| &elements[place]).collect::<Vec<_>>()[..] else { return None };
    swaps::swapped([a.path(), b.path()], [a.values().next()?, b.values().next()?])
        .map(|(clue, _)| clue)
}

/// A field by which both sides are sorted, and which is the same at each place.
fn sort_key<'f>(expected: &[Node<'f>], actual: &[Node]) -> Option<&'f str> {
    let first = expected.first().filter(|_| expected.len() >= FEWEST_SORTED)?;
    let mut leaves = Vec::new();
    first_leaves(*first, &mut leaves);
    let mut keys = leaves.into_iter().map(|leaf| &leaf[first.path().len()..]);
    let key = keys.find(|key| {
        let column = expected.iter().zip(actual).map(|(a, b)| {
            let (a, b) = (a.value_at(key)?, b.value_at(key)?);
            same(a, b).then_some(a)
        });
        column.collect::<Option<Vec<_>>>().is_some_and(|column| is_sorted(&column))
    })?;
    Some(key.trim_start_matches('.'))
}

fn first_leaves<'f>(node: Node<'f>, leaves: &mut Vec<&'f str>) {
    for child in node.children() {
        if leaves.len() == KEYS_TRIED {
            return;
        }
        leaves.extend(child.has_values().then_some(child.path()));
        first_leaves(child, leaves);
    }
}

/// Numbers rise or fall; words, whose order is unknown, stand together. A field that is the same in
/// nearly all elements would be sorted by chance.
fn is_sorted(column: &[&Value]) -> bool {
    let runs: Vec<_> = column.chunk_by(|a, b| same(a, b)).collect();
    if runs.iter().any(|run| run.len() * 4 > column.len() * 3) {
        return false;
    }
    match runs.iter().map(|run| number(run[0])).collect::<Option<Vec<_>>>() {
        Some(keys) => [Ordering::Less, Ordering::Greater]
            .into_iter()
            .any(|order| keys.is_sorted_by(|a, b| a.total_cmp(b) == order)),
        None => {
            runs.iter().map(|run| run[0].to_string()).collect::<HashSet<_>>().len() == runs.len()
        }
    }
}

/// A list of ids does not show the key that sorted it, but each key's elements still keep to their
/// own stretch. Gives the number of stretches in which some moved, if a shuffle would not do that.
fn shuffled_stretches(partners: &[Option<usize>]) -> Option<usize> {
    let (mut start, mut reach, mut odds) = (0, 0, 1.0_f64);
    let (mut stretches, mut covered) = (0, 0);
    for (place, &partner) in partners.iter().flatten().enumerate() {
        reach = reach.max(partner);
        // This builds the multinomial coefficient of the stretches' lengths.
        odds *= (place + 1) as f64 / (place + 1 - start) as f64;
        if reach == place {
            if place > start {
                (stretches, covered) = (stretches + 1, covered + place + 1 - start);
            }
            start = place + 1;
        }
    }
    // A few neighbours change places in a hash table that was filled in another order.
    (stretches >= 2 && covered * 2 > partners.len() && odds >= LEAST_ODDS).then_some(stretches)
}
