//! What the `f64` hyperbolic functions share.

use super::exponential::{DOUBLE_ERROR, exp_double};
use super::logarithm::log_double;
use super::{DoubleEstimate, Pair, Short, greater, lesser, polynomial};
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
        // The bound of a smaller x would underflow.
        valid: x > two_to(-300),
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
        error: (large.hi + small.hi * sign) * (1.5 * DOUBLE_ERROR),
        scale: 0.5,
        valid: rising.valid,
    }
}

/// The t with cosh t = `cosh` and sinh t = `sinh`, which is ln(cosh + sinh).
///
/// One of the two is exact, and the other is a root, good to 3u. What it lacks follows from
/// cosh² - sinh² = 1: that residual, over `derivative`, which is ∓2 times the root. The residual
/// errs by 2^-74·cosh², and the correction's own roundings and second order are far below that.
#[inline(always)]
pub fn hyperbolic_angle(cosh: f64, sinh: f64, derivative: f64) -> DoubleEstimate {
    let sum = Pair::sum(cosh, sinh);
    let (large, small) = (Short::new(cosh).squared(), Short::new(sinh).squared());
    // The larger term goes first, so that the difference is exact.
    let residual =
        ((large.hi - greater(small.hi, 1.0)) - lesser(small.hi, 1.0)) + (large.lo - small.lo);
    let weight = 1.0 / (derivative * sum.hi);
    let leading = log_double(sum.hi);
    DoubleEstimate {
        value: leading.value.plus((sum.lo * derivative + residual) * weight),
        error: leading.error + large.hi * weight.abs() * two_to(-74),
        scale: 1.0,
        valid: cosh < two_to(500),
    }
}
