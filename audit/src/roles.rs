//! What a function is to the audit, judged by its name.

use std::collections::HashSet;
use std::sync::LazyLock;

use samebits_harness::causes::Cause;

use super::demangle::demangle;
use super::kind::Kind;

/// In the order in which they win, where one function has several names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// Part of samebits.
    Samebits,
    /// A function whose last bit depends on the library.
    Math,
    VectorMath,
    /// The compiler's helper for a sum, a product or a quotient of 128-bit floats.
    Quadruple,
    /// `fesetround` and its kin.
    SetsMode,
    /// A .NET method whose bits vary.
    Varies(Kind, Cause),
    /// An exact function, or a part of the C runtime. However it works, it is no finding.
    Harmless,
    /// The constructor that linking with `-ffast-math` adds.
    FastMathStartup,
    #[default]
    Ordinary,
}

impl Role {
    /// Whether it is judged where it is called, rather than by its instructions.
    pub fn is_library(self) -> bool {
        !matches!(self, Self::Samebits | Self::FastMathStartup | Self::Ordinary)
    }
}

/// The functions that every release of the override and every glibc define.
const OVERRIDE_CORE: &str = "sin cos sincos tan asin acos atan atan2 sinh cosh tanh asinh acosh \
    atanh exp exp2 exp10 expm1 log log2 log10 log1p pow cbrt hypot";
/// The override's other functions, but for `rsqrt`.
const OVERRIDE_REST: &str = "sinpi cospi sincospi tanpi asinpi acospi atanpi atan2pi exp2m1 \
    exp10m1 logp1 log2p1 log10p1 erf erfc tgamma lgamma";
const NOT_OVERRIDDEN: &str = "pow10 pown powr rootn compoundn j0 j1 jn y0 y1 yn \
    cabs carg csqrt cexp clog clog10 cpow csin ccos ctan casin cacos catan csinh ccosh ctanh \
    casinh cacosh catanh";
/// Programs have their own functions of these names, so only an import is the library's.
const INEXACT_IF_IMPORTED: &str = "rsqrt gamma";
/// The compiler's helpers for `powi` and for complex numbers, whose formulas vary.
const HELPERS: &str = "__powisf2 __powidf2 __powixf2 __powitf2 __mulsc3 __muldc3 __mulxc3 \
    __multc3 __divsc3 __divdc3 __divxc3 __divtc3";
const QUADRUPLE: &str = "__addtf3 __subtf3 __multf3 __divtf3";
const EXACT: &str = "sqrt fma floor ceil trunc round roundeven lround llround rint lrint llrint \
    nearbyint fmod remainder remquo drem modf frexp ldexp scalb scalbn scalbln logb ilogb \
    nextafter nexttoward fdim fmin fmax fabs copysign";
/// Without leading underscores.
const SETS_MODE: &str = "fesetround fesetenv fesetmode feupdateenv controlfp controlfp_s \
    control87 control87_2 set_controlfp fpsetround fpsetprec";
/// Without leading underscores. They handle exception flags, contexts and `long double` text.
const RUNTIME: &str = "feclearexcept feraiseexcept fetestexcept feholdexcept fegetenv \
    fesetexcept fesetexceptflag feenableexcept fedisableexcept fpreset clearfp matherr \
    setcontext getcontext swapcontext longjmp initialize_default_precision ftol ftol2 ftol2_sse \
    sfp_handle_exceptions mingw_setfp gdtoa strtodg strtold fmt_fp floatscan \
    printf_core decfloat hexfloat";
const RUNTIME_PREFIXES: &str = "__mingw_ __pformat __printf_fp ____strto __strto __mpn_ __math_ \
    __kernel_ __ieee754_ __fix __float";

/// What libraries put before a function's name, after any underscores.
const SCALAR_PREFIXES: &str = "ieee754_ libm_sse2_ CI o_ wbg_";
const VECTOR_PREFIXES: &str = "svml_ vdecl_ sse2_ sse4_ avx_ avx2_ simd_";
/// What they put after it, for a variant.
const VARIANTS: &str = "finite stret r r_finite internal compat ifunc veneer c sse2 sse41 avx avx2 \
    fma fma3 fma4";
const WIDTHS: [&str; 9] = ["", "f", "l", "f16", "f32", "f64", "f128", "f32x", "f64x"];

type Set = LazyLock<HashSet<&'static str>>;

pub fn words(list: &'static str) -> impl Iterator<Item = &'static str> {
    list.split_ascii_whitespace()
}

pub fn has(list: &'static str, word: &str) -> bool {
    words(list).any(|listed| listed == word)
}

fn has_in_any_width(set: &Set, name: &str) -> bool {
    WIDTHS.iter().filter_map(|width| name.strip_suffix(width)).any(|stem| set.contains(stem))
}

fn is_inexact(name: &str) -> bool {
    static SET: Set = LazyLock::new(|| {
        [OVERRIDE_CORE, OVERRIDE_REST, NOT_OVERRIDDEN].into_iter().flat_map(words).collect()
    });
    has_in_any_width(&SET, name)
}

/// Whether the override defines this symbol.
pub fn is_overridden(name: &str) -> bool {
    let is_listed = |name| has(OVERRIDE_CORE, name) || has(OVERRIDE_REST, name) || name == "rsqrt";
    is_listed(stem(name)) || stem(name).strip_suffix('f').is_some_and(is_listed)
}

/// Whether linking the override does away with a call of this function. It cannot reach
/// JavaScript's math, or the entries that 32-bit MSVC calls with a convention of their own.
pub fn override_replaces(name: &str) -> bool {
    const OUT_OF_REACH: &str = "CI libm_sse2_ wbg_ emscripten_math_";
    let bare = name.trim_start_matches('_');
    is_overridden(name) && !words(OUT_OF_REACH).any(|prefix| bare.starts_with(prefix))
}

/// Whether these exports are the override's: all of its names, without the rest of a math library.
pub fn are_the_overrides(is_exported: impl Fn(&str) -> bool) -> bool {
    words(OVERRIDE_CORE).all(&is_exported) && !is_exported("fmod")
}

/// Whether a demangled name is a request for a fused multiply-add.
pub fn fuses(name: &str) -> bool {
    const INTRINSICS: &str = "fmadd fmsub fnmadd fnmsub _fma vfma vfms vcmla svmla svmad";
    let path = name.rsplit("::").find(|part| !part.starts_with('<')).unwrap_or(name);
    let last = path.split(['<', '[']).next().unwrap_or(path);
    has("fma fmaf fmal mul_add", last) || words(INTRINSICS).any(|part| last.contains(part))
}

pub fn of_import(name: &str) -> Role {
    static SET: Set = LazyLock::new(|| words(INEXACT_IF_IMPORTED).collect());
    if has_in_any_width(&SET, name) { Role::Math } else { of_definition(name) }
}

pub fn of_definition(name: &str) -> Role {
    static EXACT_SET: Set = LazyLock::new(|| words(EXACT).collect());
    if is_vector(name) {
        return Role::VectorMath;
    }
    if ["_Z", "_R", "?"].iter().any(|mark| name.starts_with(mark)) || name.contains("::") {
        return of_mangled(name);
    }
    let (stem, bare) = (stem(name), name.trim_start_matches('_'));
    if name.starts_with("samebits_") {
        Role::Samebits
    } else if is_inexact(stem) || has(HELPERS, name) {
        Role::Math
    } else if has(QUADRUPLE, name) {
        Role::Quadruple
    } else if has(SETS_MODE, bare) {
        Role::SetsMode
    } else if name == "set_fast_math" {
        Role::FastMathStartup
    } else if has_in_any_width(&EXACT_SET, stem)
        || has(RUNTIME, bare)
        || words(RUNTIME_PREFIXES).any(|prefix| name.starts_with(prefix))
    {
        Role::Harmless
    } else {
        Role::Ordinary
    }
}

/// Demangling every name of a large binary would take longer than decoding it.
fn of_mangled(name: &str) -> Role {
    if !name.contains("samebits") && !name.contains("libm") {
        return Role::Ordinary;
    }
    let name = demangle(name);
    let path = name.trim_start_matches('<');
    if path.starts_with("samebits::") || path.starts_with("samebits_override::") {
        Role::Samebits
    } else if path.starts_with("compiler_builtins::")
        || (path.starts_with("libm::") && path.contains("::fma"))
    {
        Role::Harmless
    } else {
        Role::Ordinary
    }
}

/// `exp` for `__exp_finite`, `__ieee754_exp_fma` or `_CIexp`.
fn stem(name: &str) -> &str {
    let bare = name.trim_start_matches('_');
    if bare.len() == name.len() {
        return name.strip_prefix("emscripten_math_").or(name.strip_suffix("_r")).unwrap_or(name);
    }
    let unprefixed = words(SCALAR_PREFIXES).find_map(|prefix| bare.strip_prefix(prefix));
    match unprefixed.unwrap_or(bare).split_once('_') {
        // glibc's old header makes these of `tgamma`.
        Some(("gamma", "r_finite")) => "tgamma",
        Some(("gammaf", "r_finite")) => "tgammaf",
        Some((stem, variant)) if unprefixed.is_some() || has(VARIANTS, variant) => stem,
        _ => unprefixed.unwrap_or(bare),
    }
}

fn is_vector(name: &str) -> bool {
    // The vector function ABI: an ISA, a mask, lanes, parameters, and the scalar function's name.
    if let Some(rest) = name.strip_prefix("_ZGV") {
        return rest.starts_with(|isa: char| isa.is_ascii_lowercase())
            && rest.split_once('_').is_some_and(|(_, scalar)| is_inexact(stem(scalar)));
    }
    // Apple's vForce and vfp.
    if let Some(rest) = name.strip_prefix('v') {
        return rest.strip_prefix('v').map_or(rest.ends_with('f') && is_inexact(rest), is_inexact);
    }
    if let Some(rest) = name.strip_prefix("amd_vr") {
        return rest.split('_').nth(1).is_some_and(is_inexact);
    }
    let reserved = || {
        let bare = name.strip_prefix('_')?.trim_start_matches('_');
        words(VECTOR_PREFIXES).find_map(|prefix| bare.strip_prefix(prefix))
    };
    let rest = name.strip_prefix("Sleef_").or(name.strip_prefix("armpl_v")).or_else(reserved);
    // A lane count or a type may follow the name: `sinf8`, `exp24`, `sind2`, `sinq`.
    let word = rest.and_then(|rest| rest.split('_').next()).unwrap_or_default();
    let is_lanes = |tail: &str| tail.bytes().all(|b| b.is_ascii_digit() || b"dqx".contains(&b));
    let mut splits = (1..=word.len().min(16)).filter_map(|at| word.split_at_checked(at));
    splits.any(|(head, tail)| is_lanes(tail) && is_inexact(head))
}

/// Whether a demangled name is one of the thin wrappers that unoptimised builds leave around a
/// math function or an intrinsic. What is found in one belongs to its callers.
pub fn is_wrapper(name: &str) -> bool {
    const RUST: &str = "std::f32:: std::f64:: core::f32:: core::f64:: <f32>:: <f64>:: \
        core::core_arch::";
    let last = || name.split(['<', '[']).next().and_then(|path| path.rsplit("::").next());
    words(RUST).any(|prefix| name.starts_with(prefix))
        || (name.starts_with("std::") && last().is_some_and(is_inexact))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_all(role: Role, names: &'static str) {
        words(names).for_each(|name| assert_eq!(of_import(name), role, "{name}"));
    }

    #[test]
    fn each_library_has_its_spellings() {
        assert_all(
            Role::Math,
            "sin sincosf powl expf128 lgammaf_r __sincosf_stret __exp10f __powf_finite _hypotf \
             _CIsin _libm_sse2_pow_precise _o_sinf __ieee754_exp_fma __sinf_sse2 cexpf rsqrtf \
             __powidf2 __wbg_atan2_0123abcd emscripten_math_cos",
        );
        assert_all(
            Role::VectorMath,
            "_ZGVdN8v_sinf _ZGVnN2vv_pow _ZGVbN2v___exp_finite __svml_sinf8_ha __svml_exp24 \
             __vdecl_cosf4 Sleef_sind2_u10 amd_vrs4_expf armpl_vsinq_f32 vvsinf vexpf _simd_log_f4",
        );
        assert_all(Role::SetsMode, "fesetround __fesetround _controlfp_s");
        assert_all(Role::Harmless, "sqrt floorf fmodl fmaf __floor_sse41 _CIsqrt __ieee754_fmod");
        assert_all(Role::Samebits, "samebits_sinf _ZN8samebits5exact3sin17h0123456789abcdefE");
    }

    #[test]
    fn the_override_is_advised_only_for_what_it_replaces() {
        let replaced = "sinf erf erff erfcf tgamma lgammaf lgamma_r lgammaf_r __lgamma_r_finite \
            __gammaf_r_finite tanpif __tanpi logp1 exp10m1f _hypotf __ieee754_exp_fma";
        let others = "j0 ynf sinl erfl lgammal_r erff64 sinf32 gamma pow10 cexpf __powidf2 _CIsin \
            _libm_sse2_pow_precise __wbg_atan2_0123abcd emscripten_math_cos";
        for (names, is_replaced) in [(replaced, true), (others, false)] {
            assert_all(Role::Math, names);
            words(names).for_each(|it| assert_eq!(override_replaces(it), is_replaced, "{it}"));
        }
    }

    #[test]
    fn names_that_only_look_like_math_are_ordinary() {
        assert_all(
            Role::Ordinary,
            "login log_error __log_message _exp_table single cost power vlog vprintf syslog é _é \
             _ZGVZ4mainE3log _ZGVdN8v_shade Sleef_cinz_sinf4_u10 Sleef_sqrtf4 __avx_éé \
             _ZN4game3sinEf _ZN4libm4math4sinf4sinf17h0123456789abcdefE _ZN4game8samebitsEv",
        );
        assert_eq!(of_definition("rsqrt"), Role::Ordinary);
    }

    #[test]
    fn only_the_standard_librarys_math_is_a_wrapper() {
        for name in ["std::f32::<impl f32>::sin", "std::sin", "std::__1::pow[abi:v1]<float, int>"] {
            assert!(is_wrapper(name), "{name}");
        }
        for name in ["game::sin", "std::for_each<game::sin>", "std::rt::lang_start"] {
            assert!(!is_wrapper(name), "{name}");
        }
    }
}
