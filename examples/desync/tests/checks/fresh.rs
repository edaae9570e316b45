//! The fresh process finds its way, and fails safely when it cannot.

use std::time::Duration;
use std::{env, process, thread};

use super::*;

fn fresh() -> SyncTest<'static, Counter> {
    counter().only([Check::FreshProcess])
}

fn in_fresh_process() -> bool {
    env::var_os("SAMEBITS_SYNC_CHILD").is_some()
}

#[test]
fn each_of_several_calls_from_one_line_gets_its_own_answer() {
    for faulty in [None, Some(3), None, Some(9)] {
        let pid_at = move |tick, _| u64::from(Some(tick) == faulty) * u64::from(process::id());
        let report = fresh().inputs(pid_at).run();
        // The later processes run these assertions too.
        match faulty {
            Some(tick) => {
                assert_eq!(found(&report), (Check::FreshProcess, Bug::Inputs, tick, "total"))
            }
            None => assert!(report.passed(), "\n{report}"),
        }
    }
}

#[test]
fn the_fresh_process_has_not_played_the_earlier_tests() {
    thread_local!(static PLAYED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });
    counter().render(|_| PLAYED.set(true)).only([Check::Render]).assert();
    let test = SyncTest::new(|| Counter { total: PLAYED.get().into() }).ticks(5);
    let report = test.only([Check::FreshProcess]).run();
    assert_eq!(found(&report), (Check::FreshProcess, Bug::ProcessState, 0, "total"));
}

#[test]
fn a_process_that_hangs_is_stopped() {
    if in_fresh_process() {
        thread::sleep(Duration::from_secs(600));
    }
    let report = fresh().process_timeout(Duration::from_millis(100)).run();
    assert_not_run(&report, Check::FreshProcess, "stopped after 100.0ms");
}

#[test]
fn a_process_that_succeeds_without_reaching_the_call_is_no_pass() {
    if !in_fresh_process() {
        assert_not_run(&fresh().run(), Check::FreshProcess, "without an answer");
    }
}

#[test]
fn a_process_that_dies_is_quoted() {
    assert!(!in_fresh_process(), "the assets are missing");
    assert_not_run(&fresh().run(), Check::FreshProcess, "| the assets are missing");
}

#[test]
fn settings_that_differ_there_are_no_desync() {
    let report = fresh().seed(process::id().into()).run();
    assert_not_run(&report, Check::FreshProcess, "came to another test");
}

#[test]
fn a_fresh_process_starts_no_other() {
    if in_fresh_process() {
        let other = thread::Builder::new().name("other".into()).spawn(|| fresh().run());
        panic!("{}", other.unwrap().join().unwrap());
    }
    assert_not_run(&fresh().run(), Check::FreshProcess, "serves another sync test");
}

#[test]
fn a_thread_without_a_name_cannot_say_which_test_it_is() {
    let report = thread::spawn(|| fresh().run()).join().unwrap();
    assert_not_run(&report, Check::FreshProcess, "a test's own thread");
}

#[test]
fn a_thread_with_the_tests_name_will_do() {
    let builder = thread::Builder::new().name(thread::current().name().unwrap().into());
    builder.stack_size(16 << 20).spawn(|| fresh().assert()).unwrap().join().unwrap();
}
