//! What every `Real` promises, on the four wrappers and on a type that has only the default methods.
#![cfg(feature = "serde")]

mod inputs;

use samebits::{F32, F64, Real, hash, soft};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::hint::black_box;

macro_rules! bare_real {
    ($name:ident, $float:ident) => {
        #[derive(Clone, Copy, Default, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
        struct $name($float);

        impl samebits::__private::Sealed for $name {}
        impl Real for $name {
            samebits::__real_required_items!($float);
        }
        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(formatter)
            }
        }
        impl std::ops::Neg for $name {
            type Output = Self;
            fn neg(self) -> Self {
                Self(-self.0)
            }
        }
        bare_real!($name: Add add AddAssign add_assign, Sub sub SubAssign sub_assign);
        bare_real!($name: Mul mul MulAssign mul_assign, Div div DivAssign div_assign);
        bare_real!($name: Rem rem RemAssign rem_assign);
        bare_real!($name folds Sum sum, Product product);
    };
    ($name:ident folds $($trait:ident $method:ident),*) => {$(
        impl std::iter::$trait for $name {
            fn $method<I: Iterator<Item = Self>>(items: I) -> Self {
                Self(items.map(|item| item.0).$method())
            }
        }
    )*};
    ($name:ident: $($trait:ident $method:ident $assign_trait:ident $assign:ident),*) => {$(
        impl std::ops::$trait for $name {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
        impl std::ops::$assign_trait for $name {
            fn $assign(&mut self, other: Self) {
                self.0.$assign(other.0);
            }
        }
    )*};
}

bare_real!(Bare32, f32);
bare_real!(Bare64, f64);

macro_rules! on_every_type {
    ($($check:ident),*) => {
        mod every_type {
            use super::*;
            $(#[test]
            fn $check() {
                super::$check::<F32>();
                super::$check::<F64>();
                super::$check::<soft::F32>();
                super::$check::<soft::F64>();
                super::$check::<Bare32>();
                super::$check::<Bare64>();
            })*
        }
    };
}

on_every_type!(
    no_nan_can_be_told_from_another,
    min_max_and_clamp_order_the_zeros,
    casts_saturate,
    constants_and_assigning_operators,
    methods_are_the_free_functions
);

fn number<R: Real>(value: f64) -> R {
    black_box(R::from_f64(value))
}

#[track_caller]
fn assert_same<R: Real>(actual: R, expected: R) {
    assert_eq!(actual.to_bits_u64(), expected.to_bits_u64(), "{}", std::any::type_name::<R>());
}

fn no_nan_can_be_told_from_another<R: Real>() {
    let canonical = if R::BITS == 32 { 0x7fc0_0000 } else { 0x7ff8 << 48 };
    let signalling = R::from_bits_u64(R::INFINITY.to_bits_u64() + 1);
    let invalid = number::<R>(0.0) / number(0.0);
    for nan in [R::NAN, -R::NAN, invalid, signalling, -signalling, R::from_bits_u64(u64::MAX)] {
        let nan = black_box(nan);
        for result in [nan, -nan, nan + R::ONE, nan.copysign(-R::ONE), nan.min(nan), nan.sin()] {
            assert_eq!(result.to_bits_u64(), canonical);
        }
        assert_eq!(nan.to_f32().to_bits(), 0x7fc0_0000);
        assert_eq!(nan.to_f64().to_bits(), 0x7ff8 << 48);
        assert_same((-R::ONE).copysign(nan), R::ONE);
        assert_same(nan.min(R::ONE), R::ONE);
        assert_same(R::ONE.max(nan), R::ONE);
        assert_eq!(nan.total_cmp(&R::INFINITY), Ordering::Greater);
        assert_eq!(nan.total_cmp(&R::NAN), Ordering::Equal);
        assert_eq!(format!("{nan:+}"), "NaN");
        assert_eq!(hash::of(&nan), hash::of(&R::NAN));
        assert_eq!(hash::of_slice(&[nan]), hash::of_slice(&[R::NAN]));
    }
}

fn min_max_and_clamp_order_the_zeros<R: Real>() {
    let (plus, minus, two) = (number::<R>(0.0), number::<R>(-0.0), number::<R>(2.0));
    for (x, y) in [(plus, minus), (minus, plus)] {
        assert_same(x.min(y), minus);
        assert_same(x.max(y), plus);
    }
    assert_same(minus.clamp(plus, two), plus);
    assert_same(plus.clamp(-two, minus), minus);
    assert_same(R::ONE.clamp(plus, two), R::ONE);
    assert_same(R::NAN.clamp(plus, two), R::NAN);
    assert_same(two.clamp(R::NAN, R::ONE), R::ONE);
    assert_same(R::ONE.clamp(two, plus), plus);
}

fn casts_saturate<R: Real>() {
    for (value, narrow, wide) in [
        (-1.75, -1, -1),
        (2147483648.0, i32::MAX, 1 << 31),
        (-2147483648.0, i32::MIN, -1 << 31),
        (9223372036854775808.0, i32::MAX, i64::MAX),
        (-1e30, i32::MIN, i64::MIN),
        (f64::INFINITY, i32::MAX, i64::MAX),
        (f64::NAN, 0, 0),
    ] {
        assert_eq!((number::<R>(value).to_i32(), number::<R>(value).to_i64()), (narrow, wide));
    }
    assert_same(R::from_i64(i64::MIN), number(-9223372036854775808.0));
    assert_same(R::from_i32(-3), R::from_f32(-3.0));
}

fn constants_and_assigning_operators<R: Real>() {
    assert_same(R::default(), R::ZERO);
    assert_same(R::PI, number(std::f64::consts::PI));
    assert_same(R::TAU, R::PI + R::PI);
    assert_eq!((R::ONE + R::EPSILON).to_bits_u64(), R::ONE.to_bits_u64() + 1);
    assert_eq!(R::MAX.to_bits_u64() + 1, R::INFINITY.to_bits_u64());
    assert!(R::MAX.is_finite() && !R::INFINITY.is_finite() && R::NAN.is_nan());
    assert!(!R::MIN_POSITIVE.is_subnormal() && (R::MIN_POSITIVE / number(2.0)).is_subnormal());
    let mut value = number::<R>(5.0);
    value += number(3.0);
    value *= number(3.0);
    value -= number(40.0);
    value /= number(4.0);
    assert_eq!(format!("{:6.3}", value.abs().recip()), " 0.250");
}

fn methods_are_the_free_functions<R: Real>() {
    let (x, y) = (number::<R>(0.75), number::<R>(2.5));
    let check = |actual: R, single: f32, double: f64| {
        assert_same(actual, if R::BITS == 32 { R::from_f32(single) } else { R::from_f64(double) });
    };
    macro_rules! check_rows {
        (
            unary: [$(($unary:ident, $unaryf:ident, $unary_method:ident, $unary_doc:literal),)*]
            binary: [$(($binary:ident, $binaryf:ident, $binary_method:ident, $binary_doc:literal),)*]
        ) => {
            $(check(x.$unary_method(), samebits::$unaryf(0.75), samebits::$unary(0.75));)*
            $(check(x.$binary_method(y), samebits::$binaryf(0.75, 2.5), samebits::$binary(0.75, 2.5));)*
        };
    }
    samebits::__rounded_functions!(check_rows);
    assert_same(x.sin_cos().0, x.sin());
    assert_same(x.sin_cos().1, x.cos());
    assert_same((-x).lgamma_r().0, (-x).lgamma());
    assert_eq!([(-x).lgamma_r().1, x.lgamma_r().1], [-1, 1]);
}

/// Needs no oracle, so it also runs where the hardware wrappers must fall back on soft.
#[test]
fn the_backends_agree() {
    fn results<R: Real>() -> impl Iterator<Item = [u64; 8]> {
        let (mut inputs, mut doubles) =
            (inputs::Inputs::new(R::BITS, 1), inputs::Inputs::new(64, 2));
        (0..50_000).map(move |_| {
            let (x, y) = inputs.pair();
            let (x, y) = (R::from_bits_u64(x), R::from_bits_u64(y));
            let narrowed = R::from_f64(f64::from_bits(doubles.single()));
            let whole = R::from_i64(doubles.word() as i64);
            let single = R::from_f32(x.to_f32());
            [x + y, x - y, x * y, x / y, x * y + x, narrowed - x, whole * y, single]
                .map(R::to_bits_u64)
        })
    }
    assert!(results::<F32>().eq(results::<soft::F32>()));
    assert!(results::<F64>().eq(results::<soft::F64>()));
}

#[test]
fn soft_methods_run_at_compile_time() {
    const ROOT: soft::F64 = soft::F64::from_i32(2).sqrt();
    assert_eq!(ROOT.get(), std::f64::consts::SQRT_2);
}

#[test]
fn inherent_methods_hide_a_nans_sign_too() {
    let (hardware, integers) = (F32::from_bits(u32::MAX), soft::F64::from_bits(u64::MAX));
    assert!(hardware.is_sign_positive() && integers.is_sign_positive());
    assert_eq!(f32::from(hardware).to_bits(), 0x7fc0_0000);
    assert_eq!(F64::from(integers).get().to_bits(), 0x7ff8 << 48);
}

/// LLVM may rewrite "NaN if the root is NaN, else the root" as just the root, sign and all.
#[test]
fn the_nan_of_a_visible_square_root_is_made_canonical() {
    let single: [fn(f32) -> f32; 4] = [
        |x| F32::new(x.sqrt()).get(),
        |x| f32::from_bits(F32::new(x.sqrt()).to_bits()),
        |x| soft::F32::new(x.sqrt()).to_f32(),
        |x| Bare32(x.sqrt()).to_f32(),
    ];
    let double: [fn(f64) -> f64; 2] =
        [|x| F64::new(x.sqrt()).get(), |x| F64::new(x.sqrt()).to_f64()];
    assert_eq!(single.map(|root| black_box(root)(-1.0).to_bits()), [0x7fc0_0000; 4]);
    assert_eq!(double.map(|root| black_box(root)(-1.0).to_bits()), [0x7ff8 << 48; 2]);
    let hashed: fn(f32) -> u64 = |x| hash::of(&x.sqrt()).unwrap();
    assert_eq!(Ok(black_box(hashed)(-1.0)), hash::of(&f32::NAN));
}

fn through_json<From: Real, To: Real>() {
    let delicate = From::from_bits_u64(0x15ae_43fd);
    let tiny = From::from_bits_u64(1);
    let values = [From::NAN, From::INFINITY, From::ZERO, From::MAX, From::PI, tiny, delicate];
    for value in values.into_iter().flat_map(|value| [value, -value]) {
        let text = serde_json::to_string(&value).unwrap();
        let read: To = serde_json::from_str(&text).unwrap();
        assert_eq!(read.to_bits_u64(), value.to_bits_u64(), "{text}");
    }
}

#[test]
fn state_crosses_backends_through_json_bit_for_bit() {
    through_json::<F32, soft::F32>();
    through_json::<soft::F32, F32>();
    through_json::<F64, soft::F64>();
    through_json::<soft::F64, F64>();
}

#[test]
fn json_is_plain_and_forgiving() {
    let values = [0.1, f32::NAN, f32::NEG_INFINITY].map(F32::new);
    assert_eq!(serde_json::to_string(&values).unwrap(), r#"[0.1,"NaN","-inf"]"#);
    let read: Vec<F32> =
        serde_json::from_str(r#"[3, -3, 18446744073709551615, "+Infinity"]"#).unwrap();
    assert_eq!(read, [3.0, -3.0, u64::MAX as f32, f32::INFINITY].map(F32::new));
    let read: F64 = serde_json::from_str("1.5777777777770001").unwrap();
    assert_eq!(read.to_bits(), 0x3ff9_3e93_e93e_863b);
    let error = serde_json::from_str::<F32>(r#""fast""#).unwrap_err().to_string();
    assert!(
        error.contains(r#"string "fast", expected a number, "NaN", "inf" or "-inf""#),
        "{error}"
    );
}
