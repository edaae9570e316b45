//! The error function of a wide number, and its complement.
//!
//! Each is a nested fraction, worked from the inside as a numerator and a denominator, so that it
//! takes one division. Every step damps the errors of those before it.

use super::Wide;
use super::exponential::exp;
use crate::tables::series::TWO_OVER_ROOT_PI;

/// [`erf`] takes magnitudes below this, and [`erfc`] the others.
pub const CROSSOVER: f64 = 2.5;

/// 2x · e^-x² / √π, and 2x².
#[inline]
const fn factor_and_square<const N: usize>(x: Wide<N>) -> (Wide<N>, Wide<N>) {
    let square = x.mul(x);
    (x.mul(TWO_OVER_ROOT_PI.resize()).mul(exp(square.negate_if(true))), square.scale(1))
}

/// erf x, to within 2^10 units: the factor times 1 + z/3·(1 + z/5·(1 + …)), with z = 2x².
#[inline]
pub const fn erf<const N: usize>(x: Wide<N>) -> Wide<N> {
    let (factor, z) = factor_and_square(x);
    let (mut numerator, mut denominator) = (Wide::ONE, Wide::ONE);
    // At the crossover, the terms after these are below one unit.
    let mut k = 24 + 18 * N as i64;
    while k > 0 {
        denominator = denominator.mul(Wide::from_integer(2 * k + 1));
        numerator = denominator.add(z.mul(numerator));
        k -= 1;
    }
    factor.mul(numerator).div(denominator)
}

/// erfc x for x below 45, to within 2^10 + 2^6·x² units: the factor over Laplace's continued
/// fraction, z + 1 - 1·2/(z + 5 - 3·4/(z + 9 - …)).
#[inline]
pub const fn erfc<const N: usize>(x: Wide<N>) -> Wide<N> {
    let (factor, z) = factor_and_square(x);
    // k levels leave about e^(-4x·√k), so b bits take (b·ln 2)²/8z, and more where k is below z.
    let bits = 64 * N as i64;
    let mut k = bits * bits / 16 / (z.nearest_integer().unsigned_abs() | 1) as i64 + bits / 6;
    let (mut numerator, mut denominator) = (z.add(Wide::from_integer(4 * k + 1)), Wide::ONE);
    while k > 0 {
        let kept = z.add(Wide::from_integer(4 * k - 3)).mul(numerator);
        let taken = Wide::from_integer(2 * k * (2 * k - 1)).mul(denominator);
        (numerator, denominator) = (kept.sub(taken), numerator);
        k -= 1;
    }
    factor.mul(denominator).div(numerator)
}
