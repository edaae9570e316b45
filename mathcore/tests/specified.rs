//! The exactly specified functions on both backends, against std and libm.
//! `cargo xtask softfloat` has the long run.

mod inputs;

use inputs::Inputs;
use samebits::soft;

/// What is compared: a float's bits, or an integer.
trait Bits: Sized {
    fn raw(self) -> [u64; 2];
    /// An oracle's NaN may be any.
    fn canonical(self) -> [u64; 2] {
        self.raw()
    }
}

macro_rules! bits {
    ($($float:ident $wrapper:ident),*; $($integer:ty),*) => {
        $(impl Bits for $float {
            fn raw(self) -> [u64; 2] { [self.to_bits().into(), 0] }
            fn canonical(self) -> [u64; 2] { [soft::$wrapper::new(self).to_bits().into(), 0] }
        })*
        $(impl Bits for $integer {
            fn raw(self) -> [u64; 2] { [i128::from(self) as u64, 0] }
        })*
    };
}
bits!(f32 F32, f64 F64; i8, i16, i32, i64, u8, u16, u32, u64);

impl<A: Bits, B: Bits> Bits for (A, B) {
    fn raw(self) -> [u64; 2] {
        [self.0.raw()[0], self.1.raw()[0]]
    }
    fn canonical(self) -> [u64; 2] {
        [self.0.canonical()[0], self.1.canonical()[0]]
    }
}

macro_rules! check {
    ($name:ident($($argument:expr),*) == $expected:expr) => {
        let (name, arguments) = (stringify!($name), ($($argument,)*));
        let expected = Bits::canonical($expected);
        assert_eq!(samebits::$name($($argument),*).raw(), expected, "hardware {name}{arguments:?}");
        assert_eq!(soft::$name($($argument),*).raw(), expected, "soft {name}{arguments:?}");
    };
}

macro_rules! against_oracles {
    (
        $test:ident, $float:ident: $floor:ident $ceil:ident $trunc:ident $round:ident $roundeven:ident
        $fma:ident $fmod:ident $remainder:ident $modf:ident $frexp:ident $ldexp:ident $nextafter:ident
        $degrees:ident $radians:ident $fabs:ident $remquo:ident $ilogb:ident $fdim:ident $rint:ident
        $scalbn:ident [$($extreme:ident)*]; $($to:ident $to_type:ident),*; $($from:ident $from_type:ident),*
    ) => {
        /// Only where the oracles can be trusted: x87 rounds twice, and some C libraries' `fma` is wrong.
        #[test]
        #[cfg_attr(not(all(target_os = "linux", target_pointer_width = "64")), ignore = "no oracle")]
        fn $test() {
            let width = 8 * size_of::<$float>() as u32;
            let mut inputs = Inputs::new(width, 3);
            let float = |bits: u64| $float::from_bits(bits as _);
            for _ in 0..100_000 {
                let (x, y) = inputs.pair();
                let (x, y, z) = (float(x), float(y), float(inputs.single()));
                let word = inputs.pattern(64);
                let near_integer = word as i64 as $float / (1_u64 << inputs.below(64)) as $float;
                for x in [x, near_integer] {
                    check!($floor(x) == x.floor());
                    check!($ceil(x) == x.ceil());
                    check!($trunc(x) == x.trunc());
                    check!($round(x) == x.round());
                    check!($roundeven(x) == x.round_ties_even());
                    check!($rint(x) == libm::$rint(x));
                    check!($modf(x) == libm::$modf(x));
                    $(check!($to(x) == x as $to_type);)*
                }
                $(check!($from(word as $from_type) == word as $from_type as $float);)*
                for z in [z, -(x * y), (x * y).next_up(), x * y * $float::EPSILON / 2.0] {
                    check!($fma(x, y, z) == x.mul_add(y, z));
                }
                check!($fmod(x, y) == x % y);
                check!($remainder(x, y) == libm::$remainder(x, y));
                for y in [y, z, near_integer] {
                    check!($remquo(x, y) == libm::$remquo(x, y));
                }
                check!($fdim(x, y) == libm::$fdim(x, y));
                $(check!($extreme(x, y) == libm::$extreme(x, y));)*
                check!($frexp(x) == libm::$frexp(x));
                check!($ilogb(x) == libm::$ilogb(x));
                for n in [word as i32, inputs.below(600) as i32 - 300, inputs.below(4400) as i32 - 2200] {
                    check!($ldexp(x, n) == libm::$ldexp(x, n));
                    check!($scalbn(x, n) == libm::$scalbn(x, n));
                }
                check!($nextafter(x, y) == libm::$nextafter(x, y));
                check!($degrees(x) == x.to_degrees());
                check!($radians(x) == x.to_radians());
                check!($fabs(x) == x.abs());
            }
        }
    };
}

against_oracles!(single_agrees_with_std_and_libm, f32: floorf ceilf truncf roundf roundevenf
    fmaf fmodf remainderf modff frexpf ldexpf nextafterf degreesf radiansf fabsf
    remquof ilogbf fdimf rintf scalbnf [fminimumf fmaximumf fminimum_numf fmaximum_numf];
    f32_to_i8 i8, f32_to_i16 i16, f32_to_i32 i32, f32_to_i64 i64, f32_to_u8 u8, f32_to_u16 u16,
    f32_to_u32 u32, f32_to_u64 u64, f32_to_f64 f64;
    f32_from_i32 i32, f32_from_i64 i64, f32_from_u32 u32, f32_from_u64 u64);
against_oracles!(double_agrees_with_std_and_libm, f64: floor ceil trunc round roundeven
    fma fmod remainder modf frexp ldexp nextafter degrees radians fabs
    remquo ilogb fdim rint scalbn [fminimum fmaximum fminimum_num fmaximum_num];
    f64_to_i8 i8, f64_to_i16 i16, f64_to_i32 i32, f64_to_i64 i64, f64_to_u8 u8, f64_to_u16 u16,
    f64_to_u32 u32, f64_to_u64 u64, f64_to_f32 f32;
    f64_from_i32 i32, f64_from_i64 i64, f64_from_u32 u32, f64_from_u64 u64);

/// rust-lang/compiler-builtins#1262: rounding to `f64` first lands on a subnormal midpoint.
#[test]
fn fmaf_rounds_a_subnormal_result_once() {
    let [x, y, z, expected] =
        [0x9700_0800, 0x1cff_f001, 0x0001_0002, 0x0001_0001].map(f32::from_bits);
    check!(fmaf(x, y, z) == expected);
    assert_ne!((f64::from(x) * f64::from(y) + f64::from(z)) as f32, expected);
}

/// rust-lang/rust#73920: debug and release builds multiplied in different orders.
#[test]
fn powi_is_one_rounding_as_a_method_too() {
    let (x, expected) = (0x3fef_ffff_13ff_140b, 0x3fef_df00_45ea_63d5);
    assert_eq!(samebits::F64::from_bits(x).powi(9182).to_bits(), expected);
    assert_eq!(samebits::Real::powi(soft::F64::from_bits(x), 9182).to_bits(), expected);
}

#[test]
fn signs_of_zero_and_nan() {
    let nan = f64::from_bits(u64::MAX);
    check!(fmin(0.0, -0.0) == -0.0_f64);
    check!(fmaxf(-0.0, 0.0) == 0.0_f32);
    check!(fmin(nan, 2.0) == 2.0_f64);
    check!(fmax(nan, nan) == nan);
    check!(copysign(-2.0, nan) == 2.0_f64);
    check!(copysign(nan, -1.0) == nan);
    check!(clampf(5.0, 0.0, 1.0) == 1.0_f32);
    check!(ceil(-0.5) == -0.0_f64);
    check!(fmod(-4.0, 2.0) == -0.0_f64);
    check!(remainder(3.0, 2.0) == -1.0_f64);
    check!(modf(f64::NEG_INFINITY) == (-0.0_f64, f64::NEG_INFINITY));
    check!(fma(-1e-300, 1e-300, 0.0) == -0.0_f64);
    check!(fma(1e300, 1e300, f64::NEG_INFINITY) == f64::NEG_INFINITY);
    check!(nextafter(0.0, -0.0) == -0.0_f64);
    assert!(samebits::totalcmp(nan, f64::INFINITY).is_gt() && soft::totalcmpf(-0.0, 0.0).is_lt());
}

/// Every pair, which the seeded inputs above do not promise.
#[test]
#[cfg_attr(not(all(target_os = "linux", target_pointer_width = "64")), ignore = "no oracle")]
fn special_values_agree_with_libm() {
    macro_rules! check_all {
        ($float:ident: $($unary:ident)*; $($binary:ident)*) => {
            let (least, nan) = ($float::from_bits(1), $float::from_bits(!0));
            let sizes = [0.0, least, $float::MIN_POSITIVE, 0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 4294967296.0];
            let sizes = sizes.into_iter().chain([$float::MAX, $float::INFINITY, nan]);
            let values: Vec<_> = sizes.flat_map(|size| [size, -size]).collect();
            for &x in &values {
                $(check!($unary(x) == libm::$unary(x));)*
                for &y in &values {
                    $(check!($binary(x, y) == libm::$binary(x, y));)*
                }
            }
        };
    }
    check_all!(f32: ilogbf rintf; remquof fdimf fminimumf fmaximumf fminimum_numf fmaximum_numf);
    check_all!(f64: ilogb rint; remquo fdim fminimum fmaximum fminimum_num fmaximum_num);
}

#[test]
fn soft_functions_run_at_compile_time() {
    const VALUES: [f64; 4] = [
        soft::fma(0.1, 10.0, -1.0),
        soft::fmod(1e22, 7.0),
        soft::frexp(6.0).0,
        soft::f64_from_u64(9),
    ];
    assert_eq!(VALUES, [f64::EPSILON / 4.0, (10_u128.pow(22) % 7) as f64, 0.75, 9.0]);
}
