//! AArch64's FPCR and 32-bit Arm's FPSCR, which keep the mode in the same bits.
//!
//! Every Android device has an FPU, but not every Android target tells the assembler so. The 32-bit
//! instructions are therefore given by number, which is the same in Arm and Thumb code.
#![allow(unsafe_code)]

use core::arch::asm;

use super::Faults;

pub const READS_REGISTER: bool = true;

const ROUNDING: usize = 3 << 22;
/// Flushes results and operands alike.
const FLUSH: usize = 1 << 24;
const DEFAULT_NAN: usize = 1 << 25;
/// Armv8.7's FIZ. In the FPSCR, this bit is an exception flag.
const FLUSH_OPERANDS: usize = if cfg!(target_arch = "arm") { 0 } else { 1 };

#[inline]
pub fn read() -> Faults {
    let register = register();
    let modes = [Faults::NONE, Faults::ROUNDS_UP, Faults::ROUNDS_DOWN, Faults::ROUNDS_TOWARD_ZERO];
    modes[(register & ROUNDING) >> 22]
        | Faults::FLUSH_TO_ZERO.when(register & FLUSH != 0)
        | Faults::DENORMALS_ARE_ZERO.when(register & (FLUSH | FLUSH_OPERANDS) != 0)
        | Faults::DEFAULT_NAN.when(register & DEFAULT_NAN != 0)
}

#[cold]
pub fn reset() {
    let register = register() & !(ROUNDING | FLUSH | DEFAULT_NAN | FLUSH_OPERANDS);
    // SAFETY: the target has an FPU, and this sets the mode that the compiler assumes.
    unsafe {
        #[cfg(target_arch = "arm")]
        asm!(".inst 0xeee10a10 @ vmsr fpscr, r0", in("r0") register, options(nostack));
        #[cfg(not(target_arch = "arm"))]
        asm!("msr fpcr, {}", in(reg) register, options(nostack));
    }
}

#[inline]
fn register() -> usize {
    let register;
    // SAFETY: the target has an FPU, and reading its register changes nothing.
    unsafe {
        #[cfg(target_arch = "arm")]
        asm!(".inst 0xeef10a10 @ vmrs r0, fpscr", out("r0") register, options(nostack, preserves_flags));
        #[cfg(not(target_arch = "arm"))]
        asm!("mrs {}, fpcr", out(reg) register, options(nostack, preserves_flags));
    }
    register
}
