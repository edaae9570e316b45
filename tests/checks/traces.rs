//! Traces that pass between processes, and between targets.

use crate::Tests;
use crate::shell::Shell;
use crate::targets::{ARM, HOST, WASM, WINDOWS};
use crate::text::captures;

const HARNESS: &str = "--package samebits-harness --no-default-features --features trace";

pub fn add(tests: &mut Tests) {
    tests.add("peers_find_the_planted_bug", peers);
    // The main targets, one of 32 bits, and one that is big-endian.
    for target in [ARM, WASM, WINDOWS, "i686-unknown-linux-gnu", "s390x-unknown-linux-gnu"] {
        tests.slow(target, move |sh| assert_eq!(written(sh, target), written(sh, HOST)));
    }
}

/// Two processes play over loopback UDP, and `samebits diff` opens their desync reports.
fn peers(sh: &mut Shell) {
    sh.cargo(HOST, format!("cargo build {HARNESS} --example peers_udp"));
    let log = sh.run("built/peers_udp . 2>&1");
    for side in ["host", "guest"] {
        let verdict = format!("{side}: desync at tick 260: there is no majority; ticks 230..291 ");
        assert!(log.contains(&verdict), "no `{verdict}` in {log}");
    }
    sh.expect(1, r"tick 260, ships\[1\]\.heading", "$SAMEBITS diff host.trace guest.trace");
}

/// The target replays a stored trace, and gives the size and the hash of a new one.
fn written(sh: &Shell, target: &str) -> String {
    let output = sh.cargo(target, format!("cargo test {HARNESS} --test portable -- --nocapture"));
    captures(r"written: (\d+ bytes, \w+)", &output).pop_first().expect("no trace was written")
}
