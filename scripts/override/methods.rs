//! An ordinary crate that calls std's methods, and knows nothing of samebits.

macro_rules! methods {
    ($module:ident, $float:ty) => {
        pub mod $module {
            methods!($float: sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp exp2
                exp_m1 ln log2 log10 ln_1p cbrt; atan2 powf hypot log);

            // The optimiser makes other calls of these: sincos, exp2 and exp10.
            #[inline(never)]
            pub fn sin_cos(x: $float) -> ($float, $float) { x.sin_cos() }
            #[inline(never)]
            pub fn two_to(x: $float) -> $float { <$float>::powf(2.0, x) }
            #[inline(never)]
            pub fn ten_to(x: $float) -> $float { <$float>::powf(10.0, x) }
        }
    };
    ($float:ty: $($unary:ident)*; $($binary:ident)*) => {
        $(#[inline(never)] pub fn $unary(x: $float) -> $float { x.$unary() })*
        $(#[inline(never)] pub fn $binary(x: $float, y: $float) -> $float { x.$binary(y) })*
    };
}

methods!(single, f32);
methods!(double, f64);
