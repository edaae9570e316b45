//! x86's instruction sets, and the choice among them.
//!
//! AVX-512 brings FMA with it. Rust never fuses a product and a sum by itself.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod sse2;

use super::{Lanes, Work};

#[cfg(target_arch = "x86_64")]
cpufeatures::new!(has_avx512, "avx512f", "avx2");
#[cfg(target_arch = "x86_64")]
cpufeatures::new!(has_avx2, "avx2");

/// Does the work with each narrower set that the processor has.
#[cfg(test)]
pub fn each_narrower(work: impl Work + Copy) {
    #[cfg(target_arch = "x86_64")]
    if has_avx2::get() {
        avx2::Avx2::run(work);
    }
    sse2::Sse2::run(work);
}

#[inline(always)]
pub fn widest(work: impl Work) {
    #[cfg(target_arch = "x86_64")]
    if has_avx512::get() {
        return avx512::Avx512::run(work);
    } else if has_avx2::get() {
        return avx2::Avx2::run(work);
    }
    sse2::Sse2::run(work);
}
