//! Every library's version of each function.

use samebits::{batch, soft};
use swfp::math::*;
use swfp::{F32 as Swfp32, F64 as Swfp64};

use super::timing::{Entry, Scalar, slices};
use crate::checks::catalog::Arguments;

/// A library's entry for the function of this name, if it has one.
type Library = fn(&str, &[Arguments]) -> Option<Entry>;

pub const ALL: [(&str, Library); 11] = [
    ("samebits", hardware),
    ("core-math", core_math),
    ("pxfm", pxfm),
    ("fpmath", fpmath),
    ("libm", libm),
    ("glibc", glibc),
    ("batch", batch),
    ("SLEEF", sleef),
    ("SLEEF FMA", sleef_widest),
    ("soft", soft),
    ("swfp", swfp),
];

/// A library from `name => entry` rows.
macro_rules! library {
    ($library:ident($calls:ident): $($name:ident => $entry:expr,)*) => {
        fn $library(name: &str, $calls: &[Arguments]) -> Option<Entry> {
            match name {
                $(stringify!($name) => Some($entry),)*
                _ => None,
            }
        }
    };
}

/// A library whose functions have libm's names, or else the ones given.
macro_rules! plain {
    ($library:ident in $module:ident: $($name:ident $(= $theirs:ident)?)*) => {
        library!($library(calls): $($name => plain!(@ $module, $($theirs)? $name).entry(calls),)*);
    };
    (@ $module:ident, $function:ident $($_ours:ident)?) => {
        $module::$function
    };
}

macro_rules! ours {
    (
        unary: [$(($unary:ident, $unary_f32:ident, $($_unary:tt)*),)*]
        binary: [$(($binary:ident, $binary_f32:ident, $($_binary:tt)*),)*]
    ) => {
        plain!(hardware in samebits: $($unary $unary_f32)* $($binary $binary_f32)* sincos sincosf powi powif);
        plain!(soft in soft: $($unary $unary_f32)* $($binary $binary_f32)* sincos sincosf powi powif);
        ours!(@batch [$($unary $unary_f32)*] [$($binary $binary_f32)* powi powif] [sincos sincosf]);
    };
    (@batch [$($unary:ident)*] [$($binary:ident)*] [$($two_results:ident)*]) => {
        library!(batch(calls):
            $($unary => slices(calls, |x, _: &[i32], out, _| batch::$unary(x, out)),)*
            $($binary => slices(calls, |x, y, out, _| batch::$binary(x, y, out)),)*
            $($two_results => slices(calls, |x, _: &[i32], sines, cosines| batch::$two_results(x, sines, cosines)),)*
        );
    };
}
samebits::__rounded_functions!(ours);

plain! { core_math in core_math:
    sin sinf cos cosf tan tanf sinpi sinpif cospi cospif asin asinf acos acosf atan atanf
    sinh sinhf cosh coshf tanh tanhf asinh asinhf acosh acoshf atanh atanhf exp expf exp2
    exp2f exp10 exp10f expm1 expm1f log logf log2 log2f log10 log10f log1p log1pf rsqrt
    rsqrtf cbrt cbrtf atan2 atan2f pow powf hypot hypotf sincos sincosf tanpi tanpif asinpi asinpif
    acospi acospif atanpi atanpif atan2pi atan2pif exp2m1 exp2m1f exp10m1 exp10m1f log2p1 log2p1f
    log10p1 log10p1f erf erff erfc erfcf tgamma tgammaf lgamma lgammaf
}

plain! { libm in libm:
    sin sinf cos cosf tan tanf asin asinf acos acosf atan atanf sinh sinhf cosh coshf tanh
    tanhf asinh asinhf acosh acoshf atanh atanhf exp expf exp2 exp2f exp10 exp10f expm1
    expm1f log logf log2 log2f log10 log10f log1p log1pf sqrt sqrtf cbrt cbrtf atan2 atan2f
    pow powf hypot hypotf sincos sincosf erf erff erfc erfcf tgamma tgammaf lgamma lgammaf
}

plain! { pxfm in pxfm:
    sin=f_sin sinf=f_sinf cos=f_cos cosf=f_cosf tan=f_tan tanf=f_tanf sinpi=f_sinpi
    sinpif=f_sinpif cospi=f_cospi cospif=f_cospif asin=f_asin asinf=f_asinf acos=f_acos
    acosf=f_acosf atan=f_atan atanf=f_atanf sinh=f_sinh sinhf=f_sinhf cosh=f_cosh
    coshf=f_coshf tanh=f_tanh tanhf=f_tanhf asinh=f_asinh asinhf=f_asinhf acosh=f_acosh
    acoshf=f_acoshf atanh=f_atanh atanhf=f_atanhf exp=f_exp expf=f_expf exp2=f_exp2
    exp2f=f_exp2f exp10=f_exp10 exp10f=f_exp10f expm1=f_expm1 expm1f=f_expm1f log=f_log
    logf=f_logf log2=f_log2 log2f=f_log2f log10=f_log10 log10f=f_log10f log1p=f_log1p
    log1pf=f_log1pf rsqrt=f_rsqrt rsqrtf=f_rsqrtf cbrt=f_cbrt cbrtf=f_cbrtf atan2=f_atan2
    atan2f=f_atan2f pow=f_pow powf=f_powf hypot=f_hypot hypotf=f_hypotf sincos=f_sincos
    sincosf=f_sincosf tanpi=f_tanpi tanpif=f_tanpif asinpi=f_asinpi asinpif=f_asinpif
    acospi=f_acospi acospif=f_acospif atanpi=f_atanpi atanpif=f_atanpif atan2pi=f_atan2pi
    atan2pif=f_atan2pif exp2m1=f_exp2m1 exp2m1f=f_exp2m1f exp10m1=f_exp10m1 exp10m1f=f_exp10m1f
    log2p1=f_log2p1 log2p1f=f_log2p1f log10p1=f_log10p1 log10p1f=f_log10p1f erf=f_erf erff=f_erff
    erfc=f_erfc erfcf=f_erfcf tgamma=f_tgamma tgammaf=f_tgammaf lgamma=f_lgamma lgammaf=f_lgammaf
}

/// fpmath and swfp name a function alike in both widths.
macro_rules! generic {
    (unary: $($double:ident/$single:ident=$theirs:ident)* ; binary: $($double2:ident/$single2:ident=$theirs2:ident)*) => {
        library!(fpmath(calls):
            $($double => fpmath::$theirs::<f64>.entry(calls), $single => fpmath::$theirs::<f32>.entry(calls),)*
            $($double2 => fpmath::$theirs2::<f64>.entry(calls), $single2 => fpmath::$theirs2::<f32>.entry(calls),)*
        );
        library!(swfp(calls):
            $($double => (|x| Swfp64::from_host(x).$theirs().to_host()).entry(calls),)*
            $($single => (|x| Swfp32::from_host(x).$theirs().to_host()).entry(calls),)*
            $($double2 => (|x, y| Swfp64::from_host(x).$theirs2(Swfp64::from_host(y)).to_host()).entry(calls),)*
            $($single2 => (|x, y| Swfp32::from_host(x).$theirs2(Swfp32::from_host(y)).to_host()).entry(calls),)*
        );
    };
}
generic! { unary:
    sin/sinf=sin cos/cosf=cos tan/tanf=tan sinpi/sinpif=sinpi cospi/cospif=cospi
    asin/asinf=asin acos/acosf=acos atan/atanf=atan sinh/sinhf=sinh cosh/coshf=cosh
    tanh/tanhf=tanh asinh/asinhf=asinh acosh/acoshf=acosh atanh/atanhf=atanh exp/expf=exp
    exp2/exp2f=exp2 exp10/exp10f=exp10 expm1/expm1f=exp_m1 log/logf=ln log2/log2f=log2
    log10/log10f=log10 log1p/log1pf=ln_1p sqrt/sqrtf=sqrt cbrt/cbrtf=cbrt;
    binary: atan2/atan2f=atan2 pow/powf=pow hypot/hypotf=hypot
}

/// std's methods, which call the C library.
macro_rules! platform {
    ($($double:ident/$single:ident=$method:ident)*) => {
        library!(glibc(calls): $($double => f64::$method.entry(calls), $single => f32::$method.entry(calls),)*);
    };
}
platform! {
    sin/sinf=sin cos/cosf=cos tan/tanf=tan asin/asinf=asin acos/acosf=acos atan/atanf=atan
    sinh/sinhf=sinh cosh/coshf=cosh tanh/tanhf=tanh exp/expf=exp exp2/exp2f=exp2
    expm1/expm1f=exp_m1 log/logf=ln log2/log2f=log2 log10/log10f=log10 log1p/log1pf=ln_1p
    sqrt/sqrtf=sqrt cbrt/cbrtf=cbrt atan2/atan2f=atan2 hypot/hypotf=hypot pow/powf=powf
    sincos/sincosf=sin_cos
}

/// SLEEF's loops for one instruction set.
macro_rules! sleef {
    ($library:ident with $feature:tt as $set:literal) => {
        sleef!($library, $feature, $set: f32: sinf expf logf acosf tanhf log1pf; f64: sin exp log acos tanh log1p);
    };
    ($library:ident, $feature:tt, $set:literal: $($float:ty: $($name:ident)*);*) => {
        #[allow(unsafe_code)]
        fn $library(name: &str, calls: &[Arguments]) -> Option<Entry> {
            if !is_x86_feature_detected!($feature) || !calls.len().is_multiple_of(16) {
                return None;
            }
            match name {
                $($(stringify!($name) => {
                    unsafe extern "C" {
                        #[link_name = concat!("sleef_", stringify!($name), "_", $set)]
                        fn kernel(input: *const $float, output: *mut $float, count: usize);
                    }
                    Some(slices(calls, |x: &[$float], _: &[i32], out, _| {
                        // SAFETY: both slices hold that many whole vectors, and the processor has
                        // the set.
                        unsafe { kernel(x.as_ptr(), out.as_mut_ptr(), x.len().min(out.len())) }
                    }))
                })*)*
                _ => None,
            }
        }
    };
}
sleef!(sleef with "avx" as "avx");
sleef!(sleef_avx2 with "avx2" as "avx2");
sleef!(sleef_avx512 with "avx512f" as "avx512");

fn sleef_widest(name: &str, calls: &[Arguments]) -> Option<Entry> {
    sleef_avx512(name, calls).or_else(|| sleef_avx2(name, calls))
}
