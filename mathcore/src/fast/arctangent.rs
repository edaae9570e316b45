//! The angle of a point, which is folded into the first octant, where rise ≤ run.

use core::f64::consts::{FRAC_PI_2, PI};

use super::pair::head;
use super::{DoubleEstimate, Pair, Short, SingleEstimate};
use super::{greater, if_negative, lesser, nearest, polynomial, sign_of};
use crate::format::two_to;
use crate::tables::arctangent::*;

/// The rise and the run. A NaN in y goes to the first, and one in x to the second.
#[inline(always)]
fn fold(y: f64, x: f64) -> (f64, f64) {
    (lesser(x.abs(), y.abs()), greater(y.abs(), x.abs()))
}

#[inline(always)]
fn cubic_for(slope: f64) -> [f64; 4] {
    SINGLE_ATAN[(nearest(slope, two_to(-7)).index as u8).min(128) as usize]
}

/// The cubic for the point's slope.
#[inline(always)]
pub fn look_up_cubic(y: f64, x: f64) -> [f64; 4] {
    let (rise, run) = fold(y, x);
    cubic_for(rise / run)
}

/// `unit` · atan x, as [`angle_single`] has it for the point (1, x). The unit is at least ¼.
#[inline(always)]
pub fn arctangent_single(x: f64, unit: f64) -> SingleEstimate {
    let slope = lesser(x.abs(), 1.0 / x.abs());
    let steep = if_negative(1.0 - x.abs(), FRAC_PI_2 * unit);
    SingleEstimate {
        value: ((slope * unit) * polynomial(slope, &cubic_for(slope)) - steep).copysign(x),
        good_bits: 37,
        valid: slope > two_to(-123),
    }
}

/// atan2(y, x) for widened `f32`s, with a cubic for atan t / t on each 128th of the slope t.
///
/// The cubics are good to 2^-37.3, their term is at most the result, and roundings add 2^-49.
#[inline(always)]
pub fn angle_single(y: f64, x: f64, cubic: &[f64; 4]) -> SingleEstimate {
    let (rise, run) = fold(y, x);
    let slope = rise / run;
    // This choice between a constant and zero does become a mask.
    let steep = if x.abs() < y.abs() { FRAC_PI_2 } else { 0.0 };
    SingleEstimate {
        value: ((slope * polynomial(slope, cubic) - steep).abs() - if_negative(x, PI)).copysign(y),
        good_bits: 37,
        // This excludes NaN, infinity, the axes and subnormal results.
        valid: slope > two_to(-125),
    }
}

/// atan2(y, x). The point is turned back by atan c, for the multiple c of 1/128 nearest its slope,
/// which leaves the tangent t = (rise - c·run) / (run + c·rise).
///
/// The numerator is exact, and the tangent t is good to 2^-73.5. With |t| ≤ 2^-8, the series after
/// t is below 2^-17.58·|t|. It takes twelve roundings, counting t's three times and the test's,
/// and |t| is at most the result: 2^-66.9 in all.
#[inline(always)]
pub fn angle_double(y: f64, x: f64) -> DoubleEstimate {
    let (rise, run) = fold(y, x);
    // The angle's magnitude is side · (atan(rise/run) + quarters · π/2).
    let side = sign_of((x.abs() - y.abs()) * x);
    let quarters = side - (0.5 + 0.5f64.copysign(x.abs() - y.abs()));

    let ratio = rise / run;
    let slope = nearest(ratio, two_to(-7));
    let [known_head, known_tail] = ANGLES[(slope.index as u8).min(128) as usize];

    let (c, short_rise, short_run) = (slope.value, Short::new(rise), Short::new(run));
    let numerator = (rise - c * short_run.head) - c * short_run.tail;
    let value = run + c * rise;
    let tail = ((run - head(value)) + c * short_rise.head) + c * short_rise.tail;
    let tangent = Pair::from(numerator).divide(Short { head: head(value), tail, value });

    let t = tangent.hi + tangent.lo;
    let series = (t * (t * t)) * polynomial(t * t, &DOUBLE_ATAN);
    // The heads are multiples of 2^-50, so their sum is exact.
    let [quarter_head, quarter_tail] = QUARTER_TURN;
    let value = Pair::ordered_sum(quarters * quarter_head + known_head, tangent.hi)
        .plus((quarters * quarter_tail + known_tail) + tangent.lo)
        .plus(series);
    DoubleEstimate {
        value,
        error: value.hi.abs() * two_to(-66),
        scale: side * sign_of(y),
        // This excludes NaN, infinity and the axes, and keeps every product in the normal range.
        valid: (lesser(ratio, rise) > two_to(-300)) & (run < two_to(900)),
    }
}
