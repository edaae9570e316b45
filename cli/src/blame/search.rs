//! Bisection to the items that matter.

use crate::error::Result;

/// A set of `items` that is `enough` and has none to spare, given that all are enough and none is
/// not. It stops early at `most`. One of n takes log2(n) + 1 trials, the last of which confirms it.
pub fn needed<T: Clone>(
    items: &[T],
    most: usize,
    mut enough: impl FnMut(&[T]) -> Result<bool>,
) -> Result<Vec<T>> {
    let (mut found, mut rest) = (Vec::new(), items);
    while !rest.is_empty() && found.len() < most && (found.is_empty() || !enough(&found)?) {
        // The shortest tail of the rest that will do. Its first item is needed.
        let (mut does, mut does_not) = (0, rest.len());
        while does_not - does > 1 {
            let middle = does.midpoint(does_not);
            match enough(&[&found, &rest[middle..]].concat())? {
                true => does = middle,
                false => does_not = middle,
            }
        }
        found.push(rest[does].clone());
        rest = &rest[does + 1..];
    }
    Ok(found)
}

#[test]
fn the_guilty_are_found_in_few_trials() {
    let items: Vec<_> = (0..500).collect();
    let pairs = (0..499).map(|first| vec![first, (first * 7) % (499 - first) + first + 1]);
    for guilty in items.iter().map(|&item| vec![item]).chain(pairs) {
        let mut trials = 0;
        let found = needed(&items, usize::MAX, |set| {
            trials += 1;
            Ok(guilty.iter().all(|item| set.contains(item)))
        });
        assert_eq!(found.as_ref(), Ok(&guilty));
        assert!(trials <= 10 * guilty.len(), "{trials} for {guilty:?}");
    }
}
