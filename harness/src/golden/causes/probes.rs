//! One experiment for each fault of arithmetic.
//!
//! Each is blind to the other faults: it either uses operations that are exact, or looks for the one
//! result that only its own fault gives. Results are judged by their bits, in integers.

use std::hint::black_box;

use super::Cause;

/// Expressions that a compiler or an FPU may get wrong. Tests put faulty ones in their place.
#[derive(Clone, Copy)]
pub struct Kernels {
    multiply_add: fn(f64, f64, f64) -> f64,
    sum: fn(&[f32]) -> f32,
    add_and_take_back: fn(f64, f64) -> f64,
    third: fn(f64) -> f64,
    minus_itself: fn(f64) -> f64,
    is_nan: fn(f64) -> bool,
    plus_zero: fn(f64) -> f64,
    sum_equals: fn(f32, f32, f32) -> bool,
    add: fn(f64, f64) -> f64,
    multiply: fn(f32, f32) -> f32,
}

#[allow(clippy::eq_op)] // `x - x` is not zero for an infinity, which is the point.
pub const COMPILED: Kernels = Kernels {
    multiply_add: |a, b, c| a * b + c,
    sum: |terms| terms.iter().sum(),
    add_and_take_back: |a, b| (a + b) - a,
    third: |x| x / 3.0,
    minus_itself: |x| x - x,
    is_nan: |x| x.is_nan(),
    plus_zero: |x| x + 0.0,
    sum_equals: |a, b, sum| a + b == sum,
    add: |a, b| a + b,
    multiply: |a, b| a * b,
};

pub fn run(kernels: &Kernels) -> Vec<Cause> {
    // Calls through pointers that the optimiser cannot follow, so no kernel sees its arguments.
    let kernels = black_box(kernels);
    let findings = [
        (Cause::FmaContraction, contracts(kernels)),
        (Cause::Reassociation, reassociates(kernels)),
        (Cause::Reciprocal, multiplies_by_reciprocal(kernels)),
        (Cause::FiniteMath, assumes_finite(kernels)),
        (Cause::SignedZero, ignores_sign_of_zero(kernels)),
        (Cause::ExcessPrecision, has_excess_precision(kernels)),
        (Cause::FlushToZero, flushes(kernels)),
        (Cause::RoundingMode, !rounds_to_nearest(kernels)),
    ];
    findings.into_iter().filter_map(|(cause, fired)| fired.then_some(cause)).collect()
}

const fn two_to(exponent: i64) -> f64 {
    f64::from_bits(((1023 + exponent) as u64) << 52)
}

/// The bits after a trip through memory, which rounds away what a wider register held.
fn bits(x: f64) -> u64 {
    black_box(x).to_bits()
}

/// (1 + 2^-40)² ends in 2^-80, which neither an `f64` nor the x87's 64 bits can hold.
fn contracts(kernels: &Kernels) -> bool {
    let (factor, head) = const { (1.0 + two_to(-40), 1.0 + two_to(-39)) };
    bits((kernels.multiply_add)(factor, factor, -head)) == two_to(-80).to_bits()
}

/// From left to right, every partial sum is exact. In lanes, the huge terms swallow some ones.
fn reassociates(kernels: &Kernels) -> bool {
    let mut terms = [1.0_f32; 1026];
    (terms[0], terms[1]) = (1e30, -1e30);
    black_box((kernels.sum)(&terms)).to_bits() != 1024_f32.to_bits()
        || bits((kernels.add_and_take_back)(1.0, two_to(-100))) == two_to(-100).to_bits()
}

/// A divisor that the compiler knows, against the same one hidden from it.
fn multiplies_by_reciprocal(kernels: &Kernels) -> bool {
    [5.0, 7.0, 10.0, 14.0, 17.0]
        .into_iter()
        .any(|x| bits((kernels.third)(x)) != bits(black_box(x) / black_box(3.0)))
}

fn assumes_finite(kernels: &Kernels) -> bool {
    bits((kernels.minus_itself)(f64::INFINITY)) << 1 == 0 || !(kernels.is_nan)(f64::NAN)
}

/// -0 + 0 is -0 when rounding down, so the yardstick is the same sum with a hidden zero.
fn ignores_sign_of_zero(kernels: &Kernels) -> bool {
    bits((kernels.plus_zero)(-0.0)) != bits(black_box(-0.0) + black_box(0.0))
}

/// A sum in a register differs from the same sum in memory. Unoptimised code stores every result,
/// and is caught by a sum just above a tie: rounding to 64 bits first makes it the tie.
fn has_excess_precision(kernels: &Kernels) -> bool {
    let small = const { two_to(-30) as f32 };
    let stored = black_box(black_box(1.0) + black_box(small));
    let above_tie = const { two_to(-53) + two_to(-80) };
    !(kernels.sum_equals)(1.0, small, stored)
        || (rounds_to_nearest(kernels) && bits((kernels.add)(1.0, above_tie)) == 1_f64.to_bits())
}

/// Two exact products: one with a subnormal result (FTZ), one with a subnormal operand (DAZ).
fn flushes(kernels: &Kernels) -> bool {
    let product = |a, b| black_box((kernels.multiply)(f32::from_bits(a), b)).to_bits();
    product(0x0080_0000, 0.5) == 0 || product(0x0040_0000, 4.0) == 0
}

/// A quarter of an ulp must be dropped, and three quarters must count as one.
fn rounds_to_nearest(kernels: &Kernels) -> bool {
    let ulps_added = |x| bits((kernels.add)(1.0, x)).wrapping_sub(1_f64.to_bits());
    ulps_added(two_to(-54)) == 0 && ulps_added(const { 3.0 * two_to(-54) }) == 1
}

#[cfg(test)]
samebits::__on_ieee_hardware!(
    mod tests {
        use super::*;

        #[test]
        fn sound_arithmetic_has_no_finding() {
            assert_eq!(run(&COMPILED), []);
        }

        #[test]
        fn each_fault_fires_its_own_probe_alone() {
            fn flush(x: f32) -> f32 {
                if x.is_subnormal() { 0.0 } else { x }
            }
            fn in_two_lanes(terms: &[f32]) -> f32 {
                (0..2).map(|lane| terms[lane..].iter().step_by(2).sum::<f32>()).sum()
            }
            let sound = COMPILED;
            let widened = |a, b, sum| f64::from(a) + f64::from(b) == f64::from(sum);
            let faults = [
                (Cause::FmaContraction, Kernels { multiply_add: f64::mul_add, ..sound }),
                (Cause::Reassociation, Kernels { sum: in_two_lanes, ..sound }),
                (Cause::Reassociation, Kernels { add_and_take_back: |_, b| b, ..sound }),
                (Cause::Reciprocal, Kernels { third: |x| x * (1.0 / 3.0), ..sound }),
                (Cause::FiniteMath, Kernels { minus_itself: |_| 0.0, ..sound }),
                (Cause::FiniteMath, Kernels { is_nan: |_| false, ..sound }),
                (Cause::SignedZero, Kernels { plus_zero: |x| x, ..sound }),
                (Cause::ExcessPrecision, Kernels { sum_equals: widened, ..sound }),
                (Cause::ExcessPrecision, Kernels { add: |a, b| a + f64::from(b as f32), ..sound }),
                (Cause::FlushToZero, Kernels { multiply: |a, b| flush(a * b), ..sound }),
                (Cause::FlushToZero, Kernels { multiply: |a, b| flush(a) * b, ..sound }),
                (Cause::RoundingMode, Kernels { add: |a, _| a, ..sound }),
                (Cause::RoundingMode, Kernels { add: |a, _| a.next_up(), ..sound }),
            ];
            for (place, (cause, kernels)) in faults.into_iter().enumerate() {
                assert_eq!(run(&kernels), [cause], "fault {place}");
            }
        }
    }
);
