//! A game that has only a step and a view goes through the same checks as a whole state.

use std::io::{Cursor, Write};

use samebits_harness::__private::record_trace;
use samebits_harness::diff::Options;
use samebits_harness::selftest::SelfTest;
use samebits_harness::sync::{Bug, Check, Status, SyncTest};
use samebits_harness::trace::{Reader, Recorder};
use samebits_harness::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
struct Kite {
    height: f32,
    tangles: Vec<u8>,
}

impl Simulation for Kite {
    type Input = u8;

    fn step(&mut self, pull: &u8) {
        self.height += f32::from(*pull) / 3.0;
    }
}

/// Neither `Clone` nor `Deserialize`. The wind is state that its view lacks.
#[derive(Default)]
struct Sky {
    kite: Kite,
    wind: f32,
    gust: f32,
}

impl Observable for Sky {
    type Input = u8;

    fn advance(&mut self, pull: &u8) {
        // With both traits in scope, as here, this name must stay unambiguous.
        self.kite.step(pull);
        self.wind += self.gust;
        self.kite.height += self.wind;
    }

    fn view(&self) -> impl Serialize {
        &self.kite
    }
}

fn suite<S: Observable<Input = u8> + Send + 'static>(new: fn() -> S) -> Suite {
    Suite::new("kite", "", Ticks::new(10, 20, 30))
        .on_scripted(Backend::Hardware, new, |tick| tick as u8)
}

fn gusty() -> Sky {
    Sky { gust: 0.5, ..Sky::default() }
}

fn trace(suite: &Suite) -> Reader<Cursor<Vec<u8>>> {
    let mut bytes = Vec::new();
    let mut recorder = Recorder::new(&mut bytes as &mut dyn Write).unwrap();
    ["suite", "backend", "target"].iter().for_each(|key| recorder.note(key, "some").unwrap());
    record_trace(suite, Backend::Hardware, 5..=9, &mut recorder, &mut |_, _| {}).unwrap().unwrap();
    recorder.finish().unwrap();
    Reader::new(Cursor::new(bytes)).unwrap()
}

#[test]
fn a_view_has_the_vector_and_the_trace_that_the_state_would() {
    let record =
        |suite: Suite| suite.record(Backend::Hardware, Tier::Long, &mut |_, _| {}).unwrap();
    let vector = record(suite(Kite::default));
    assert_eq!(record(suite(Sky::default)), vector);
    assert!(
        crate::parts::failure(&suite(gusty), &vector)
            .unwrap()
            .starts_with("first difference at tick 1")
    );
    let passes = |new: fn() -> Sky| {
        SelfTest::new().simulation(new, vector.to_string()).start().wait().passed()
    };
    assert!(passes(Sky::default) && !passes(gusty));

    let [mut whole, mut view] = [trace(&suite(Kite::default)), trace(&suite(Sky::default))];
    assert!(whole.by_ref().map(Result::unwrap).eq(view.by_ref().map(Result::unwrap)));
    assert_eq!(
        (view.input(7).unwrap(), view.snapshot::<Kite>(0).unwrap().is_some()),
        (Some(7_u8), false)
    );
    // Such a trace has nothing for the empty list.
    let replay = whole.replay::<Kite>(0, &Options::default()).unwrap();
    assert_eq!((replay.compared, replay.difference), (5, None));
}

fn test<'a>() -> SyncTest<'a, Sky> {
    SyncTest::new(gusty).ticks(40).inputs(|_, random| random as u8).skip(Check::FreshProcess)
}

#[test]
fn checks_that_save_or_copy_are_skipped_until_they_are_told_how() {
    let report = test().run();
    assert!(report.passed(), "{report}");
    for (check, hook) in [
        (Check::Reload, "saves"),
        (Check::SaveBytes, "saves"),
        (Check::Join, "saves"),
        (Check::Rollback, "copies"),
    ] {
        let reason = format!("the game has only a view: give the test `{hook}`");
        assert_eq!(report.status(check), Some(&Status::Skipped(reason)));
        assert!(!test().only([check]).run().passed());
    }

    let told = |keeps_wind: bool| {
        let wind = move |sky: &Sky| if keeps_wind { sky.wind } else { 0.0 };
        let with = |(kite, wind): (Kite, f32)| Sky { kite, wind, ..gusty() };
        test()
            .saves(
                move |sky| serde_json::to_vec(&(&sky.kite, wind(sky))).unwrap(),
                move |bytes| serde_json::from_slice(bytes).map(with),
            )
            .copies(
                move |sky| with((sky.kite.clone(), sky.wind)),
                move |sky, kept| *sky = with((kept.kite.clone(), wind(kept))),
            )
            .run()
    };
    let passed = told(true).checks().filter(|it| matches!(it.1, Status::Passed(_))).count();
    assert_eq!(passed, 5);
    let found: Vec<_> = told(false).findings().map(|(check, found)| (check, found.bug)).collect();
    let expected = [
        (Check::Reload, Bug::HiddenState),
        (Check::Rollback, Bug::NotRolledBack),
        (Check::Join, Bug::RebuiltCache),
    ];
    assert_eq!(found, expected);
}
