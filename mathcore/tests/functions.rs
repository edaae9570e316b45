//! The correctly rounded functions, as far as they can be checked without MPFR.
//! `cargo xtask accuracy` has the oracle.

use samebits::soft;

/// Checks a call's bits on both backends.
macro_rules! check {
    ($name:ident($($argument:expr),*) == $expected:expr) => {
        let call = stringify!($name($($argument),*));
        assert_eq!(samebits::$name($($argument),*).to_bits(), $expected, "hardware {call}");
        assert_eq!(soft::$name($($argument),*).to_bits(), $expected, "soft {call}");
    };
}

#[test]
fn values_that_platforms_got_wrong() {
    check!(cosf(f32::from_bits(0x40af_eddf)) == 0x3f35_04f1);
    check!(sinf(f32::from_bits(0x39e8_9769)) == 0x39e8_9768);
    check!(cos(f64::from_bits(0xbff9_21ff_2e48_e8a7)) == 0xbece_d025_dc75_7f0c);
    check!(pow(f64::from_bits(0x3fef_ffff_13ff_140b), 9182.0) == 0x3fef_df00_45ea_63d5);
}

#[test]
fn ties_go_to_even() {
    // Odd squares and cubes with one bit too many; the conversions round them to even.
    for n in (4097..4200_u32).step_by(2) {
        check!(powf(n as f32, 2.0) == (n.pow(2) as f32).to_bits());
    }
    for n in (208_065..208_165_u64).step_by(2) {
        check!(pow((n * n) as f64, 1.5) == (n.pow(3) as f64).to_bits());
    }
    check!(pow(2.0, -1075.0) == 0);
    check!(powf(-0.5, 149.0) == 0x8000_0001);
}

#[test]
fn an_angle_just_under_a_subnormal_midpoint_is_no_tie() {
    check!(atan2(f64::from_bits(3), 2.0) == 1);
    check!(atan2f(f32::from_bits(3), 2.0) == 1);
}

#[test]
fn soft_functions_run_at_compile_time() {
    const VALUES: [f64; 3] = [soft::sin(1e300), soft::pow(0.3, 7.1), soft::sqrt(2.0)];
    assert_eq!(VALUES, [samebits::sin(1e300), samebits::pow(0.3, 7.1), std::f64::consts::SQRT_2]);
}

/// Special values, odd NaNs, any bit patterns, and everyday numbers.
fn arguments() -> impl Iterator<Item = [f64; 2]> {
    let special =
        [0.0, -0.0, 1.0, -1.0, f64::INFINITY, f64::NEG_INFINITY, f64::from_bits(u64::MAX)];
    let mut rng = fastrand::Rng::with_seed(1);
    let random = (0..20_000).map(move |i| {
        [(); 2].map(|()| {
            if i % 4 == 0 {
                f64::from_bits(rng.u64(..))
            } else {
                (rng.f64() - 0.3) * [1.0, 5.0, 99.0][i % 3]
            }
        })
    });
    special.into_iter().flat_map(move |x| special.map(|y| [x, y])).chain(random)
}

macro_rules! agree {
    ($name:ident, $float:ty, $nan:expr, [$($i:tt),*]) => {
        for arguments in arguments() {
            let result = samebits::$name($(arguments[$i] as $float),*);
            let soft = soft::$name($(arguments[$i] as $float),*);
            assert_eq!(result.to_bits(), soft.to_bits(), "{} of {arguments:?}", stringify!($name));
            assert!(!result.is_nan() || result.to_bits() == $nan);
        }
    };
}

macro_rules! backends_agree {
    (
        unary: [$(($unary:ident, $unary_f32:ident, $($_unary:tt)*),)*]
        binary: [$(($binary:ident, $binary_f32:ident, $($_binary:tt)*),)*]
    ) => {
        #[test]
        fn the_backends_agree_and_nan_is_canonical() {
            $(agree!($unary, f64, 0x7ff8 << 48, [0]); agree!($unary_f32, f32, 0x7fc0 << 16, [0]);)*
            $(agree!($binary, f64, 0x7ff8 << 48, [0, 1]); agree!($binary_f32, f32, 0x7fc0 << 16, [0, 1]);)*
        }
    };
}
samebits::__rounded_functions!(backends_agree);

#[test]
fn sincos_is_sin_and_cos() {
    for [x, _] in arguments() {
        let (sine, cosine) = samebits::sincos(x);
        check!(sin(x) == sine.to_bits());
        check!(cos(x) == cosine.to_bits());
        let (sine, cosine) = samebits::sincosf(x as f32);
        check!(sinf(x as f32) == sine.to_bits());
        check!(cosf(x as f32) == cosine.to_bits());
    }
}

#[test]
fn lgamma_r_is_lgamma_and_the_sign_of_gamma() {
    // Γ is negative at -0, and on (-1, 0), (-3, -2) and so on.
    let is_negative = |x: f64| x < 0.0 && x != x.floor() && x.floor() % 2.0 != 0.0;
    let expected = |x: f64| if is_negative(x) || x.to_bits() == 1 << 63 { -1 } else { 1 };
    for [x, _] in arguments() {
        let (logarithm, sign) = samebits::lgamma_r(x);
        check!(lgamma(x) == logarithm.to_bits());
        assert_eq!([sign, soft::lgamma_r(x).1], [expected(x); 2], "{x:e}");
        let (logarithm, sign) = samebits::lgammaf_r(x as f32);
        check!(lgammaf(x as f32) == logarithm.to_bits());
        assert_eq!([sign, soft::lgammaf_r(x as f32).1], [expected((x as f32).into()); 2], "{x:e}");
    }
}
