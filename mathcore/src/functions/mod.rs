//! The correctly rounded functions, one to a file.
//!
//! Each file has the same parts: `single` and `double`, the fast paths for `f32` and `f64`;
//! `exact`, which has the special cases; and `wide`, the exact path's kernel.
//! [`hardware`] and [`soft`] assemble the public functions from them.

#![cfg_attr(feature = "_internals", allow(missing_docs))]

pub mod hardware;
pub mod sincos;
pub mod soft;

pub mod atan2;
pub mod cos;
pub mod exp;
pub mod log;
pub mod pow;
pub mod sin;
pub mod sqrt;
