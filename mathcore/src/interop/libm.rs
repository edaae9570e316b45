//! The libm crate's one type, so that `use samebits as libm` serves the code that names it.

use core::marker::PhantomData;

/// The functions of one width under their `f64` names, as the libm crate's `Libm` has them.
///
/// ```
/// use samebits as libm;
///
/// assert_eq!(libm::Libm::<f32>::cos(0.5), libm::cosf(0.5));
/// ```
#[derive(Debug)]
pub struct Libm<T>(PhantomData<T>);

macro_rules! in_both_widths {
    ($($parameters:tt -> $result:tt: $($double:ident $single:ident),*;)*) => {
        impl Libm<f32> {
            $($(in_both_widths!(@ f32, $double, $single, $parameters -> $result);)*)*
        }

        impl Libm<f64> {
            $($(in_both_widths!(@ f64, $double, $double, $parameters -> $result);)*)*
        }
    };
    (@ $float:ty, $name:ident, $function:ident, ($($argument:ident: $type:ident),*) -> $result:tt) => {
        #[doc = concat!("[`", stringify!($function), "`](crate::", stringify!($function), "()).")]
        #[inline]
        #[must_use]
        pub fn $name($($argument: crate::specified::operand!($float, $type)),*) -> crate::specified::operand!($float, $result) {
            crate::$function($($argument),*)
        }
    };
}

in_both_widths! {
    (x: real) -> real:
        sin sinf, cos cosf, tan tanf, asin asinf, acos acosf, atan atanf,
        sinh sinhf, cosh coshf, tanh tanhf, asinh asinhf, acosh acoshf, atanh atanhf,
        exp expf, exp2 exp2f, exp10 exp10f, expm1 expm1f, log logf, log2 log2f, log10 log10f, log1p log1pf,
        sqrt sqrtf, cbrt cbrtf, erf erff, erfc erfcf, tgamma tgammaf, lgamma lgammaf,
        fabs fabsf, floor floorf, ceil ceilf, trunc truncf, round roundf, roundeven roundevenf, rint rintf;
    (y: real, x: real) -> real: atan2 atan2f;
    (x: real, y: real) -> real:
        pow powf, hypot hypotf, fmod fmodf, remainder remainderf, copysign copysignf, nextafter nextafterf,
        fdim fdimf, fmin fminf, fmax fmaxf;
    (x: real, y: real, z: real) -> real: fma fmaf;
    (x: real, n: i32) -> real: ldexp ldexpf, scalbn scalbnf;
    (x: real) -> i32: ilogb ilogbf;
    (x: real) -> (real, real): sincos sincosf, modf modff;
    (x: real) -> (real, i32): frexp frexpf, lgamma_r lgammaf_r;
    (x: real, y: real) -> (real, i32): remquo remquof;
}
