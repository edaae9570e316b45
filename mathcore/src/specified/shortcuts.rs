//! The FPU's way to each computed row, under its `f64` name. `None` leaves the call to the integer
//! kernel, as every NaN does.

/// Returns the result of the target's rounding instruction, if the build may use one.
macro_rules! rounding_instruction {
    (f32, $x:ident, $x86:ident, $arm_single:ident, $arm_double:ident) => {
        rounding_instruction!(@
            _mm_cvtss_f32(_mm_round_ps::<{ $x86 | _MM_FROUND_NO_EXC }>(_mm_set1_ps($x))),
            vgetq_lane_f32::<0>($arm_single(vdupq_n_f32($x))))
    };
    (f64, $x:ident, $x86:ident, $arm_single:ident, $arm_double:ident) => {
        rounding_instruction!(@
            _mm_cvtsd_f64(_mm_round_pd::<{ $x86 | _MM_FROUND_NO_EXC }>(_mm_set1_pd($x))),
            vgetq_lane_f64::<0>($arm_double(vdupq_n_f64($x))))
    };
    (@ $x86:expr, $arm:expr) => {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse4.1"))]
        // SAFETY: the build enables SSE4.1, which is all that these intrinsics need.
        return Some(unsafe {
            use core::arch::x86_64::*;
            $x86
        });
        #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
        // SAFETY: the build enables NEON, which is all that these intrinsics need.
        return Some(unsafe {
            use core::arch::aarch64::*;
            $arm
        });
    };
}

/// A rounding to an integer: the instruction, or else `$portable` with the sign of `$x`.
macro_rules! to_integer {
    ($name:ident($x:ident: $float:ident), [$($instruction:ident),*], $portable:expr) => {
        #[inline(always)]
        #[allow(unsafe_code, unused_unsafe, unreachable_code)]
        pub fn $name($x: $float) -> Option<$float> {
            has_fraction_bits($x).then_some(())?;
            rounding_instruction!($float, $x, $($instruction),*);
            Some($portable.copysign($x))
        }
    };
}

macro_rules! shortcuts {
    ($float:ident, $bits:ident) => {
        use crate::specified::scaling::{DEGREES_PER_RADIAN, RADIANS_PER_DEGREE};

        /// From here on, the floats are the integers.
        const WHOLE: $float = 1.0 / $float::EPSILON;

        #[inline(always)]
        fn has_fraction_bits(x: $float) -> bool {
            x.abs() < WHOLE
        }

        /// The nearest integer, ties to even; in any other rounding mode, still one of the two beside x.
        #[inline(always)]
        fn nearby(x: $float) -> $float {
            let shifter = WHOLE.copysign(x);
            (x + shifter) - shifter
        }

        #[inline(always)]
        fn below(x: $float) -> $float {
            let nearby = nearby(x);
            nearby - one_if(nearby > x)
        }

        /// A mask, where a choice between floats would become a branch that cannot be predicted.
        #[inline(always)]
        fn one_if(condition: bool) -> $float {
            $float::from_bits((condition as $bits).wrapping_neg() & $float::to_bits(1.0))
        }

        #[inline(always)]
        fn unless_nan(x: $float) -> Option<$float> {
            (!x.is_nan()).then_some(x)
        }

        to_integer!(floor(x: $float), [_MM_FROUND_TO_NEG_INF, vrndmq_f32, vrndmq_f64], below(x));
        to_integer!(ceil(x: $float), [_MM_FROUND_TO_POS_INF, vrndpq_f32, vrndpq_f64], below(-x));
        to_integer!(trunc(x: $float), [_MM_FROUND_TO_ZERO, vrndq_f32, vrndq_f64], below(x.abs()));
        to_integer!(roundeven(x: $float), [_MM_FROUND_TO_NEAREST_INT, vrndnq_f32, vrndnq_f64], nearby(x));

        #[inline(always)]
        pub fn round(x: $float) -> Option<$float> {
            let whole = trunc(x.abs())?;
            Some((whole + one_if(x.abs() - whole >= 0.5)).copysign(x))
        }

        #[inline(always)]
        pub fn modf(x: $float) -> Option<($float, $float)> {
            trunc(x).map(|whole| ((x - whole).copysign(x), whole))
        }

        #[inline(always)]
        pub fn fmod(x: $float, y: $float) -> Option<$float> {
            (x.abs() < y.abs()).then_some(x)
        }

        #[inline(always)]
        pub fn remainder(x: $float, y: $float) -> Option<$float> {
            (2.0 * x.abs() < y.abs()).then_some(x)
        }

        #[inline(always)]
        pub fn remquo(x: $float, y: $float) -> Option<($float, i32)> {
            remainder(x, y).map(|rest| (rest, 0))
        }

        #[inline(always)]
        pub fn fdim(x: $float, y: $float) -> Option<$float> {
            unless_nan(if x <= y { 0.0 } else { x - y })
        }

        #[inline(always)]
        pub fn fminimum(x: $float, y: $float) -> Option<$float> {
            x.partial_cmp(&y)?.is_ne().then_some(if x < y { x } else { y })
        }

        #[inline(always)]
        pub fn fmaximum(x: $float, y: $float) -> Option<$float> {
            x.partial_cmp(&y)?.is_ne().then_some(if x > y { x } else { y })
        }

        #[inline(always)]
        pub fn ilogb(x: $float) -> Option<i32> {
            frexp(x).map(|(_, exponent)| exponent - 1)
        }

        #[inline(always)]
        pub fn frexp(x: $float) -> Option<($float, i32)> {
            let (half, field) = ($float::to_bits(0.5), $float::INFINITY.to_bits());
            let stored = |bits: $bits| ((bits & field) >> ($float::MANTISSA_DIGITS - 1)) as i32;
            let fraction = $float::from_bits(x.to_bits() & !field | half);
            x.is_normal().then_some((fraction, stored(x.to_bits()) - stored(half)))
        }

        #[inline(always)]
        pub fn ldexp(x: $float, n: i32) -> Option<$float> {
            ($float::MIN_EXP - 1..$float::MAX_EXP).contains(&n).then_some(())?;
            let stored = (n + $float::MAX_EXP - 1) as $bits;
            unless_nan(x * $float::from_bits(stored << ($float::MANTISSA_DIGITS - 1)))
        }

        #[inline(always)]
        pub fn nextafter(x: $float, y: $float) -> Option<$float> {
            let outward = (x < y) == (x > 0.0);
            let next = if outward { x.to_bits().wrapping_add(1) } else { x.to_bits().wrapping_sub(1) };
            (x.abs() > 0.0 && x != y && !y.is_nan()).then_some($float::from_bits(next))
        }

        #[inline(always)]
        pub fn degrees(x: $float) -> Option<$float> {
            unless_nan(x * DEGREES_PER_RADIAN as $float)
        }

        #[inline(always)]
        pub fn radians(x: $float) -> Option<$float> {
            unless_nan(x * RADIANS_PER_DEGREE as $float)
        }
    };
}

pub mod single {
    use crate::lanes::Element;

    shortcuts!(f32, u32);

    /// In `f64` the product is exact and the sum rounds once. Rounding that again is harmless unless
    /// it sits on a midpoint of two `f32`s, whose pattern is known only in the normal range.
    #[inline(always)]
    pub fn fma(x: f32, y: f32, z: f32) -> Option<f32> {
        let sum = x.widen() * y.widen() + f64::from(z);
        let midpoint = sum.to_bits() & ((1 << 29) - 1) == 1 << 28;
        let normal = sum.abs() >= f64::from(f32::MIN_POSITIVE);
        (normal && !midpoint || sum == 0.0).then_some(sum as f32)
    }
}

pub mod double {
    shortcuts!(f64, u64);

    /// There is no wider float to do it in.
    #[inline(always)]
    pub fn fma(_: f64, _: f64, _: f64) -> Option<f64> {
        None
    }
}
