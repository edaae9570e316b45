//! What the other crates of samebits use. No part of the stable interface.
//!
//! The macros whose names start with `__` belong here too, but Rust exports them from the root.

/// Keeps [`Real`](crate::Real) to the crates of this workspace, so that it can gain methods.
pub trait Sealed {}

/// The name of the newtype that marks a sequence as unordered.
pub const SET_MARKER: &str = "SamebitsUnorderedSet";

/// Whether this target's `+ - * /` round once, to the width of their type. The x87 unit does not,
/// so where it is all there is, the hardware names use the soft backend.
pub const HARDWARE_IS_IEEE: bool = crate::__on_ieee_hardware!();

/// Alone, it is [`HARDWARE_IS_IEEE`]. Around items, it leaves them out where that is false.
#[doc(hidden)]
#[macro_export]
macro_rules! __on_ieee_hardware {
    (@ $x87_only:meta;) => { !cfg!($x87_only) };
    (@ $x87_only:meta; $($item:item)+) => { $(#[cfg(not($x87_only))] $item)+ };
    ($($items:tt)*) => {
        $crate::__on_ieee_hardware! {
            @ any(all(target_arch = "x86", not(target_feature = "sse2")), target_arch = "m68k");
            $($items)*
        }
    };
}

#[cfg(feature = "serde")]
pub use crate::hash::{encoder::hash_and_shape, order::Sets, shape::Shape};
#[cfg(feature = "serde")]
pub use crate::marks::{Listener, View, events, set_listener};

#[cfg(feature = "_internals")]
pub use crate::{
    exact::{Argument, LOST_BITS, Wide},
    fast::prelude::{Answer, DoubleEstimate, SingleEstimate},
    format::Format,
    functions::sqrt::Root,
    lanes::{Element, Float, Mask, Scalar},
};

#[cfg(feature = "_internals")]
pub mod tables {
    pub use crate::tables::*;
}

#[cfg(feature = "_internals")]
pub mod functions {
    pub use crate::functions::*;
}
