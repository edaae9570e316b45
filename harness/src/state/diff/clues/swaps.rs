//! Two fields that have each other's values.

use samebits_vectors::Value;

use super::numbers::are_far_apart;
use super::{Clue, Strength, clue};
use crate::state::cause::Cause;
use crate::state::diff::path::segments;
use crate::state::diff::values::{number, same};

/// Each of so many fields is tried against the others.
pub const LOOKED_AT: usize = 128;

/// `fields` are paths with their expected and actual values.
pub(super) fn find(fields: &[(&str, [&Value; 2])]) -> Vec<(Clue, Strength)> {
    let found = fields.iter().enumerate().take(LOOKED_AT).filter_map(|(place, &(path, [a, b]))| {
        let mut mirrored =
            fields[place + 1..].iter().filter(|(_, [c, d])| same(a, d) && same(b, c));
        mirrored.next().and_then(|(other, _)| swapped([path, other], [a, b]))
    });
    found.collect()
}

/// The clue in two fields that have exchanged these values, unless chance would do that.
pub(super) fn swapped([one, other]: [&str; 2], [a, b]: [&Value; 2]) -> Option<(Clue, Strength)> {
    let (x, y) = (number(a)?, number(b)?);
    // A count that went to the other field, or a thing in the other slot, looks swapped too.
    let is_plain = |n: f64| n == 0.0 || n == -1.0 || !n.is_finite();
    let is_miscount = matches!(a, Value::Integer(_)) && (x - y).abs() <= 1.0;
    if is_plain(x) || is_plain(y) || is_miscount || !are_far_apart(a, b) {
        return None;
    }
    let strength = match (parent(one) == parent(other), is_drawn(a) && is_drawn(b)) {
        (true, true) => Strength::Strong,
        (true, false) => Strength::Weak,
        (false, true) => Strength::Faint,
        // Two entities' hit points look swapped when the other one was hit.
        (false, false) => return None,
    };
    let text = format!(
        "{one} and {other} have each other's values, as when two calls in one expression are \
         made in another order"
    );
    Some((clue(Cause::EvaluationOrder, one, text), strength))
}

/// Whether it has too many digits, in either base, to turn up twice by chance.
fn is_drawn(value: &Value) -> bool {
    let text = value.decimal().unwrap_or_else(|| value.to_string());
    let is_round = matches!(value, Value::Integer(n) if n.unsigned_abs().count_ones() < 6);
    !is_round && text.bytes().filter(|digit| matches!(digit, b'1'..=b'9')).count() >= 5
}

fn parent(path: &str) -> &str {
    &path[..path.len() - segments(path).last().map_or(0, str::len)]
}
