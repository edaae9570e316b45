use rug::Float;
use samebits::__private::tables::{arcsine, circular, erf, exponential, gamma};

use super::budgets::{self, Outcome};
use super::sollya::{self, Approximation};
use super::{CATALOG, Certificate, catalog, certificates, declared_names, names_in};

fn number(value: f64) -> Float {
    Float::with_val(400, value)
}

fn expm1_with(coefficients: &[f64]) -> Outcome {
    let row = catalog::quotient(coefficients, "expm1(x * log(2) / 64)", 1, [-0.5, 0.5]);
    let certified = sollya::certify(&[row]).unwrap();
    let function = budgets::functions().find(|function| function.name == "expm1f").unwrap();
    budgets::check(function, &|_| Ok(&certified)).unwrap()
}

#[test]
fn a_perturbed_coefficient_exceeds_the_budget() {
    let mut coefficients = exponential::SINGLE_EXPM1;
    assert!(expm1_with(&coefficients).passes());
    coefficients[1] *= 1.0 + 1e-9;
    assert!(!expm1_with(&coefficients).passes());
}

#[test]
fn a_halved_budget_fails() {
    for name in ["expf", "logf", "acosf"] {
        let function = budgets::functions().find(|function| function.name == name).unwrap();
        let outcome = budgets::check(function, &certificates).unwrap();
        assert!(outcome.passes(), "{name}");
        assert!(!Outcome { good_bits: outcome.good_bits + 1, ..outcome }.passes(), "{name}");
    }
}

/// Compares one row's certificate with samples. The first `split` coefficients have tails.
fn assert_tight(name: &str, index: usize, row: &[f64], split: usize, f: impl Fn(Float) -> Float) {
    let (entry, _) = CATALOG.iter().find(|(entry, _)| entry.name == name).unwrap();
    let Certificate { range: [low, high], error } =
        sollya::certify(&entry.rows[index..=index]).unwrap()[0];
    let (pairs, rest) = row.split_at(2 * split);
    let sums = pairs.chunks(2).map(|pair| number(pair[0]) + pair[1]);
    let coefficients: Vec<_> = sums.chain(rest.iter().copied().map(number)).collect();
    let sample = |i: u32| {
        // The points avoid the ends and 0, where the functions have removable singularities.
        let x = (number(high) - low) * (f64::from(i) + 1e-9) / (500.0 + 3e-9) + low;
        let value = coefficients.iter().rev().fold(number(0.0), |sum, next| sum * &x + next);
        (f(x) / value - 1u32).abs().to_f64()
    };
    let sampled = (0..=500).map(sample).fold(0.0, f64::max);
    assert!(sampled <= error && error < 1.03 * sampled, "{name}[{index}]: {error:e}, {sampled:e}");
}

#[test]
fn a_certificate_is_just_above_the_sampled_error() {
    assert_tight("DOUBLE_SINE", 0, &circular::DOUBLE_SINE, 0, |z| {
        (z.clone().sqrt().sin() / z.clone().sqrt() - 1u32) / z
    });
    assert_tight("SINGLE_ASIN", 0, &arcsine::SINGLE_ASIN, 0, |z| {
        z.clone().sqrt().asin() / z.sqrt()
    });
    assert_tight("SINGLE_ACOS", 0, &arcsine::SINGLE_ACOS, 0, |x| {
        x.clone().acos() / (1u32 - x).sqrt()
    });
    for (i, centre) in [(0, 0f64), (127, 127.0 / 128.0)] {
        let [intercept, slope, level, curve @ ..] = arcsine::EXPANSIONS[i];
        let row = [&[intercept + slope * centre, level, slope], &curve[..]].concat();
        assert_tight("EXPANSIONS", i, &row, 2, |h| {
            (h.clone() + centre).acos() / (1.0 - centre - h).sqrt()
        });
    }
    for (i, centre) in [(0, 0f64), (192, 6.0)] {
        assert_tight("ERF", i, &erf::ERF[i], 3, |h| (h + centre).erf());
    }
    for (i, centre) in [(0, 1f64), (149, 26.5)] {
        assert_tight("SCALED_ERFC", i, &erf::SCALED_ERFC[i], 3, |h| {
            (h.clone() + centre).square().exp() * (h + centre).erfc()
        });
    }
    for (i, centre) in [(0, 0.5f64), (32, 1.0), (64, 2.0), (288, 256.0)] {
        assert_tight("LOG_GAMMA", i, &gamma::LOG_GAMMA[i], 3, |h| (h + centre).ln_gamma());
    }
}

#[test]
fn an_unbounded_error_is_a_failure() {
    let failure = |row: Approximation| format!("{:#}", sollya::certify(&[row]).err().unwrap());
    let unshared = failure(catalog::quotient(&[1.0, 0.5], "expm1(x) + 1b-90", 1, [-0.1, 0.1]));
    assert!(unshared.contains("zero at 0"), "{unshared}");
    let pole = failure(catalog::quotient(&[1.0], "1 / (1 - x)", 0, [0.0, 2.0]));
    assert!(pole.contains("Sollya"), "{pole}");
    for line in ["", "error", "bound error", "bound NaN", "bound infty", "bound -1b-9", "Warning:"]
    {
        assert_eq!(sollya::parse_bound(line), None, "{line}");
    }
}

#[test]
fn every_polynomial_needs_an_entry() {
    assert_eq!(declared_names().unwrap().len(), CATALOG.len());
    let source = "/// π.\npub const PI: f64 = 3.0;\n\n\
                  /// A polynomial for f.\n/// Note: new.\npub static NEW: [f64; 1] = [1.0];\n";
    assert_eq!(names_in(source).unwrap(), ["NEW"]);
    assert!(certificates("NEW").is_err_and(|error| error.to_string().contains("no entry")));
}
