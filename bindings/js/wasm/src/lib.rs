//! The WebAssembly inside the npm package. Only the package's own JavaScript calls these exports,
//! and it checks the arguments first.
#![cfg(all(target_family = "wasm", target_os = "unknown"))]
#![allow(unsafe_code, reason = "imports and exports")]

#[cfg(feature = "scalar")]
#[macro_use]
mod list;

#[cfg(any(feature = "scalar", feature = "batch"))]
mod area;
#[cfg(feature = "batch")]
mod batch;
#[cfg(feature = "scalar")]
mod hash;
#[cfg(feature = "scalar")]
mod reduce;
#[cfg(feature = "scalar")]
mod scalar;
#[cfg(feature = "selftest")]
mod selftest;
