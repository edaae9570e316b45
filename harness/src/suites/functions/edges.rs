//! Special and boundary values, the most telling first. Frozen: every digest depends on them.

use std::{f32, f64};

use super::Type;

/// How many edge values each type has.
pub const COUNT: u64 = (SPECIALS.len() + VARIANTS.len() * BOUNDARIES.len()) as u64;

/// The bits of a constant in each width, worked out at compile time.
macro_rules! bits {
    ($both:expr) => {
        bits!($both, $both)
    };
    ($single:expr, $double:expr) => {
        (f32::to_bits($single), f64::to_bits($double))
    };
}

/// The quick tier takes a function of two arguments through every pair of the first ten.
const SPECIALS: [(u32, u64); 14] = [
    bits!(0.0),
    bits!(-0.0),
    bits!(1.0),
    bits!(-1.0),
    bits!(f32::INFINITY, f64::INFINITY),
    bits!(f32::NEG_INFINITY, f64::NEG_INFINITY),
    (0x7fc0_0000, 0x7ff8 << 48), // the canonical NaN
    (1, 1),                      // the least subnormal
    bits!(f32::MAX, f64::MAX),
    bits!(-0.5),
    (u32::MAX, u64::MAX),            // a negative NaN with a payload
    (0x7f80_0001, 0x7ff0 << 48 | 1), // a signalling NaN
    (1 << 31 | 1, 1 << 63 | 1),
    bits!(f32::MIN, f64::MIN),
];

/// Where some function changes its behaviour.
const BOUNDARIES: [(u32, u64); 19] = [
    bits!(f32::MIN_POSITIVE, f64::MIN_POSITIVE),
    bits!(0.5),
    bits!(1.0),
    bits!(2.0),
    bits!(3.0),
    bits!(10.0),
    bits!(f32::consts::FRAC_PI_4, f64::consts::FRAC_PI_4),
    bits!(f32::consts::FRAC_PI_2, f64::consts::FRAC_PI_2),
    bits!(f32::consts::PI, f64::consts::PI),
    bits!(f32::EPSILON / 2.0, f64::EPSILON / 2.0), // added to 1, a tie
    bits!(1.0 / f32::EPSILON, 1.0 / f64::EPSILON), // the last fractions
    bits!(2.0 / f32::EPSILON, 2.0 / f64::EPSILON), // the last odd integers
    bits!(88.722_84, 709.782_712_893_384),         // exp overflows
    bits!(103.972_08, 745.133_219_101_941_1),      // negated, exp underflows to zero
    bits!(128.0, 1024.0),                          // 2^x overflows
    bits!(2_147_483_648.0),                        // the end of i32
    bits!(9_223_372_036_854_775_808.0),            // the end of i64
    bits!(1.844_674_4e19, 1.340_780_792_994_259_7e154), // squares overflow
    // In f32, squares turn subnormal. In f64, narrowing overflows.
    bits!(1.084_202_2e-19, 3.402_823_567_797_336_6e38),
];

/// Whether to negate a boundary, and how many steps to move from it.
const VARIANTS: [(bool, i64); 6] =
    [(false, 0), (true, 0), (false, -1), (false, 1), (true, -1), (true, 1)];

/// Integers' boundaries are these powers of two: the ends of each type, and of each float's exact range.
const INTEGER_EXPONENTS: [u32; BOUNDARIES.len()] =
    [3, 4, 7, 8, 15, 16, 23, 24, 25, 26, 30, 31, 32, 52, 53, 54, 55, 62, 63];

/// Edge value number `index`, which is below [`COUNT`].
pub fn edge(of: Type, index: u64) -> u64 {
    let index = index as usize;
    let Some(rest) = index.checked_sub(SPECIALS.len()) else {
        return match of {
            Type::F32 => SPECIALS[index].0.into(),
            Type::F64 => SPECIALS[index].1,
            // 0, -1, 1, -2, 2, ...
            Type::I32 | Type::I64 | Type::U64 => {
                (index as u64 >> 1) ^ (index as u64 & 1).wrapping_neg()
            }
        };
    };
    let (boundary, (negative, steps)) =
        (rest % BOUNDARIES.len(), VARIANTS[rest / BOUNDARIES.len()]);
    let near = |bits: u64| bits.wrapping_add_signed(steps);
    match of {
        Type::F32 => near(BOUNDARIES[boundary].0.into()) | u64::from(negative) << 31,
        Type::F64 => near(BOUNDARIES[boundary].1) | u64::from(negative) << 63,
        Type::I32 | Type::I64 | Type::U64 => {
            integer(of, negative, near(1 << INTEGER_EXPONENTS[boundary]))
        }
    }
}

/// An integer of this sign and magnitude, wrapped to fit its type.
pub fn integer(of: Type, negative: bool, magnitude: u64) -> u64 {
    let word = if negative { magnitude.wrapping_neg() } else { magnitude };
    if of == Type::I32 { word as i32 as u64 } else { word }
}
