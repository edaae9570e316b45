//! The canonical hash: 64-bit XXH3 of a byte stream that is the same on every platform.
//!
//! - Every NaN hashes as the canonical one; `-0.0` and `+0.0` hash differently.
//! - `f32`, [`F32`](crate::F32) and [`soft::F32`](crate::soft::F32) hash alike, as do the 64-bit
//!   three.
//! - Numbers are little-endian, and `usize` counts as 64 bits.
//! - The names of types, fields and variants are not hashed.
//! - Maps hash the same in any order. So does a `HashSet`, and what is marked with the `set` adapter.
//!
//! The stream is specified in `docs/reference/hashing.md` and never changes. The hash finds
//! accidents: it is not cryptographic, and a cheater can forge it.
//!
//! ```
//! use samebits::{F32, hash};
//!
//! assert_eq!(hash::of_slice(&[1.0, f32::NAN]), hash::of_slice(&[F32::ONE, -F32::NAN]));
//! assert_ne!(hash::of_slice(&[0.0_f32]), hash::of_slice(&[-0.0_f32]));
//! ```

#[cfg(feature = "serde")]
pub(crate) mod encoder;
#[cfg(feature = "serde")]
mod error;
mod hasher;
#[cfg(feature = "serde")]
pub(crate) mod order;
#[cfg(feature = "serde")]
pub mod set;
#[cfg(feature = "serde")]
pub(crate) mod shape;

#[cfg(feature = "serde")]
pub use error::Error;
pub use hasher::{Float, Hasher};

/// The canonical hash of any serialisable value.
///
/// # Errors
///
/// Only if the value's own `Serialize` fails, as a poisoned `Mutex` does.
///
/// ```
/// #[derive(serde::Serialize)]
/// struct Ship {
///     position: [f32; 2],
///     cargo: usize,
/// }
///
/// let before = samebits::hash::of(&Ship { position: [1.0, 2.0], cargo: 7 })?;
/// let after = samebits::hash::of(&Ship { position: [1.0, 2.0000002], cargo: 7 })?;
/// assert_ne!(before, after);
/// # Ok::<(), samebits::hash::Error>(())
/// ```
#[cfg(feature = "serde")]
#[inline]
pub fn of<T: serde::Serialize + ?Sized>(value: &T) -> Result<u64, Error> {
    let mut hasher = Hasher::new();
    hasher.write_value(value)?;
    Ok(hasher.finish())
}

/// The canonical hash of a slice of floats: what `of` gives for the slice or a `Vec`, but faster.
#[inline]
#[must_use]
pub fn of_slice<T: Float>(values: &[T]) -> u64 {
    let mut hasher = Hasher::new();
    hasher.write_slice(values);
    hasher.finish()
}
