//! What can be learnt about one thread in microseconds.

use samebits::fpenv;

use super::scheme;
use super::verdict::Evidence;
use crate::golden::causes::{self, Cause};

pub type CProbes = extern "C" fn() -> u32;

/// What `samebits_probes_run` returns above its eight bits of causes and eight of its version.
const C_PROBES_MARK: u32 = 0x5b;
/// A wrong result that none of those causes explains.
const C_PROBES_OTHER: u32 = 0x100_0000;

/// Adds to `evidence` what it does not hold yet, since threads mostly share their faults.
pub fn inspect(thread: &str, c_probes: &[CProbes], evidence: &mut Evidence) {
    let faults = fpenv::check().err().unwrap_or_default();
    if !evidence.faults.contains(faults) {
        evidence.faults = evidence.faults | faults;
        evidence.findings.push(format!("the FPU of {thread} is set to {faults}"));
    }
    let in_rust = causes::probe();
    for &cause in &in_rust {
        blame(evidence, cause, "Rust's f32 and f64", thread);
    }
    for probes in c_probes {
        let result = probes();
        let version = result >> 8 & 0xff;
        if (result & !C_PROBES_OTHER) >> 16 != C_PROBES_MARK || !(1..=2).contains(&version) {
            evidence.error(format!("the C probes returned {result:#x}, not samebits_probes_run()"));
            continue;
        }
        evidence.c_probes_version = evidence.c_probes_version.max(version);
        if result & C_PROBES_OTHER != 0 && !std::mem::replace(&mut evidence.has_other_fault, true) {
            let finding = "C's double constants are floats: remove -fsingle-precision-constant";
            evidence.findings.push(finding.into());
        }
        for (bit, cause) in scheme::CAUSES.into_iter().enumerate() {
            if result >> bit & 1 == 1 && !in_rust.contains(&cause) {
                blame(evidence, cause, "C's float and double", thread);
            }
        }
    }
}

fn blame(evidence: &mut Evidence, cause: Cause, arithmetic: &str, thread: &str) {
    if !evidence.causes.contains(&cause) {
        evidence.causes.push(cause);
        evidence.findings.push(format!("{arithmetic} show {cause} on {thread}"));
    }
}
