//! Any other FPU, judged by what it does. Results are compared as integers.

use core::hint::black_box;

use super::Faults;

pub const READS_REGISTER: bool = false;

#[inline]
pub fn read() -> Faults {
    let sum = |a: f32, b: f32| black_box(black_box(a) + black_box(b)).to_bits();
    let product = |a, b: f32| black_box(black_box(f32::from_bits(a)) * black_box(b)).to_bits();
    // Whether three quarters of an ulp count as one, above 1 and below -1.
    let most = const { 0.75 * f32::EPSILON };
    let grows = (sum(1.0, most) & 1 == 1, sum(-1.0, -most) & 1 == 1);
    let rounding = match grows {
        (true, false) => Faults::ROUNDS_UP,
        (false, true) => Faults::ROUNDS_DOWN,
        (false, false) => Faults::ROUNDS_TOWARD_ZERO,
        (true, true) => {
            Faults::ROUNDS_TIES_AWAY.when(sum(1.0, const { 0.5 * f32::EPSILON }) & 1 == 1)
        }
    };
    // Subnormals can take a slow path in the FPU, so only two operations see one.
    rounding
        | Faults::FLUSH_TO_ZERO.when(product(0x0080_0000, 0.5) == 0)
        | Faults::DENORMALS_ARE_ZERO.when(product(0x0040_0000, 4.0) == 0)
}

pub fn reset() {}
