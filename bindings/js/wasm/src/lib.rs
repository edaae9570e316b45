//! The WebAssembly inside the npm package. Only the package's own JavaScript calls these exports,
//! and it checks the arguments first.
#![cfg(all(target_family = "wasm", target_os = "unknown"))]
#![allow(unsafe_code, reason = "imports and exports")]

#[macro_use]
mod list;

mod area;
mod batch;
mod hash;
mod reduce;
mod scalar;
mod selftest;
