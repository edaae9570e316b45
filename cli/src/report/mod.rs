//! The one model of a result, and its views.
//!
//! A command makes a [`Report`] from its [`Cell`]s and hands it to the [`Outputs`] among its
//! arguments. `audit` and `diff` have findings of their own, which share these views' parts.

#[cfg(feature = "audit")]
pub mod audit;
pub mod blame;
#[cfg(feature = "tools")]
pub mod diff;
mod explained;
#[cfg(feature = "tools")]
mod github;
#[cfg(feature = "tools")]
mod html;
#[cfg(feature = "tools")]
mod junit;
#[cfg(feature = "tools")]
pub mod merge;
mod model;
mod outputs;
#[cfg(feature = "standalone")]
mod repository;
pub mod stale;
mod table;
#[cfg(all(test, feature = "tools"))]
mod tests;
pub mod text;
mod words;

pub use self::explained::Explained;
#[cfg(feature = "tools")]
pub use self::model::CFLAGS;
#[cfg(feature = "tools")]
pub use self::model::FORMAT_VERSION;
pub use self::model::{Cell, Part, Report, Status, SuiteReport};
pub use self::outputs::Outputs;
#[cfg(any(test, feature = "tools"))]
pub use self::outputs::json;
#[cfg(fuzzing)]
pub use self::outputs::{Format, plain};
#[cfg(feature = "tools")]
pub use self::words::outcome;
