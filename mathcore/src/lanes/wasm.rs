//! WebAssembly's two lanes.

use core::arch::wasm32::*;

use self::v128 as V;
use super::{Lanes, MOST, instructions};

#[derive(Clone, Copy)]
pub struct Simd128;

impl Lanes for Simd128 {
    const COUNT: usize = 2;

    type Register = V;
    type Narrow = u64;
    type Flags = V;
    type Uncommon = super::Scalar;

    instructions! {
        splat(x: f64) -> V = f64x2_splat(x);
        add(a: V, b: V) -> V = f64x2_add(a, b);
        subtract(a: V, b: V) -> V = f64x2_sub(a, b);
        multiply(a: V, b: V) -> V = f64x2_mul(a, b);
        divide(a: V, b: V) -> V = f64x2_div(a, b);
        root(a: V) -> V = f64x2_sqrt(a);
        lesser(a: V, b: V) -> V = f64x2_pmin(b, a);
        greater(a: V, b: V) -> V = f64x2_pmax(b, a);

        and(a: V, b: V) -> V = v128_and(a, b);
        or(a: V, b: V) -> V = v128_or(a, b);
        xor(a: V, b: V) -> V = v128_xor(a, b);
        add_bits(a: V, b: V) -> V = i64x2_add(a, b);
        subtract_bits(a: V, b: V) -> V = i64x2_sub(a, b);
        multiply_bits(a: V, b: V) -> V = i64x2_mul(a, b);
        lesser_bits(a: V, b: V) -> V = i16x8_min(a, b);
        shift_left(a: V, places: u32) -> V = u64x2_shl(a, places);
        shift_right(a: V, places: u32) -> V = u64x2_shr(a, places);

        below(a: V, b: V) -> V = f64x2_lt(a, b);
        at_most(a: V, b: V) -> V = f64x2_le(a, b);
        equal(a: V, b: V) -> V = f64x2_eq(a, b);
        share_bits(a: V, b: V) -> V = i64x2_ne(v128_and(a, b), i64x2_splat(0));

        flags(truth: bool) -> V = i64x2_splat(-(truth as i64));
        both(a: V, b: V) -> V = v128_and(a, b);
        any_of(a: V, b: V) -> V = v128_or(a, b);
        not(a: V) -> V = v128_not(a);
        select(flags: V, yes: V, no: V) -> V = v128_bitselect(yes, no, flags);
        packed(flags: V) -> u32 = i64x2_bitmask(flags) as u32;

        from_singles(a: u64) -> V = f64x2_promote_low_f32x4(u64x2(a, 0));
        from_integers(a: u64) -> V = f64x2_convert_low_i32x4(u64x2(a, 0));
        to_singles(a: V) -> u64 = u64x2_extract_lane::<0>(f32x4_demote_f64x2_zero(a));
        root_of_singles(a: u64) -> u64 = u64x2_extract_lane::<0>(f32x4_sqrt(u64x2(a, 0)));
    }

    #[inline(always)]
    unsafe fn columns(rows: &[*const f64; MOST], column: usize) -> [V; 2] {
        // SAFETY: the caller says that the rows have both columns.
        let (a, b) = unsafe {
            (v128_load(rows[0].add(column).cast()), v128_load(rows[1].add(column).cast()))
        };
        [i64x2_shuffle::<0, 2>(a, b), i64x2_shuffle::<1, 3>(a, b)]
    }
}
