//! AArch64's two lanes.

use core::arch::aarch64::*;

use self::{float64x2_t as V, uint64x2_t as M, vreinterpretq_u64_f64 as words};
use super::{Lanes, MOST, instructions};

#[derive(Clone, Copy)]
pub struct Neon;

impl Lanes for Neon {
    const COUNT: usize = 2;

    type Register = V;
    type Narrow = float32x2_t;
    type Flags = M;
    type Uncommon = super::Scalar;

    instructions! {
        splat(x: f64) -> V = [x; 2];
        add(a: V, b: V) -> V = vaddq_f64(a, b);
        subtract(a: V, b: V) -> V = vsubq_f64(a, b);
        multiply(a: V, b: V) -> V = vmulq_f64(a, b);
        divide(a: V, b: V) -> V = vdivq_f64(a, b);
        root(a: V) -> V = vsqrtq_f64(a);

        and(a: V, b: V) -> V = vandq_u64(words(a), words(b));
        or(a: V, b: V) -> V = vorrq_u64(words(a), words(b));
        xor(a: V, b: V) -> V = veorq_u64(words(a), words(b));
        add_bits(a: V, b: V) -> V = vaddq_u64(words(a), words(b));
        subtract_bits(a: V, b: V) -> V = vsubq_u64(words(a), words(b));
        multiply_bits(a: V, b: V) -> V = vmull_u32(vmovn_u64(words(a)), vmovn_u64(words(b)));
        lesser_bits(a: V, b: V) -> V = vminq_u32(vreinterpretq_u32_f64(a), vreinterpretq_u32_f64(b));
        shift_left(a: V, places: u32) -> V = vshlq_u64(words(a), vdupq_n_s64(places as i64));
        shift_right(a: V, places: u32) -> V = vshlq_u64(words(a), vdupq_n_s64(-(places as i64)));

        below(a: V, b: V) -> M = vcltq_f64(a, b);
        at_most(a: V, b: V) -> M = vcleq_f64(a, b);
        equal(a: V, b: V) -> M = vceqq_f64(a, b);
        share_bits(a: V, b: V) -> M = vtstq_u64(words(a), words(b));

        flags(truth: bool) -> M = [-(truth as i64); 2];
        both(a: M, b: M) -> M = vandq_u64(a, b);
        any_of(a: M, b: M) -> M = vorrq_u64(a, b);
        not(a: M) -> M = veorq_u64(a, Self::flags(true));
        select(flags: M, yes: V, no: V) -> V = vbslq_f64(flags, yes, no);
        packed(flags: M) -> u32 = vaddvq_u64(vandq_u64(flags, vld1q_u64([1, 2].as_ptr()))) as u32;

        from_singles(a: float32x2_t) -> V = vcvt_f64_f32(a);
        from_integers(a: float32x2_t) -> V = vcvtq_f64_s64(vmovl_s32(vreinterpret_s32_f32(a)));
        to_singles(a: V) -> float32x2_t = vcvt_f32_f64(a);
        root_of_singles(a: float32x2_t) -> float32x2_t = vsqrt_f32(a);
    }

    #[inline(always)]
    unsafe fn columns(rows: &[*const f64; MOST], column: usize) -> [V; 2] {
        // SAFETY: the build has NEON, and the caller says that the rows have both columns.
        unsafe {
            let (a, b) = (vld1q_f64(rows[0].add(column)), vld1q_f64(rows[1].add(column)));
            [vzip1q_f64(a, b), vzip2q_f64(a, b)]
        }
    }
}
