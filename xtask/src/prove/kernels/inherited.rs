//! Functions that take over another kernel's estimate, as it is or in another unit.

use super::prelude::*;

/// The share of its bound that such a kernel's error may take.
pub const SHARE: f64 = 0.98;

/// How large its low part may be beside its high one, if the unit changes.
pub const LOW_PART: f64 = 1.0 / 128.0;

/// Proves that the function is `factor` times what this call of `kernel` estimates, within its own bound.
pub fn conclude(
    case: &mut Case,
    (kernel, call): (&'static str, usize),
    factor: Option<Float>,
) -> Result<()> {
    let truth = case.truth()?;
    let unit = factor.clone().unwrap_or(exactly(1.0));
    let changes_unit = factor.is_some();
    let calls = std::cell::Cell::new(0);
    case.contract(kernel, move |_, estimate| {
        if calls.replace(calls.get() + 1) != call {
            return Ok(estimate);
        }
        let [hi, lo, error] =
            ["value.hi", "value.lo", "error"].map(|path| estimate.get(path)?.samples());
        let (hi, lo, error) = if changes_unit {
            let hi = scaled_float("hi", hi?, two_to(-902)..=1024.0);
            let lo = with_remainder(&lo?, 0.0.into(), hi, within(LOW_PART)).assume_bits(53);
            (hi, lo, scaled_float("error", error?, two_to(-970)..=1.0).assume_positive(MANTISSAS))
        } else {
            let error = Real::variable("error", error?).assume(0.0..=f64::MAX);
            (Real::variable("hi", hi?), Real::variable("lo", lo?), error)
        };
        estimate.with("value", Value::pair([hi, lo]))?.with("error", error)
    });
    let estimate = case.run()?;
    let results = case.locals(&format!("{kernel}.return"));
    let inner = results.get(call).context("the kernel is not called")?;
    let [hi, lo, error] = inner.reals(["value.hi", "value.lo", "error"])?;
    let truth = zip(truth, estimate.get("scale")?.samples()?, |truth, scale| truth / scale / &unit);
    let miss = unknown(&truth, hi + lo, error, within(SHARE));
    let Some(factor) = factor else {
        // The kernel's own proof has the rounding test in its share.
        ensure!(
            estimate.reals(["value.hi", "value.lo"])? == [hi, lo],
            "the value is not the kernel's"
        );
        (SHARE / ratio(estimate.get("error")?.real()?, error)).require_share();
        return case.compare(&estimate, hi + lo + miss * error);
    };
    let factor = Real::irrational(factor);
    hi.split_signed(pieces(8));
    case.conclude_in_parts(
        &estimate,
        (hi + lo) * factor,
        1,
        &[Part { term: 0, factor: miss * factor, of: error }],
    )
}
