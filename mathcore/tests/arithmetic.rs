//! Both backends' arithmetic, comparisons and conversions against the host's own.

mod inputs;

use inputs::Inputs;
use samebits::soft;

/// `SAMEBITS_CASES=100000000 cargo test --release` makes a long run of these tests.
fn cases() -> u64 {
    std::env::var("SAMEBITS_CASES")
        .map_or(300_000, |count| count.parse().expect("a number of cases"))
}

macro_rules! against_the_host {
    ($module:ident, $wrapper:ty, $float:ident, $bits:ident, $nan:literal) => {
        mod $module {
            use super::*;

            type Wrapper = $wrapper;

            fn canonical(value: $float) -> $bits {
                if value.is_nan() { $nan } else { value.to_bits() }
            }

            fn pairs(seed: u64) -> impl Iterator<Item = ($float, $float, Wrapper, Wrapper)> {
                let mut inputs = Inputs::new($bits::BITS, seed);
                (0..cases()).map(move |_| {
                    let (x, y) = inputs.pair();
                    let (x, y) = ($float::from_bits(x as $bits), $float::from_bits(y as $bits));
                    (x, y, x.into(), y.into())
                })
            }

            #[test]
            fn the_four_operations() {
                let mut outcomes = [[0_u32; 5]; 4];
                for (x, y, a, b) in pairs(1) {
                    let results = [(x + y, a + b), (x - y, a - b), (x * y, a * b), (x / y, a / b)];
                    for (index, (expected, actual)) in results.into_iter().enumerate() {
                        let symbol = &"+-*/"[index..=index];
                        assert_eq!(actual.to_bits(), canonical(expected), "{x:e} {symbol} {y:e}");
                        outcomes[index][expected.classify() as usize] += 1;
                    }
                }
                let every_class_was_reached =
                    outcomes.as_flattened().iter().all(|&count| count > 20);
                assert!(every_class_was_reached, "{outcomes:?}");
            }

            #[test]
            fn comparisons() {
                for (x, y, a, b) in pairs(2) {
                    assert_eq!(a.partial_cmp(&b), x.partial_cmp(&y), "{x:e} {y:e}");
                    assert_eq!(
                        [a < b, a <= b, a == b, a >= b, a > b],
                        [x < y, x <= y, x == y, x >= y, x > y]
                    );
                    let [x, y] = [x, y].map(|value| $float::from_bits(canonical(value)));
                    assert_eq!(a.total_cmp(&b), x.total_cmp(&y), "{x:e} {y:e}");
                    assert_eq!(a.copysign(b).to_bits(), canonical(x.copysign(y)));

                    let numbers = || [x, y].into_iter().filter(|value| !value.is_nan());
                    let least = numbers().min_by($float::total_cmp).unwrap_or(x);
                    let greatest = numbers().max_by($float::total_cmp).unwrap_or(x);
                    assert_eq!(a.min(b).to_bits(), least.to_bits(), "{x:e} {y:e}");
                    assert_eq!(a.max(b).to_bits(), greatest.to_bits(), "{x:e} {y:e}");
                }
            }

            #[test]
            fn classes_and_signs() {
                for (x, _, a, _) in pairs(3) {
                    assert_eq!(
                        [
                            a.is_nan(),
                            a.is_finite(),
                            a.is_infinite(),
                            a.is_normal(),
                            a.is_subnormal()
                        ],
                        [
                            x.is_nan(),
                            x.is_finite(),
                            x.is_infinite(),
                            x.is_normal(),
                            x.is_subnormal()
                        ],
                    );
                    assert_eq!(
                        [-a, a.abs(), a.signum(), a.recip()].map(Wrapper::to_bits),
                        [-x, x.abs(), x.signum(), x.recip()].map(canonical),
                    );
                }
            }

            #[test]
            fn conversions() {
                let (mut singles, mut doubles) = (Inputs::new(32, 4), Inputs::new(64, 5));
                for (x, _, a, _) in pairs(6) {
                    assert_eq!((a.to_i32(), a.to_i64()), (x as i32, x as i64), "{x:e}");
                    if !x.is_nan() {
                        assert_eq!(a.to_f32().to_bits(), (x as f32).to_bits(), "{x:e}");
                        assert_eq!(a.to_f64().to_bits(), (x as f64).to_bits(), "{x:e}");
                    }
                    let single = f32::from_bits(singles.single() as u32);
                    let double = f64::from_bits(doubles.single());
                    let integer = doubles.pattern(64) as i64 >> doubles.below(64);
                    assert_eq!(Wrapper::from_f32(single).to_bits(), canonical(single as $float));
                    assert_eq!(Wrapper::from_f64(double).to_bits(), canonical(double as $float));
                    assert_eq!(Wrapper::from_i64(integer).get(), integer as $float);
                    assert_eq!(Wrapper::from_i32(integer as i32).get(), integer as i32 as $float);
                }
            }
        }
    };
}

// The x87 unit rounds twice, so it is no oracle.
samebits::__on_ieee_hardware! {
    against_the_host!(soft_f32, soft::F32, f32, u32, 0x7fc0_0000);
    against_the_host!(soft_f64, soft::F64, f64, u64, 0x7ff8_0000_0000_0000);
    against_the_host!(hardware_f32, samebits::F32, f32, u32, 0x7fc0_0000);
    against_the_host!(hardware_f64, samebits::F64, f64, u64, 0x7ff8_0000_0000_0000);
}

#[test]
fn the_free_functions_run_at_compile_time_and_return_canonical_nan() {
    const SINGLE: [f32; 4] = [
        soft::addf(f32::INFINITY, f32::NEG_INFINITY),
        soft::subf(-f32::NAN, 1.0),
        soft::mulf(0.0, f32::NEG_INFINITY),
        soft::divf(-0.0, 0.0),
    ];
    const DOUBLE: [f64; 4] = [
        soft::add(1.0, -f64::NAN),
        soft::sub(f64::INFINITY, f64::INFINITY),
        soft::mul(-f64::NAN, 0.0),
        soft::div(f64::INFINITY, f64::NEG_INFINITY),
    ];
    assert_eq!(SINGLE.map(f32::to_bits), [0x7fc0_0000; 4]);
    assert_eq!(DOUBLE.map(f64::to_bits), [0x7ff8 << 48; 4]);
}

/// Leaving the default FPU mode is outside what Rust promises, which is just what a driver does.
#[cfg(target_arch = "x86_64")]
mod in_a_hostile_fpu_mode {
    use super::*;
    use samebits::{Real, hash};
    use std::hint::black_box;

    /// Flush to zero, denormals are zero, and round toward zero.
    const HOSTILE: u32 = 0xffc0;
    const DEFAULT: u32 = 0x1f80;

    #[allow(unsafe_code)]
    fn set_mxcsr(mode: u32) {
        // SAFETY: the mode is a valid MXCSR value that masks every exception, and is this thread's.
        unsafe { std::arch::asm!("ldmxcsr [{}]", in(reg) &mode) };
    }

    #[inline(never)]
    fn digest<R: Real>() -> u64 {
        let (mut inputs, mut hasher) = (Inputs::new(R::BITS, black_box(7)), hash::Hasher::new());
        // These come from memory as floats, so the optimiser knows them to be floats.
        let mut primitives = (0.0_f32, 0.0_f64);
        for _ in 0..20_000 {
            let (x, y) = inputs.pair();
            primitives.0 = f32::from_bits((x >> (R::BITS - 32)) as u32);
            primitives.1 = f64::from_bits(y << (64 - R::BITS));
            black_box(&mut primitives);
            let (single, double) = primitives;
            let (a, b) = (R::from_bits_u64(x), R::from_bits_u64(y));
            let (c, d) = (R::from_f32(single), R::from_f64(double));
            hasher.write_slice(&[a + b, a - b, a * b, a / b, a.min(b), c.max(d), c, d, c * d]);
            hasher.write_slice(&[R::from_i64(x as i64), R::from_i32(y as i32)]);
            hasher.write_f32(a.to_f32());
            hasher.write_f64(a.to_f64());
            hasher.write_u64(a.to_i64() as u64);
            hasher.write_bytes(
                &[a < b, a == b, c == R::ZERO, d == R::ZERO, d > R::ZERO, c < d].map(u8::from),
            );
            hasher.write_f32(soft::mulf(single, 3.0));
            hasher.write_f64(soft::div(double, 3.0));
        }
        hasher.finish()
    }

    /// Each question is compiled alone, for that is when an optimiser is most tempted to answer it
    /// with a float instruction.
    fn answers_about_subnormals<R: Real>() -> u64 {
        let mut hasher = hash::Hasher::new();
        macro_rules! ask {
            ($x:ident: $($question:expr),*) => {$(
                let single: fn(f32) -> u64 = |x| { let $x = R::from_f32(x); $question.into() };
                let double: fn(f64) -> u64 = |x| { let $x = R::from_f64(x); $question.into() };
                for sign in [0, 1] {
                    hasher.write_u64(black_box(single)(black_box(f32::from_bits(sign << 31 | 5))));
                    let bits = u64::from(sign) << 63 | 5;
                    hasher.write_u64(black_box(double)(black_box(f64::from_bits(bits))));
                }
            )*};
        }
        ask!(x: x == R::ZERO, x != R::ZERO, x < R::ZERO, x >= R::ZERO, x.abs() > R::ZERO);
        ask!(x: x.is_subnormal(), x.total_cmp(&-R::ZERO).is_lt(), x.to_f64().to_bits());
        ask!(x: x.min(-R::ZERO).to_bits_u64(), x.max(R::ZERO).to_bits_u64());
        ask!(x: x.to_f32().to_bits(), (x * R::PI).to_bits_u64(), x.sin_cos().0.to_bits_u64());
        macro_rules! ask_rows {
            (
                unary: [$(($unary:ident, $unaryf:ident, $unary_method:ident, $unary_doc:literal),)*]
                binary: [$(($binary:ident, $binaryf:ident, $binary_method:ident, $binary_doc:literal),)*]
            ) => {
                $(ask!(x: x.$unary_method().to_bits_u64());)*
                $(ask!(x: x.$binary_method(R::ONE).to_bits_u64(), R::ZERO.$binary_method(x).to_bits_u64());)*
            };
        }
        samebits::__rounded_functions!(ask_rows);
        hasher.finish()
    }

    fn is_moved<R: Real>() -> [bool; 2] {
        [digest::<R>, answers_about_subnormals::<R>].map(|run| {
            let expected = black_box(run)();
            set_mxcsr(HOSTILE);
            let actual = black_box(run)();
            set_mxcsr(DEFAULT);
            actual != expected
        })
    }

    #[test]
    fn soft_is_unmoved_and_hardware_is_not() {
        assert_eq!([is_moved::<soft::F32>(), is_moved::<soft::F64>()], [[false; 2]; 2]);
        assert_eq!([is_moved::<samebits::F32>(), is_moved::<samebits::F64>()], [[true; 2]; 2]);
    }
}
