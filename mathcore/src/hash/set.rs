//! A `#[serde(with)]` adapter that makes a set hash the same in any order.
//!
//! serde shows a set as a sequence. A plain `HashSet` is known by its type, and needs no adapter.
//! Other serde formats see a newtype around the sequence, which most of them, JSON too, leave out.
//!
//! ```
//! use std::collections::HashSet;
//!
//! #[derive(serde::Serialize, serde::Deserialize)]
//! struct Fleet {
//!     #[serde(with = "samebits::hash::set")]
//!     targets: HashSet<u32>,
//! }
//!
//! let up = Fleet { targets: (0..100).collect() };
//! let down = Fleet { targets: (0..100).rev().collect() };
//! assert_eq!(samebits::hash::of(&up)?, samebits::hash::of(&down)?);
//! # Ok::<(), samebits::hash::Error>(())
//! ```

use core::fmt;
use core::marker::PhantomData;
use serde::de::value::SeqAccessDeserializer;
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::__private::SET_MARKER;

/// Serialises a collection and marks its order as meaningless.
///
/// # Errors
///
/// Those of the collection and the serializer.
pub fn serialize<T, S>(set: &T, serializer: S) -> Result<S::Ok, S::Error>
where
    T: Serialize + ?Sized,
    S: Serializer,
{
    serializer.serialize_newtype_struct(SET_MARKER, set)
}

/// Reads what [`serialize`] wrote.
///
/// # Errors
///
/// Those of the collection and the deserializer.
pub fn deserialize<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: Deserialize<'de>,
    D: Deserializer<'de>,
{
    deserializer.deserialize_newtype_struct(SET_MARKER, SetVisitor(PhantomData))
}

struct SetVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for SetVisitor<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a set")
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        T::deserialize(deserializer)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, elements: A) -> Result<T, A::Error> {
        T::deserialize(SeqAccessDeserializer::new(elements))
    }
}
