//! Scalar steps that LLVM compiles badly for x86-64 unless it cannot see through them.

#![allow(unreachable_code, unused_mut)]

use super::Element;

/// Runs the instructions, and returns the variable, if the build is for x86-64 and as stated.
macro_rules! on_x86_64 {
    ($condition:meta, $result:ident, $($assembly:tt)*) => {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(miri), $condition))]
        {
            // SAFETY: the build has SSE2, and the instructions touch only their operands.
            unsafe { core::arch::asm!($($assembly)*, options(pure, nomem, nostack, preserves_flags)) };
            return $result;
        }
    };
}

/// The same number. LLVM would pack pairs of a kernel's steps into vectors, and mask floats in
/// integer registers. The moves take longer than the steps.
#[inline(always)]
pub fn isolate(mut x: f64) -> f64 {
    on_x86_64!(all(), x, "/* {} */", inout(xmm_reg) x);
    x
}

/// Before AVX, this instruction waits for its destination's old value. That is often the last
/// result of the call before, so that no two calls overlap.
#[inline(always)]
pub fn widen(x: f32) -> f64 {
    let _wide: f64;
    on_x86_64!(
        not(target_feature = "avx"), _wide,
        "xorps {0}, {0}", "cvtss2sd {0}, {1}", out(xmm_reg) _wide, in(xmm_reg) x
    );
    x.widen()
}

/// So does this conversion's.
#[inline(always)]
pub fn from_integer(n: i32) -> f64 {
    let _float: f64;
    on_x86_64!(
        not(target_feature = "avx"), _float,
        "xorps {0}, {0}", "cvtsi2sd {0}, {1:e}", out(xmm_reg) _float, in(reg) n
    );
    n.widen()
}

/// And the square root's.
#[inline(always)]
pub fn root(mut x: f64) -> f64 {
    on_x86_64!(not(target_feature = "avx"), x, "sqrtsd {0}, {0}", inout(xmm_reg) x);
    super::root(x)
}
