//! The exponential of a wide number.

use super::Wide;
use crate::tables::series::{EXPM1, LN_2, LOG2_E};

/// Splits e^x as 2^k · (1 + p), for |x| < 2^11.
///
/// x - k·ln 2 errs by 2^4·|x| units of 1, and not at all when k is 0; the series adds 2^8 of p.
#[inline]
const fn split<const N: usize>(x: Wide<N>) -> (i32, Wide<N>) {
    let doublings = x.resize::<1>().mul(LOG2_E.resize()).nearest_integer();
    let reduced = x.sub(Wide::from_integer(doublings).mul(LN_2.resize()));
    (doublings as i32, reduced.mul(EXPM1.at(reduced)))
}

/// e^x for |x| < 2^11, to within 2^8 + 2^5·|x| units.
#[inline]
pub const fn exp<const N: usize>(x: Wide<N>) -> Wide<N> {
    let (doublings, excess) = split(x);
    Wide::ONE.add(excess).scale(doublings)
}

/// e^x - 1 for |x| < 2^11. Subtracting 1 magnifies the error of [`exp`] at most 3.5 times.
#[inline]
pub const fn expm1<const N: usize>(x: Wide<N>) -> Wide<N> {
    let (doublings, excess) = split(x);
    if doublings == 0 { excess } else { Wide::ONE.add(excess).scale(doublings).sub(Wide::ONE) }
}
