//! The odd `f64` functions near zero, where their other kernels cancel too much.

use super::prelude::*;

/// Below this, a series takes over.
pub const SERIES_LIMIT: f64 = two_to(-5);

/// x + x³·q(x²), for x from 2^-300 to [`SERIES_LIMIT`]. The bound of a smaller x would underflow.
///
/// The low part takes seven roundings with the test's, and q is good to 2u.
#[inline(always)]
pub fn odd_series<L: Lanes, const N: usize>(
    x: Float<L>,
    coefficients: &[f64; N],
) -> DoubleEstimate<L> {
    let lo = (x * (x * x)) * polynomial(x * x, coefficients);
    DoubleEstimate::new(Pair { hi: x, lo }, lo.abs() * (10.0 * two_to(-53)))
}

/// Such a series in another unit, at any x that is not zero or near the subnormals.
#[inline(always)]
pub fn odd_series_times<L: Lanes, const N: usize>(
    x: Float<L>,
    coefficients: &[f64; N],
    factor: Factor,
) -> DoubleEstimate<L> {
    given!(x.above(two_to(-300)), odd_series(x, coefficients).times(factor))
}
