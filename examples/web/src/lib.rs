//! The self-test in a browser, where there is no thread and no `Instant`. `index.html` drives it.
#![cfg(all(target_family = "wasm", target_os = "unknown"))]
#![allow(unsafe_code)] // Imports and exports.

use std::cell::RefCell;
use std::time::Duration;

use samebits_harness::selftest::{Handle, SelfTest};

const SLICE: Duration = Duration::from_millis(4);

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// `performance.now()`.
    safe fn now() -> f64;
    safe fn show_sentence(text: *const u8, length: usize);
    safe fn show_report(text: *const u8, length: usize);
}

thread_local! {
    static TEST: RefCell<Option<Handle>> = const { RefCell::new(None) };
}

/// Starts a test with a budget in milliseconds.
#[unsafe(no_mangle)]
pub extern "C" fn start(budget: u32) {
    let test = SelfTest::new().budget(Duration::from_millis(budget.into()));
    TEST.set(Some(test.in_slices(SLICE, || Duration::from_micros((now() * 1000.0) as u64))));
}

/// Starts the quick test, with no need of the page's clock.
#[unsafe(no_mangle)]
pub extern "C" fn start_quick() {
    TEST.set(Some(SelfTest::new().start()));
}

/// Does one frame's share of the test, and gives whether it is over.
#[unsafe(no_mangle)]
pub extern "C" fn frame() -> bool {
    TEST.with_borrow_mut(|test| {
        let Some(verdict) = test.as_mut().and_then(Handle::poll) else { return false };
        let (sentence, report) = (verdict.sentence(), verdict.to_string());
        show_sentence(sentence.as_ptr(), sentence.len());
        show_report(report.as_ptr(), report.len());
        true
    })
}
