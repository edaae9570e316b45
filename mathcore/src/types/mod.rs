//! The four wrapper types. A backend gives each its storage, arithmetic, comparisons and
//! conversions; [`surface`] builds everything else on those, once.

pub mod composites;
pub mod hardware;
#[cfg(feature = "serde")]
mod json;
pub mod key;
mod parsing;
mod rounded;
#[cfg(feature = "serde")]
mod serialization;
pub mod soft;
mod specified;
mod surface;
mod traits;
