//! A report says what mode the FPU was in. The C library sets it, in a process with no other test.
#![cfg(all(feature = "trace", target_os = "linux", target_arch = "x86_64"))]

use std::io::Cursor;

use samebits::fpenv;
use samebits_harness::peers::Monitor;
use samebits_harness::trace::Reader;

const FE_UPWARD: i32 = 0x800;

#[allow(unsafe_code)]
unsafe extern "C" {
    safe fn fesetround(mode: i32) -> i32;
}

#[test]
fn a_report_has_the_mode_at_the_bad_tick_and_the_fingerprint_at_the_time_of_writing() {
    let [mut monitor, mut other] = [0, 1].map(|peer| Monitor::new(1, peer, 0));
    monitor.add_peer(1);
    other.add_peer(0);
    for tick in 0..20 {
        other.confirm(tick, false, ()).unwrap();
        if (7..=9).contains(&tick) {
            assert_eq!(fesetround(FE_UPWARD), 0);
        }
        monitor.confirm(tick, tick == 9, ()).unwrap();
        fpenv::restore();
        monitor.receive(&other.message()).unwrap();
    }
    let (mut healed, mut faulty) = (Vec::new(), Vec::new());
    monitor.write_report(&mut healed).unwrap();
    fesetround(FE_UPWARD);
    monitor.write_report(&mut faulty).unwrap();
    fpenv::restore();

    let [healed, faulty] =
        [healed, faulty].map(|bytes| Reader::new(Cursor::new(bytes)).unwrap().notes().clone());
    assert_eq!(healed["fpu"], "rounding upward at tick 9");
    assert_eq!(healed["first-fpu-fault"], "rounding upward at tick 7");
    assert!(!healed.contains_key("self-test"));
    assert_ne!(faulty["fingerprint"], healed["fingerprint"]);
    assert!(faulty["self-test"].contains("cause: rounding-mode"), "{}", faulty["self-test"]);
}
