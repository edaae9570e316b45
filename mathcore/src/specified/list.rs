//! The one list of exactly specified functions.

/// Calls the macro `$then` with a row for each exactly specified function.
///
/// A row is `(f64 name, f32 name, method name, (parameters) -> result, documentation)`, where the
/// type `real` is the float of either width. The `computed` rows have kernels, from which the free
/// functions and the methods are generated. The `wrapped` rows and the conversions `from` integers
/// start as methods of the wrappers, which the free functions call.
///
/// This is for the crates of this workspace, and is no part of the stable interface.
#[doc(hidden)]
#[macro_export]
macro_rules! __specified_functions {
    ($then:ident $(, $($context:tt)*)?) => {
        $then! {
            $($($context)*)?
            computed: [
                (fma, fmaf, mul_add, (x: real, y: real, z: real) -> real, "`x * y + z`, rounded once, without the FMA instruction."),
                (floor, floorf, floor, (x: real) -> real, "The greatest integer that is not above this number."),
                (ceil, ceilf, ceil, (x: real) -> real, "The least integer that is not below this number."),
                (trunc, truncf, trunc, (x: real) -> real, "The integer part: rounds toward zero."),
                (round, roundf, round, (x: real) -> real, "The nearest integer, with ties away from zero."),
                (roundeven, roundevenf, round_ties_even, (x: real) -> real, "The nearest integer, with ties to even."),
                (fmod, fmodf, fmod, (x: real, y: real) -> real, "`x % y`: the exact `x - n * y`, where n is `x / y` rounded toward zero."),
                (remainder, remainderf, remainder, (x: real, y: real) -> real, "The exact `x - n * y`, where n is the integer nearest `x / y`, with ties to even."),
                (modf, modff, modf, (x: real) -> (real, real), "The fractional part and the integer part, both with this number's sign."),
                (frexp, frexpf, frexp, (x: real) -> (real, i32), "`(m, n)` such that this number is m · 2^n and ½ ≤ |m| < 1. Zeros, infinities and NaN come back with n = 0."),
                (ldexp, ldexpf, ldexp, (x: real, n: i32) -> real, "This number times 2^n, rounded once."),
                (nextafter, nextafterf, next_after, (x: real, y: real) -> real, "The neighbour of this number in the direction of `y`, or `y` if they are equal."),
                (degrees, degreesf, to_degrees, (x: real) -> real, "Radians to degrees: one multiplication by the float nearest 180/π."),
                (radians, radiansf, to_radians, (x: real) -> real, "Degrees to radians: one multiplication by the float nearest π/180."),
                (remquo, remquof, remquo, (x: real, y: real) -> (real, i32), "`remainder(x, y)`, and the low 31 bits of its quotient's magnitude, with the sign of `x / y`. With NaN comes 0."),
                (ilogb, ilogbf, ilogb, (x: real) -> i32, "The exponent of this number's leading bit. Zeros and NaN give the least 32-bit integer, and infinities the greatest."),
                (fdim, fdimf, fdim, (x: real, y: real) -> real, "+0 if `x <= y`, and otherwise `x - y`."),
                (fminimum, fminimumf, minimum, (x: real, y: real) -> real, "The lesser number, with -0 below +0. If either operand is NaN, NaN."),
                (fmaximum, fmaximumf, maximum, (x: real, y: real) -> real, "The greater number, with +0 above -0. If either operand is NaN, NaN."),
            ]
            wrapped: [
                (fabs, fabsf, abs, (x: real) -> real, "The absolute value."),
                (copysign, copysignf, copysign, (x: real, y: real) -> real, "The magnitude of `x` with the sign of `y`. Every NaN counts as positive."),
                (fmin, fminf, min, (x: real, y: real) -> real, "The lesser number, with -0 below +0. If one operand is NaN, the other."),
                (fmax, fmaxf, max, (x: real, y: real) -> real, "The greater number, with +0 above -0. If one operand is NaN, the other."),
                (fminimum_num, fminimum_numf, min, (x: real, y: real) -> real, "The same as `fmin`."),
                (fmaximum_num, fmaximum_numf, max, (x: real, y: real) -> real, "The same as `fmax`."),
                (rint, rintf, round_ties_even, (x: real) -> real, "The same as `roundeven`: the nearest integer, with ties to even."),
                (scalbn, scalbnf, ldexp, (x: real, n: i32) -> real, "The same as `ldexp`: `x` times 2^n, rounded once."),
                (clamp, clampf, clamp, (x: real, low: real, high: real) -> real, "`x` kept within the bounds. NaN stays NaN, a NaN bound is no bound, and if the bounds cross, `high` wins."),
                (f64_to_i8, f32_to_i8, to_i8, (x: real) -> i8, "Rounds toward zero and saturates. NaN gives 0."),
                (f64_to_i16, f32_to_i16, to_i16, (x: real) -> i16, "Rounds toward zero and saturates. NaN gives 0."),
                (f64_to_i32, f32_to_i32, to_i32, (x: real) -> i32, "Rounds toward zero and saturates. NaN gives 0."),
                (f64_to_i64, f32_to_i64, to_i64, (x: real) -> i64, "Rounds toward zero and saturates. NaN gives 0."),
                (f64_to_u8, f32_to_u8, to_u8, (x: real) -> u8, "Rounds toward zero and saturates. NaN gives 0."),
                (f64_to_u16, f32_to_u16, to_u16, (x: real) -> u16, "Rounds toward zero and saturates. NaN gives 0."),
                (f64_to_u32, f32_to_u32, to_u32, (x: real) -> u32, "Rounds toward zero and saturates. NaN gives 0."),
                (f64_to_u64, f32_to_u64, to_u64, (x: real) -> u64, "Rounds toward zero and saturates. NaN gives 0."),
            ]
            from: [
                (f64_from_i32, f32_from_i32, from_i32, i32),
                (f64_from_i64, f32_from_i64, from_i64, i64),
                (f64_from_u32, f32_from_u32, from_u32, u32),
                (f64_from_u64, f32_from_u64, from_u64, u64),
            ]
        }
    };
}

/// A row's type, with `$float` for `real`.
macro_rules! operand {
    ($float:ty, real) => { $float };
    ($float:ty, ($($part:ident),*)) => { ($(crate::specified::operand!($float, $part)),*) };
    ($float:ty, $other:ident) => { $other };
}

/// A value of a row's type, with `$convert` applied to each `real` in it.
macro_rules! map_reals {
    ($convert:expr, real, $value:expr) => {
        $convert($value)
    };
    ($convert:expr, ($first:ident, $second:ident), $value:expr) => {{
        use crate::specified::map_reals;
        let (first, second) = $value;
        (map_reals!($convert, $first, first), map_reals!($convert, $second, second))
    }};
    ($convert:expr, $other:ident, $value:expr) => {
        $value
    };
}

pub(crate) use {map_reals, operand};
