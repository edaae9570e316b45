//! The correctly rounded functions, one to a file.
//!
//! Each file has the same parts: `single` and `double`, the fast paths for `f32` and `f64`;
//! `exact`, which has the special cases; and `wide`, the exact path's kernel.
//! [`hardware`] and [`soft`] assemble the public functions from them.

#![cfg_attr(feature = "_internals", allow(missing_docs))]

pub mod hardware;
pub mod soft;

pub mod acos;
pub mod acosh;
pub mod asin;
pub mod asinh;
pub mod atan;
pub mod atan2;
pub mod atanh;
pub mod cbrt;
pub mod cos;
pub mod cosh;
pub mod cospi;
pub mod exp;
pub mod exp10;
pub mod exp2;
pub mod expm1;
pub mod hypot;
pub mod log;
pub mod log10;
pub mod log1p;
pub mod log2;
pub mod pow;
pub mod powi;
pub mod rsqrt;
pub mod sin;
pub mod sincos;
pub mod sinh;
pub mod sinpi;
pub mod sqrt;
pub mod tan;
pub mod tanh;
