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
const LESS_ONE: &str = "fast/less_one.rs";
const TANGENT: &str = "fast/tangent.rs";
const ARCTANGENT: &str = "fast/arctangent.rs";
const LOGARITHM: &str = "fast/logarithm.rs";
const CIRCULAR: &str = "fast/circular.rs";
const HYPERBOLIC: &str = "fast/hyperbolic.rs";

#[test]
fn half_a_bound_fails() {
    let change = (EXPONENTIAL, "f64 = two_to(-68)", "f64 = two_to(-69)", "exp.precise");
    assert!(prove_with((change.0, change.1, change.1, change.3), true).is_ok());
    assert!(format!("{:#}", prove_with(change, false).unwrap_err()).contains("times its bound"));
    assert_all_fail(&[
        ("functions/hypot.rs", ".sqrt(), 52)", ".sqrt(), 53)", "hypotf"),
        ("functions/pow.rs", "sign), 38)", "sign), 39)", "powf"),
    ]);
}

#[test]
fn a_changed_step_or_constant_fails() {
    assert_all_fail(&[
        // The same in exact arithmetic, but it rounds.
        (
            EXPONENTIAL,
            "steps.value * (4.0 * step_head)",
            "steps.value * (4.0 * (step_head + step_tail)) + steps.value * (4.0 * step_tail)",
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
            "log2.precise",
        ),
    ]);
}

#[test]
fn a_source_that_is_not_the_compiled_one_fails() {
    let looser = (EXPONENTIAL, "f64 = two_to(-68)", "f64 = two_to(-67)", "exp.precise");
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
    let domains: Vec<Domain> = vec![Box::new(|[x, _]| x.abs() < 596.0)];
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
        (EXPONENTIAL, "1.5 * two_to(-62)", "1.5 * two_to(-63)", "exp10"),
        (EXPONENTIAL, "1.25 * DOUBLE_ERROR", "0.625 * DOUBLE_ERROR", "plus_one"),
        (EXPONENTIAL, "two_to(-104)", "two_to(-105)", "plus_one"),
        (LESS_ONE, "1.25 * QUICK_ERROR", "0.625 * QUICK_ERROR", "expm1"),
        (LESS_ONE, "two_to(-102)", "two_to(-103)", "expm1"),
        (LESS_ONE, "DOUBLE_ERROR + two_to(-102)", "DOUBLE_ERROR + two_to(-103)", "expm1.precise"),
        (LESS_ONE, "hi * DOUBLE_ERROR", "hi * (0.5 * DOUBLE_ERROR)", "expm1.precise"),
        (LESS_ONE, "12.0 * two_to", "6.0 * two_to", "expm1"),
        (LESS_ONE, "two_to(-80)", "two_to(-81)", "expm1"),
        (LESS_ONE, "1.5 * series", "0.75 * series", "exp10m1"),
        (LESS_ONE, "two_to(-75)", "two_to(-76)", "exp10m1"),
        (LOGARITHM, "value, two_to(-59)", "value, two_to(-60)", "log"),
        (LOGARITHM, "two_to(-59) * 1.25", "two_to(-60) * 1.25", "log2"),
        (LOGARITHM, "6.75 * two_to", "3.375 * two_to", "log.precise"),
        (LOGARITHM, "two_to(-71)", "two_to(-72)", "log.precise"),
        (LOGARITHM, "two_to(-104)", "two_to(-105)", "log1p"),
        (LOGARITHM, "natural.error *", "0.5 * natural.error *", "log2.precise"),
        ("fast/series.rs", "10.0 * two_to", "5.0 * two_to", "odd_series"),
        (HYPERBOLIC, "1.5 * error", "0.75 * error", "cosh"),
        (HYPERBOLIC, "1.5 * error", "0.75 * error", "cosh.precise"),
        (HYPERBOLIC, "two_to(-76)", "two_to(-77)", "acosh.precise"),
        (CIRCULAR, "1.125 * two_to(-66)", "1.125 * two_to(-67)", "sine"),
        (CIRCULAR, "two_to(-92)", "two_to(-93)", "from_radians"),
        (CIRCULAR, "two_to(-120)", "two_to(-121)", "from_radians_carefully"),
        (TANGENT, "two_to(-65)", "two_to(-66)", "tan_quickly"),
        (TANGENT, "2.0 * DOUBLE_ERROR +", "DOUBLE_ERROR +", "tanpi.precise"),
        (TANGENT, "3.0 + 3.0 *", "1.5 + 1.5 *", "tan.precise"),
        ("fast/arcsine.rs", "two_to(-67)", "two_to(-68)", "arccosine_less"),
        ("fast/arcsine.rs", "two_to(-69)", "two_to(-70)", "arccosine_less"),
        (ARCTANGENT, "two_to(-66)", "two_to(-67)", "atan2"),
        (ARCTANGENT, "two_to(-70)", "two_to(-71)", "atan"),
        (ARCTANGENT, "two_to(-78)", "two_to(-79)", "atan.precise"),
        (ARCTANGENT, "high, 37)", "high, 38)", "atan2f"),
        ("fast/estimate.rs", "two_to(-75)", "two_to(-76)", "atan2pi"),
        ("fast/gamma.rs", "two_to(-70)", "two_to(-71)", "tabulated"),
        ("fast/gamma.rs", "two_to(-69)", "two_to(-70)", "stirling"),
        ("functions/atanh.rs", "two_to(-74)", "two_to(-75)", "atanh"),
        ("functions/cbrt.rs", "two_to(-66)", "two_to(-67)", "cbrt"),
        ("functions/cbrt.rs", "third_of_e), 42)", "third_of_e), 43)", "cbrtf"),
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
