//! The one list of other names under which compilers and C headers call the math functions.
//!
//! This file holds only a macro and defines no symbol, so a tool that must not link the override
//! can include it with `#[path]`.

/// Calls the macro `$then` once for each family of targets, as `family if (cfg): [rows]`.
///
/// A row is `(symbol, shape, function, float)`. The symbol is as C spells it: Mach-O and 32-bit
/// Windows put one more underscore before it. The shape is `unary`, `binary`, `returned_pair`
/// for a sine and a cosine that come back as a struct, or `stored_sign` for that of `lgamma_r`.
macro_rules! aliases {
    ($then:ident) => {
        $then! {
            c23 if (all()): [
                (logp1, unary, log1p, f64),
                (logp1f, unary, log1pf, f32),
            ]
        }
        $then! {
            apple if (target_vendor = "apple"): [
                (__sincos_stret, returned_pair, sincos, f64),
                (__sincosf_stret, returned_pair, sincosf, f32),
                (__sincospi_stret, returned_pair, sincospi, f64),
                (__sincospif_stret, returned_pair, sincospif, f32),
                (__sinpi, unary, sinpi, f64),
                (__sinpif, unary, sinpif, f32),
                (__cospi, unary, cospi, f64),
                (__cospif, unary, cospif, f32),
                (__tanpi, unary, tanpi, f64),
                (__tanpif, unary, tanpif, f32),
                (__exp10, unary, exp10, f64),
                (__exp10f, unary, exp10f, f32),
            ]
        }
        $then! {
            windows if (windows): [
                (_hypot, binary, hypot, f64),
                (_hypotf, binary, hypotf, f32),
            ]
        }
        $then! {
            reentrant if (not(all(windows, target_env = "gnu"))): [
                (lgamma_r, stored_sign, lgamma_r, f64),
                (lgammaf_r, stored_sign, lgammaf_r, f32),
            ]
        }
        // Here Rust's runtime defines those two, and not weakly, so ours could clash with them.
        // The linker's `--wrap` sends calls to these names instead.
        $then! {
            mingw if (all(windows, target_env = "gnu")): [
                (__wrap_lgamma_r, stored_sign, lgamma_r, f64),
                (__wrap_lgammaf_r, stored_sign, lgammaf_r, f32),
            ]
        }
        // What code built with -ffinite-math-only against glibc before 2.31 calls.
        $then! {
            glibc if (all(target_os = "linux", target_env = "gnu")): [
                (__asin_finite, unary, asin, f64),
                (__asinf_finite, unary, asinf, f32),
                (__acos_finite, unary, acos, f64),
                (__acosf_finite, unary, acosf, f32),
                (__sinh_finite, unary, sinh, f64),
                (__sinhf_finite, unary, sinhf, f32),
                (__cosh_finite, unary, cosh, f64),
                (__coshf_finite, unary, coshf, f32),
                (__acosh_finite, unary, acosh, f64),
                (__acoshf_finite, unary, acoshf, f32),
                (__atanh_finite, unary, atanh, f64),
                (__atanhf_finite, unary, atanhf, f32),
                (__exp_finite, unary, exp, f64),
                (__expf_finite, unary, expf, f32),
                (__exp2_finite, unary, exp2, f64),
                (__exp2f_finite, unary, exp2f, f32),
                (__exp10_finite, unary, exp10, f64),
                (__exp10f_finite, unary, exp10f, f32),
                (__log_finite, unary, log, f64),
                (__logf_finite, unary, logf, f32),
                (__log2_finite, unary, log2, f64),
                (__log2f_finite, unary, log2f, f32),
                (__log10_finite, unary, log10, f64),
                (__log10f_finite, unary, log10f, f32),
                (__lgamma_r_finite, stored_sign, lgamma_r, f64),
                (__lgammaf_r_finite, stored_sign, lgammaf_r, f32),
                (__gamma_r_finite, stored_sign, gamma_r, f64),
                (__gammaf_r_finite, stored_sign, gammaf_r, f32),
                (__atan2_finite, binary, atan2, f64),
                (__atan2f_finite, binary, atan2f, f32),
                (__pow_finite, binary, pow, f64),
                (__powf_finite, binary, powf, f32),
                (__hypot_finite, binary, hypot, f64),
                (__hypotf_finite, binary, hypotf, f32),
            ]
        }
    };
}

pub(crate) use aliases;
