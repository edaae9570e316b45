//! One tick's state, as named fields.

use std::sync::Arc;

use serde::Serialize;

use crate::fields::tape::{self, Tape};
use crate::fields::{paths, walk};
use crate::{Error, Value};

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
    pub(super) tick: u64,
    /// Shared by a trace's consecutive frames for as long as they have the same fields.
    pub(super) paths: Arc<[String]>,
    pub(super) values: Vec<Value>,
}

impl Frame {
    /// Flattens a state.
    ///
    /// # Errors
    ///
    /// If the state's `Serialize` implementation fails.
    pub fn of<T: Serialize + ?Sized>(tick: u64, state: &T) -> Result<Self, Error> {
        let mut tape = Tape::default();
        walk::walk(state, &mut tape)?;
        Ok(Self::from_tape(tick, &tape))
    }

    pub(super) fn from_tape(tick: u64, tape: &Tape) -> Self {
        let mut fields = Vec::with_capacity(tape.numbers.len());
        paths::each(&tape.shape, &mut String::new(), &mut |path, leaf, kind| {
            fields.push((path.to_owned(), tape.value(leaf, kind)));
        });
        Self::from_fields(tick, fields)
    }

    /// Replaces what the tape holds with this frame, each field under its whole path.
    pub(super) fn write_to(&self, tape: &mut Tape) {
        tape.clear();
        tape.shape.push(tape::OPEN);
        for (path, value) in self.fields() {
            tape.label(tape::VERBATIM, path);
            match value {
                Value::F32(bits) => tape.leaf(tape::F32, (*bits).into()),
                Value::F64(bits) => tape.leaf(tape::F64, *bits),
                Value::Integer(integer) => tape.integer(*integer),
                Value::Word(word) => tape.word(tape::WORD, word),
                other => tape.word(tape::WORD, &other.to_string()),
            }
        }
        tape.shape.push(tape::CLOSE);
    }

    /// A frame of fields that are named already.
    pub fn from_fields(tick: u64, fields: impl IntoIterator<Item = (String, Value)>) -> Self {
        let (paths, values): (Vec<_>, _) = fields.into_iter().unzip();
        Self { tick, paths: paths.into(), values }
    }

    /// How many steps led to this state.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// Each field's path and value.
    pub fn fields(&self) -> impl ExactSizeIterator<Item = (&str, &Value)> {
        self.paths.iter().map(String::as_str).zip(&self.values)
    }

    /// The paths. A trace's consecutive frames share them for as long as they have the same
    /// fields, which `Arc::ptr_eq` shows.
    #[doc(hidden)]
    pub fn paths(&self) -> &Arc<[String]> {
        &self.paths
    }

    /// The values, in the order of the paths.
    #[doc(hidden)]
    pub fn values(&self) -> &[Value] {
        &self.values
    }
}

pub(super) fn spell_paths(shape: &[u8]) -> Arc<[String]> {
    let mut spelled = Vec::new();
    paths::each(shape, &mut String::new(), &mut |path, _, _| spelled.push(path.to_owned()));
    spelled.into()
}
