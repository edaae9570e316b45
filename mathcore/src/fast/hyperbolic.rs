//! What the `f64` hyperbolic functions share.

use super::exponential::{DOUBLE_ERROR, exp_double};
use super::{DoubleEstimate, Pair, lesser, polynomial};
use crate::format::two_to;

/// Below this, exponentials and logarithms cancel too much, and a series takes over.
pub const SERIES_LIMIT: f64 = two_to(-5);

/// x + x³·q(x²), for x from 0 to [`SERIES_LIMIT`].
///
/// The low part takes seven roundings with the test's, and q is good to 2u.
#[inline(always)]
pub fn odd_series<const N: usize>(x: f64, coefficients: &[f64; N]) -> DoubleEstimate {
    let lo = (x * (x * x)) * polynomial(x * x, coefficients);
    DoubleEstimate {
        value: Pair { hi: x, lo },
        error: lo.abs() * (10.0 * two_to(-53)),
        scale: 1.0,
        valid: true,
    }
}

/// (e^x + sign·e^-x)/2 for x ≥ 0. The errors of the two exponentials add up.
#[inline(always)]
pub fn mean_of_exponentials(x: f64, sign: f64) -> DoubleEstimate {
    // Past 40, e^-x is under 2^-115 of e^x, and must not be left to underflow.
    let (rising, falling) = (exp_double(x.into()), exp_double((-lesser(x, 40.0)).into()));
    let large = rising.value.scaled(rising.scale);
    let small = falling.value.scaled(falling.scale * sign);
    DoubleEstimate {
        value: Pair::ordered_sum(large.hi, small.hi).plus(large.lo + small.lo),
        error: (large.hi + small.hi * sign) * DOUBLE_ERROR,
        scale: 0.5,
        valid: rising.valid,
    }
}
