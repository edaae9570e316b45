//! Each planted bug is caught by its own check and no other, where playing it directly says it begins.

use std::process::Command;

use desync::{Flaw, Game, REGROWTH_PERIOD, SWEEP_PERIOD, TICKS, orders, sync_test};
use samebits_harness::Simulation;
use samebits_harness::sync::{Bug, Check, Finding, Status, SyncTest};

/// The same game for any seed of the checks, so that it can be played here too.
fn script(tick: u64) -> <Game as Simulation>::Input {
    orders(tick, samebits::hash::of(&tick).unwrap())
}

fn scripted(flaw: Flaw) -> SyncTest<'static, Game> {
    sync_test(Some(flaw)).inputs(|tick, _| script(tick)).seed(seed())
}

/// No result may depend on it. Set `SEED` to try others.
fn seed() -> u64 {
    std::env::var("SEED").map_or(7, |seed| seed.parse().expect("SEED is a number"))
}

fn first_tick(mut happens: impl FnMut(u64) -> bool) -> u64 {
    (1..=TICKS).find(|&tick| happens(tick)).expect("it happens during the match")
}

fn first_shot() -> u64 {
    let mut game = Game::new(None);
    first_tick(|tick| {
        game.step(&script(tick));
        game.hits() != [0, 0]
    })
}

fn differ(a: &Game, b: &Game) -> bool {
    samebits::hash::of(a).unwrap() != samebits::hash::of(b).unwrap()
}

#[track_caller]
fn caught(test: SyncTest<Game>, check: Check, bug: Bug) -> Finding {
    let report = test.run();
    assert!(!report.passed());
    let findings: Vec<_> = report.findings().collect();
    let kinds: Vec<_> = findings.iter().map(|(check, finding)| (*check, finding.bug)).collect();
    assert_eq!(kinds, [(check, bug)], "\n{report}");
    let passed = report.checks().filter(|(_, status)| matches!(status, Status::Passed(_))).count();
    assert_eq!(passed, if check == Check::Repeat { 0 } else { Check::ALL.len() - 1 }, "\n{report}");
    findings[0].1.clone()
}

fn place(finding: &Finding) -> (u64, &str) {
    (finding.tick, finding.field.as_deref().unwrap_or_default())
}

#[test]
fn the_mended_game_passes_every_check() {
    sync_test(None).only(Check::ALL.iter().copied()).seed(seed()).assert();
}

#[test]
fn hash_map_order() {
    let finding = caught(scripted(Flaw::MapOrder), Check::Repeat, Bug::Unrepeatable);
    let (tick, field) = place(&finding);
    assert_eq!(tick, REGROWTH_PERIOD);
    assert!(field.starts_with("deposits["), "{field}");
}

#[test]
fn a_seed_for_each_process() {
    let finding = caught(scripted(Flaw::ProcessSeed), Check::FreshProcess, Bug::ProcessState);
    assert_eq!(place(&finding), (25, "ships[10].call_sign"));
}

#[test]
fn a_field_left_out_of_the_save() {
    let finding = caught(scripted(Flaw::UnsavedField), Check::Reload, Bug::LostInSave);
    let (tick, field) = place(&finding);
    assert_eq!(tick, first_shot());
    assert!(field.starts_with("ships[") && field.ends_with("].cooldown"), "{field}");
}

#[test]
fn a_counter_in_the_save() {
    let finding = caught(scripted(Flaw::StampedSave), Check::SaveBytes, Bug::UnstableBytes);
    assert!(finding.details.contains("tick 0, byte 0 of the save"), "{finding}");
}

#[test]
fn clones_that_share() {
    let finding = caught(scripted(Flaw::SharedClone), Check::Rollback, Bug::SharedClone);
    // The first shot changes the clone of the tick before it.
    assert_eq!(place(&finding), (first_shot() - 1, "hits[0]"));
}

#[test]
fn a_cache_rebuilt_on_joining() {
    let joined = 60;
    let mut host = Game::new(Some(Flaw::RebuiltCache));
    (1..=joined).for_each(|tick| host.step(&script(tick)));
    let mut guest = Game::join(&host.snapshot()).unwrap();
    let parted = first_tick(|tick| {
        tick > joined && {
            host.step(&script(tick));
            guest.step(&script(tick));
            differ(&host, &guest)
        }
    });
    let test = scripted(Flaw::RebuiltCache).join_ticks([joined]);
    let finding = caught(test, Check::Join, Bug::RebuiltCache);
    assert_eq!(place(&finding), (parted, "players[0].morale"));

    let unaided = scripted(Flaw::RebuiltCache).only([Check::Join]).run();
    assert_eq!(unaided.findings().next().unwrap().1.bug, Bug::RebuiltCache);
}

#[test]
fn rendering_that_rolls_the_dice() {
    let finding = caught(scripted(Flaw::RenderDice), Check::Render, Bug::Rendering);
    assert_eq!(place(&finding), (first_shot(), "random"));
}

#[test]
fn a_sum_split_by_thread() {
    let mut games = [1, 2, 3, 8].map(|threads| (threads, Game::new(Some(Flaw::ThreadSum))));
    let parted = first_tick(|tick| {
        games.iter_mut().for_each(|(threads, game)| game.step_on(*threads, &script(tick)));
        games.iter().any(|(_, game)| differ(game, &games[0].1))
    });
    let finding = caught(scripted(Flaw::ThreadSum), Check::Threads, Bug::Threading);
    assert_eq!(place(&finding), (parted, "front"));
}

#[test]
fn results_taken_as_the_threads_finish() {
    let finding = caught(scripted(Flaw::ThreadTiming), Check::Threads, Bug::Threading);
    assert_eq!(place(&finding), (SWEEP_PERIOD, "radar"));
    assert!(finding.details.contains("only the order differs"), "{finding}");
}

/// The example's exit code and output. It is no test harness, and starts itself again too.
fn hunt(arguments: &[&str]) -> (Option<i32>, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_desync-hunt")).args(arguments).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn the_program_reports() {
    for (name, arguments, expected) in [
        ("mended", &[][..], 0),
        ("rebuilt_cache", &["rebuilt-cache"], 1),
        ("stamped_save", &["stamped-save"], 1),
        ("usage", &["no-such-flaw"], 2),
    ] {
        let (code, text) = hunt(arguments);
        assert_eq!(code, Some(expected), "{text}");
        insta::assert_snapshot!(name, text);
    }
}

#[test]
fn the_program_starts_itself_again_with_its_arguments() {
    let (code, text) = hunt(&["process-seed"]);
    assert_eq!(code, Some(1), "{text}");
    let heading = "FAIL  fresh-process  in a fresh process\n  \
                   first difference at tick 25, after \"orders\", ships[10].call_sign";
    assert!(text.contains(heading), "{text}");
}
