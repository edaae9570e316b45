//! Decides which instructions and calls are findings, and whose they are.

use std::collections::{HashMap, HashSet};

use samebits_harness::causes::Cause;

use super::demangle::demangle;
use super::kind::Kind;
use super::program::{Function, Id, Program, Unit};
use super::roles::{self, Role};

/// How many calls may lie between one of the override's symbols and samebits's own code.
const OVERRIDE_DEPTH: usize = 3;
/// How many may lie between a math function's symbol and its first arithmetic.
const ARITHMETIC_DEPTH: usize = 3;
const MOST_WRAPPERS: usize = 4;

/// One instruction that is a finding, or a function that is used from somewhere unknown.
#[derive(Clone)]
pub struct Site {
    pub unit: usize,
    /// The function that has the instruction, and the instruction's address.
    pub place: Option<(Id, u64)>,
    pub kind: Kind,
    pub cause: Cause,
    /// The function called, or the instruction's mnemonic.
    pub symbol: String,
    /// For a call: `imported` or `static`.
    pub linkage: Option<&'static str>,
    /// For an FMA: whether the source asked for it.
    pub explicit: bool,
}

pub struct Verdict {
    pub sites: Vec<Site>,
    /// Math functions that are linked in, and that nothing was seen to use.
    pub unused: Vec<String>,
    pub referrers: Vec<Vec<(u64, Id)>>,
}

pub fn judge(program: &mut Program, units: &[Unit]) -> Verdict {
    acquit_override(program, units);
    acquit_namesakes(program, units);
    let (functions, referrers) = (&program.functions, program.referrers());
    let is_inner = insides(program, |id| functions[id].role.is_library(), |_| false);
    // mingw can leave an idle import beside the static function that took its place.
    let defined = functions.iter().filter(|f| !f.imported && f.role != Role::Ordinary);
    let defined: HashSet<_> = defined.map(|function| &function.name).collect();
    let (mut sites, mut unused) = (Vec::new(), Vec::new());
    for (id, function) in functions.iter().enumerate() {
        // An assembly's imports refer to the methods that they may stand for, and call nothing.
        if !is_inner[id] && !function.imported {
            let mut own = instructions(id, function);
            let calls = function.references.iter().filter(|&&(_, to)| to != id);
            own.extend(
                calls.filter_map(|&(at, to)| call(program, to, function.unit, Some((id, at)))),
            );
            if !own.is_empty() {
                let places = wrapper_callers(program, &referrers, id);
                sites.extend(blame(program, own, &places));
            }
        }
        if referrers[id].is_empty()
            && !(function.imported && defined.contains(&function.name))
            && let Some(site) = call(program, id, function.unit, None)
        {
            let is_unseen = function.imported || !units[function.unit].knows_callers;
            if is_unseen || function.in_data || function.exported {
                sites.push(site);
            } else if site.kind != Kind::FpuControl && !site.symbol.starts_with('_') {
                unused.push(site.symbol);
            }
        }
    }
    Verdict { sites, unused, referrers }
}

/// The override's `sinf` is an ordinary function. It is known by its calls of samebits, and in a
/// stripped file by its company.
fn acquit_override(program: &mut Program, units: &[Unit]) {
    let functions = &program.functions;
    let is_candidate = |function: &Function| function.role == Role::Math && !function.imported;
    let candidates = || functions.iter().enumerate().filter(|(_, function)| is_candidate(function));
    let exports = candidates().filter(|(_, function)| function.exported);
    // A function keeps one of its names, and these two may share their code.
    let exports = exports.filter_map(|(_, f)| f.name.as_deref());
    let exports: HashSet<&str> =
        exports.map(|it| if it == "logp1" { "log1p" } else { it }).collect();
    let has_company = roles::are_the_overrides(|name| exports.contains(name));
    let has_samebits = functions.iter().any(|function| function.role == Role::Samebits);

    let calls_samebits = |id| leads_to(program, id, OVERRIDE_DEPTH, |it| it.role == Role::Samebits);
    let is_ours = |&(id, function): &(Id, &Function)| {
        (has_company && function.exported)
            || (has_samebits && (!units[function.unit].knows_callers || calls_samebits(id)))
    };
    let ours: Vec<Id> = candidates().filter(is_ours).map(|(id, _)| id).collect();
    ours.into_iter().for_each(|id| program.functions[id].role = Role::Samebits);
}

/// A program's own `log(const char *)` or `y0(int)` has a math function's name, and no arithmetic.
/// On x86, `long double` is the x87's, and 128-bit floats are the same as anywhere.
fn acquit_namesakes(program: &mut Program, units: &[Unit]) {
    for id in 0..program.functions.len() {
        let function = &program.functions[id];
        let unit = &units[function.unit];
        let is_math = |it: &Function| {
            let is_helper =
                matches!(it.role, Role::Math | Role::Quadruple) && it.name != function.name;
            it.computes
                || it.hits.iter().any(|hit| !hit.kind.is_advice())
                || is_helper
                || (it.imported && it.role == Role::Math)
        };
        program.functions[id].role = match function.role {
            Role::Math
                if unit.is_decoded
                    && !function.imported
                    // Some libraries only jump on, to the variant for the processor.
                    && !function.calls_pointer
                    && !is_math(function)
                    && !leads_to(program, id, ARITHMETIC_DEPTH, is_math) =>
            {
                Role::Ordinary
            }
            role => role,
        };
    }
    for function in program.functions.iter_mut().filter(|it| it.role == Role::Quadruple) {
        let architecture = &units[function.unit].architecture;
        if architecture.starts_with("x86") || architecture == "i386" {
            function.role = Role::Harmless;
        }
    }
}

/// Whether at most `depth` references lead from a function to one that is `wanted`.
fn leads_to(program: &Program, id: Id, depth: usize, wanted: impl Fn(&Function) -> bool) -> bool {
    let functions = &program.functions;
    let mut level = HashSet::from([id]);
    (0..depth).any(|_| {
        level = level.iter().flat_map(|&id| &functions[id].references).map(|it| it.1).collect();
        level.retain(|&id| functions[id].role != Role::Harmless);
        level.iter().any(|&id| wanted(&functions[id]))
    })
}

/// Marks a library's functions, and the helpers that only they lead to. A function that `is_users`
/// is no helper.
pub fn insides(
    program: &Program,
    is_library: impl Fn(Id) -> bool,
    is_users: impl Fn(Id) -> bool,
) -> Vec<bool> {
    let functions = &program.functions;
    let ids = || 0..functions.len();
    let below = program.reach(ids().filter(|&id| is_library(id)), |_| true);
    let is_outer = |id: Id| (functions[id].exported || is_users(id)) && !is_library(id);
    let roots = ids().filter(|&id| !below[id] || is_outer(id));
    program.reach(roots, |id| !is_library(id)).into_iter().map(|is_outer| !is_outer).collect()
}

fn instructions(id: Id, function: &Function) -> Vec<Site> {
    let site = |address, kind, cause, symbol: &str| Site {
        unit: function.unit,
        place: Some((id, address)),
        kind,
        cause,
        symbol: symbol.into(),
        linkage: None,
        explicit: kind == Kind::Fma
            && function.name.as_deref().is_some_and(|it| roles::fuses(&demangle(it))),
    };
    if function.role == Role::FastMathStartup {
        let symbol = function.name.as_deref().unwrap_or_default();
        return vec![site(function.address, Kind::FastMathStartup, Cause::FlushToZero, symbol)];
    }
    let is_guard = function.role == Role::Samebits
        && function.name.as_ref().is_some_and(|name| name.contains("fpenv"));
    let hits = function.hits.iter().filter(|hit| !(is_guard && hit.kind == Kind::FpuControl));
    let hits = hits.filter(|hit| !hit.kind.is_advice());
    hits.map(|hit| {
        let at_startup = function.runs_at_load && hit.cause == Cause::FlushToZero;
        let kind = if at_startup { Kind::FastMathStartup } else { hit.kind };
        site(hit.address, kind, hit.cause, hit.mnemonic)
    })
    .collect()
}

fn call(program: &Program, callee: Id, unit: usize, place: Option<(Id, u64)>) -> Option<Site> {
    let function = &program.functions[callee];
    let (kind, cause) = match function.role {
        Role::Math => (Kind::MathCall, Cause::PlatformLibm),
        Role::VectorMath => (Kind::VectorMathCall, Cause::PlatformLibm),
        Role::Quadruple => (Kind::LongDouble, Cause::ExcessPrecision),
        Role::SetsMode => (Kind::FpuControl, Cause::RoundingMode),
        Role::Varies(kind, cause) => (kind, cause),
        _ => return None,
    };
    let linkage = Some(linkage(program, callee));
    Some(Site {
        unit,
        place,
        kind,
        cause,
        symbol: function.name.clone()?,
        linkage,
        explicit: kind == Kind::Fma,
    })
}

pub fn linkage(program: &Program, callee: Id) -> &'static str {
    let function = &program.functions[callee];
    // On Windows an import's stub has the import's name.
    let is_stub = function.references.iter().any(|&(_, to)| {
        program.functions[to].imported && program.functions[to].name == function.name
    });
    if function.imported || is_stub { "imported" } else { "static" }
}

/// If the function is one of the standard library's wrappers, the calls that lead into it.
fn wrapper_callers(program: &Program, referrers: &[Vec<(u64, Id)>], id: Id) -> Vec<(u64, Id)> {
    let mut known = HashMap::new();
    let mut is_wrapper = |id: Id| {
        let name = program.functions[id].name.as_ref().filter(|_| !referrers[id].is_empty());
        *known.entry(id).or_insert_with(|| name.is_some_and(|n| roles::is_wrapper(&demangle(n))))
    };
    let (mut places, mut level) = (Vec::new(), Vec::from_iter(is_wrapper(id).then_some(id)));
    for depth in 1..=MOST_WRAPPERS {
        let calls: Vec<_> = level.drain(..).flat_map(|id| &referrers[id]).collect();
        for &(address, caller) in calls {
            if depth == MOST_WRAPPERS || !is_wrapper(caller) {
                places.push((address, caller));
            } else if !level.contains(&caller) {
                level.push(caller);
            }
        }
    }
    places
}

/// Moves a wrapper's sites to its callers. With no callers, they stay where they are.
fn blame(program: &Program, mut sites: Vec<Site>, callers: &[(u64, Id)]) -> Vec<Site> {
    if callers.is_empty() {
        return sites;
    }
    let mut seen = HashSet::new();
    sites.retain(|site| seen.insert(site.symbol.clone()));
    let at_caller = |&(address, caller): &(u64, Id)| {
        let (unit, place) = (program.functions[caller].unit, Some((caller, address)));
        sites.iter().map(move |site| Site { unit, place, ..site.clone() })
    };
    callers.iter().flat_map(at_caller).collect()
}
