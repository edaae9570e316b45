//! std's methods and traits on the wrappers: each composite's formula, parsing, and map keys.

mod inputs;

use inputs::Inputs;
use samebits::{F32, F64, Key, Real, soft};
use std::collections::HashSet;

#[track_caller]
fn assert_same<R: Real>(actual: R, expected: R) {
    assert_eq!(actual.to_bits_u64(), expected.to_bits_u64(), "{actual:?} is not {expected:?}");
}

macro_rules! like_std {
    ($($module:ident: $wrapper:ty, $float:ident;)*) => {$(
        mod $module {
            use super::*;
            type W = $wrapper;

            // The x87 unit is no oracle.
            samebits::__on_ieee_hardware! {
                #[test]
                fn composites_have_the_formulas_of_std() {
                    let mut inputs = Inputs::new(<W as Real>::BITS, 5);
                    for _ in 0..10_000 {
                        let (x, y) = inputs.pair();
                        let (x, y) = ($float::from_bits(x as _), $float::from_bits(y as _));
                        let (a, b) = (W::new(x), W::new(y));
                        assert_same(a % b, W::new(x % y));
                        assert_same(a.fract(), W::new(x.fract()));
                        assert_same(a.rem_euclid(b), W::new(x.rem_euclid(y)));
                        assert_same(a.div_euclid(b), W::new(x.div_euclid(y)));
                        assert_same(a.next_up(), W::new(x.next_up()));
                        assert_same(a.next_down(), W::new(x.next_down()));
                        assert_same(a.to_degrees(), W::new(x.to_degrees()));
                        assert_same(a.log(b), a.ln() / b.ln());
                        assert_same(a.midpoint(b), samebits::dot(&[a, b], &[W::new(0.5); 2]));
                        assert_same([a, b, a].iter().sum(), a + b + a);
                        assert_same([a, b, a].into_iter().product(), a * b * a);
                        assert_eq!(a.classify(), x.classify());
                    }
                    assert_same(std::iter::empty::<W>().sum(), -W::ZERO);
                }
            }

            #[test]
            fn bytes_and_constants() {
                assert_eq!(W::E.to_be_bytes(), std::$float::consts::E.to_be_bytes());
                assert_same(W::from_le_bytes(W::LN_2.to_le_bytes()), W::new(2.0).ln());
                assert_eq!((-W::NAN).to_ne_bytes(), W::NAN.to_ne_bytes());
                assert_same(W::from(-3_i16), W::new(-3.0));
            }

            #[test]
            fn text_reads_as_in_std() {
                let mut inputs = Inputs::new(<W as Real>::BITS, 6);
                let odd = "|.|e5|1e|1_0| 1|0x1|-0|+.5|5.|-00.0012E+3|1e99999999999999999999|0e9|-iNf|nan|\
                    1e-9223372036854775808|0.00000000000000000000000000000000000001e38|9007199254740993|\
                    9007199254740993.000000000000000000001|16777217|1.5777777777770001";
                let drawn: Vec<String> = (0..3000)
                    .map(|_| format!("{}e{}", inputs.word() >> inputs.below(64), inputs.below(80) as i32 - 50))
                    .collect();
                for text in odd.split('|').chain(drawn.iter().map(String::as_str)) {
                    let expected = text.parse().map(|number| W::new(number).to_bits());
                    assert_eq!(text.parse().map(W::to_bits), expected, "{text}");
                }
                for _ in 0..3000 {
                    let number = W::from_bits(inputs.single() as _);
                    assert_same(number.to_string().parse().unwrap(), number);
                }
            }
        }
    )*};
}

like_std! {
    hardware_single: F32, f32;
    hardware_double: F64, f64;
    soft_single: soft::F32, f32;
    soft_double: soft::F64, f64;
}

const KEYS: [f32; 6] = [f32::NEG_INFINITY, -0.0, 0.0, 0.1, f32::INFINITY, f32::NAN];

#[test]
fn keys_tell_the_zeros_apart_and_no_nans() {
    let keys = KEYS.map(|number| Key(F32::new(number)));
    assert!(keys.is_sorted_by(|a, b| a < b));
    let set = HashSet::from(keys);
    assert!(set.len() == keys.len() && set.contains(&Key(F32::from_bits(u32::MAX))));
}

#[test]
#[cfg(feature = "serde")]
fn keys_survive_json() {
    let map = std::collections::BTreeMap::from(KEYS.map(|number| (Key(F32::new(number)), 0)));
    let text = serde_json::to_string(&map).unwrap();
    assert_eq!(text, r#"{"-inf":0,"-0.0":0,"0.0":0,"0.1":0,"inf":0,"NaN":0}"#);
    assert_eq!(map, serde_json::from_str(&text).unwrap());
}

#[cfg(target_arch = "x86_64")]
mod hostile_mode {
    use super::*;
    use std::hint::black_box;

    /// Whether `run` changes its answer under flush to zero, denormals are zero and round toward zero.
    #[allow(unsafe_code)]
    fn is_moved<T: PartialEq>(run: fn() -> T) -> bool {
        // SAFETY: both modes are valid MXCSR values that mask every exception, and are this thread's.
        let set = |mode: u32| unsafe { std::arch::asm!("ldmxcsr [{}]", in(reg) &mode) };
        let expected = black_box(run)();
        set(0xffc0);
        let actual = black_box(run)();
        set(0x1f80);
        actual != expected
    }

    #[test]
    fn parsing_is_unmoved_where_that_of_std_is_not() {
        const TEXTS: [&str; 7] = ["0.1", "-1.1", "3e-5", "123456789e22", "9e10", "1e-40", "1e-310"];
        assert!(is_moved(|| black_box(TEXTS).map(|text| text.parse().map(f64::to_bits))));
        assert!(!is_moved(|| black_box(TEXTS).map(|text| text.parse().map(soft::F64::to_bits))));
        assert!(!is_moved(|| black_box(TEXTS).map(|text| text.parse().map(soft::F32::to_bits))));
    }

    /// Each question is compiled alone, which most tempts the optimiser to use a float instruction.
    fn answers<R: Real>() -> Vec<u64> {
        let mut answers = Vec::new();
        macro_rules! ask {
            ($x:ident: $($question:expr),*) => {$(
                let single: fn(f32) -> u64 = |x| { let $x = R::from_f32(x); $question };
                let double: fn(f64) -> u64 = |x| { let $x = R::from_f64(x); $question };
                for sign in [0, 1] {
                    answers.push(black_box(single)(black_box(f32::from_bits(sign << 31 | 5))));
                    answers.push(black_box(double)(black_box(f64::from_bits(u64::from(sign) << 63 | 5))));
                }
            )*};
            ($x:ident => $($number:expr),*) => { ask!($x: $($number.to_bits_u64()),*) };
        }
        ask!(x: x.classify() as u64, x.frexp().1 as u64, x.to_u64());
        ask!(x => x.floor(), x.ceil(), x.fract(), x.modf().0, x.ldexp(3), x.next_up(), x.to_degrees());
        ask!(x => x.mul_add(R::PI, x), R::ONE % x, x.remainder(R::ONE), x.midpoint(x));
        ask!(x => x.rem_euclid(R::ONE), x.div_euclid(R::ONE), samebits::sum(&[x, x]));
        ask!(x => samebits::dot(&[x], &[R::INFINITY]), samebits::dot(&[x], &[R::PI]));
        answers
    }

    #[test]
    fn soft_methods_are_unmoved() {
        assert!(!is_moved(answers::<soft::F32>) && !is_moved(answers::<soft::F64>));
        assert!(is_moved(answers::<F64>));
    }
}
