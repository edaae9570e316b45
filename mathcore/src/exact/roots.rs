//! Square roots with integers.

use super::Wide;
use super::limbs::Limbs;
use crate::tables::series::RECIPROCAL_ROOT_SEEDS;

/// 2^63 / √(x / 2^62), for x of at least 2^62: the reciprocal root of a number in [1, 4).
///
/// The seed is good to 2^-8. Three Newton steps, y·(3 - x·y²)/2, bring that to 2^-15.4, 2^-30.2
/// and, with their truncations, 2^-58.
#[inline(always)]
pub const fn reciprocal_root(x: u64) -> u64 {
    const fn high(a: u64, b: u64) -> u64 {
        ((a as u128 * b as u128) >> 64) as u64
    }
    let mut estimate = (RECIPROCAL_ROOT_SEEDS[(x >> 56) as usize] as u64) << 48;
    let mut step = 0;
    while step < 3 {
        let nearly_one = high(x, high(estimate, estimate));
        estimate = high(estimate, ((3 << 60) - nearly_one) << 2) << 1;
        step += 1;
    }
    estimate
}

/// 1/√x for a positive x, to within 2^6 units: Newton's steps until the limbs are full.
#[inline]
pub const fn rsqrt<const N: usize>(x: Wide<N>) -> Wide<N> {
    let seed = reciprocal_root(x.top() >> (1 - (x.exponent & 1)));
    let mut estimate = Wide::new(false, -(x.exponent >> 1), Limbs::leading(&[seed]));
    let mut good_bits = 58;
    while good_bits < Limbs::<N>::BITS - 6 {
        let shortfall = Wide::ONE.sub(x.mul(estimate.mul(estimate)));
        estimate = estimate.add(estimate.mul(shortfall).scale(-1));
        good_bits = 2 * good_bits - 1;
    }
    estimate
}

/// √x for x ≥ 0, to within 2^6.3 units.
#[inline]
pub const fn sqrt<const N: usize>(x: Wide<N>) -> Wide<N> {
    if x.top() == 0 { Wide::ZERO } else { x.mul(rsqrt(x)) }
}

/// The root of a number below 2^123, if that is a square.
pub const fn whole_root(square: u128) -> Option<i64> {
    let wide = Wide::new(false, 127, Limbs([(square >> 64) as u64, square as u64]));
    let root = sqrt(wide).nearest_integer();
    if root as u128 * root as u128 == square { Some(root) } else { None }
}
