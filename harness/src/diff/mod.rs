//! Compares states field by field.
//!
//! [`compare`] takes two states, and [`compare_runs`] two streams of them. Floats are compared by
//! their bits, except that all NaNs of one width are equal. The order of fields and of a map's
//! entries never matters.

mod align;
mod difference;
mod options;
mod path;
mod runs;
mod tree;
mod walk;

pub use difference::{Difference, Entity, Reordering};
pub use options::Options;
#[doc(hidden)]
pub use path::segments;
#[doc(hidden)]
pub use runs::compare_reconciled_runs;
pub use runs::{Comparison, Coverage, compare_runs};

use crate::Value;
use crate::trace::Frame;

/// How `actual` differs from `expected`, if it does. The frames' ticks are not compared.
///
/// ```
/// use samebits_harness::diff::{Options, compare};
/// use samebits_harness::trace::Frame;
///
/// #[derive(serde::Serialize)]
/// struct World {
///     ships: Vec<[f32; 2]>,
/// }
///
/// let expected = Frame::of(7, &World { ships: vec![[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]] })?;
/// let actual = Frame::of(7, &World { ships: vec![[1.0, 2.0], [5.0, 6.0]] })?;
/// let difference = compare(&expected, &actual, &Options::default()).unwrap();
/// assert_eq!((difference.tick, difference.field.as_str()), (7, "ships[1]"));
/// assert_eq!((difference.missing.len(), difference.changed.len()), (1, 0));
/// assert_eq!(compare(&expected, &actual, &Options::default().ignore("ships[*]")), None);
/// # Ok::<(), samebits_harness::Error>(())
/// ```
pub fn compare(expected: &Frame, actual: &Frame, options: &Options) -> Option<Difference> {
    if agree_in_place(expected, actual, options) == Some(true) {
        return None;
    }
    walk::difference(expected, actual, options)
}

/// Whether two frames agree, provided that they have the same paths in the same order.
fn agree_in_place(expected: &Frame, actual: &Frame, options: &Options) -> Option<bool> {
    if !expected.fields().map(|(path, _)| path).eq(actual.fields().map(|(path, _)| path)) {
        return None;
    }
    let mut pairs = expected.fields().zip(actual.fields());
    Some(pairs.all(|((path, a), (_, b))| options.same(a, b) || options.ignores(path)))
}

/// Whether a value stands for a collection with nothing in it.
#[doc(hidden)]
pub fn is_empty_collection(value: &Value) -> bool {
    matches!(value, Value::Word(word) if word == "[]" || word == "{}")
}

fn same(a: &Value, b: &Value) -> bool {
    a == b || (is_nan(a) && is_nan(b) && size_of_float(a) == size_of_float(b))
}

// By the bits, so that no mode of the FPU has a say.
fn is_nan(value: &Value) -> bool {
    match *value {
        Value::F32(bits) => bits << 1 > 0xff << 24,
        Value::F64(bits) => bits << 1 > 0x7ff << 53,
        _ => false,
    }
}

fn size_of_float(value: &Value) -> Option<u32> {
    match value {
        Value::F32(_) => Some(32),
        Value::F64(_) => Some(64),
        _ => None,
    }
}
