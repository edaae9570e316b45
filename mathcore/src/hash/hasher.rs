//! The streaming hasher.

use crate::format::Format;
use crate::{F32, F64, Real};
use core::fmt;
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

/// XXH3 is slow on a few bytes at a time, so they gather here first. Larger is faster for long
/// streams, but every new hasher pays to clear it.
const BUFFER_BYTES: usize = 1024;

/// How much of a long slice goes to XXH3 at once.
const BLOCK_BYTES: usize = 4096;

/// A float that can be hashed by the slice: `f32`, `f64` or any [`Real`].
pub trait Float: Bits {}

/// Seals [`Float`].
pub trait Bits: Copy {
    /// 4 or 8.
    const BYTES: usize;

    /// The bit pattern, with any NaN.
    fn bits(self) -> u64;
}

impl<T: Bits> Float for T {}

impl<R: Real> Bits for R {
    const BYTES: usize = R::BITS as usize / 8;

    #[inline(always)]
    fn bits(self) -> u64 {
        self.__raw_bits()
    }
}

impl Bits for f32 {
    const BYTES: usize = 4;

    #[inline(always)]
    fn bits(self) -> u64 {
        self.to_bits().into()
    }
}

impl Bits for f64 {
    const BYTES: usize = 8;

    #[inline(always)]
    fn bits(self) -> u64 {
        self.to_bits()
    }
}

/// Writes the floats' canonical bytes at the start of `output`, which must have room.
#[inline(always)]
fn encode<T: Float>(values: &[T], output: &mut [u8]) {
    let format = if T::BYTES == 4 { Format::SINGLE } else { Format::DOUBLE };
    let slots = output.chunks_exact_mut(T::BYTES).zip(values);
    // NaNs are rare, and looking for one and then copying is faster than selecting each value.
    if any_nan(values) {
        slots.for_each(|(slot, value)| {
            slot.copy_from_slice(&format.canonical(value.bits()).to_le_bytes()[..T::BYTES])
        });
    } else {
        slots.for_each(|(slot, value)| {
            slot.copy_from_slice(&value.bits().to_le_bytes()[..T::BYTES])
        });
    }
}

/// One vector comparison tests two operands for NaN, so the halves are walked side by side. No FPU
/// mode changes that comparison's answer.
#[inline(always)]
fn any_nan<T: Float>(values: &[T]) -> bool {
    let is_nan = |value: &T| match T::BYTES {
        4 => f32::from_bits(value.bits() as u32).is_nan(),
        _ => f64::from_bits(value.bits()).is_nan(),
    };
    let (front, back) = values.split_at(values.len() / 2);
    let in_pairs =
        front.iter().zip(back).fold(false, |seen, (a, b)| seen | (is_nan(a) | is_nan(b)));
    in_pairs || values.last().is_some_and(is_nan)
}

/// Computes the canonical hash of several things in turn, without allocating.
///
/// Each `write_` method adds the bytes that `write_value` would add for the same argument.
///
/// ```
/// use samebits::hash::Hasher;
///
/// let mut chain = 0;
/// for positions in [[0.0_f32, 1.0], [0.5, 1.5]] {
///     let mut hasher = Hasher::new();
///     hasher.write_u64(chain);
///     hasher.write_slice(&positions);
///     chain = hasher.finish();
/// }
/// assert_ne!(chain, samebits::hash::of_slice(&[0.5_f32, 1.5]));
/// ```
#[derive(Clone)]
pub struct Hasher {
    buffer: [u8; BUFFER_BYTES],
    filled: usize,
    /// What has left the buffer. A short stream never needs it, and is hashed in one call.
    stream: Option<Xxh3Default>,
    #[cfg(feature = "serde")]
    pub(super) sets: super::order::Sets,
}

impl Hasher {
    /// A hasher that has seen nothing.
    #[inline]
    #[must_use]
    pub const fn new() -> Self {
        Self {
            buffer: [0; BUFFER_BYTES],
            filled: 0,
            stream: None,
            #[cfg(feature = "serde")]
            sets: super::order::Sets::Random,
        }
    }

    /// Adds an integer.
    #[inline]
    pub fn write_u64(&mut self, value: u64) {
        self.put(value.to_le_bytes());
    }

    /// Adds a float, with NaN made canonical.
    #[inline]
    pub fn write_f32(&mut self, value: f32) {
        self.put(F32::new(value).to_bits().to_le_bytes());
    }

    /// Adds a float, with NaN made canonical.
    #[inline]
    pub fn write_f64(&mut self, value: f64) {
        self.write_u64(F64::new(value).to_bits());
    }

    /// Adds each float and then their number, so it matters where one slice ends and the next begins.
    #[inline]
    pub fn write_slice<T: Float>(&mut self, values: &[T]) {
        match self.buffer[self.filled..].get_mut(..values.len() * T::BYTES) {
            Some(room) => {
                encode(values, room);
                self.filled += room.len();
            }
            None => self.stream_slice(values),
        }
        self.write_u64(values.len() as u64);
    }

    /// Adds the bytes and then their number.
    pub fn write_bytes(&mut self, bytes: &[u8]) {
        self.put_slice(bytes);
        self.write_u64(bytes.len() as u64);
    }

    /// Adds any serialisable value.
    ///
    /// # Errors
    ///
    /// Only if the value's own `Serialize` fails. Part of the value may have been added by then.
    #[cfg(feature = "serde")]
    #[inline]
    pub fn write_value<T>(&mut self, value: &T) -> Result<(), super::Error>
    where
        T: serde::Serialize + ?Sized,
    {
        self.write_shaped(value).map(drop)
    }

    #[cfg(feature = "serde")]
    #[inline]
    pub(super) fn write_shaped<T>(&mut self, value: &T) -> Result<super::shape::Shape, super::Error>
    where
        T: serde::Serialize + ?Sized,
    {
        value.serialize(super::encoder::Encoder::<false>(self))
    }

    /// A hasher for one entry of a map or a set.
    #[cfg(feature = "serde")]
    #[inline]
    pub(super) fn sibling(&self) -> Self {
        Self { sets: self.sets, ..Self::new() }
    }

    /// The hash of everything so far. More can be added afterwards.
    #[must_use]
    #[inline]
    pub fn finish(&self) -> u64 {
        match &self.stream {
            Some(stream) => self.completed(stream).digest(),
            None => xxh3_64(self.pending()),
        }
    }

    /// The 128-bit hash of everything so far; then starts afresh.
    #[cfg(feature = "serde")]
    pub(super) fn take_wide(&mut self) -> u128 {
        let digest = match &self.stream {
            Some(stream) => self.completed(stream).digest128(),
            None => xxhash_rust::xxh3::xxh3_128(self.pending()),
        };
        self.filled = 0;
        self.stream = None;
        digest
    }

    #[inline(always)]
    pub(super) fn put<const N: usize>(&mut self, bytes: [u8; N]) {
        let mut start = self.filled;
        if start > BUFFER_BYTES - N {
            self.flush();
            start = 0;
        }
        self.buffer[start..start + N].copy_from_slice(&bytes);
        self.filled = start + N;
    }

    pub(super) fn put_slice(&mut self, bytes: &[u8]) {
        if let Some(room) = self.buffer[self.filled..].get_mut(..bytes.len()) {
            room.copy_from_slice(bytes);
            self.filled += bytes.len();
        } else {
            self.flush().update(bytes);
        }
    }

    #[inline(never)]
    fn stream_slice<T: Float>(&mut self, values: &[T]) {
        let stream = self.flush();
        let mut block = [0; BLOCK_BYTES];
        for values in values.chunks(BLOCK_BYTES / T::BYTES) {
            encode(values, &mut block);
            stream.update(&block[..values.len() * T::BYTES]);
        }
    }

    #[inline(never)]
    fn flush(&mut self) -> &mut Xxh3Default {
        let stream = self.stream.get_or_insert_with(Xxh3Default::new);
        stream.update(&self.buffer[..self.filled]);
        self.filled = 0;
        stream
    }

    fn completed(&self, stream: &Xxh3Default) -> Xxh3Default {
        let mut stream = stream.clone();
        stream.update(self.pending());
        stream
    }

    #[inline]
    fn pending(&self) -> &[u8] {
        &self.buffer[..self.filled]
    }
}

impl Default for Hasher {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Hasher {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Hasher({:016x})", self.finish())
    }
}
