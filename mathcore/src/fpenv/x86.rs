//! SSE's MXCSR and the x87's control word. C code in the process may use either unit.
#![allow(unsafe_code)]

use core::arch::asm;

use super::Faults;

pub const READS_REGISTER: bool = true;

const MXCSR_DAZ: u32 = 1 << 6;
const MXCSR_ROUNDING: u32 = 3 << 13;
const MXCSR_FTZ: u32 = 1 << 15;
const X87_ROUNDING: u16 = 3 << 10;
const X87_PRECISION: u16 = 3 << 8;
const X87_53_BITS: u16 = 2 << 8;
const X87_64_BITS: u16 = 3 << 8;

/// Windows and some BSDs start a thread with 53 bits, which mingw's start-up code raises to 64.
/// Mono asks for 53, which on x86_64 changes no `float` and no `double`.
const ALLOWS_53_BITS: bool = cfg!(target_arch = "x86_64")
    || !cfg!(any(target_os = "linux", target_os = "android", target_vendor = "apple"));

#[inline]
pub fn read() -> Faults {
    let (mxcsr, word) = (mxcsr(), control_word());
    let wrong_precision = !is_default_precision(word);
    if mxcsr & (MXCSR_DAZ | MXCSR_ROUNDING | MXCSR_FTZ) == 0
        && word & X87_ROUNDING == 0
        && !wrong_precision
    {
        return Faults::NONE;
    }
    rounding(mxcsr >> 13)
        | rounding(u32::from(word) >> 10)
        | Faults::FLUSH_TO_ZERO.when(mxcsr & MXCSR_FTZ != 0)
        | Faults::DENORMALS_ARE_ZERO.when(mxcsr & MXCSR_DAZ != 0)
        | Faults::X87_PRECISION.when(wrong_precision)
}

#[cold]
pub fn reset() {
    let mut word = control_word() & !X87_ROUNDING;
    if !is_default_precision(word) {
        word = word & !X87_PRECISION | if cfg!(windows) { X87_53_BITS } else { X87_64_BITS };
    }
    // SAFETY: this loads the mode that the compiler assumes, and unmasks no exception.
    unsafe { asm!("fldcw [{}]", in(reg) &word, options(nostack)) };
    if cfg!(target_feature = "sse") {
        let mxcsr = mxcsr() & !(MXCSR_DAZ | MXCSR_ROUNDING | MXCSR_FTZ);
        // SAFETY: likewise, and the target has SSE.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &mxcsr, options(nostack)) };
    }
}

#[inline]
fn is_default_precision(word: u16) -> bool {
    word & X87_PRECISION == X87_64_BITS || (ALLOWS_53_BITS && word & X87_PRECISION == X87_53_BITS)
}

/// Both units spell the mode alike, in the lowest two bits of `field`.
fn rounding(field: u32) -> Faults {
    let modes = [Faults::NONE, Faults::ROUNDS_DOWN, Faults::ROUNDS_UP, Faults::ROUNDS_TOWARD_ZERO];
    modes[field as usize & 3]
}

#[inline]
fn mxcsr() -> u32 {
    let mut mxcsr = 0_u32;
    if cfg!(target_feature = "sse") {
        // SAFETY: the target has SSE, and this writes four bytes to a local.
        unsafe { asm!("stmxcsr [{}]", in(reg) &mut mxcsr, options(nostack, preserves_flags)) };
    }
    mxcsr
}

#[inline]
fn control_word() -> u16 {
    let mut word = 0_u16;
    // SAFETY: every such target has an x87 unit, and this writes two bytes to a local.
    unsafe { asm!("fnstcw [{}]", in(reg) &mut word, options(nostack, preserves_flags)) };
    word
}
