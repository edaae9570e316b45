//! The embedded vectors are whole, and this build computes what they hold.

use samebits_harness::{Backend, Tier, Vector, suites};

fn embedded(suite: &str) -> &'static [u8] {
    samebits_vectors::embedded(suite).unwrap_or_else(|| panic!("run `samebits bless {suite}`"))
}

#[test]
fn the_quick_tier_matches_on_both_of_our_backends() {
    for suite in suites() {
        let vector = Vector::parse(embedded(suite.name()), Tier::Quick).unwrap();
        for backend in [Backend::Hardware, Backend::Soft] {
            let outcome = suite.verify(backend, Tier::Quick, &vector, &mut |_, _| {}).unwrap();
            assert_eq!(outcome.divergence, None, "{} on {backend}", suite.name());
        }
    }
}

#[test]
fn every_file_is_canonical_and_reaches_the_long_tier() {
    for suite in suites() {
        let file = embedded(suite.name());
        let vector = Vector::parse(file, Tier::Long).unwrap();
        assert!(vector.to_string().as_bytes() == file, "{}", suite.name());
        let ticks = vector.states.iter().map(|state| state.tick);
        let calls = vector.digests.iter().map(|digest| digest.calls);
        assert_eq!(ticks.chain(calls).max(), Some(suite.ticks().of(Tier::Long)));
    }
}

#[test]
fn all_files_together_stay_under_two_megabytes() {
    let total: usize = suites().iter().map(|suite| embedded(suite.name()).len()).sum();
    assert!(total < 2_000_000, "{total}");
}
