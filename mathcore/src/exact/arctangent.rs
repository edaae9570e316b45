//! The angle of a point with wide coordinates.

use super::Wide;
use crate::tables::series::{ATAN, ATAN_OF_SIXTEENTHS, PI};

/// atan2(y, x), for coordinates that are not both zero, to within 2^9 units.
///
/// In the first octant the point is turned back by the nearest tabulated angle, atan(k/16), which
/// leaves a tangent below 1/31. That step cancels, but only down to the size of the result.
#[inline]
pub const fn angle<const N: usize>(y: Wide<N>, x: Wide<N>) -> Wide<N> {
    let steep = y.exponent > x.exponent || y.exponent == x.exponent && y.top() > x.top();
    let (rise, run) = if steep { (x.abs(), y.abs()) } else { (y.abs(), x.abs()) };

    let sixteenths = rise.resize::<1>().div(run.resize()).scale(4).nearest_integer();
    let slope = Wide::from_integer(sixteenths).scale(-4);
    let tangent = rise.sub(slope.mul(run)).div(run.add(slope.mul(rise)));
    let mut angle = tangent.mul(ATAN.at(tangent.mul(tangent).negate_if(true)));
    if sixteenths > 0 {
        // It is at most 16. The remainder only spares the program a panic.
        angle = angle.add(ATAN_OF_SIXTEENTHS[(sixteenths as usize - 1) % 16].resize());
    }

    if steep {
        angle = PI.resize().scale(-1).sub(angle);
    }
    if x.negative {
        angle = PI.resize().sub(angle);
    }
    angle.negate_if(y.negative)
}
