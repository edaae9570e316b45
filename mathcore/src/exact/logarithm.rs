//! The logarithm of a wide number.

use super::Wide;
use crate::tables::series::{ATANH, LN_2, SQRT_2};

/// ln(1 + x) = 2·atanh(x / (2 + x)), for 1 + x between √½ and √2, to within 2^8.5 units.
#[inline]
const fn near_one<const N: usize>(x: Wide<N>) -> Wide<N> {
    let ratio = x.div(x.add(Wide::ONE.scale(1)));
    ratio.mul(ATANH.at(ratio.mul(ratio))).scale(1)
}

/// ln x for an exact, positive x, to within 2^9 units.
///
/// With x = 2^e·m, m - 1 is exact, and |ln m| is at most the result's magnitude.
#[inline]
pub const fn log<const N: usize>(x: Wide<N>) -> Wide<N> {
    let exponent = x.exponent + (x.top() > SQRT_2.top()) as i32;
    let fraction = near_one(x.scale(-exponent).sub(Wide::ONE));
    Wide::from_integer(exponent as i64).mul(LN_2.resize()).add(fraction)
}

/// ln(1 + x) for x > -1, to within 2^9.1 units, and up to 4.5 times any relative error of x ≥ 0.
#[inline]
pub const fn log1p<const N: usize>(x: Wide<N>) -> Wide<N> {
    if x.exponent < -2 { near_one(x) } else { log(x.add(Wide::ONE)) }
}
