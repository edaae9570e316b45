//! RISC-V's `frm`. The rounding mode is all that can be set there.
#![allow(unsafe_code)]

use core::arch::asm;

use super::Faults;

pub const READS_REGISTER: bool = true;

#[inline]
pub fn read() -> Faults {
    let mode: usize;
    // SAFETY: these systems require an FPU, and reading its register changes nothing.
    unsafe { asm!("frrm {}", out(reg) mode, options(nostack, preserves_flags)) };
    match mode {
        0 => Faults::NONE,
        1 => Faults::ROUNDS_TOWARD_ZERO,
        2 => Faults::ROUNDS_DOWN,
        3 => Faults::ROUNDS_UP,
        // Above 4 the values are reserved, and need a reset as much.
        _ => Faults::ROUNDS_TIES_AWAY,
    }
}

#[cold]
pub fn reset() {
    // SAFETY: this sets the mode that the compiler assumes.
    unsafe { asm!("fsrm zero", options(nostack)) };
}
