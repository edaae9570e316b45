use std::fs;
use std::path::Path;

use samebits_harness::__private::exhaustive;
use samebits_harness::{Suite, Vector};

use super::*;
use crate::report::Status;
use crate::suites::sample::{Fault, drift, suite};
use crate::suites::store::Store;

fn store(folder: &Path, vector: &Vector) {
    fs::write(folder.join(samebits_vectors::file_name(&vector.suite)), vector.to_string()).unwrap();
}

fn built_in() -> Origin {
    Origin::BuiltIn(samebits_vectors::embedded)
}

fn record(suite: &Suite, tier: Tier) -> Vector {
    suite.record(Backend::Soft, tier, &mut |_, _| {}).unwrap()
}

fn args(folder: &Path, tier: Tier, backend: Backend) -> Args {
    let (vectors, outputs) = (Some(folder.into()), Outputs::default());
    Args {
        suites: vec![],
        tier,
        backend: Some(backend),
        vectors,
        partition: None,
        label: None,
        jobs: None,
        outputs,
    }
}

/// The report, without what depends on the machine.
fn report(suites: Vec<Suite>, folder: &Path, tier: Tier, backend: Backend) -> Report {
    let plan = Plan { suites, blocks: vec![] };
    let mut report = verify(&plan, &args(folder, tier, backend), &built_in()).unwrap();
    (report.cells[0].target, report.cells[0].rustflags) = ("TARGET".into(), String::new());
    let prefix = format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
    for suite in &mut report.cells[0].suites {
        suite.microseconds = 0;
        suite.error.iter_mut().for_each(|error| *error = error.replace(&prefix, ""));
    }
    report
}

fn plain(report: &Report) -> String {
    anstream::adapter::strip_str(&crate::report::text::render(report)).to_string()
}

fn with_faults(faults: &[(&str, Fault)]) -> Report {
    let folder = tempfile::tempdir().unwrap();
    for (name, _) in faults {
        store(folder.path(), &record(&suite(name, Fault::None), Tier::Long));
    }
    let suites: Vec<_> = faults.iter().map(|&(name, fault)| suite(name, fault)).collect();
    report(suites, folder.path(), Tier::Standard, Backend::Soft)
}

#[test]
fn a_fault_past_the_tier_is_not_reached() {
    let report = with_faults(&[("sound", Fault::None), ("later", Fault::Nudge(71))]);
    assert_eq!(report.exit(), Exit::Success);
    insta::assert_snapshot!(plain(&report));
}

#[test]
fn divergences_as_text() {
    let report = with_faults(&[
        ("sound", Fault::None),
        ("early", Fault::Nudge(3)),
        ("late", Fault::Nudge(42)),
        ("last", Fault::Blip(70)),
        ("healed", Fault::Blip(33)),
        ("lost", Fault::Loss(6)),
    ]);
    assert_eq!(report.exit(), Exit::Diverged);
    insta::assert_snapshot!(plain(&report));
}

#[test]
fn divergences_as_json() {
    let faults = [("sound", Fault::None), ("last", Fault::Nudge(70)), ("healed", Fault::Blip(33))];
    insta::assert_snapshot!(crate::report::json(&with_faults(&faults)));
}

#[test]
fn bad_vectors_are_errors() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(samebits_vectors::file_name(name));
    let vector = |name, tier| record(&suite(name, Fault::None), tier).to_string();
    let edited = vector("edited", Tier::Long).replace("=300", "=301");
    fs::write(file("edited"), edited).unwrap();
    fs::write(file("cut"), vector("cut", Tier::Long).split("checksum").next().unwrap()).unwrap();
    fs::write(file("renamed"), vector("other", Tier::Long)).unwrap();
    fs::write(file("short"), vector("short", Tier::Quick)).unwrap();
    fs::create_dir(file("folder")).unwrap();

    let names = ["missing", "edited", "cut", "renamed", "short", "folder"];
    let suites = names.map(|name| suite(name, Fault::None));
    let report = report(suites.into(), folder.path(), Tier::Standard, Backend::Soft);
    assert_eq!(report.exit(), Exit::BadInput);
    insta::assert_snapshot!(plain(&report));
}

#[test]
fn a_wrong_field_under_a_right_checksum_is_a_divergence() {
    let folder = tempfile::tempdir().unwrap();
    let suites = [suite("drift", Fault::None)];
    let mut vector = record(&suites[0], Tier::Long);
    vector.states[0].fields[0].value = samebits_harness::Value::Integer(6);
    store(folder.path(), &vector);
    assert_eq!(
        report(suites.into(), folder.path(), Tier::Quick, Backend::Soft).exit(),
        Exit::Diverged
    );
}

#[test]
fn functions_that_differ_or_are_missing_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let suites = names::select(samebits_harness::suites(), &["functions".into()]).unwrap();
    let [mut single, mut double] = [0, 1].map(|width| record(&suites[width], Tier::Quick));
    single.digests[1].hash ^= 1;
    single.digests[3].hash ^= 1;
    double.digests.remove(2);
    store(folder.path(), &single);
    store(folder.path(), &double);
    let mut report = report(suites, folder.path(), Tier::Quick, Backend::Hardware);
    assert_eq!(report.exit(), Exit::Diverged);
    // It changes with each new function.
    report.cells[0].suites[0].digest = Some("DIGEST".into());
    insta::assert_snapshot!(plain(&report));
}

#[test]
fn nothing_ran_is_a_failure() {
    let report = with_faults(&[]);
    assert_eq!(report.exit(), Exit::CouldNotRun);
    assert!(plain(&report).contains("nothing ran"));
}

/// Verifies the hardware backend with one fault and soft with another, against a sound vector.
fn replayed(faults: &[(&str, Fault, Fault)]) -> Report {
    let folder = tempfile::tempdir().unwrap();
    let suites = faults.iter().map(|&(name, hardware, soft)| {
        store(folder.path(), &record(&suite(name, Fault::None), Tier::Standard));
        suite(name, soft).on(Backend::Hardware, move || drift(hardware))
    });
    report(suites.collect(), folder.path(), Tier::Standard, Backend::Hardware)
}

#[test]
fn a_replay_finds_the_very_tick() {
    insta::assert_snapshot!(plain(&replayed(&[
        ("late", Fault::Nudge(42), Fault::None),
        ("healed", Fault::Blip(34), Fault::None),
        ("lost", Fault::Loss(6), Fault::None),
        // Soft takes over the last good state, so its own earlier fault is never reached.
        ("resumed", Fault::Nudge(42), Fault::Nudge(3)),
        ("changed", Fault::Nudge(1), Fault::Nudge(1)),
        ("once", Fault::Fluke(50), Fault::None),
    ])));
}

#[test]
fn the_growth_starts_at_the_first_wrong_tick_and_is_bounded() {
    let report = replayed(&[("early", Fault::Nudge(3), Fault::None)]);
    let growth = &report.cells[0].suites[0].divergence.as_ref().unwrap().place.growth;
    let ticks: Vec<_> = growth.iter().map(|at| at.tick).collect();
    assert_eq!((&ticks[..3], ticks.last(), ticks.len()), (&[3, 4, 5][..], Some(&67), 33));
}

#[test]
fn exhaustive_blocks_are_shared_out_and_add_up() {
    let plan = || {
        let mut plan = Plan::select(vec![], &["SQRTF".into()], Tier::Exhaustive, None).unwrap();
        plan.blocks.iter_mut().for_each(|block| *block = block.shortened(100));
        plan
    };
    let mut vector = Vector::new("exhaustive-f32");
    vector.digests.extend(plan().blocks.iter().map(|block| samebits_vectors::__private::Digest {
        function: block.name(),
        tier: Tier::Exhaustive,
        calls: 100,
        hash: block.digest(&mut |_, _| {}),
    }));
    let folder = tempfile::tempdir().unwrap();
    let run = |vector: &Vector, partition: &str| {
        store(folder.path(), vector);
        let args = args(folder.path(), Tier::Exhaustive, Backend::Hardware);
        let mut report =
            verify(&plan(), &Args { partition: partition.parse().ok(), ..args }, &built_in())
                .unwrap();
        assert_eq!(report.cells[0].suites.len(), 1);
        report.cells[0].suites.remove(0)
    };
    let (whole, mut parts) = (run(&vector, ""), run(&vector, "2/2"));
    assert_eq!((whole.status, whole.ticks, parts.ticks), (Status::Identical, 1600, 800));
    parts.absorb(run(&vector, "1/2"));
    assert_eq!(parts.digest, whole.digest);

    vector.digests[3].hash ^= 1;
    assert_eq!(run(&vector, "").divergence.unwrap().place.first.change.field.unwrap(), "sqrtf/3");
    vector.digests.remove(3);
    assert_eq!(run(&vector, "").status, Status::Error);
}

/// The vectors of the first release. They are never written again.
const FIRST_RELEASE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/v1");

fn functions_against(folder: &Path) -> Report {
    let suites = names::select(samebits_harness::suites(), &["functions".into()]).unwrap();
    report(suites, folder, Tier::Quick, Backend::Hardware)
}

#[test]
fn the_first_releases_functions_pass_and_the_rest_are_named() {
    let report = functions_against(FIRST_RELEASE.as_ref());
    assert_eq!(report.exit(), Exit::Success);
    insta::assert_snapshot!(plain(&report) + &crate::report::json(&report));
}

#[test]
fn a_current_vector_that_lacks_a_new_function_is_no_pass() {
    let folder = tempfile::tempdir().unwrap();
    let current = |name| Vector::parse(samebits_vectors::embedded(name).unwrap(), Tier::Long);
    let whole = current("functions-f64").unwrap();
    store(folder.path(), &current("functions-f32").unwrap());
    store(folder.path(), &whole);
    let report = functions_against(folder.path());
    assert_eq!((report.exit(), report.notes.len()), (Exit::Success, 0));

    let without = |prefix: &str| {
        let mut vector = whole.clone();
        vector.digests.retain(|digest| !digest.function.starts_with(prefix));
        vector.to_string()
    };
    let text = whole.to_string();
    let cut = text[..text.find("digest fminimum_num ").unwrap()].to_owned();
    for damaged in [without("erf"), without("lgamma/hard"), without(""), cut] {
        fs::write(folder.path().join("functions-f64.vector"), damaged).unwrap();
        assert_eq!(functions_against(folder.path()).exit(), Exit::BadInput);
    }
}

#[test]
fn the_first_releases_exhaustive_vector_passes_and_the_rest_are_named() {
    let run = |folder: &Path, blocks: &[&str]| {
        let names = Vec::from_iter(blocks.iter().map(|&name| name.to_owned()));
        let plan = Plan::select(vec![], &names, Tier::Exhaustive, None).unwrap();
        verify(&plan, &args(folder, Tier::Exhaustive, Backend::Hardware), &built_in()).unwrap()
    };
    let report = run(FIRST_RELEASE.as_ref(), &["sqrtf/3", "erff", "tanpif/2"]);
    assert_eq!(report.exit(), Exit::Success);
    assert_eq!(report.cells[0].suites[0].uncovered, ["tanpif", "erff"]);
    assert!(plain(&report).contains("does not cover tanpif, erff\n"));
    assert_eq!(run(FIRST_RELEASE.as_ref(), &["erff"]).exit(), Exit::BadInput);

    // Each block of a whole run has its digest, or is of a function that is named.
    let store = Store::Folder(FIRST_RELEASE.as_ref());
    let mut vector = store.load(exhaustive::SUITE, Tier::Exhaustive, "").unwrap();
    let blocks = exhaustive::blocks(Backend::Hardware).unwrap();
    let uncovered = exhaustive::uncovered(&blocks, &vector);
    for block in &blocks {
        assert_eq!(block.expected(&vector).is_err(), uncovered.contains(&block.function()));
    }
    let current = Store::Embedded(samebits_vectors::embedded);
    let current = current.load(exhaustive::SUITE, Tier::Exhaustive, "").unwrap();
    assert!(blocks.iter().all(|block| block.expected(&current).is_ok()));
    // One digest of a new function makes it a current vector, which must have them all.
    vector.digests[0].function = "erff/0".into();
    assert_eq!(exhaustive::uncovered(&blocks, &vector), [""; 0]);
}
