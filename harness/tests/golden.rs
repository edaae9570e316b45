//! The embedded vectors are whole, and this build computes what they hold.

use samebits::{F32, F64};
use samebits_harness::__private::bare_suites;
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
fn the_runners_suites_are_the_same_suites() {
    let (bare, whole) = (bare_suites::<F32, F64, true>(), suites());
    assert_eq!(bare.len(), whole.len());
    for (bare, suite) in bare.iter().zip(&whole) {
        assert_eq!((bare.name, bare.ticks), (suite.name(), suite.ticks()));
        for tier in [Tier::Quick, Tier::Standard] {
            let vector = Vector::parse(embedded(bare.name), tier).unwrap();
            let outcome = suite.verify(Backend::Hardware, tier, &vector, &mut |_, _| {}).unwrap();
            assert_eq!((bare.run)(bare.ticks, tier), Ok(outcome.digest), "{}", bare.name);
            assert_eq!(bare.expected(&vector, tier), outcome.digest, "{}", bare.name);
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
