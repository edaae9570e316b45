//! One tick's state, as named fields.

use std::sync::Arc;

use serde::Serialize;

use crate::{Error, Value, fields};

/// One tick's state, flattened into fields with paths such as `ships[3].pos.x`.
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
        let mut fields = Vec::new();
        fields::visit(state, &mut |path, value| fields.push((path.to_owned(), value)))?;
        Ok(Self::from_fields(tick, fields))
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
