//! The guard of the FPU's mode.

use std::ffi::c_void;

use samebits::fpenv::{self, Faults};

use crate::declaration::Section;
use crate::pointers::{self, Char, check, store, store_text};
use crate::status::{ERROR_ARGUMENT, ERROR_NULL, Status, guarded};

macro_rules! faults {
    ($(#[doc = $doc:tt] $name:ident = $fault:ident;)*) => {
        constants!($(#[doc = $doc] $name = Faults::$fault.bits();)*);
        const FAULTS: &[Faults] = &[$(Faults::$fault),*];
    };
}

faults! {
    /// Results are rounded toward plus infinity.
    FAULT_ROUNDS_UP = ROUNDS_UP;
    /// Results are rounded toward minus infinity.
    FAULT_ROUNDS_DOWN = ROUNDS_DOWN;
    /// Results are rounded toward zero.
    FAULT_ROUNDS_TOWARD_ZERO = ROUNDS_TOWARD_ZERO;
    /// Ties are rounded away from zero, as RISC-V can.
    FAULT_ROUNDS_TIES_AWAY = ROUNDS_TIES_AWAY;
    /// Subnormal results become zero.
    FAULT_FLUSH_TO_ZERO = FLUSH_TO_ZERO;
    /// Subnormal operands count as zero.
    FAULT_DENORMALS_ARE_ZERO = DENORMALS_ARE_ZERO;
    /// Arm's FPU drops the payloads of NaNs.
    FAULT_DEFAULT_NAN = DEFAULT_NAN;
    /// The x87 unit rounds to another precision than the system gave it.
    FAULT_X87_PRECISION = X87_PRECISION;
}

/// It may unwind, so that a panic in a Rust callback is caught rather than undefined.
type Call = Option<unsafe extern "C-unwind" fn(*mut c_void)>;

c_names!(Call = "samebits_call_fn");

pub const SECTION: Section = Section {
    introduction: "The guard. The FPU's mode belongs to a thread. Faults are a set of these bits, \
        and 0 is the default mode.",
    typedefs: "typedef void (*samebits_call_fn)(void *context);",
    constants: CONSTANTS,
    functions: &[exports! {
        /// This thread's faults. It is cheap enough for every frame.
        fn fpenv_check() -> u32 {
            fpenv::check().err().unwrap_or_default().bits()
        }

        /// Puts this thread back in the default mode, and returns the faults that it had.
        fn fpenv_restore() -> u32 {
            fpenv::restore().bits()
        }

        /// 1 if the guard reads the control register here. If 0, samebits_fpenv_restore only reports.
        fn fpenv_reads_register() -> u32 {
            fpenv::READS_REGISTER.into()
        }

        /// Writes faults in English. 256 bytes hold any set.
        fn fpenv_describe(faults: u32, text: *mut Char, size: usize) -> Status {
            guarded(|| {
                check(text, size)?;
                let present = FAULTS.iter().filter(|fault| fault.bits() & faults != 0);
                let known = present.fold(Faults::NONE, |set, &fault| set | fault);
                if known.bits() != faults {
                    return Err(ERROR_ARGUMENT);
                }
                // SAFETY: the header's rule for pointers.
                unsafe { store_text(text, size, &known.to_string()) }
            })
        }

        /// Runs `call(context)` in the default mode, and restores that mode after it. `faults` gets
        /// what was wrong on either side. `text` gets a sentence that blames `label` or earlier
        /// code, and is empty if nothing was wrong.
        fn fpenv_scope(
            label: *const Char,
            call: Call,
            context: *mut c_void,
            faults: *mut u32,
            text: *mut Char,
            size: usize,
        ) -> Status {
            // SAFETY: the header's rules for pointers and callbacks.
            guarded(|| unsafe {
                let (label, call) = (pointers::text(label)?, call.ok_or(ERROR_NULL)?);
                check(faults, 1)?;
                check(text, size)?;
                let culprit = fpenv::scope(&label, || call(context)).1.err();
                store(faults, culprit.map_or(0, |found| (found.before | found.after).bits()))?;
                store_text(text, size, &culprit.map(|found| found.to_string()).unwrap_or_default())
            })
        }
    }],
};
