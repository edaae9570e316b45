//! Compares two huge states that differ nearly everywhere, field by field in place.
//!
//! Nothing in them could be paired by its contents, and their trees would take twice their memory.

use super::difference::Whole;
use super::places::{Entry, List};
use super::subtrees::subtrees;
use super::{Difference, FieldDifference, Options, Spread, clues};
use crate::state::frame::{Frame, are_alike};

const HUGE: usize = 1 << 20;
/// The most that a report can be asked to list.
const LISTED: usize = u16::MAX as usize;

/// `None` if the states are not of that kind.
pub fn compare(expected: &Frame, actual: &Frame, options: &Options) -> Option<Difference> {
    let size = expected.values.len();
    if !options.abridges || size < HUGE || !are_alike(expected, actual) {
        return None;
    }
    let values = |leaf: usize| (&expected.values[leaf], &actual.values[leaf]);
    let differs = |&leaf: &usize| {
        !options.same(values(leaf).0, values(leaf).1) && !options.ignores_leaf(expected, leaf)
    };
    let leaves = || (0..size).filter(differs);
    let fields = leaves().count();
    if fields < size / 4 * 3 {
        return None;
    }
    let (mut found, mut ulps) = (Difference::at(expected.tick()), None);
    for leaf in leaves() {
        let (a, b) = options.retyped(values(leaf).0, values(leaf).1);
        ulps = ulps.max(a.ulps(&b));
        if found.changed.len() < LISTED {
            let path = expected.paths.get(leaf).to_owned();
            found.changed.push(FieldDifference { path, expected: Some(a), actual: Some(b) });
        }
    }
    let entry = |leaf| Entry { list: List::Changed, rank: 0, leaves: [Some(leaf as u32); 2] };
    found.arrange(leaves().take(LISTED).map(entry).collect(), false);
    let spread = Spread { tick: found.tick, fields, ulps };
    let subtrees = subtrees(leaves().map(|leaf| (expected.paths.get(leaf), 1)));
    Some(Difference {
        field: found.changed.first()?.path.clone(),
        clues: clues::gather(&found.changed, Vec::new()),
        whole: Some(Box::new(Whole { spread, subtrees })),
        ..found
    })
}
