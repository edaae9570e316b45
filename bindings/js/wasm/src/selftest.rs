//! The self-test. It allocates, so JavaScript gives each run an instance of its own.

use std::cell::RefCell;
use std::time::Duration;

use samebits_harness::selftest::{Handle, SelfTest, Status};

/// The mark of `samebits_probes_run` in its first version, which keeps the fingerprint's scheme at 1.
const PROBES_MARK: u32 = 0x5b_0100;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Milliseconds since a fixed moment.
    safe fn now() -> f64;
    /// What JavaScript's own arithmetic shows, in the bits of `samebits_probes.h`.
    safe fn probe() -> u32;
    /// Hands over the verdict: its status, sentence, fingerprint and report, with NUL between them.
    safe fn conclude(text: *const u8, length: usize);
}

thread_local! {
    static TEST: RefCell<Option<Handle>> = const { RefCell::new(None) };
}

fn duration(milliseconds: f64) -> Duration {
    Duration::from_micros((milliseconds * 1000.0) as u64)
}

extern "C" fn probes() -> u32 {
    PROBES_MARK | probe()
}

#[unsafe(no_mangle)]
extern "C" fn start(budget_ms: f64, slice_ms: f64) {
    let test = SelfTest::new().budget(duration(budget_ms)).c_probes(probes);
    TEST.set(Some(test.in_slices(duration(slice_ms), || duration(now()))));
}

#[unsafe(no_mangle)]
extern "C" fn cancel() {
    TEST.with_borrow(|test| test.iter().for_each(Handle::cancel));
}

/// Works for one slice, and concludes if the test is over.
#[unsafe(no_mangle)]
extern "C" fn poll() {
    TEST.with_borrow_mut(|test| {
        let Some(verdict) = test.as_mut().and_then(Handle::poll) else { return };
        let status = match verdict.status() {
            Status::Passed => "passed",
            Status::Failed => "failed",
            Status::Cancelled => "cancelled",
            _ => "error",
        };
        let fingerprint = verdict.fingerprint().map(|it| it.to_string()).unwrap_or_default();
        let text = format!("{status}\0{}\0{fingerprint}\0{verdict}", verdict.sentence());
        // The harness takes all foreign probes for C's.
        let text = text.replace("C's float and double", "JavaScript's numbers");
        conclude(text.as_ptr(), text.len());
    });
}
