//! Four lanes.

use core::arch::x86_64::*;

use self::{__m256d as V, _mm256_castpd_si256 as words};
use crate::lanes::{Lanes, MOST, Work, instructions};

#[derive(Clone, Copy)]
pub struct Avx2;

impl Lanes for Avx2 {
    const COUNT: usize = 4;

    type Register = V;
    type Narrow = __m128;
    type Flags = V;
    type Uncommon = Self;

    #[inline(always)]
    fn run(work: impl Work) {
        #[target_feature(enable = "avx2")]
        #[inline(never)]
        fn with_avx2(work: impl Work) {
            work.on::<Avx2>();
        }
        // SAFETY: `widest` has found the instructions.
        unsafe { with_avx2(work) }
    }

    instructions! {
        splat(x: f64) -> V = [x; 4];
        add(a: V, b: V) -> V = _mm256_add_pd(a, b);
        subtract(a: V, b: V) -> V = _mm256_sub_pd(a, b);
        multiply(a: V, b: V) -> V = _mm256_mul_pd(a, b);
        divide(a: V, b: V) -> V = _mm256_div_pd(a, b);
        root(a: V) -> V = _mm256_sqrt_pd(a);
        lesser(a: V, b: V) -> V = _mm256_min_pd(a, b);
        greater(a: V, b: V) -> V = _mm256_max_pd(a, b);

        and(a: V, b: V) -> V = _mm256_and_pd(a, b);
        or(a: V, b: V) -> V = _mm256_or_pd(a, b);
        xor(a: V, b: V) -> V = _mm256_xor_pd(a, b);
        add_bits(a: V, b: V) -> V = _mm256_add_epi64(words(a), words(b));
        subtract_bits(a: V, b: V) -> V = _mm256_sub_epi64(words(a), words(b));
        multiply_bits(a: V, b: V) -> V = _mm256_mul_epu32(words(a), words(b));
        lesser_bits(a: V, b: V) -> V = _mm256_min_epi16(words(a), words(b));
        shift_left(a: V, places: u32) -> V = _mm256_sll_epi64(words(a), _mm_cvtsi32_si128(places as i32));
        shift_right(a: V, places: u32) -> V = _mm256_srl_epi64(words(a), _mm_cvtsi32_si128(places as i32));

        below(a: V, b: V) -> V = _mm256_cmp_pd::<_CMP_LT_OQ>(a, b);
        at_most(a: V, b: V) -> V = _mm256_cmp_pd::<_CMP_LE_OQ>(a, b);
        equal(a: V, b: V) -> V = _mm256_cmp_pd::<_CMP_EQ_OQ>(a, b);
        share_bits(a: V, b: V) -> V = _mm256_cmpgt_epi64(words(_mm256_and_pd(a, b)), _mm256_setzero_si256());

        flags(truth: bool) -> V = [-(truth as i64); 4];
        both(a: V, b: V) -> V = _mm256_and_pd(a, b);
        any_of(a: V, b: V) -> V = _mm256_or_pd(a, b);
        not(a: V) -> V = _mm256_xor_pd(a, Self::flags(true));
        select(flags: V, yes: V, no: V) -> V = _mm256_blendv_pd(no, yes, flags);
        packed(flags: V) -> u32 = _mm256_movemask_pd(flags) as u32;

        from_singles(a: __m128) -> V = _mm256_cvtps_pd(a);
        from_integers(a: __m128) -> V = _mm256_cvtepi32_pd(_mm_castps_si128(a));
        to_singles(a: V) -> __m128 = _mm256_cvtpd_ps(a);
        root_of_singles(a: __m128) -> __m128 = _mm_sqrt_ps(a);
    }

    #[inline(always)]
    unsafe fn columns(rows: &[*const f64; MOST], column: usize) -> [V; 2] {
        // SAFETY: `widest` has found the instructions, and the rows have both columns.
        unsafe {
            let even = _mm256_loadu2_m128d(rows[2].add(column), rows[0].add(column));
            let odd = _mm256_loadu2_m128d(rows[3].add(column), rows[1].add(column));
            [_mm256_unpacklo_pd(even, odd), _mm256_unpackhi_pd(even, odd)]
        }
    }
}
