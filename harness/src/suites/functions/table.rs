//! The one table of operations.

use samebits::{Real, soft};

use super::{Operation, Type};
use crate::backend::Backend;

/// The [`Type`] of an operand. `other` is the primitive float that is not as wide as `R`.
macro_rules! operand_type {
    (real) => {
        if R::BITS == 32 { Type::F32 } else { Type::F64 }
    };
    (other) => {
        if R::BITS == 32 { Type::F64 } else { Type::F32 }
    };
    (i32) => {
        Type::I32
    };
    (i64) => {
        Type::I64
    };
    (u64) => {
        Type::U64
    };
}

macro_rules! decode {
    (real, $word:expr) => {
        R::from_bits_u64($word)
    };
    (other, $word:expr) => {
        $word
    };
    (u64, $word:expr) => {
        $word
    };
    ($integer:ident, $word:expr) => {
        $word as $integer
    };
}

macro_rules! encode {
    (real, $value:expr) => {
        R::to_bits_u64($value)
    };
    (other, $value:expr) => {
        $value
    };
    (u64, $value:expr) => {
        $value
    };
    ($integer:ident, $value:expr) => {
        i64::from($value) as u64
    };
}

/// `row!(f64 name, f32 name, |argument: type, ...| -> type { result })`
macro_rules! row {
    ($double:expr, $single:expr, |$($argument:ident: $type:ident),*| -> (real, $second:ident) $body:block) => {
        row!(@ $double, $single, ($($argument: $type),*), (real, $second), {
            let (first, second) = $body;
            [encode!(real, first), encode!($second, second)]
        })
    };
    ($double:expr, $single:expr, |$($argument:ident: $type:ident),*| -> $result:ident $body:block) => {
        row!(@ $double, $single, ($($argument: $type),*), ($result), [encode!($result, $body), 0])
    };
    (@ $double:expr, $single:expr, ($($argument:ident: $type:ident),*), ($($result:ident),*), $words:expr) => {
        Operation {
            name: if R::BITS == 32 { $single } else { $double },
            parameters: &[$(operand_type!($type)),*],
            results: &[$(operand_type!($result)),*],
            backend: Backend::Primitive,
            function: |&[$($argument,)* ..]| {
                $(let $argument = decode!($type, $argument);)*
                $words
            },
        }
    };
}

/// Hands the computed rows of the exactly specified functions to `rows`, with the rounded ones.
macro_rules! all_rows {
    (computed: $computed:tt $($_others:tt)*) => {
        samebits::__rounded_functions!(rows, computed: $computed)
    };
}

macro_rules! rows {
    (
        computed: [$((
            $double:ident, $single:ident, $method:ident,
            ($($argument:ident: $type:ident),*) -> $result:tt, $doc:literal
        ),)*]
        unary: [$(($unary:ident, $unaryf:ident, $unary_method:ident, $unary_doc:literal),)*]
        binary: [$(($binary:ident, $binaryf:ident, $binary_method:ident, $binary_doc:literal),)*]
    ) => {
        &[
            row!("add", "addf", |x: real, y: real| -> real { x + y }),
            row!("sub", "subf", |x: real, y: real| -> real { x - y }),
            row!("mul", "mulf", |x: real, y: real| -> real { x * y }),
            row!("div", "divf", |x: real, y: real| -> real { x / y }),
            row!("neg", "negf", |x: real| -> real { -x }),
            row!("recip", "recipf", |x: real| -> real { x.recip() }),
            row!("fabs", "fabsf", |x: real| -> real { x.abs() }),
            row!("copysign", "copysignf", |x: real, y: real| -> real { x.copysign(y) }),
            row!("fmin", "fminf", |x: real, y: real| -> real { x.min(y) }),
            row!("fmax", "fmaxf", |x: real, y: real| -> real { x.max(y) }),
            row!("fminimum_num", "fminimum_numf", |x: real, y: real| -> real { x.min(y) }),
            row!("fmaximum_num", "fmaximum_numf", |x: real, y: real| -> real { x.max(y) }),
            row!("rint", "rintf", |x: real| -> real { x.round_ties_even() }),
            row!("scalbn", "scalbnf", |x: real, n: i32| -> real { x.ldexp(n) }),
            row!("clamp", "clampf", |x: real, low: real, high: real| -> real { x.clamp(low, high) }),

            row!("eq", "eqf", |x: real, y: real| -> i32 { x == y }),
            row!("lt", "ltf", |x: real, y: real| -> i32 { x < y }),
            row!("le", "lef", |x: real, y: real| -> i32 { x <= y }),
            row!("gt", "gtf", |x: real, y: real| -> i32 { x > y }),
            row!("ge", "gef", |x: real, y: real| -> i32 { x >= y }),
            row!("totalcmp", "totalcmpf", |x: real, y: real| -> i32 { x.total_cmp(&y) as i32 }),
            row!("isnan", "isnanf", |x: real| -> i32 { x.is_nan() }),
            row!("isfinite", "isfinitef", |x: real| -> i32 { x.is_finite() }),
            row!("issubnormal", "issubnormalf", |x: real| -> i32 { x.is_subnormal() }),

            row!("f64_from_f32", "f32_from_f64", |x: other| -> real { from_other_width(x) }),
            row!("f64_from_i32", "f32_from_i32", |n: i32| -> real { R::from_i32(n) }),
            row!("f64_from_i64", "f32_from_i64", |n: i64| -> real { R::from_i64(n) }),
            row!("f64_to_f32", "f32_to_f64", |x: real| -> other { to_other_width(x) }),
            row!("f64_to_i32", "f32_to_i32", |x: real| -> i32 { x.to_i32() }),
            row!("f64_to_i64", "f32_to_i64", |x: real| -> i64 { x.to_i64() }),
            row!("f64_from_u64", "f32_from_u64", |n: u64| -> real { R::from_u64(n) }),
            row!("f64_to_i8", "f32_to_i8", |x: real| -> i32 { x.to_i8() }),
            row!("f64_to_i16", "f32_to_i16", |x: real| -> i32 { x.to_i16() }),
            row!("f64_to_u8", "f32_to_u8", |x: real| -> i32 { x.to_u8() }),
            row!("f64_to_u16", "f32_to_u16", |x: real| -> i32 { x.to_u16() }),
            row!("f64_to_u32", "f32_to_u32", |x: real| -> i64 { x.to_u32() }),
            row!("f64_to_u64", "f32_to_u64", |x: real| -> u64 { x.to_u64() }),

            $(row!(stringify!($double), stringify!($single), |$($argument: $type),*| -> $result {
                R::$method($($argument),*)
            }),)*

            row!("sincos", "sincosf", |x: real| -> (real, real) { x.sin_cos() }),
            row!("powi", "powif", |x: real, n: i32| -> real { x.powi(n) }),
            row!("lgamma_r", "lgammaf_r", |x: real| -> (real, i32) { x.lgamma_r() }),
            $(row!(stringify!($unary), stringify!($unaryf), |x: real| -> real {
                x.$unary_method()
            }),)*
            $(row!(stringify!($binary), stringify!($binaryf), |x: real, y: real| -> real {
                x.$binary_method(y)
            }),)*
        ]
    };
}

macro_rules! names {
    (
        unary: [$(($unary:ident, $unaryf:ident, $($_unary:tt)*),)*]
        binary: [$(($binary:ident, $binaryf:ident, $($_binary:tt)*),)*]
    ) => {
        &[$(stringify!($unary), stringify!($unaryf),)* $(stringify!($binary), stringify!($binaryf),)*]
    };
}

/// The names in the list of correctly rounded functions, which leaves out `sincos`, `powi` and
/// `lgamma_r`.
pub const ROUNDED: &[&str] = samebits::__rounded_functions!(names);

/// Every operation of `R`.
pub const fn table<R: Real>() -> &'static [Operation] {
    const { samebits::__specified_functions!(all_rows) }
}

fn from_other_width<R: Real>(bits: u64) -> R {
    match R::BITS {
        32 => R::from_f64(f64::from_bits(bits)),
        _ => R::from_f32(f32::from_bits(bits as u32)),
    }
}

fn to_other_width<R: Real>(x: R) -> u64 {
    match R::BITS {
        32 => soft::F64::new(x.to_f64()).to_bits(),
        _ => soft::F32::new(x.to_f32()).to_bits().into(),
    }
}
