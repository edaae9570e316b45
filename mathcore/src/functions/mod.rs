//! The correctly rounded functions, one to a file.
//!
//! Each file has the same parts, which a call tries in turn:
//!
//! 1. `single` or `double`, the fast path for `f32` or `f64`;
//! 2. `edges`, for the everyday calls that it leaves: zeros, right angles, underflow. Some pass the
//!    rest to a second kernel, `precise` or `far`;
//! 3. `exact`, which has every special case, and `wide`, the exact path's kernel. A function whose
//!    result can lie halfway between two floats also has `exactly`, which finds such results.
//!
//! [`hardware`] and [`soft`] assemble the public functions from them.

#![cfg_attr(feature = "_internals", allow(missing_docs))]

pub mod hardware;
pub mod soft;
pub mod stages;

pub mod acos;
pub mod acosh;
pub mod acospi;
pub mod asin;
pub mod asinh;
pub mod asinpi;
pub mod atan;
pub mod atan2;
pub mod atan2pi;
pub mod atanh;
pub mod atanpi;
pub mod cbrt;
pub mod cos;
pub mod cosh;
pub mod cospi;
pub mod erf;
pub mod erfc;
pub mod exp;
pub mod exp10;
pub mod exp10m1;
pub mod exp2;
pub mod exp2m1;
pub mod expm1;
pub mod hypot;
pub mod lgamma;
pub mod log;
pub mod log10;
pub mod log10p1;
pub mod log1p;
pub mod log2;
pub mod log2p1;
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
pub mod tanpi;
pub mod tgamma;
