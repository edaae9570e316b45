//! The package's functions of single numbers: the math crate's two lists, as one.

/// Calls `$then` with `(f64 name, f32 name, (parameters) -> result, documentation)` for each.
macro_rules! scalar_functions {
    ($then:ident) => {
        samebits::__rounded_functions!(scalar_functions, $then);
    };
    (
        $then:ident
        unary: [$(($unary:ident, $unary_f32:ident, $_unary:ident, $unary_doc:literal),)*]
        binary: [$(($binary:ident, $binary_f32:ident, $_binary:ident, $binary_doc:literal),)*]
    ) => {
        samebits::__specified_functions!(scalar_functions, $then [
            $(($unary, $unary_f32, (x: real) -> real, $unary_doc),)*
            $(($binary, $binary_f32, (first: real, second: real) -> real, $binary_doc),)*
            (powi, powif, (x: real, n: i32) -> real, "`x` raised to an integer power."),
            (sincos, sincosf, (x: real) -> (real, real), "The sine and the cosine of an angle in radians."),
            (lgamma_r, lgammaf_r, (x: real) -> (real, i32), "`lgamma(x)`, and the sign of the gamma function as 1 or -1."),
        ]);
    };
    (
        $then:ident [$($rounded:tt)*]
        computed: [$(($computed:ident, $computed_f32:ident, $_computed:ident, $takes:tt -> $gives:tt, $computed_doc:literal),)*]
        wrapped: [$(($wrapped:ident, $wrapped_f32:ident, $_wrapped:ident, $parameters:tt -> $result:tt, $wrapped_doc:literal),)*]
        from: [$(($from:ident, $from_f32:ident, $_from:ident, $integer:ident),)*]
    ) => {
        $then! {
            $($rounded)*
            $(($computed, $computed_f32, $takes -> $gives, $computed_doc),)*
            $(($wrapped, $wrapped_f32, $parameters -> $result, $wrapped_doc),)*
            $(($from, $from_f32, (n: $integer) -> real, "The nearest float, ties to even."),)*
            (totalcmp, totalcmpf, (x: real, y: real) -> i32, "-1, 0 or 1 as `x` is below, equal to or above `y`. -0 is below +0, and NaN is above infinity."),
        }
    };
}
