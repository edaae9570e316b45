//! The proofs can fail. Each change below is made to the source as the prover reads it.

use super::script::{self, Real, SAMPLES, exactly, float};
use super::*;

/// A file of the math crate, some of its text, what that becomes, and the proof that must then fail.
type Change = (&'static str, &'static str, &'static str, &'static str);

fn prove_with((file, old, new, name): Change, is_compiled: bool) -> Result<(usize, f64)> {
    let edit = |path: &str, text: String| {
        assert!(path != file || text.contains(old), "{file} has no `{old}`");
        if path == file { text.replacen(old, new, 1) } else { text }
    };
    prove(&Source::read(edit)?, is_compiled, name, tempfile::tempdir()?.path())
}

/// Nothing is compared with the compiled kernels here, so only the proof itself can object.
fn assert_all_fail(changes: &[Change]) {
    let passed: Vec<_> =
        changes.iter().filter(|&&change| prove_with(change, false).is_ok()).collect();
    assert!(passed.is_empty(), "these changes went unseen: {passed:#?}");
}

const EXPONENTIAL: &str = "fast/exponential.rs";
const LOGARITHM: &str = "fast/logarithm.rs";
const CIRCULAR: &str = "fast/circular.rs";
const HYPERBOLIC: &str = "fast/hyperbolic.rs";

#[test]
fn half_a_bound_fails() {
    let change = (EXPONENTIAL, "f64 = two_to(-68)", "f64 = two_to(-69)", "exp");
    assert!(prove_with((change.0, change.1, change.1, change.3), true).is_ok());
    assert!(format!("{:#}", prove_with(change, false).unwrap_err()).contains("times its bound"));
    assert_all_fail(&[
        ("functions/hypot.rs", "good_bits: 52", "good_bits: 53", "hypotf"),
        ("functions/pow.rs", "good_bits: 38", "good_bits: 39", "powf"),
    ]);
}

#[test]
fn a_changed_step_or_constant_fails() {
    assert_all_fail(&[
        // The same in exact arithmetic, but it rounds.
        (
            EXPONENTIAL,
            "x.hi - steps.value * step_head, lo: x.lo + steps.value * -step_tail",
            "x.hi - steps.value * (step_head + step_tail), lo: x.lo",
            "exp_double",
        ),
        ("fast/pair.rs", "truncate(x, 26)", "truncate(x, 28)", "divide"),
        ("functions/rsqrt.rs", "0.375", "0.37499", "rsqrt"),
        ("functions/asinh.rs", "1.0 / 6.0", "1.0 / 6.001", "short_series"),
        ("functions/atanh.rs", "two_to(-9)", "two_to(-8)", "short_series"),
        (
            "tables/logarithm.rs",
            "tail: -1.0542692476429138e-8",
            "tail: -1.0542692476439138e-8",
            "log2",
        ),
    ]);
}

#[test]
fn a_source_that_is_not_the_compiled_one_fails() {
    let looser = (EXPONENTIAL, "f64 = two_to(-68)", "f64 = two_to(-67)", "exp");
    assert!(prove_with(looser, false).is_ok());
    assert!(
        format!("{:#}", prove_with(looser, true).unwrap_err())
            .contains("the compiled kernel differs")
    );
}

#[test]
fn a_domain_without_a_case_fails() {
    let source = Source::read(|_, text| text).unwrap();
    let function = catalog::select(&["exp".into()]).unwrap()[0];
    let domains: Vec<Domain> = vec![Box::new(|[x, _]| x.abs() < 707.99)];
    let proof = Proof {
        source: &source,
        function: Some(function),
        is_compiled: true,
        cases: Vec::new(),
        domains,
    };
    assert!(proof.check_domain().unwrap_err().to_string().starts_with("no case covers exp("));
}

/// Gappa itself takes a false hint with no more than a warning.
#[test]
fn false_hypotheses_and_hints_fail() {
    let solve = |describe: fn(Real) -> Real| {
        let problem = script::build(|| {
            let x = Real::float("x", vec![exactly(1.5); SAMPLES], 1.0..=2.0);
            describe(x);
            (float::multiply(x, x) - x * x).abs().require(0.0..=1e-15);
            Ok(())
        });
        problem?.solve(&tempfile::tempdir()?.path().join("script"))
    };
    assert!(solve(|x| x).is_ok());
    assert!(solve(|x| x.assume(1.6..=2.0)).unwrap_err().to_string().contains("is false"));
    assert!(
        solve(|x| (x * x).hint(x + 0.75).require(0.0..=3.0))
            .unwrap_err()
            .to_string()
            .contains("not trivially equal")
    );
}

#[test]
#[ignore = "slow: a proof for each term of each bound"]
fn half_of_any_term_of_any_bound_fails() {
    assert_all_fail(&[
        (EXPONENTIAL, "two_to(-102)", "two_to(-103)", "expm1"),
        (EXPONENTIAL, "12.0 * two_to", "6.0 * two_to", "expm1"),
        (EXPONENTIAL, "two_to(-80)", "two_to(-81)", "expm1"),
        (EXPONENTIAL, "1.5 * series", "0.75 * series", "exp10m1"),
        (EXPONENTIAL, "two_to(-75)", "two_to(-76)", "exp10m1"),
        (LOGARITHM, "5.5 * two_to", "2.75 * two_to", "log"),
        (LOGARITHM, "two_to(-71)", "two_to(-72)", "log"),
        (LOGARITHM, "two_to(-104)", "two_to(-105)", "log1p"),
        (LOGARITHM, "natural.error *", "0.5 * natural.error *", "log2"),
        (HYPERBOLIC, "10.0 * two_to", "5.0 * two_to", "sinh"),
        (HYPERBOLIC, "1.5 * DOUBLE_ERROR", "0.75 * DOUBLE_ERROR", "cosh"),
        (HYPERBOLIC, "two_to(-74)", "two_to(-75)", "asinh"),
        (CIRCULAR, "1.125 * two_to(-66)", "1.125 * two_to(-67)", "sine"),
        (CIRCULAR, "two_to(-92)", "two_to(-93)", "from_radians"),
        (CIRCULAR, "2.0 * DOUBLE_ERROR +", "DOUBLE_ERROR +", "tanpi"),
        (CIRCULAR, "3.0 + 3.0 *", "1.5 + 1.5 *", "tan"),
        ("fast/arcsine.rs", "1.25 * two_to(-65)", "1.25 * two_to(-66)", "arcsine_double"),
        ("fast/arcsine.rs", "0.4 * two_to(-65)", "0.4 * two_to(-66)", "arcsine_double"),
        ("fast/arcsine.rs", "two_to(-101)", "two_to(-102)", "arcsine_double"),
        ("fast/arctangent.rs", "two_to(-66)", "two_to(-67)", "atan2"),
        (
            "fast/arctangent.rs",
            "good_bits: 37,\n        // This",
            "good_bits: 38,\n        // This",
            "atan2f",
        ),
        ("fast/estimate.rs", "two_to(-75)", "two_to(-76)", "atanpi"),
        ("fast/gamma.rs", "two_to(-70)", "two_to(-71)", "tabulated"),
        ("fast/gamma.rs", "two_to(-69)", "two_to(-70)", "stirling"),
        ("functions/atanh.rs", "two_to(-74)", "two_to(-75)", "atanh"),
        ("functions/cbrt.rs", "two_to(-66)", "two_to(-67)", "cbrt"),
        ("functions/cbrt.rs", "good_bits: 42", "good_bits: 43", "cbrtf"),
        ("functions/erf.rs", "two_to(-63)", "two_to(-64)", "erf"),
        ("functions/erfc.rs", "two_to(-69)", "two_to(-70)", "erfc"),
        ("functions/erfc.rs", "two_to(-65)", "two_to(-66)", "erfc"),
        ("functions/hypot.rs", "two_to(-74)", "two_to(-75)", "hypot"),
        ("functions/lgamma.rs", "two_to(-63)", "two_to(-64)", "lgamma"),
        ("functions/lgamma.rs", "1.5 * logarithm.error", "0.75 * logarithm.error", "lgamma"),
        ("functions/lgamma.rs", "two_to(-67)", "two_to(-68)", "lgamma"),
        ("functions/lgamma.rs", "2.0 * (term", "1.0 * (term", "lgamma"),
        ("functions/lgamma.rs", "two_to(-66)", "two_to(-67)", "lgamma"),
        ("functions/log1p.rs", "two_to(-65)", "two_to(-66)", "log1p"),
        ("functions/pow.rs", "2.25 *", "1.125 *", "pow"),
        ("functions/rsqrt.rs", "two_to(-72)", "two_to(-73)", "rsqrt"),
        ("functions/tanh.rs", "DOUBLE_ERROR / 2.0", "DOUBLE_ERROR / 4.0", "tanh"),
        ("functions/tgamma.rs", "2.0 * logarithm", "1.0 * logarithm", "tgamma"),
        ("functions/tgamma.rs", "two_to(-66)", "two_to(-67)", "tgamma"),
        ("functions/tgamma.rs", "1.5 * (logarithm", "0.75 * (logarithm", "tgamma"),
    ]);
}
