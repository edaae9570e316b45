//! The wrappers' operator and formatting traits.

/// A binary operator and its assigning form, on values and references as std has them.
macro_rules! operator {
    ($name:ident, $trait:ident $method:ident, $assign_trait:ident $assign:ident, $backend_method:ident) => {
        super::traits::operator!(@binary $name, $trait $method, $backend_method, $name, $name);
        super::traits::operator!(@binary $name, $trait $method, $backend_method, $name, &$name);
        super::traits::operator!(@binary $name, $trait $method, $backend_method, &$name, $name);
        super::traits::operator!(@binary $name, $trait $method, $backend_method, &$name, &$name);

        impl core::ops::$assign_trait for $name {
            #[inline]
            fn $assign(&mut self, other: Self) { *self = self.$backend_method(other); }
        }

        impl core::ops::$assign_trait<&$name> for $name {
            #[inline]
            fn $assign(&mut self, other: &Self) { *self = self.$backend_method(*other); }
        }
    };
    (@binary $name:ident, $trait:ident $method:ident, $backend_method:ident, $left:ty, $right:ty) => {
        impl core::ops::$trait<$right> for $left {
            type Output = $name;
            #[inline]
            fn $method(self, other: $right) -> $name { self.$backend_method($name(other.0)) }
        }
    };
}

/// Formatting traits that print as the primitive does.
macro_rules! formatting {
    ($name:ident, $($trait:ident)*) => {$(
        impl core::fmt::$trait for $name {
            fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::$trait::fmt(&self.get(), formatter)
            }
        }
    )*};
}

pub(super) use {formatting, operator};
