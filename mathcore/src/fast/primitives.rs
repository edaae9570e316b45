//! Small operations on hardware floats, each free of branches.
//!
//! Kernels choose between values with signs and products rather than with `if`: LLVM turns most
//! conditional floats into branches on x86, and everyday inputs make those unpredictable.

const SIGN: u64 = 1 << 63;

/// x with its sign flipped if the top bit of `bits` is set.
#[inline(always)]
pub fn flip_sign(x: f64, bits: u64) -> f64 {
    f64::from_bits(x.to_bits() ^ (bits & SIGN))
}

/// 1 with the sign of x.
#[inline(always)]
pub fn sign_of(x: f64) -> f64 {
    1f64.copysign(x)
}

/// `value` if the sign bit of x is set, and otherwise 0.
#[inline(always)]
pub fn if_negative(x: f64, value: f64) -> f64 {
    0.5 * value - (0.5 * value).copysign(x)
}

/// x as an `f64`, for a kernel that multiplies two such.
///
/// s390x has an instruction for that product, MDEBR, which qemu 7.2 gets wrong. Hiding where the
/// operands came from keeps the compiler from using it.
#[inline(always)]
pub fn widen(x: f32) -> f64 {
    if cfg!(target_arch = "s390x") { core::hint::black_box(x as f64) } else { x as f64 }
}

/// Whether x is -0, whose sign a sum with +0 loses.
#[inline(always)]
pub fn is_minus_zero(x: f32) -> bool {
    x.to_bits() == (-0f32).to_bits()
}

/// The smaller number, or `b` if either is NaN: one instruction on x86, unlike `f64::min`.
#[inline(always)]
pub fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// The larger number, or `b` if either is NaN.
#[inline(always)]
pub fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

/// x truncated to `bits` significant bits.
#[inline(always)]
pub fn truncate(x: f64, bits: u32) -> f64 {
    f64::from_bits(x.to_bits() & u64::MAX << (53 - bits))
}

/// A number rounded to a grid.
#[derive(Clone, Copy)]
pub struct Nearest {
    /// The grid point.
    pub value: f64,
    /// Its number, in two's complement, in the low 51 bits.
    pub index: u64,
}

/// Rounds x to a multiple of `spacing`, a power of two, for |x| < 2^51 · spacing.
///
/// Baseline x86-64 has no rounding instruction. Adding a large constant does the same, and leaves
/// the multiple in the low bits of the sum.
#[inline(always)]
pub fn nearest(x: f64, spacing: f64) -> Nearest {
    let shifter = (3u64 << 51) as f64 * spacing;
    let shifted = x + shifter;
    Nearest { value: shifted - shifter, index: shifted.to_bits() }
}

/// Rounds x to `bits` significant bits, and counts such numbers from `first`, for x ≥ `first`.
#[inline(always)]
pub fn nearest_with_bits(x: f64, bits: u32, first: f64) -> Nearest {
    let dropped = 53 - bits;
    let kept = x.to_bits().wrapping_add(1 << (dropped - 1)) >> dropped;
    Nearest {
        value: f64::from_bits(kept << dropped),
        index: kept.wrapping_sub(first.to_bits() >> dropped),
    }
}

impl Nearest {
    /// This point's row in a table that starts at point 0. Any other point gets some row.
    #[inline(always)]
    pub fn row<T, const N: usize>(self, table: &[T; N]) -> &T {
        &table[(self.index as u16 as usize).min(N - 1)]
    }
}

/// The polynomial with these coefficients, constant term first, by Estrin's scheme.
///
/// Where the constant term dominates, each of the ⌈log₂ N⌉ levels adds an error of u.
#[inline(always)]
pub fn polynomial<const N: usize>(x: f64, coefficients: &[f64; N]) -> f64 {
    const { assert!(N <= 16) };
    let square = x * x;
    let fourth = square * square;
    let two = |i: usize| match coefficients.get(i + 1) {
        Some(next) => coefficients[i] + next * x,
        None => coefficients[i],
    };
    let four = |i: usize| if i + 2 < N { two(i) + two(i + 2) * square } else { two(i) };
    let eight = |i: usize| if i + 4 < N { four(i) + four(i + 4) * fourth } else { four(i) };
    if N > 8 { eight(0) + eight(8) * (fourth * fourth) } else { eight(0) }
}

macro_rules! square_root {
    ($name:ident, $float:ty, $libm:ident, |$x:ident| x86: $x86:expr, arm: $arm:expr, wasm: $wasm:expr) => {
        /// The hardware's square root. `core` has none, and libm's is either inline assembly, which
        /// the compiler cannot vectorise, or software.
        #[inline(always)]
        #[allow(unsafe_code, unused_unsafe, unreachable_code)]
        pub fn $name($x: $float) -> $float {
            #[cfg(feature = "std")]
            return $x.sqrt();
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            // SAFETY: the build enables SSE2, which is all that these intrinsics need.
            return unsafe {
                use core::arch::x86_64::*;
                $x86
            };
            #[cfg(all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            ))]
            // SAFETY: the build enables NEON, which is all that these intrinsics need.
            return unsafe {
                use core::arch::aarch64::*;
                $arm
            };
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            return {
                use core::arch::wasm32::*;
                $wasm
            };
            libm::$libm($x)
        }
    };
}
square_root!(root, f64, sqrt, |x|
    x86: _mm_cvtsd_f64(_mm_sqrt_pd(_mm_set1_pd(x))),
    arm: vgetq_lane_f64::<0>(vsqrtq_f64(vdupq_n_f64(x))),
    wasm: f64x2_extract_lane::<0>(f64x2_sqrt(f64x2_splat(x))));
square_root!(root_single, f32, sqrtf, |x|
    x86: _mm_cvtss_f32(_mm_sqrt_ps(_mm_set1_ps(x))),
    arm: vgetq_lane_f32::<0>(vsqrtq_f32(vdupq_n_f32(x))),
    wasm: f32x4_extract_lane::<0>(f32x4_sqrt(f32x4_splat(x))));
