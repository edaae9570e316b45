//! The angle of a point: fold it into the first octant, turn it back by a known angle, atan c,
//! and take the series of the tangent that remains, (rise - c·run) / (run + c·rise).

use core::f64::consts::{FRAC_PI_2, FRAC_PI_4, SQRT_2};

use super::pair::head;
use super::{DoubleEstimate, Pair, Short, SingleEstimate};
use super::{flip_sign, greater, lesser, nearest, polynomial, select};
use crate::format::two_to;
use crate::tables::arctangent::*;

/// A point whose angle is `sign · (atan(rise/run) + quarters · π/2)`, with rise ≤ run.
struct Octant {
    rise: f64,
    run: f64,
    quarters: f64,
    sign: f64,
}

impl Octant {
    /// A NaN in y goes to `rise`, and one in x to `run`.
    #[inline(always)]
    fn new(y: f64, x: f64) -> Self {
        let (height, width) = (y.abs(), x.abs());
        let mirrored = flip_sign(1.0, (width - height).to_bits() ^ x.to_bits());
        Self {
            rise: lesser(width, height),
            run: greater(height, width),
            quarters: mirrored - select(width >= height, 1.0, 0.0),
            sign: flip_sign(mirrored, y.to_bits()),
        }
    }
}

/// atan2(y, x) for widened `f32`s, with c either 0 or 1.
///
/// The polynomial is good to 2^-39.7, its term is at most the result, and roundings add 2^-49.
#[inline(always)]
pub fn angle_single(y: f64, x: f64) -> SingleEstimate {
    let Octant { rise, run, quarters, sign } = Octant::new(y, x);
    let turn = rise > run * (SQRT_2 - 1.0);
    let tangent = (rise - select(turn, run, 0.0)) / (run + select(turn, rise, 0.0));
    let offset = quarters * FRAC_PI_2 + select(turn, FRAC_PI_4, 0.0);
    SingleEstimate {
        value: offset * sign + (tangent * sign) * polynomial(tangent * tangent, &SINGLE_ATAN),
        good_bits: 39,
        // This excludes NaN, infinity, the axes and subnormal results.
        valid: rise > run * two_to(-125),
    }
}

/// atan2(y, x), with c the nearest multiple of 1/128.
///
/// The numerator is exact, and the tangent t is good to 2^-73.5. With |t| ≤ 2^-8, the series after
/// t is below 2^-17.58·|t|. It takes twelve roundings, counting t's three times and the test's,
/// and |t| is at most the result: 2^-66.9 in all.
#[inline(always)]
pub fn angle_double(y: f64, x: f64) -> DoubleEstimate {
    let Octant { rise, run, quarters, sign } = Octant::new(y, x);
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
        scale: sign,
        // This excludes NaN, infinity and the axes, and keeps every product in the normal range.
        valid: (lesser(ratio, rise) > two_to(-300)) & (run < two_to(1000)),
    }
}
