//! Holds the compiled rounding tests to what the proofs take a bound to mean.
//!
//! A test must be in doubt whenever a midpoint is within the proved error of the estimate.

use anyhow::{Result, ensure};
use samebits::__private::{DoubleEstimate, Float, Mask, SingleEstimate, functions};

use super::case::{U, two_to};
use super::script::LARGEST_SHARE;

/// Both widths' tests.
pub fn check() -> Result<()> {
    single(|estimate| estimate.round().certain.0)?;
    double(|estimate| estimate.round().certain.0)
}

/// Tries every distance from a midpoint that any bound allows. Only the dropped bits matter.
fn single(is_certain: impl Fn(SingleEstimate) -> bool) -> Result<()> {
    let midpoint = (2.0 - two_to(-24)).to_bits();
    for good_bits in 32..=52 {
        let places = (1 << (53 - good_bits)) - 1;
        for value in (midpoint - places..=midpoint + places).map(f64::from_bits) {
            let estimate = SingleEstimate { value: Float(value), good_bits, valid: Mask(true) };
            ensure!(!is_certain(estimate), "{value:e} passes with {good_bits} good bits");
        }
    }
    Ok(())
}

/// Tries seeded estimates whose error just reaches a midpoint, from either side.
fn double(is_certain: impl Fn(DoubleEstimate) -> bool) -> Result<()> {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..100_000 {
        let (hi, reach) = (1.25 + 0.5 * rng.f64(), 1i64 << rng.u32(0..40));
        let midpoint = (2 * rng.i64(-reach..reach) + 1) as f64 * U;
        let lo = midpoint + (2.0 * rng.f64() - 1.0) * two_to(rng.i32(-90..-55));
        let error = ((lo - midpoint).abs() + U * lo.abs()) / LARGEST_SHARE;
        let mut estimate =
            DoubleEstimate { error: Float(error), ..functions::exp::double(Float(0.0)) };
        (estimate.value.hi, estimate.value.lo) = (Float(hi), Float(lo));
        ensure!(!is_certain(estimate), "{hi:e} + {lo:e} passes with an error of {error:e}");
    }
    Ok(())
}

#[test]
fn a_rounding_test_with_half_the_bound_fails() {
    assert!(check().is_ok());
    assert!(
        single(|it| SingleEstimate { good_bits: it.good_bits + 1, ..it }.round().certain.0)
            .is_err()
    );
    assert!(double(|it| DoubleEstimate { error: it.error / 2.0, ..it }.round().certain.0).is_err());
}
