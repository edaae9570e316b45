//! Calls every function, wrapper method and batch kernel of the math crate, without std or alloc,
//! so that `tests/checks/linked.rs` can read the code that a user's binary would hold.
#![no_std]

use core::hint::black_box;
use samebits::{batch, soft};

/// A value that the optimiser knows nothing about.
fn any<T: Default>() -> T {
    black_box(T::default())
}

/// `any()`, once for each token.
macro_rules! any {
    ($_:tt) => {
        any()
    };
}

macro_rules! keep {
    ($($call:expr),* $(,)?) => { $(let _ = black_box($call);)* };
}

/// A row's free functions on both backends, and its method on the four wrappers.
macro_rules! call_row {
    ($double:ident, $single:ident, $method:ident($($argument:tt)*)) => {
        keep!(samebits::$double($(any!($argument)),*), samebits::$single($(any!($argument)),*));
        keep!(soft::$double($(any!($argument)),*), soft::$single($(any!($argument)),*));
        call_methods!($method($($argument)*));
    };
}

macro_rules! call_methods {
    ($($method:ident($($argument:tt)*))*) => {$(
        keep!(samebits::F32::$method($(any!($argument)),*), samebits::F64::$method($(any!($argument)),*));
        keep!(soft::F32::$method($(any!($argument)),*), soft::F64::$method($(any!($argument)),*));
    )*};
}

macro_rules! rounded {
    (
        unary: [$(($unary:ident, $unaryf:ident, $unary_method:ident, $unary_doc:literal),)*]
        binary: [$(($binary:ident, $binaryf:ident, $binary_method:ident, $binary_doc:literal),)*]
    ) => {
        $(call_row!($unary, $unaryf, $unary_method(x));)*
        $(call_row!($binary, $binaryf, $binary_method(x y));)*
        $(keep!(batch::$unary(any(), any()), batch::$unaryf(any(), any()));)*
        $(keep!(batch::$binary(any(), any(), any()), batch::$binaryf(any(), any(), any()));)*
    };
}

macro_rules! specified {
    (
        computed: $computed:tt
        wrapped: $wrapped:tt
        from: [$(($double:ident, $single:ident, $method:ident, $integer:ident),)*]
    ) => {
        specified!($computed);
        specified!($wrapped);
        $(call_row!($double, $single, $method(n));)*
    };
    ([$(($double:ident, $single:ident, $method:ident, ($($argument:ident: $type:ident),*) -> $result:tt, $doc:literal),)*]) => {
        $(call_row!($double, $single, $method($($argument)*));)*
    };
}

fn call_traits<R: samebits::Real + core::str::FromStr>() {
    let x = any::<R>;
    keep!(x() + x(), x() - x(), x() * x(), x() / x(), x() % x(), -x(), x() * x() + x());
    keep!(x() == x(), x() < x(), x().total_cmp(&x()), any::<&str>().parse::<R>());
    let terms = any::<&[R]>;
    keep!(terms().iter().copied().sum::<R>(), terms().iter().copied().product::<R>());
    keep!(samebits::sum(terms()), samebits::dot(terms(), terms()));
}

/// Calls everything once.
pub fn call_everything() {
    samebits::__rounded_functions!(rounded);
    samebits::__specified_functions!(specified);
    call_row!(sincos, sincosf, sin_cos(x));
    call_row!(powi, powif, powi(x n));
    call_row!(lgamma_r, lgammaf_r, lgamma_r(x));
    call_row!(f64_to_f32, f32_to_f64, to_f32(x));
    keep!(samebits::totalcmp(any(), any()), samebits::totalcmpf(any(), any()));
    keep!(batch::sincos(any(), any(), any()), batch::sincosf(any(), any(), any()));
    keep!(batch::powi(any(), any(), any()), batch::powif(any(), any(), any()));
    call_methods!(
        new(x) get(x) from_bits(n) to_bits(x) from_f32(x) from_f64(x) to_f64(x)
        to_le_bytes(x) to_be_bytes(x) to_ne_bytes(x) from_le_bytes(b) from_be_bytes(b) from_ne_bytes(b)
        is_nan(x) is_finite(x) is_infinite(x) is_normal(x) is_subnormal(x) classify(x)
        is_sign_negative(x) is_sign_positive(x) signum(x) recip(x) fract(x) next_up(x) next_down(x)
        rem_euclid(x y) div_euclid(x y) log(x y) midpoint(x y)
    );
    call_traits::<samebits::F32>();
    call_traits::<samebits::F64>();
    call_traits::<soft::F32>();
    call_traits::<soft::F64>();
}
