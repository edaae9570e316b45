//! A check that could not run, or had nothing to do, is never a pass.

use std::cell::Cell;
use std::fs;

use super::*;

#[test]
fn a_missing_hook_is_a_skip_unless_the_check_was_asked_for() {
    let report = counter().skip(Check::FreshProcess).run();
    let expected = "\
ok    repeat         3 more runs
skip  fresh-process  left out by the test
ok    reload         RELOADS reloads
ok    save-bytes     21 saves
ok    rollback       back by up to 8 at every tick
ok    join           8 late joins
skip  render         the test has no `render` hook
skip  threads        the test has no `threads` hook

5 of 8 checks passed, 3 skipped (20 ticks, seed 0)";
    let loads = Cell::new(0);
    let load = |bytes: &[u8]| {
        loads.set(loads.get() + 1);
        postcard::from_bytes(bytes)
    };
    let test = SyncTest::new(Counter::default).ticks(20).only([Check::Reload]);
    test.saves(|state| postcard::to_allocvec(state).unwrap(), load).assert();
    assert!((22..63).contains(&loads.get()), "one to three for each of 21 states");
    assert_eq!(report.to_string(), expected.replace("RELOADS", &loads.get().to_string()));
    assert!(report.passed());

    assert_not_run(&counter().only([Check::Render]).run(), Check::Render, "no `render` hook");
    assert_not_run(&counter().only([Check::Threads]).run(), Check::Threads, "no `threads` hook");
}

#[test]
fn settings_that_leave_nothing_to_do() {
    let alone = |check, test: SyncTest<Counter>, words| {
        assert_not_run(&test.only([check]).run(), check, words);
    };
    let threaded = || counter().threads(|_, state, input| state.step(input));
    alone(Check::Repeat, counter().ticks(0), "never changed");
    alone(Check::Reload, counter().inputs(|_, _| u64::MAX), "never changed");
    alone(Check::Join, counter().ticks(1), "no tick to join at");
    alone(Check::Join, counter().join_ticks([5, 20]), "tick 20 leaves none");
    alone(Check::Rollback, counter().rollback_depth(0), "is 0");
    alone(Check::Threads, threaded().thread_counts([4, 4]), "two or more");
    alone(Check::Threads, threaded().thread_counts([0, 1]), "none 0");
    alone(Check::Repeat, counter().scratch_dir("no/such/place"), "cannot write in no/such/place");
    assert!(!counter().only([]).run().passed());
    assert!(!counter().only([Check::Join]).skip(Check::Join).run().passed());
}

#[test]
fn a_plain_run_that_panics_stops_everything() {
    let report = counter().inputs(|tick, _| if tick == 4 { panic!("no input") } else { 0 }).run();
    for &check in Check::ALL {
        assert_not_run(&report, check, "panicked at tick 4: no input");
    }
}

#[test]
fn a_state_that_the_default_format_cannot_carry_is_not_blamed() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Flat {
        #[serde(flatten)]
        counter: Counter,
    }
    impl Simulation for Flat {
        type Input = u64;

        fn step(&mut self, input: &u64) {
            self.counter.step(input);
        }
    }
    assert!(SyncTest::new(Flat::default).ticks(5).run().passed());

    #[derive(Clone, Default, Serialize, Deserialize)]
    struct OneWay {
        #[serde(deserialize_with = "refuse")]
        counter: Counter,
    }
    fn refuse<'de, D: serde::Deserializer<'de>>(_: D) -> Result<Counter, D::Error> {
        Err(serde::de::Error::custom("only the game's own format"))
    }
    impl Simulation for OneWay {
        type Input = u64;

        fn step(&mut self, input: &u64) {
            self.counter.step(input);
        }
    }
    let report = SyncTest::new(OneWay::default).ticks(5).run();
    assert_not_run(&report, Check::Reload, "give your own format to `saves`");
    assert_eq!(report.findings().count(), 0);
}

#[test]
#[should_panic(expected = "ERROR render         not run")]
fn the_assertion_panics_with_the_report() {
    counter().only([Check::Render]).assert();
}

#[test]
fn nothing_is_left_on_disk() {
    let directory = format!("{}/sync scratch é", env!("CARGO_TARGET_TMPDIR"));
    fs::create_dir_all(&directory).unwrap();
    let entries = || fs::read_dir(&directory).unwrap().count();
    let (before, during) = (entries(), Cell::new(0));
    let test = SyncTest::new(Counter::default).ticks(5).scratch_dir(&directory);
    test.render(|_| during.set(entries())).assert();
    assert_eq!((during.get(), entries()), (before + 1, before));
}
