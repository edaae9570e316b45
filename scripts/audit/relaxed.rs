//! Relaxed SIMD, and fixed SIMD that is no finding.
#![no_std]

use core::arch::wasm32::{f32x4_add, f32x4_relaxed_madd, f32x4_relaxed_min, v128};

#[unsafe(no_mangle)]
#[target_feature(enable = "simd128,relaxed-simd")]
pub fn relaxed(a: v128, b: v128, c: v128) -> v128 {
    f32x4_relaxed_min(f32x4_relaxed_madd(a, b, c), f32x4_add(a, b))
}
