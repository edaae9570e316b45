//! Whole matches over the bad link.

use std::path::Path;

use rollback::{Settings, play};
use samebits_harness::diff::{Options, compare_runs};
use samebits_harness::trace::Reader;

fn settings(crates: u32, bug: Option<u64>) -> Settings<'static> {
    Settings { crates, frames: 1500, bug, folder: Path::new(env!("CARGO_TARGET_TMPDIR")) }
}

#[test]
fn hundreds_of_rollbacks_raise_no_alarm() {
    for outcome in play(&settings(40, None)).unwrap() {
        assert!(outcome.rollbacks > 300 && outcome.agreed > Some(1450), "{outcome:?}");
        assert_eq!((outcome.desync, outcome.alarm), (None, None));
    }
}

/// With so many crates, the monitor packs its states.
#[test]
fn a_planted_desync_is_found_at_its_tick_and_field() {
    let settings = settings(100, Some(217));
    let outcomes = play(&settings).unwrap();
    // GGRS sends every tenth checksum once, and the link may lose it.
    let alarm = outcomes.iter().filter_map(|outcome| outcome.alarm).min();
    assert!(matches!(alarm, Some(220..=250)), "{alarm:?}");
    for outcome in outcomes {
        let desync = outcome.desync.unwrap();
        assert_eq!((desync.tick, desync.settled, desync.report), (217, true, 187..248));
    }
    let [a, b] = [0, 1].map(|it| Reader::open(settings.folder.join(format!("peer-{it}.trace"))));
    let found =
        compare_runs(a.unwrap(), b.unwrap(), &Options::default()).unwrap().difference.unwrap();
    assert_eq!((found.tick, &*found.field), (217, r#"entities["player 1"].player.aim"#));
}
