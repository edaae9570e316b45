//! The library functions and intrinsics that advice is given about, by their names.

use crate::debug::Frame;
use crate::demangle::{demangle, path};
use crate::kind::Kind;
use crate::roles::{has, words};

const RANDOM: &str = "rand rand_r random random_r drand48 erand48 lrand48 nrand48 mrand48 jrand48 \
    drand48_r erand48_r lrand48_r nrand48_r mrand48_r jrand48_r";
const SORTS: &str = "qsort qsort_r qsort_s";
const PARSERS: &str = "strtod strtof strtold wcstod wcstof wcstold atof wtof";
const SCANNERS: &str = "scanf fscanf sscanf wscanf fwscanf swscanf";
const MIN_MAX: &str = "fmin fminf fminl fmax fmaxf fmaxl";
/// What C libraries put before those, after underscores.
const PREFIXES: &str = "isoc99_ isoc23_ mingw_ stdio_common_ builtin_ o_";

/// The public name of an algorithm, and then its helpers in libstdc++, libc++ and Microsoft's
/// library, in lower case and without leading underscores.
const ALGORITHMS: [(Kind, &str); 9] = [
    (Kind::UnstableSort, "sort introsort introsort_loop"),
    (Kind::UnstableSort, "nth_element introselect partition_by_median_guess"),
    (Kind::UnstableSort, "partial_sort heap_select"),
    (Kind::UnstableSort, "partial_sort_copy"),
    (Kind::UnstableSort, "sort_heap"),
    (Kind::RandomDistribution, "shuffle random_shuffle random_shuffle1"),
    (Kind::RandomDistribution, "sample"),
    (
        Kind::RandomDistribution,
        "uniform_int_distribution uniform_int rng_from_urng rng_from_urng_v2",
    ),
    (Kind::RandomDistribution, "uniform_real_distribution uniform_real generate_canonical nrand"),
];
const HELPER_ENDINGS: &str = "_fn _impl _unchecked _dispatch";
const INNER_NAMESPACES: &str = "__1 __2 __ndk1 __Cr __cxx11 _V2 tr1 ranges";

/// How the nested names of the standard libraries begin.
const STANDARD: &str = "_ZNS _ZNKS _ZN4core";
/// A mangled name without any of these need not be demangled.
const TRACES: &str = "ort select nth_ Nth_ artition huffle ample _distribution uniform_ _urng \
    generate_canonical Nrand stof stod stold istream _ZNSi scanf strto wcsto min max add _dp_";

/// The words in the template arguments of a sort of integers by value, whose ties are all alike.
const PLAIN_SORT: &str = "bool char short int long signed unsigned __int64 void u8 u16 u32 u64 \
    u128 usize i8 i16 i32 i64 i128 isize std __1 __2 __ndk1 __gnu_cxx __ops __normal_iterator \
    __wrap_iter vector allocator less greater __less _Iter_less_iter _Iter_comp_iter \
    _ClassicAlgPolicy true false as core cmp PartialOrd lt slice sort unstable ipnsort \
    sort_unstable introsort __introsort __introsort_loop __sort _Sort_unchecked";

#[derive(Clone, Debug, PartialEq)]
pub struct Hazard {
    pub kind: Kind,
    /// As the source would spell it.
    pub symbol: String,
    /// Whether a program could define a function of this name itself.
    pub is_c: bool,
    /// Whether it gives the same everywhere for these types.
    pub is_harmless: bool,
}

impl Hazard {
    pub fn new(kind: Kind, symbol: impl Into<String>) -> Self {
        Self { kind, symbol: symbol.into(), is_c: false, is_harmless: false }
    }

    pub fn of_symbol(symbol: &str) -> Option<Self> {
        let is_mangled = ["_Z", "_R", "?"].iter().any(|mark| symbol.starts_with(mark));
        if !is_mangled && !symbol.contains("::") {
            return Self::of_c(symbol.split(['.', '(']).next()?);
        }
        let is_global = !symbol.starts_with("_ZN");
        let is_standard = words(STANDARD).any(|start| symbol.starts_with(start));
        words(TRACES)
            .take_while(|_| is_global || is_standard)
            .find(|trace| symbol.contains(trace))?;
        if extracts_float(symbol) {
            return Some(Self::new(Kind::LocaleParsing, "std::istream::operator>>"));
        }
        let name = demangle(symbol);
        // mingw's headers define these, and in C++ that mangles them.
        let of_mingw = || Self::of_c(&name).filter(|it| it.kind == Kind::LocaleParsing);
        of_path(&name).or_else(of_mingw)
    }

    /// Debug information may give an inlined function's name without its namespace.
    pub fn of_frame(frame: &Frame) -> Option<Self> {
        let (name, file) = (frame.function.as_deref()?, frame.file.as_deref().unwrap_or_default());
        let (bare, stem) = (path(name), file.rsplit(['/', '\\']).next()?.split('.').next()?);
        if bare.contains("::") {
            of_path(name)
        } else if file.ends_with(".rs") {
            let module = if file.contains("slice") { "slice" } else { stem };
            of_path(&format!("core::{module}::{name}")).or_else(|| Self::of_call(&bare))
        } else if stem.ends_with("_distribution") {
            of_path(&format!("std::{stem}::{bare}"))
        } else if stem == "uniform_int_dist" {
            of_path(&format!("std::uniform_int_distribution::{bare}"))
        } else {
            // A list's own `sort` is stable.
            let is_free = !stem.ends_with("list");
            Self::of_call(&bare).or_else(|| of_path(&format!("std::{name}")).filter(|_| is_free))
        }
    }

    /// A C function or an intrinsic.
    pub fn of_call(name: &str) -> Option<Self> {
        Self::of_c(name).or_else(|| Some(Self::new(of_intrinsic(name)?, name)))
    }

    fn of_c(symbol: &str) -> Option<Self> {
        let bare = symbol.strip_prefix("__").or(symbol.strip_prefix('_'));
        let unprefixed = bare.and_then(|it| words(PREFIXES).find_map(|p| it.strip_prefix(p)));
        let name = unprefixed.or(bare.filter(|it| has("strtod strtof wtof", it))).unwrap_or(symbol);
        let kind = if has(RANDOM, name) {
            Kind::Random
        } else if has(SORTS, name) {
            Kind::UnstableSort
        } else if has(PARSERS, name) || is_scanner(name) {
            Kind::LocaleParsing
        } else if has(MIN_MAX, name) {
            Kind::MinMax
        } else {
            return None;
        };
        Some(Self { is_c: name == symbol, ..Self::new(kind, name) })
    }
}

pub fn is_scanner(name: &str) -> bool {
    let name = name.strip_prefix('v').unwrap_or(name);
    has(SCANNERS, name.strip_suffix("_s").unwrap_or(name))
}

/// Whether code from this file may belong to an algorithm that was inlined whole.
pub fn may_hold_algorithm(file: &str) -> bool {
    const NAMES: &str = "stl_algo. algorithm random _dist sort nth_element shuffle sample select \
        f32.rs f64.rs";
    let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
    words(NAMES).any(|part| name.contains(part)) || file.contains("/slice/sort/")
}

/// Only its parameter tells `>>` of a float from that of an integer.
fn extracts_float(symbol: &str) -> bool {
    const ENDINGS: &str = "rsERf rsERd rsERe operator>>(float&) operator>>(double&)";
    const HELPERS: &str = "_M_extractIf _M_extractId _M_extractIe __input_arithmeticIf \
        __input_arithmeticId __input_arithmeticIe";
    let is_microsofts = symbol.starts_with("??5?$basic_istream@")
        && words("AM@Z AN@Z AO@Z").any(|ending| symbol.ends_with(ending));
    let is_member = words("_ZNSi _ZNSt std::").any(|start| symbol.starts_with(start))
        && (words(ENDINGS).any(|ending| symbol.ends_with(ending))
            || words(HELPERS).any(|helper| symbol.contains(helper)));
    is_microsofts || is_member
}

fn of_path(name: &str) -> Option<Hazard> {
    // The newer of Rust's manglings gives `<f32>::min` and `<[T]>::sort_unstable`.
    let path = match name.split_once('>') {
        Some((width @ ("<f32" | "<f64"), _)) => format!("core::{}{}", &width[1..], path(name)),
        _ if name.starts_with("<[") => format!("core::slice{}", path(name)),
        _ => path(name),
    };
    let is_named = |part: &&str| !part.is_empty() && !has(INNER_NAMESPACES, part);
    let parts: Vec<&str> = path.split("::").filter(is_named).collect();
    let sort = |symbol| Some(Hazard::new(Kind::UnstableSort, symbol));
    let mut hazard = match parts[..] {
        ["std", first, ref rest @ ..] => of_cpp(first, rest),
        ["core", "slice", "sort", "unstable", ..] => sort("sort_unstable"),
        ["core", "slice", "sort", "select", ..] => sort("select_nth_unstable"),
        ["core", "slice", method] if method.contains("_unstable") => sort(method),
        ["core", width @ ("f32" | "f64"), method @ ("min" | "max")] => {
            Some(Hazard::new(Kind::MinMax, format!("{width}::{method}")))
        }
        ["core", "core_arch", .., last] => Hazard::of_call(last),
        _ => None,
    }?;
    hazard.is_harmless = has("std::sort sort_unstable", &hazard.symbol) && sorts_integers(name);
    Some(hazard)
}

fn of_cpp(first: &str, rest: &[&str]) -> Option<Hazard> {
    let lower = first.trim_start_matches('_').to_lowercase();
    let stem = words(HELPER_ENDINGS).find_map(|it| lower.strip_suffix(it)).unwrap_or(&lower);
    // Making a distribution, or asking for its bounds, draws nothing.
    let draws = rest.last().is_none_or(|it| has("operator _Eval __generate __generate_impl", it));
    let (kind, name) = match ALGORITHMS.iter().find(|(_, names)| has(names, stem)) {
        Some((kind, names)) => (*kind, words(names).next()?),
        None if stem.ends_with("_distribution") => (Kind::RandomDistribution, stem),
        None if has("stof stod stold", first) => (Kind::LocaleParsing, first),
        None if has(MIN_MAX, first) => (Kind::MinMax, first),
        None => return None,
    };
    draws.then(|| Hazard::new(kind, format!("std::{name}")))
}

fn sorts_integers(name: &str) -> bool {
    let Some((_, arguments)) = name.split_once('<') else { return false };
    let mut parts = arguments.split(|it: char| !it.is_alphanumeric() && it != '_');
    // Pointers that are sorted by value come in the order of their addresses.
    !arguments.contains("**") && parts.all(|part| part.is_empty() || has(PLAIN_SORT, part))
}

fn of_intrinsic(name: &str) -> Option<Kind> {
    let (operation, lanes) = name.rsplit_once('_')?;
    let operation = if name.starts_with("_mm") && has("ps pd ss sd", lanes) {
        operation.rsplit('_').next()?
    } else if has("f16 f32 f64", lanes) {
        operation.strip_prefix('v')?.trim_end_matches('q')
    } else if operation.ends_with("f32x4") || operation.ends_with("f64x2") {
        lanes
    } else {
        return None;
    };
    if has("hadd hsub dp addv padd padds paddd", operation) {
        Some(Kind::HorizontalSum)
    } else {
        let operation = operation.trim_start_matches('p');
        (operation.starts_with("min") || operation.starts_with("max")).then_some(Kind::MinMax)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listed(symbol: &str) -> Option<String> {
        Hazard::of_symbol(symbol).filter(|it| !it.is_harmless).map(|it| it.symbol)
    }

    #[test]
    fn each_library_has_its_spellings() {
        for (symbol, wanted) in [
            ("__isoc23_sscanf", "sscanf"),
            ("__stdio_common_vsscanf", "vsscanf"),
            ("_o_rand", "rand"),
            ("qsort_s", "qsort_s"),
            ("_ZNSirsERd", "std::istream::operator>>"),
            ("_ZNSt6__ndk14stofERKSsPm", "std::stof"),
            ("void std::__2::__introsort<pick()::$_0&, Unit*>(Unit*, Unit*)", "std::sort"),
            ("std::ranges::__nth_element_fn::operator()<Unit*>", "std::nth_element"),
            (
                "std::_Rng_from_urng<unsigned int,Engine>::operator()",
                "std::uniform_int_distribution",
            ),
            ("std::normal_distribution<float>::_Eval<Engine>", "std::normal_distribution"),
            ("core::slice::<impl [T]>::sort_unstable_by_key", "sort_unstable_by_key"),
            ("<[game::Unit]>::select_nth_unstable", "select_nth_unstable"),
            ("<f64>::max", "f64::max"),
            ("core::core_arch::aarch64::neon::generated::vaddvq_f32", "vaddvq_f32"),
        ] {
            assert_eq!(listed(symbol).as_deref(), Some(wanted), "{symbol}");
        }
    }

    #[test]
    fn what_is_the_same_everywhere_is_not_listed() {
        for symbol in [
            "srand",
            "rand_s",
            "strtod_l",
            "_strtod_l",
            "_sscanf_l",
            "strtol",
            "_ZNSirsERi",
            "_ZN4game4sortEv",
            "_ZN4game6ReaderrsERf",
            "std::from_chars",
            "std::stable_sort<Unit*>",
            "std::__cxx11::list<Unit>::sort",
            "std::sort<unsigned int*>",
            "std::normal_distribution<float>::mean",
            "std::max<float>",
            "<[u32]>::sort_unstable",
            "core::slice::sort::stable::driftsort_main",
            "core::core_arch::x86::sse41::_mm_min_epi32",
            "std::é::sort<",
        ] {
            assert_eq!(listed(symbol), None, "{symbol}");
        }
    }
}
