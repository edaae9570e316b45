//! `use samebits as libm`: each name of the libm crate, with its signature and its meaning.
//! The test `linked::libm_lacks_only_bessel` holds this list to that crate's source.

use samebits::soft;

/// A result's numbers.
trait Numbers {
    fn numbers(self) -> Vec<f64>;
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Numbers for $type {
            fn numbers(self) -> Vec<f64> { vec![self.into()] }
        }
    )*};
}
numbers!(f32, f64, i32);

impl<A: Numbers, B: Numbers> Numbers for (A, B) {
    fn numbers(self) -> Vec<f64> {
        [self.0.numbers(), self.1.numbers()].concat()
    }
}

/// libm rounds less well than we do, so ours need only be near its result, and equal to each other.
fn compare(name: &str, results: &[Vec<f64>], tolerance: f64) {
    let bits = |numbers: &Vec<f64>| Vec::from_iter(numbers.iter().map(|it| it.to_bits()));
    assert!(results[1..].iter().all(|ours| bits(ours) == bits(&results[1])), "{name}: {results:?}");
    for (theirs, ours) in results[0].iter().zip(&results[1]) {
        let is_near = (theirs - ours).abs() <= tolerance * theirs.abs();
        assert!(is_near || theirs.is_nan() && ours.is_nan(), "{name}: {results:?}");
    }
}

/// The functions of one array must have one signature.
macro_rules! call {
    ($float:ident, $arguments:tt, $name:ident $(, $others:expr)*) => {
        let functions = [libm::$name, samebits::$name, soft::$name $(, $others)*];
        let results = functions.map(|function| (function $arguments).numbers());
        compare(stringify!($name), &results, 16.0 * f64::from($float::EPSILON));
    };
}

macro_rules! free {
    ($arguments:tt: $($double:ident $single:ident),*) => {$(
        call!(f64, $arguments, $double);
        call!(f32, $arguments, $single);
    )*};
}

/// Those that the type `Libm` has too.
macro_rules! both {
    ($arguments:tt: $($double:ident $single:ident),*) => {$(
        call!(f64, $arguments, $double, samebits::Libm::<f64>::$double);
        call!(f32, $arguments, $single, samebits::Libm::<f32>::$double);
    )*};
}

#[test]
#[cfg_attr(all(target_arch = "x86", not(target_feature = "sse2")), ignore = "no oracle")]
fn every_name_can_be_called_as_libms() {
    macro_rules! at {
        ($($x:literal),*) => {$(
            both!(($x): sin sinf, cos cosf, tan tanf, asin asinf, acos acosf, atan atanf, sincos sincosf,
                sinh sinhf, cosh coshf, tanh tanhf, asinh asinhf, acosh acoshf, atanh atanhf,
                exp expf, exp2 exp2f, exp10 exp10f, expm1 expm1f, log logf, log2 log2f, log10 log10f,
                log1p log1pf, sqrt sqrtf, cbrt cbrtf, erf erff, erfc erfcf, tgamma tgammaf,
                lgamma lgammaf, lgamma_r lgammaf_r, fabs fabsf, floor floorf, ceil ceilf, trunc truncf,
                round roundf, roundeven roundevenf, rint rintf, modf modff, frexp frexpf, ilogb ilogbf);
            both!(($x, 1.25): atan2 atan2f, pow powf, hypot hypotf, fmod fmodf, remainder remainderf,
                remquo remquof, copysign copysignf, nextafter nextafterf, fdim fdimf, fmin fminf, fmax fmaxf);
            free!(($x, 1.25): fminimum fminimumf, fmaximum fmaximumf,
                fminimum_num fminimum_numf, fmaximum_num fmaximum_numf);
            both!(($x, 3): ldexp ldexpf, scalbn scalbnf);
            both!(($x, 1.25, 7.0): fma fmaf);
        )*};
    }
    at!(-0.75, 4.5);
}
