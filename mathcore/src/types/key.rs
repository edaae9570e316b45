//! A float as the key of a map.

use crate::Real;
use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};

/// A float with `Eq`, `Ord` and `Hash`, by [`Real::total_cmp`]: the zeros are two keys, and all NaNs
/// are one, above infinity.
///
/// ```
/// use samebits::{F32, Key};
/// use std::collections::BTreeMap;
///
/// let events = BTreeMap::from([(Key(F32::new(2.5)), "land"), (Key(F32::new(0.5)), "jump")]);
/// assert_eq!(events.into_values().collect::<Vec<_>>(), ["jump", "land"]);
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[repr(transparent)]
pub struct Key<R>(pub R);

impl<R: Real> PartialEq for Key<R> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<R: Real> Eq for Key<R> {}

impl<R: Real> PartialOrd for Key<R> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<R: Real> Ord for Key<R> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.total_cmp(&other.0)
    }
}

impl<R: Real> Hash for Key<R> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(&self.0.to_bits_u64().to_le_bytes());
    }
}

impl<R: Real> From<R> for Key<R> {
    #[inline]
    fn from(value: R) -> Self {
        Self(value)
    }
}

impl<R: Real> fmt::Display for Key<R> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, formatter)
    }
}

#[cfg(feature = "serde")]
impl<R: Real> serde::Serialize for Key<R> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de, R: Real> serde::Deserialize<'de> for Key<R> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        R::deserialize(deserializer).map(Self)
    }
}
