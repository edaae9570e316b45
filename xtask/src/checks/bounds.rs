//! `cargo xtask bounds`: each kernel's real error, as a share of the bound that it claims.
//!
//! A bound that is too small misrounds once in millions of calls, which comparing results would
//! miss. Comparing the unrounded estimate shows it at once.

use anyhow::Result;
use rayon::prelude::*;
use rug::Float;
use samebits::__private::LOST_BITS;

use super::catalog::{self, Arguments, Claim, Function};
use super::{inputs, oracle};

#[derive(clap::Args)]
pub struct Options {
    /// Functions to check, by libm name [default: all]
    functions: Vec<String>,
    /// Seeded inputs for each fast path; the exact path gets a twentieth as many
    #[arg(long, default_value_t = 100_000)]
    samples: u64,
    /// The seed of those inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<bool> {
    let mut functions = catalog::select(&options.functions)?;
    let names: Vec<&str> = functions.iter().map(|function| function.name).collect();
    functions.extend(catalog::SECOND_KERNELS.iter().filter(|it| names.contains(&it.plain_name())));
    println!(
        "{:<16} {:>12} {:>16} {:>16}",
        "function",
        "error/bound",
        "slow path: 1 in",
        format!("bits lost of {LOST_BITS}")
    );
    let mut failed = 0;
    for function in &functions {
        let calls = inputs::near_thresholds(function).into_par_iter();
        let calls = calls
            .chain(inputs::random(function, options.samples, options.seed))
            .chain(inputs::subnormal(function, options.samples / 20, options.seed));
        let (share, share_call) = worst(calls, |call| share_of_bound(function, call));
        let calls = inputs::random(function, options.samples / 20, options.seed)
            .chain(inputs::subnormal(function, options.samples / 200, options.seed));
        let (lost, lost_call) = worst(calls, |call| bits_lost(function, call));
        let period = slow_path_period(function).map_or("-".into(), |period| period.to_string());
        println!("{:<16} {share:>12.3} {period:>16} {lost:>16.1}", function.name);
        if share >= 1.0 {
            println!("  the fast path's bound fails at {}", function.describe(share_call));
        }
        if lost >= f64::from(LOST_BITS) {
            println!("  the exact path's bound fails at {}", function.describe(lost_call));
        }
        failed += usize::from(share >= 1.0 || lost >= f64::from(LOST_BITS));
    }
    println!("bounds: {} passed, {failed} failed", functions.len() - failed);
    Ok(failed == 0)
}

fn worst(
    calls: impl ParallelIterator<Item = Arguments>,
    measure: impl Fn(Arguments) -> f64 + Sync,
) -> (f64, Arguments) {
    calls
        .map(|call| (measure(call), call))
        .reduce(|| (0.0, [0; 2]), |a, b| if b.0 > a.0 { b } else { a })
}

/// The fast path's error over its bound, or 0 where it claims nothing.
fn share_of_bound(function: &Function, call: Arguments) -> f64 {
    const PRECISION: u32 = 128;
    let truth = || oracle::truncated(function.family, function.decode(call), PRECISION).0;
    let (error, bound) = match (function.claim)(call) {
        Claim::Single(estimate) if estimate.valid.0 => {
            let value = estimate.value.0;
            (truth() - value, Float::with_val(53, value) >> estimate.good_bits)
        }
        Claim::Double(estimate) if estimate.valid.0 => {
            let (hi, lo) = (estimate.value.hi.0, estimate.value.lo.0);
            // What the rounding test may add, and what is too small for the oracle to resolve.
            let own_rounding = Float::with_val(53, lo.abs()) >> 53u32;
            let resolution = Float::with_val(53, hi.abs()) >> (PRECISION - 8);
            (
                (truth() / estimate.scale.0 - hi - lo).abs() + own_rounding,
                resolution + estimate.error.0,
            )
        }
        _ => return 0.0,
    };
    let share = (error.clone() / bound).abs().to_f64();
    // A NaN in a valid estimate is a failure too.
    if error.is_zero() {
        0.0
    } else if share.is_nan() {
        f64::INFINITY
    } else {
        share
    }
}

/// How many ordinary calls there are to each that needs the exact path, if any of 2^22 does.
pub fn slow_path_period(function: &Function) -> Option<usize> {
    const CALLS: usize = 1 << 22;
    let mut rng = fastrand::Rng::with_seed(1);
    let slow = (0..CALLS).filter(|_| !(function.is_quick)(inputs::ordinary(function, &mut rng)));
    CALLS.checked_div(slow.count())
}

/// log₂ of the exact path's error in units in the last place, the worst of its three sizes.
fn bits_lost(function: &Function, call: Arguments) -> f64 {
    let values = function.decode(call);
    let truth = oracle::truncated(function.family, values, 320).0;
    // Beyond these limits the special cases answer, and the kernels are not called.
    let in_range = truth.get_exp().is_some_and(|exponent| exponent.abs() < 1080);
    let saturated = match function.family {
        "tanh" | "expm1" => values[0].abs() > 750.0,
        "exp2m1" | "exp10m1" => values[0] < -80.0,
        "erf" | "erfc" => values[0].abs() > 28.0,
        _ => false,
    };
    let is_special = |x: f64| x == 0.0 || !x.is_finite();
    if !in_range || saturated || is_special(values[0]) || !values[1].is_finite() {
        return 0.0;
    }
    fn lost<const N: usize>(family: &str, values: [f64; 2], truth: &Float) -> f64 {
        let Some(wide) = catalog::wide::<N>(family, values) else { return 0.0 };
        let digits =
            wide.significand.0.iter().fold(Float::new(320), |sum, &limb| (sum << 64u32) + limb);
        let last_place = wide.exponent + 1 - 64 * N as i32;
        // Near the zeros of lgamma on the negative axis, the largest size's error is absolute.
        let cancelled =
            if N == 4 && family == "lgamma" && values[0] < 0.0 { -wide.exponent } else { 0 };
        ((truth.clone().abs() >> last_place) - digits).abs().log2().to_f64()
            - f64::from(cancelled.max(0))
    }
    let losses =
        [lost::<1>, lost::<2>, lost::<4>].map(|lost| lost(function.family, values, &truth));
    losses.into_iter().fold(0.0, f64::max)
}

#[cfg(test)]
mod tests {
    use samebits::__private::{DoubleEstimate, Float, SingleEstimate, functions};

    use super::*;

    fn worst_share(name: &str, claim: fn(Arguments) -> Claim) -> f64 {
        let function = Function { claim, ..*catalog::select(&[name.into()]).unwrap()[0] };
        worst(inputs::random(&function, 4000, 1), |call| share_of_bound(&function, call)).0
    }

    #[test]
    fn a_bound_that_is_too_small_is_caught() {
        let double = worst_share("exp", |[x, _]| {
            let estimate = functions::exp::double(Float(f64::from_bits(x)));
            DoubleEstimate { error: estimate.error / 16.0, ..estimate }.into()
        });
        let single = worst_share("expf", |[x, _]| {
            let estimate = functions::exp::single(Float(f32::from_bits(x as u32).into()));
            SingleEstimate { good_bits: estimate.good_bits + 2, ..estimate }.into()
        });
        assert!(double > 1.0 && single > 1.0, "{double} {single}");
    }
}
