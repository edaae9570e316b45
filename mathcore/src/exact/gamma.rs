//! The gamma function of a wide, positive number.
//!
//! Below 64, Γ(x + 1) = x·Γ(x) leads to Γ(2 + h), whose logarithm has a series in h. From 64 on,
//! Stirling's series is enough for the largest size.

use super::circular::Angle;
use super::exponential::exp;
use super::logarithm::log;
use super::{Argument, Wide};
use crate::tables::series::{GAMMA_BEND, GAMMA_SLOPE, HALF_LN_TAU, INVERSE_PI};
use crate::tables::series::{GAMMA_TERMS, STIRLING};

/// Γ(x) as e^`logarithm`, times or over `product`.
struct Parts<const N: usize> {
    logarithm: Wide<N>,
    product: Wide<N>,
    divides: bool,
}

/// The logarithm is good to 2^10 units. The product is exact for an x near 1 or 2, and good to 2^10.
#[inline]
const fn split<const N: usize>(x: Wide<N>) -> Parts<N> {
    if x.exponent >= 6 {
        return Parts { logarithm: stirling(x), product: Wide::ONE, divides: false };
    }
    let whole = x.nearest_integer();
    let h = x.sub(Wide::from_integer(whole));
    let bend = h.mul(GAMMA_BEND.resize()).mul(GAMMA_TERMS.at(h.negate_if(true)));
    let mut product = match whole {
        0 => x.mul(x.add(Wide::ONE)),
        1 => x,
        _ => Wide::ONE,
    };
    let mut factor = 2;
    while factor < whole {
        product = product.mul(h.add(Wide::from_integer(factor)));
        factor += 1;
    }
    Parts { logarithm: h.mul(bend.add(GAMMA_SLOPE.resize())), product, divides: whole < 2 }
}

#[inline]
const fn stirling<const N: usize>(x: Wide<N>) -> Wide<N> {
    let inverse = Wide::ONE.div(x);
    let series = STIRLING.at(inverse.mul(inverse).scale(10).negate_if(true));
    let small = series.mul(inverse).div(Wide::from_integer(12)).add(HALF_LN_TAU.resize());
    x.sub(Wide::ONE.scale(-1)).mul(log(x)).sub(x).add(small)
}

/// Γ(x) for an exact x below 190, to within 2^20 units.
#[inline]
pub const fn gamma<const N: usize>(x: Wide<N>) -> Wide<N> {
    let Parts { logarithm, product, divides } = split(x);
    if divides { exp(logarithm).div(product) } else { exp(logarithm).mul(product) }
}

/// ln Γ(x) for an exact x, to within 2^13 units. The terms are at most six times their sum.
#[inline]
pub const fn log_gamma<const N: usize>(x: Wide<N>) -> Wide<N> {
    let Parts { logarithm, product, divides } = split(x);
    logarithm.add(log(product).negate_if(divides))
}

/// 1/(Γ(x)·Γ(-x)) = -x·sin(πx)/π.
#[inline]
pub const fn reflector<const N: usize>(x: Argument) -> Wide<N> {
    Angle::from_half_turns(x).sin().mul(x.wide()).mul(INVERSE_PI.resize()).negate_if(true)
}
