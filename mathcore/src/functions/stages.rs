//! Each function's stages behind one trait, for the scalar functions and the batch ones.

use super::soft;
use crate::HARDWARE_IS_IEEE;
use crate::fast::prelude::*;
use crate::lanes::{Element, Scalar, Width};

/// A function with `N` results. One of a single argument ignores the second.
pub trait Stages<const N: usize> {
    type Float: Width;
    type Second: Element;
    /// A float or a pair. Returned as an array, they would go through integer registers.
    type Results: Results<Self::Float>;

    fn fast<L: Lanes>(x: Float<L>, y: Float<L>) -> [Answer<L>; N];

    fn edges<L: Lanes>(x: Float<L>, y: Float<L>) -> [Answer<L>; N];

    /// The stages after the fast path, which must be out of its way.
    fn rest(x: Self::Float, y: Self::Second) -> Self::Results;

    fn argument(x: Self::Float) -> Float;

    #[inline(always)]
    fn all(x: Self::Float, y: Self::Second) -> Self::Results {
        if HARDWARE_IS_IEEE
            && let Some(results) = certain(Self::fast(Self::argument(x), y.argument()))
        {
            return results;
        }
        Self::rest(x, y)
    }
}

/// One result or two, by the first and the last.
pub trait Results<T> {
    fn from_ends(first: T, last: T) -> Self;
    fn ends(self) -> (T, T);
}

impl<T: Width> Results<T> for T {
    #[inline(always)]
    fn from_ends(first: T, _: T) -> Self {
        first
    }

    #[inline(always)]
    fn ends(self) -> (T, T) {
        (self, self)
    }
}

impl<T: Width> Results<T> for (T, T) {
    #[inline(always)]
    fn from_ends(first: T, last: T) -> Self {
        (first, last)
    }

    #[inline(always)]
    fn ends(self) -> (T, T) {
        self
    }
}

/// The results, if all are certain.
#[inline(always)]
fn certain<T: Width, R: Results<T>, const N: usize>(answers: [Answer<Scalar>; N]) -> Option<R> {
    let (first, last) = (answers[0], answers[N - 1]);
    if first.certain.0 && last.certain.0 {
        return Some(R::from_ends(T::narrow(first.value), T::narrow(last.value)));
    }
    None
}

macro_rules! stages {
    ($name:ident: $module:ident::$kernel:ident($x:ident: $float:ty, $y:ident: $second:ty) of $arguments:tt, $count:tt) => {
        #[allow(non_camel_case_types)]
        pub struct $name;

        #[allow(unused_variables)]
        impl Stages<$count> for $name {
            type Float = $float;
            type Second = $second;
            type Results = stages!(@results $count, $float);

            #[inline(always)]
            fn fast<L: Lanes>($x: Float<L>, $y: Float<L>) -> [Answer<L>; $count] {
                stages!(@array $count, super::$module::$kernel $arguments.round())
            }

            #[inline(always)]
            fn edges<L: Lanes>($x: Float<L>, $y: Float<L>) -> [Answer<L>; $count] {
                stages!(@array $count, stages!(@edges $module $arguments, <$float>::FORMAT))
            }

            #[inline(always)]
            fn argument(x: $float) -> Float {
                const MODULE: &[u8] = stringify!($module).as_bytes();
                if const { matches!(MODULE, b"sqrt") } {
                    // It narrows its argument again, and the compiler must see that the two cancel.
                    Float(x.widen())
                } else if const { matches!(MODULE, b"log" | b"log2" | b"log10") } {
                    x.argument_for_bits()
                } else {
                    x.argument()
                }
            }

            #[cold]
            #[inline(never)]
            fn rest($x: $float, $y: $second) -> Self::Results {
                if HARDWARE_IS_IEEE
                    && let Some(results) = certain::<$float, _, $count>(Self::edges($x.argument(), $y.argument()))
                {
                    return results;
                }
                soft::$name $arguments
            }
        }
    };
    (@edges $module:ident($($argument:ident),*), $format:expr) => { super::$module::edges($($argument,)* $format) };
    (@array 1, $result:expr) => { [$result] };
    (@array 2, $results:expr) => { $results };
    (@results 1, $float:ty) => { $float };
    (@results 2, $float:ty) => { ($float, $float) };
}

macro_rules! functions {
    (
        unary: [$(($unary:ident, $unary_f32:ident, $($_unary:tt)*),)*]
        binary: [$(($binary:ident, $binary_f32:ident, $($_binary:tt)*),)*]
    ) => {
        $(stages!($unary: $unary::double(x: f64, y: ()) of (x), 1);)*
        $(stages!($unary_f32: $unary::single(x: f32, y: ()) of (x), 1);)*
        $(stages!($binary: $binary::double(x: f64, y: f64) of (x, y), 1);)*
        $(stages!($binary_f32: $binary::single(x: f32, y: f32) of (x, y), 1);)*
    };
}
crate::__rounded_functions!(functions);

stages!(powi: powi::double(x: f64, n: i32) of (x, n), 1);
stages!(powif: powi::single(x: f32, n: i32) of (x, n), 1);
stages!(sincos: sincos::double(x: f64, y: ()) of (x), 2);
stages!(sincosf: sincos::single(x: f32, y: ()) of (x), 2);
