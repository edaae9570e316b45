//! The wrappers' methods for the computed rows of the exactly specified functions, and the
//! conversions to and from the other integer types.

/// An inherent method for each computed row. `$const` is `[const]` or `[]`.
macro_rules! specified_methods {
    (
        $backend:ident, $float:ident, $const:tt
        computed: [$(($double:ident, $single:ident, $method:ident, $parameters:tt -> $result:tt, $doc:literal),)*]
        $($_others:tt)*
    ) => {
        $(specified_methods!(@pick $float, $double, $single, $backend, $const, $method $parameters -> $result, $doc);)*
    };
    (@pick f32, $double:ident, $single:ident, $($rest:tt)*) => { specified_methods!(@row $single, $($rest)*); };
    (@pick f64, $double:ident, $single:ident, $($rest:tt)*) => { specified_methods!(@row $double, $($rest)*); };
    (
        @row $function:ident, $backend:ident, [$($const:tt)?],
        $method:ident($_x:ident: real $(, $argument:ident: $type:ident)*) -> $result:tt, $doc:literal
    ) => {
        #[doc = $doc]
        #[inline]
        #[must_use]
        pub $($const)? fn $method(self $(, $argument: crate::specified::operand!(Self, $type))*) -> crate::specified::operand!(Self, $result) {
            use crate::specified::{$backend::$function, map_reals};
            map_reals!(Self::new, $result, $function(self.primitive() $(, map_reals!(Self::primitive, $type, $argument))*))
        }
    };
}

/// The conversions that build on the backend's `i64` and `u64` ones.
macro_rules! conversions {
    ($name:ident) => {
        impl $name {
            /// The nearest value, ties to even.
            #[inline]
            #[must_use]
            pub const fn from_u32(value: u32) -> Self {
                Self::round_i64(value as i64)
            }

            /// The nearest value, ties to even.
            #[inline]
            #[must_use]
            pub const fn from_u64(value: u64) -> Self {
                Self::round_u64(value)
            }

            /// Rounds toward zero and saturates. NaN gives 0.
            #[inline]
            #[must_use]
            pub const fn to_u64(self) -> u64 {
                self.as_u64()
            }

            super::specified::conversions!(@to to_i8 i8, to_i16 i16, to_u8 u8, to_u16 u16, to_u32 u32);
        }

        super::specified::conversions!(@lossless $name: bool i8 i16 u8 u16);
    };
    (@to $($method:ident $integer:ident),*) => {$(
        /// Rounds toward zero and saturates. NaN gives 0.
        #[inline]
        #[must_use]
        pub const fn $method(self) -> $integer {
            match self.as_i64() {
                wide if wide < $integer::MIN as i64 => $integer::MIN,
                wide if wide > $integer::MAX as i64 => $integer::MAX,
                wide => wide as $integer,
            }
        }
    )*};
    (@lossless $name:ident: $($integer:ident)*) => {$(
        impl From<$integer> for $name {
            #[inline]
            fn from(value: $integer) -> Self { Self::from_i32(value.into()) }
        }
    )*};
}

pub(super) use {conversions, specified_methods};
