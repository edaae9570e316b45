//! Two lanes, on every x86 processor that the hardware backend uses.

#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;

use self::{__m128d as V, _mm_castpd_si128 as words};
use crate::lanes::{Lanes, MOST, instructions};

#[derive(Clone, Copy)]
pub struct Sse2;

impl Lanes for Sse2 {
    const COUNT: usize = 2;

    type Register = V;
    type Narrow = f64;
    type Flags = V;
    type Uncommon = crate::lanes::Scalar;

    instructions! {
        splat(x: f64) -> V = [x; 2];
        add(a: V, b: V) -> V = _mm_add_pd(a, b);
        subtract(a: V, b: V) -> V = _mm_sub_pd(a, b);
        multiply(a: V, b: V) -> V = _mm_mul_pd(a, b);
        divide(a: V, b: V) -> V = _mm_div_pd(a, b);
        root(a: V) -> V = _mm_sqrt_pd(a);
        lesser(a: V, b: V) -> V = _mm_min_pd(a, b);
        greater(a: V, b: V) -> V = _mm_max_pd(a, b);

        and(a: V, b: V) -> V = _mm_and_pd(a, b);
        or(a: V, b: V) -> V = _mm_or_pd(a, b);
        xor(a: V, b: V) -> V = _mm_xor_pd(a, b);
        add_bits(a: V, b: V) -> V = _mm_add_epi64(words(a), words(b));
        subtract_bits(a: V, b: V) -> V = _mm_sub_epi64(words(a), words(b));
        multiply_bits(a: V, b: V) -> V = _mm_mul_epu32(words(a), words(b));
        lesser_bits(a: V, b: V) -> V = _mm_min_epi16(words(a), words(b));
        shift_left(a: V, places: u32) -> V = _mm_sll_epi64(words(a), _mm_cvtsi32_si128(places as i32));
        shift_right(a: V, places: u32) -> V = _mm_srl_epi64(words(a), _mm_cvtsi32_si128(places as i32));

        below(a: V, b: V) -> V = _mm_cmplt_pd(a, b);
        at_most(a: V, b: V) -> V = _mm_cmple_pd(a, b);
        equal(a: V, b: V) -> V = _mm_cmpeq_pd(a, b);
        share_bits(a: V, b: V) -> V = {
            let none = _mm_cmpeq_epi32(words(_mm_and_pd(a, b)), _mm_setzero_si128());
            Self::not(_mm_castsi128_pd(_mm_shuffle_epi32::<0b10_10_00_00>(none)))
        };

        flags(truth: bool) -> V = [-(truth as i64); 2];
        both(a: V, b: V) -> V = _mm_and_pd(a, b);
        any_of(a: V, b: V) -> V = _mm_or_pd(a, b);
        not(a: V) -> V = _mm_xor_pd(a, Self::flags(true));
        select(flags: V, yes: V, no: V) -> V = _mm_or_pd(_mm_and_pd(flags, yes), _mm_andnot_pd(flags, no));
        packed(flags: V) -> u32 = _mm_movemask_pd(flags) as u32;

        from_singles(a: f64) -> V = _mm_cvtps_pd(_mm_castpd_ps(_mm_set_sd(a)));
        from_integers(a: f64) -> V = _mm_cvtepi32_pd(words(_mm_set_sd(a)));
        to_singles(a: V) -> f64 = _mm_cvtsd_f64(_mm_castps_pd(_mm_cvtpd_ps(a)));
        root_of_singles(a: f64) -> f64 = _mm_cvtsd_f64(_mm_castps_pd(_mm_sqrt_ps(_mm_castpd_ps(_mm_set_sd(a)))));
    }

    #[inline(always)]
    unsafe fn columns(rows: &[*const f64; MOST], column: usize) -> [V; 2] {
        // SAFETY: the build has SSE2, and the caller says that the rows have both columns.
        unsafe {
            let (a, b) = (_mm_loadu_pd(rows[0].add(column)), _mm_loadu_pd(rows[1].add(column)));
            [_mm_unpacklo_pd(a, b), _mm_unpackhi_pd(a, b)]
        }
    }
}
