//! The four wrapper types. A backend gives each its storage, arithmetic, comparisons and
//! conversions; [`surface`] builds everything else on those, once.

pub mod hardware;
mod rounded;
#[cfg(feature = "serde")]
mod serialization;
pub mod soft;
mod surface;
mod traits;
