//! The free functions that call a wrapper's method, for whichever `F32` and `F64` are in scope.

/// `$const` is `[const]` or `[]`.
macro_rules! wrapped_functions {
    (
        $const:tt computed: $_computed:tt
        wrapped: [$(($double:ident, $single:ident, $method:ident, $parameters:tt -> $result:tt, $doc:literal),)*]
        from: [$(($from_double:ident, $from_single:ident, $constructor:ident, $integer:ident),)*]
    ) => {
        $(wrapped_functions!(@method $const, $double, F64(f64), $method, $parameters -> $result, $doc);)*
        $(wrapped_functions!(@method $const, $single, F32(f32), $method, $parameters -> $result, $doc);)*
        $(wrapped_functions!(@from $const, $from_double, F64(f64), $constructor, $integer);)*
        $(wrapped_functions!(@from $const, $from_single, F32(f32), $constructor, $integer);)*
        wrapped_functions!(@method $const, f64_to_f32, F64(f64), to_f32, (x: real) -> f32, "The nearest `f32`, ties to even. NaN is canonical.");
        wrapped_functions!(@method $const, f32_to_f64, F32(f32), to_f64, (x: real) -> f64, "Converts exactly. NaN is canonical.");
        wrapped_functions!(@order $const, totalcmp, F64(f64));
        wrapped_functions!(@order $const, totalcmpf, F32(f32));
    };
    (
        @method [$($const:tt)?], $name:ident, $wrapper:ident($float:ident), $method:ident,
        ($($argument:ident: $type:ident),*) -> $result:tt, $doc:literal
    ) => {
        #[doc = $doc]
        #[inline]
        #[must_use]
        pub $($const)? fn $name($($argument: super::operand!($float, $type)),*) -> super::operand!($float, $result) {
            let result = $wrapper::$method($(super::map_reals!($wrapper::new, $type, $argument)),*);
            super::map_reals!($wrapper::get, $result, result)
        }
    };
    (@from [$($const:tt)?], $name:ident, $wrapper:ident($float:ident), $constructor:ident, $integer:ident) => {
        /// The nearest float, ties to even.
        #[inline]
        #[must_use]
        pub $($const)? fn $name(n: $integer) -> $float {
            $wrapper::$constructor(n).get()
        }
    };
    (@order [$($const:tt)?], $name:ident, $wrapper:ident($float:ident)) => {
        /// A total order: -0 is below +0, and all NaNs are one value, above infinity.
        #[inline]
        #[must_use]
        pub $($const)? fn $name(x: $float, y: $float) -> core::cmp::Ordering {
            $wrapper::new(x).total_cmp(&$wrapper::new(y))
        }
    };
}

pub(super) use wrapped_functions;
