//! One tick's state, as named fields.

use std::sync::Arc;

use samebits_vectors::Value;
use serde::Serialize;

use super::Edition;
use super::flatten::paths::{self, Paths};
use super::flatten::tape::{self, Tape};
use super::flatten::walk;
use crate::error::Error;

/// One tick's state, flattened into fields with paths such as `ships[3].pos.x`.
///
/// ```
/// use samebits_harness::{Value, trace::Frame};
///
/// let frame = Frame::of(7, &[(1.0_f32, Vec::<u8>::new())])?;
/// let fields: Vec<_> = frame.fields().collect();
/// assert_eq!(fields[0], ("[0][0]", &Value::F32(0x3f80_0000)));
/// assert_eq!(fields[1], ("[0][1]", &Value::Word("[]".into())));
/// # Ok::<(), samebits_harness::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub(crate) tick: u64,
    /// Shared by a trace's consecutive frames for as long as they have the same fields.
    pub(crate) paths: Arc<Paths>,
    pub(crate) values: Vec<Value>,
}

impl Frame {
    /// Flattens a state.
    ///
    /// # Errors
    ///
    /// If the state's `Serialize` implementation fails.
    pub fn of<T: Serialize + ?Sized>(tick: u64, state: &T) -> Result<Self, Error> {
        let mut tape = Tape::default();
        walk::walk(state, &mut tape, Edition::Second)?;
        Ok(Self::from_tape(tick, &tape, true))
    }

    /// As [`of`](Self::of), without the leaves that stand for empty containers. Vectors hold no
    /// line for those.
    pub(crate) fn of_values<T: Serialize + ?Sized>(
        tick: u64,
        state: &T,
        edition: Edition,
    ) -> Result<Self, Error> {
        let mut tape = Tape::default();
        walk::walk(state, &mut tape, edition)?;
        Ok(Self::from_tape(tick, &tape, false))
    }

    pub(crate) fn from_tape(tick: u64, tape: &Tape, with_empty: bool) -> Self {
        let mut values = Vec::with_capacity(tape.numbers.len());
        let paths = Paths::given((0, 0), |add| {
            paths::each(&tape.shape, &mut String::new(), &mut |path, leaf, kind| {
                if with_empty || kind != tape::EMPTY {
                    add(path);
                    values.push(tape.value(leaf, kind));
                }
            });
        });
        Self { tick, paths: paths.into(), values }
    }

    /// A frame of fields that are named already.
    pub fn from_fields(tick: u64, fields: impl IntoIterator<Item = (String, Value)>) -> Self {
        built_frame(tick, (0, 0), |add| {
            fields.into_iter().for_each(|(path, value)| add(&path, value))
        })
    }

    /// How many steps led to this state.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// Each field's path and value.
    pub fn fields(&self) -> impl ExactSizeIterator<Item = (&str, &Value)> {
        self.values.iter().enumerate().map(|(leaf, value)| (self.paths.get(leaf), value))
    }
}

/// A frame of the fields that `all` gives to its argument. `size` guesses their number, and the
/// bytes of their paths.
pub fn built_frame(
    tick: u64,
    size: (usize, usize),
    all: impl FnOnce(&mut dyn FnMut(&str, Value)),
) -> Frame {
    let mut values = Vec::with_capacity(size.0);
    let paths = Paths::given(size, |add| {
        all(&mut |path, value| {
            add(path);
            values.push(value);
        });
    });
    Frame { tick, paths: paths.into(), values }
}

/// For a source that learns a value's type from its neighbours.
pub fn values_mut(frame: &mut Frame) -> &mut [Value] {
    &mut frame.values
}

/// Whether both have the same paths in the same order.
pub fn are_alike(a: &Frame, b: &Frame) -> bool {
    a.values.len() == b.values.len() && a.paths == b.paths
}

/// That of one field, by its number.
pub fn path_of(frame: &Frame, field: usize) -> Option<&str> {
    (field < frame.values.len()).then(|| frame.paths.get(field))
}

/// For a frame that was made from a trace's.
pub fn take_sets(frame: &Frame, from: &Frame) {
    frame.paths.sets.get_or_init(|| from.paths.sets().clone());
}
