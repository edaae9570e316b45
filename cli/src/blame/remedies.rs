//! The changes that may make two cells agree, and when each is worth a trial.

use samebits_audit::__private::Kind;
use samebits_harness::causes::Cause;

use super::rigs::Change;
use super::shim::Part;
use super::side::Side;
use crate::cells::likely::{c_library, cxx_library};
use crate::error::Result;
use crate::files;

pub const NO_CONTRACTION: &str = "-ffp-contract=off -fno-tree-vectorize";
pub const FILLED_STACK: &str = "-ftrivial-auto-var-init=pattern";

#[derive(Clone, PartialEq)]
pub enum Means {
    Compile(Change),
    Link(Change),
    Shim(Part),
    /// Replaces the fused instructions that no flag removes.
    Unfuse,
}

#[derive(Clone)]
pub struct Remedy {
    /// As in "ruled out: NAME".
    pub name: String,
    pub cause: Option<Cause>,
    pub means: Means,
    pub fix: String,
    /// Whether the fix is the very change that is tried.
    pub is_the_fix: bool,
}

impl Remedy {
    fn new(name: &str, cause: Option<Cause>, means: Means, fix: &str) -> Self {
        Self { name: name.into(), cause, means, fix: fix.into(), is_the_fix: false }
    }

    fn of(cause: Cause, name: &str, means: Means) -> Self {
        Self::new(name, Some(cause), means, &cause.fix(""))
    }

    fn flags(cause: Option<Cause>, flags: &str) -> Self {
        let means = Means::Compile(Change::adding(flags));
        Self { is_the_fix: true, ..Self::new(flags, cause, means, &format!("add {flags}")) }
    }
}

/// Those that each undo one known cause, the likeliest first.
pub fn specific(sides: &[Side]) -> Result<Vec<Remedy>> {
    let any = |holds: &dyn Fn(&Side) -> bool| sides.iter().any(holds);
    let has_flag = |parts: &[&str]| {
        any(&|side| side.rig.flags().iter().any(|flag| parts.iter().any(|it| flag.contains(it))))
    };
    let finds = |kind| any(&|side| side.hazards.iter().any(|it| it.kind == kind));
    // Against a vector, the other side's libraries are unknown.
    let varies = |library: &dyn Fn(&Side) -> &'static str| {
        sides.len() == 1 || library(&sides[0]) != library(&sides[1])
    };
    let mut remedies = Vec::new();
    let mut add = |is_worth_it: bool, remedy| remedies.extend(is_worth_it.then_some(remedy));

    let is_c = sides[0].cell.is_of_programs;
    let fma = Some(Cause::FmaContraction);
    add(is_c, Remedy::flags(fma, "-ffp-contract=off"));
    add(is_c && finds(Kind::Fma), Remedy::flags(fma, NO_CONTRACTION));
    rustflags(sides)
        .into_iter()
        .filter(|it| !is_c && it.cause.is_some())
        .for_each(|it| add(true, it));
    let is_fast = is_c && has_flag(&["-Ofast", "-ffast-math", "-funsafe-math", "-ffp-model=fast"]);
    for (cause, flag, undoing) in [
        (Cause::Reassociation, "-fassociative-math", "-fno-associative-math"),
        (Cause::Reciprocal, "-freciprocal-math", "-fno-reciprocal-math"),
        (Cause::FiniteMath, "-ffinite-math-only", "-fno-finite-math-only"),
        (Cause::SignedZero, "-fno-signed-zeros", "-fsigned-zeros"),
    ] {
        add(is_fast || has_flag(&[flag]), Remedy::flags(Some(cause), undoing));
    }
    let plain = "-O3 -fno-fast-math -fno-unsafe-math-optimizations";
    add(is_fast, Remedy::flags(Some(Cause::Reassociation), plain));
    let (name, means) = ("fast-math left out of the link", Means::Link(Change::adding(plain)));
    add(
        is_fast,
        Remedy::new(name, Some(Cause::FlushToZero), means, Kind::FastMathStartup.fix(false)),
    );
    let has_x87 = has_flag(&["=387", "-m32", "=i586"]) && finds(Kind::X87Arithmetic);
    add(is_c && has_x87, Remedy::flags(Some(Cause::ExcessPrecision), "-msse2 -mfpmath=sse"));

    let fix = if is_c {
        "link samebits' override, or call samebits's functions"
    } else {
        "add `use samebits_override as _;`, or call samebits's functions"
    };
    let math = Remedy::new(
        "correctly rounded math functions",
        Some(Cause::PlatformLibm),
        Means::Shim(Part::Math),
        fix,
    );
    add(any(&|side| side.uses(Part::Math)), math);
    let is_unsigned = |side: &Side| {
        ["aarch64", "arm", "riscv", "s390"].iter().any(|it| side.cell.target.starts_with(it))
    };
    add(
        is_c && (any(&is_unsigned) || has_flag(&["-funsigned-char"])),
        Remedy::flags(Some(Cause::DataModel), "-fsigned-char"),
    );
    let library = Remedy::of(
        Cause::PlatformLibrary,
        "one rand, and a stable qsort",
        Means::Shim(Part::Library),
    );
    add(
        any(&|side| side.uses(Part::Library)) && varies(&|side| c_library(&side.cell.target)),
        library,
    );
    if is_c
        && finds(Kind::UnstableSort)
        && varies(&|side| cxx_library(&side.cell.target, &side.rig.flags().join(" ")))
    {
        let header = sides[0].rig.folder().join("samebits-stable-sort.hpp");
        files::write(&header, include_str!("stable_sort.hpp"))?;
        let change = Change {
            add: vec!["-include".into(), files::with_slashes(&header)],
            ..Change::default()
        };
        let fix = "use std::stable_sort, or a comparison without ties";
        add(
            true,
            Remedy::new(
                "a stable std::sort",
                Some(Cause::PlatformLibrary),
                Means::Compile(change),
                fix,
            ),
        );
    }
    // Each trial of a flag compiles everything, and most desyncs without an FMA are the library's.
    remedies.sort_by_key(|it| it.cause == fma && !finds(Kind::Fma));
    Ok(remedies)
}

/// Those that change much, and so say less about the cause.
pub fn broad(sides: &[Side]) -> Vec<Remedy> {
    let fuses = sides.iter().flat_map(|side| &side.hazards).any(|it| it.kind == Kind::Fma);
    let unfuse = Remedy::new(
        "each FMA unfused",
        Some(Cause::FmaContraction),
        Means::Unfuse,
        Kind::Fma.fix(true),
    );
    let mut remedies = Vec::from_iter(fuses.then_some(unfuse));
    if !sides[0].cell.is_of_programs {
        remedies.extend(rustflags(sides).into_iter().filter(|it| it.cause.is_none()));
        return remedies;
    }
    let undefined = "the optimiser changes the result: look for undefined behaviour, as with -fsanitize=undefined";
    let clang = Means::Compile(Change { uses_clang: true, ..Change::default() });
    remedies.extend([
        Remedy::flags(Some(Cause::PlatformLibm), "-fno-builtin"),
        Remedy::flags(None, "-fwrapv -fno-strict-aliasing"),
        Remedy::new("-O0", None, Means::Compile(Change::adding("-O0")), undefined),
        Remedy::of(Cause::EvaluationOrder, "clang in place of gcc", clang),
    ]);
    remedies
}

/// For a run that does not even agree with itself.
pub fn filled_stack() -> Remedy {
    Remedy::of(Cause::Uninitialised, FILLED_STACK, Means::Compile(Change::adding(FILLED_STACK)))
}

/// With clang, every target clamps.
pub fn clamping() -> Remedy {
    let change = Change { uses_clang: true, ..Change::adding("-fno-strict-float-cast-overflow") };
    Remedy::of(Cause::Conversion, "clamping conversions", Means::Compile(change))
}

/// Building without each flag of rustc's. Those of the profile change every symbol's name.
fn rustflags(sides: &[Side]) -> Vec<Remedy> {
    let flags = crate::output::distinct(sides.iter().flat_map(|side| side.rig.flags()));
    let is_profile =
        |flag: &String| flag == "-O" || ["-Copt", "-Clto"].iter().any(|it| flag.starts_with(it));
    let remedy = |flag: String| {
        let fix = format!("remove {flag}");
        let cause = Cause::ALL.iter().copied().find(|cause| cause.fix(&flag) == fix);
        let (name, change) =
            (format!("{flag} left out"), Change { remove: vec![flag], ..Change::default() });
        Remedy { is_the_fix: true, ..Remedy::new(&name, cause, Means::Compile(change), &fix) }
    };
    flags.into_iter().filter(|flag| !is_profile(flag)).map(remedy).collect()
}
