//! One lane: the plain `f64`.

use super::{Element, Lanes, MOST, opaque};

#[derive(Clone, Copy)]
pub struct Scalar;

macro_rules! methods {
    ($($name:ident($($argument:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name($($argument: $type),*) -> $result {
            $body
        }
    )*};
}

/// Makes a branch of a choice, which a table's look-up then need not wait for.
#[cold]
fn rarely(x: f64) -> f64 {
    core::hint::black_box(x)
}

impl Lanes for Scalar {
    const COUNT: usize = 1;

    type Register = f64;
    type Narrow = f32;
    type Flags = bool;
    type Uncommon = Self;

    methods! {
        splat(x: f64) -> f64 = x;
        add(a: f64, b: f64) -> f64 = a + b;
        subtract(a: f64, b: f64) -> f64 = a - b;
        multiply(a: f64, b: f64) -> f64 = opaque::isolate(a * b);
        divide(a: f64, b: f64) -> f64 = a / b;
        root(a: f64) -> f64 = opaque::root(a);
        isolate(a: f64) -> f64 = opaque::isolate(a);
        negate(a: f64) -> f64 = -a;
        abs(a: f64) -> f64 = a.abs();
        copysign(a: f64, sign: f64) -> f64 = a.copysign(sign);

        and(a: f64, b: f64) -> f64 = f64::from_bits(a.to_bits() & b.to_bits());
        or(a: f64, b: f64) -> f64 = f64::from_bits(a.to_bits() | b.to_bits());
        xor(a: f64, b: f64) -> f64 = f64::from_bits(a.to_bits() ^ b.to_bits());
        add_bits(a: f64, b: f64) -> f64 = f64::from_bits(a.to_bits().wrapping_add(b.to_bits()));
        subtract_bits(a: f64, b: f64) -> f64 = f64::from_bits(a.to_bits().wrapping_sub(b.to_bits()));
        multiply_bits(a: f64, b: f64) -> f64 = f64::from_bits(a.to_bits().wrapping_mul(b.to_bits()));
        lesser_bits(a: f64, b: f64) -> f64 = if a.to_bits() <= b.to_bits() { a } else { rarely(b) };
        shift_left(a: f64, places: u32) -> f64 = f64::from_bits(a.to_bits() << places);
        shift_right(a: f64, places: u32) -> f64 = f64::from_bits(a.to_bits() >> places);

        below(a: f64, b: f64) -> bool = a < b;
        at_most(a: f64, b: f64) -> bool = a <= b;
        equal(a: f64, b: f64) -> bool = a == b;
        share_bits(a: f64, b: f64) -> bool = a.to_bits() & b.to_bits() != 0;

        flags(truth: bool) -> bool = truth;
        both(a: bool, b: bool) -> bool = a & b;
        any_of(a: bool, b: bool) -> bool = a | b;
        not(a: bool) -> bool = !a;
        select(flag: bool, yes: f64, no: f64) -> f64 = if flag { yes } else { no };
        packed(flag: bool) -> u32 = flag as u32;

        from_singles(a: f32) -> f64 = a.widen();
        from_integers(a: f32) -> f64 = (a.to_bits() as i32).widen();
        to_singles(a: f64) -> f32 = a as f32;
        root_of_singles(a: f32) -> f32 = root_single(a);
    }

    #[inline(always)]
    unsafe fn columns(rows: &[*const f64; MOST], column: usize) -> [f64; 2] {
        // SAFETY: the caller says that the row has both.
        unsafe { [*rows[0].add(column), *rows[0].add(column + 1)] }
    }
}

macro_rules! square_root {
    ($name:ident, $float:ty, $libm:ident, |$x:ident| x86: $x86:expr, arm: $arm:expr, wasm: $wasm:expr) => {
        /// The hardware's square root. `core` has none, and libm's is either inline assembly, which
        /// the compiler cannot see through, or software.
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
