//! Lanes from slices and tables, and back.
//!
//! Tables are read a row at a time and transposed. The processors' gather instructions take
//! longer than that, and on some several times as long.

use core::ptr;

use super::{Bits, Float, Lanes, MOST};
use crate::format::Format;

/// A number that an `f64` holds exactly.
pub trait Element: Copy + Default {
    /// The slice's first numbers.
    fn load<L: Lanes>(numbers: &[Self]) -> Float<L>;

    fn widen(self) -> f64;

    /// The same, as the argument of a scalar kernel.
    #[inline(always)]
    fn argument(self) -> Float {
        Float(self.widen())
    }

    /// The same, for a kernel that starts from the bits of a positive number.
    #[inline(always)]
    fn argument_for_bits(self) -> Float {
        self.argument()
    }
}

/// `f32` or `f64`, as a result.
pub trait Width: Element {
    const FORMAT: Format;

    /// Rounds the lanes into the slice's first numbers.
    fn store<L: Lanes>(x: Float<L>, results: &mut [Self]);

    fn narrow(x: Float) -> Self;
}

/// The first `COUNT` elements, as the `Register` or the `Narrow` that has their size.
#[inline(always)]
fn read<L: Lanes, T: Element, Vector: Copy>(elements: &[T]) -> Vector {
    const { assert!(size_of::<Vector>() == L::COUNT * size_of::<T>()) };
    // SAFETY: the slice has that many bytes, and any bits are a valid vector.
    unsafe { elements[..L::COUNT].as_ptr().cast::<Vector>().read_unaligned() }
}

#[inline(always)]
fn write<L: Lanes, T: Element, Vector: Copy>(vector: Vector, elements: &mut [T]) {
    const { assert!(size_of::<Vector>() == L::COUNT * size_of::<T>()) };
    // SAFETY: the slice has that many bytes, and any bits are a valid number.
    unsafe { elements[..L::COUNT].as_mut_ptr().cast::<Vector>().write_unaligned(vector) }
}

impl Element for f64 {
    #[inline(always)]
    fn load<L: Lanes>(numbers: &[Self]) -> Float<L> {
        Float(read::<L, _, _>(numbers))
    }

    #[inline(always)]
    fn widen(self) -> f64 {
        self
    }
}

impl Element for f32 {
    #[inline(always)]
    fn load<L: Lanes>(numbers: &[Self]) -> Float<L> {
        Float(L::from_singles(read::<L, _, _>(numbers)))
    }

    /// s390x has an instruction for the product of two such, MDEBR, which qemu 7.2 gets wrong.
    /// Hiding where the operands came from keeps the compiler from using it.
    #[inline(always)]
    fn widen(self) -> f64 {
        if cfg!(target_arch = "s390x") { core::hint::black_box(self as f64) } else { self as f64 }
    }

    #[inline(always)]
    fn argument(self) -> Float {
        Float(super::opaque::widen(self))
    }

    /// Integers widen a normal number sooner than the conversion does.
    #[inline(always)]
    fn argument_for_bits(self) -> Float {
        let (bits, least) = (self.to_bits(), Self::MIN_POSITIVE.to_bits());
        if bits.wrapping_sub(least) >= Self::INFINITY.to_bits() - least {
            return self.argument();
        }
        Float(f64::from_bits((u64::from(bits) << 29) + ((1023 - 127) << 52)))
    }
}

impl Element for i32 {
    #[inline(always)]
    fn load<L: Lanes>(numbers: &[Self]) -> Float<L> {
        Float(L::from_integers(read::<L, _, _>(numbers)))
    }

    #[inline(always)]
    fn widen(self) -> f64 {
        self as f64
    }

    #[inline(always)]
    fn argument(self) -> Float {
        Float(super::opaque::from_integer(self))
    }
}

/// The argument that a function of one lacks.
impl Element for () {
    #[inline(always)]
    fn load<L: Lanes>(_: &[Self]) -> Float<L> {
        Float::new(0.0)
    }

    #[inline(always)]
    fn widen(self) -> f64 {
        0.0
    }
}

impl Width for f64 {
    const FORMAT: Format = Format::DOUBLE;

    #[inline(always)]
    fn store<L: Lanes>(x: Float<L>, results: &mut [Self]) {
        write::<L, _, _>(x.0, results);
    }

    #[inline(always)]
    fn narrow(x: Float) -> Self {
        x.0
    }
}

impl Width for f32 {
    const FORMAT: Format = Format::SINGLE;

    #[inline(always)]
    fn store<L: Lanes>(x: Float<L>, results: &mut [Self]) {
        write::<L, _, _>(L::to_singles(x.0), results);
    }

    #[inline(always)]
    fn narrow(x: Float) -> Self {
        x.0 as f32
    }
}

impl<L: Lanes> Float<L> {
    /// The first lane's number.
    #[inline(always)]
    pub fn first(self) -> f64 {
        // SAFETY: a register starts with an `f64`.
        unsafe { core::mem::transmute_copy(&self.0) }
    }
}

/// Runs the statement for each of the numbers that is below the limit, with no loop to unroll.
macro_rules! each {
    ($name:ident in [$($number:literal)*] below $limit:expr, $statement:expr) => {
        $(if const { $number < $limit } {
            let $name: usize = $number;
            $statement;
        })*
    };
}

/// Look-ups take any index, so that no input or FPU mode can take one out of bounds.
impl<L: Lanes> Bits<L> {
    #[inline(always)]
    fn indices<const N: usize>(self) -> [usize; MOST] {
        let (register, mut indices) = (self.below::<N>().0, [0; MOST]);
        let words = ptr::from_ref(&register).cast::<u64>();
        each!(lane in [0 1 2 3 4 5 6 7] below L::COUNT, {
            // SAFETY: the register has `COUNT` words, and is aligned for them.
            indices[lane] = unsafe {
                // A wide register comes apart sooner in memory than by shuffles.
                let word = words.add(lane);
                if const { L::COUNT > 2 } { word.read_volatile() } else { word.read_unaligned() }
            } as usize
        });
        indices
    }

    /// A scalar's entry, read as lanes. Unoptimised, the vectors' way takes a kernel twice as long.
    #[inline(always)]
    fn alone<Entry, Same: Copy, const N: usize>(self, table: &[Entry; N]) -> Same {
        assert!(const { size_of::<Entry>() == size_of::<Same>() }, "not a scalar");
        let index = Float::from_bits(self.below::<N>()).first().to_bits() as usize;
        // SAFETY: the index is below N, and a scalar's lanes are plain words.
        unsafe { *table.as_ptr().add(index).cast::<Same>() }
    }

    /// This index's entry.
    #[inline(always)]
    pub fn word<const N: usize>(self, table: &[u64; N]) -> Self {
        if const { !L::IS_VECTOR } {
            return self.alone(table);
        }
        let (indices, mut entries) = (self.indices::<N>(), [0.0; MOST]);
        each!(lane in [0 1 2 3 4 5 6 7] below L::COUNT, {
            // SAFETY: the index is below N.
            entries[lane] = f64::from_bits(unsafe { *table.as_ptr().add(indices[lane]) })
        });
        Self(read::<L, _, _>(&entries))
    }

    /// This index's row.
    #[inline(always)]
    pub fn row<const K: usize, const N: usize>(self, table: &[[f64; K]; N]) -> [Float<L>; K] {
        const { assert!(2 <= K && K <= 14) };
        if const { !L::IS_VECTOR } {
            return self.alone(table);
        }
        let (indices, mut rows) = (self.indices::<N>(), [table.as_ptr().cast::<f64>(); MOST]);
        each!(lane in [0 1 2 3 4 5 6 7] below L::COUNT, {
            rows[lane] = rows[lane].wrapping_add(K.wrapping_mul(indices[lane]))
        });
        let mut row = [Float::new(0.0); K];
        each!(column in [0 2 4 6 8 10 12] below K, {
            // The last of an odd count of columns comes with the one before it.
            let column = if column + 1 < K { column } else { K - 2 };
            // SAFETY: each index is below N, and each row has these two columns.
            let [first, second] = unsafe { L::columns(&rows, column) };
            (row[column], row[column + 1]) = (Float(first), Float(second));
        });
        row
    }
}
