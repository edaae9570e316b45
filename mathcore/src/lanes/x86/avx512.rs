//! Eight lanes, with AVX-512's foundation alone.

use core::arch::x86_64::*;

use self::{__m512d as V, _mm512_castpd_si512 as words};
use crate::lanes::{Lanes, MOST, Work, instructions};

#[derive(Clone, Copy)]
pub struct Avx512;

impl Lanes for Avx512 {
    const COUNT: usize = 8;

    type Register = V;
    type Narrow = __m256;
    type Flags = u8;
    type Uncommon = super::avx2::Avx2;

    #[inline(always)]
    fn run(work: impl Work) {
        #[target_feature(enable = "avx512f")]
        fn with_avx512(work: impl Work) {
            work.on::<Avx512>();
        }
        // SAFETY: `widest` has found the instructions.
        unsafe { with_avx512(work) }
    }

    instructions! {
        splat(x: f64) -> V = [x; 8];
        add(a: V, b: V) -> V = _mm512_add_pd(a, b);
        subtract(a: V, b: V) -> V = _mm512_sub_pd(a, b);
        multiply(a: V, b: V) -> V = _mm512_mul_pd(a, b);
        divide(a: V, b: V) -> V = _mm512_div_pd(a, b);
        root(a: V) -> V = _mm512_sqrt_pd(a);
        lesser(a: V, b: V) -> V = _mm512_min_pd(a, b);
        greater(a: V, b: V) -> V = _mm512_max_pd(a, b);

        and(a: V, b: V) -> V = _mm512_and_epi64(words(a), words(b));
        or(a: V, b: V) -> V = _mm512_or_epi64(words(a), words(b));
        xor(a: V, b: V) -> V = _mm512_xor_epi64(words(a), words(b));
        add_bits(a: V, b: V) -> V = _mm512_add_epi64(words(a), words(b));
        subtract_bits(a: V, b: V) -> V = _mm512_sub_epi64(words(a), words(b));
        multiply_bits(a: V, b: V) -> V = _mm512_mul_epu32(words(a), words(b));
        lesser_bits(a: V, b: V) -> V = _mm512_min_epu32(words(a), words(b));
        shift_left(a: V, places: u32) -> V = _mm512_sll_epi64(words(a), _mm_cvtsi32_si128(places as i32));
        shift_right(a: V, places: u32) -> V = _mm512_srl_epi64(words(a), _mm_cvtsi32_si128(places as i32));

        below(a: V, b: V) -> u8 = _mm512_cmp_pd_mask::<_CMP_LT_OQ>(a, b);
        at_most(a: V, b: V) -> u8 = _mm512_cmp_pd_mask::<_CMP_LE_OQ>(a, b);
        equal(a: V, b: V) -> u8 = _mm512_cmp_pd_mask::<_CMP_EQ_OQ>(a, b);
        share_bits(a: V, b: V) -> u8 = _mm512_test_epi64_mask(words(a), words(b));

        flags(truth: bool) -> u8 = (truth as u8).wrapping_neg();
        both(a: u8, b: u8) -> u8 = a & b;
        any_of(a: u8, b: u8) -> u8 = a | b;
        not(a: u8) -> u8 = !a;
        select(flags: u8, yes: V, no: V) -> V = _mm512_mask_blend_pd(flags, no, yes);
        packed(flags: u8) -> u32 = flags as u32;

        from_singles(a: __m256) -> V = _mm512_cvtps_pd(a);
        from_integers(a: __m256) -> V = _mm512_cvtepi32_pd(_mm256_castps_si256(a));
        to_singles(a: V) -> __m256 = _mm512_cvtpd_ps(a);
        root_of_singles(a: __m256) -> __m256 = _mm256_sqrt_ps(a);
    }

    #[inline(always)]
    unsafe fn columns(rows: &[*const f64; MOST], column: usize) -> [V; 2] {
        // SAFETY: `widest` has found the instructions, and the rows have both columns.
        unsafe {
            let (even, odd) = (pairs(rows, 0, column), pairs(rows, 1, column));
            [_mm512_unpacklo_pd(even, odd), _mm512_unpackhi_pd(even, odd)]
        }
    }
}

/// Two columns of every other row from `first`.
///
/// # Safety
///
/// As for [`Lanes::columns`].
#[inline(always)]
unsafe fn pairs(rows: &[*const f64; MOST], first: usize, column: usize) -> V {
    // SAFETY: the caller's.
    unsafe {
        let low = _mm256_loadu2_m128d(rows[first + 2].add(column), rows[first].add(column));
        let high = _mm256_loadu2_m128d(rows[first + 6].add(column), rows[first + 4].add(column));
        _mm512_insertf64x4::<1>(_mm512_castpd256_pd512(low), high)
    }
}
