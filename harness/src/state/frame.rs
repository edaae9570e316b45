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
        let paths = Paths::given(|add| {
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
        let mut values = Vec::new();
        let paths = Paths::given(|add| {
            values.extend(fields.into_iter().map(|(path, value)| (add(&path), value).1));
        });
        Self { tick, paths: paths.into(), values }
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
