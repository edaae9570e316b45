//! The hazards in two builds that could make them differ, the user's own code first.

use std::path::{Path, PathBuf};

use samebits_audit::__private::{Audit, Finding, Frame, Kind, MAX_MEBIBYTES};
use samebits_harness::causes::Cause;

use super::audited::Request;
use crate::files;
use crate::report::blame::{Likely, Place};

/// Crates that come with a program of suites, and compute nothing of a simulation's: Rust's own, ours,
/// and those of the command.
const BYSTANDERS: [&str; 12] = [
    "samebits",
    "std::",
    "core::",
    "alloc::",
    "compiler_builtins::",
    "serde",
    "addr2line::",
    "clap_builder::",
    "hexf_parse::",
    "indicatif::",
    "pdb2::",
    "pdb_addr2line::",
];

/// The findings and the advice for those of the files that can be read.
pub fn hazards(binaries: &[PathBuf]) -> Vec<Finding> {
    let read = |path| Some((path, files::read(path, MAX_MEBIBYTES).ok()?));
    let binaries: Vec<_> = binaries.iter().map(PathBuf::as_path).filter_map(read).collect();
    let mut audit = Audit::default();
    binaries
        .iter()
        .filter(|_| binaries.len() > 1)
        .for_each(|(path, data)| audit.process.add(path, data));
    binaries.iter().for_each(|(path, data)| _ = audit.examine(path, data));
    let report = audit.finish();
    report.findings.into_iter().chain(report.advice).collect()
}

pub fn c_library(target: &str) -> &'static str {
    let libraries = ["-musl", "-android", "-linux", "-windows", "-apple"];
    libraries.into_iter().find(|it| target.contains(it)).unwrap_or("wasi")
}

pub fn cxx_library(target: &str, flags: &str) -> &'static str {
    match ["wasm", "-apple", "-android"].iter().any(|it| target.contains(it)) {
        _ if target.ends_with("-msvc") => "msvc",
        is_usual if is_usual || flags.contains("-stdlib=libc++") => "libc++",
        _ => "libstdc++",
    }
}

/// Between these builds, each a target and its flags. One alone is held to a vector from anywhere.
pub fn may_differ(hazard: &Finding, builds: &[(&str, String)]) -> bool {
    let [(own, own_flags), (other, other_flags)] = builds else { return true };
    let has_other_c = c_library(own) != c_library(other);
    let has_other_cxx = cxx_library(own, own_flags) != cxx_library(other, other_flags);
    match hazard.kind {
        Kind::MathCall | Kind::LongDouble => own != other,
        Kind::Random => has_other_c,
        Kind::UnstableSort if hazard.symbol.starts_with("qsort") => has_other_c,
        Kind::UnstableSort if hazard.is_rust => own != other,
        Kind::UnstableSort | Kind::RandomDistribution => has_other_cxx,
        // All cells run under one locale, which wasm and Windows do not take from the environment.
        Kind::LocaleParsing => has_other_c,
        _ => true,
    }
}

pub fn is_a_bystanders(hazard: &Finding) -> bool {
    let is_named = |function: &String| {
        BYSTANDERS.iter().any(|it| function.trim_start_matches('<').starts_with(it))
    };
    let Some(Frame { function: Some(function), file, .. }) = hazard.own_frame() else {
        return hazard.function.as_ref().is_some_and(is_named);
    };
    if !hazard.is_rust || function.contains("::") {
        return is_named(&function);
    }
    // With line tables alone, an inlined function has a bare name. A caller in its crate has the path.
    let frames = hazard.places.iter().flat_map(|place| hazard.frames_at(place));
    frames
        .filter(|it| sources(&file).is_some_and(|own| sources(&it.file) == Some(own)))
        .any(|it| it.function.as_ref().is_some_and(is_named))
}

/// The `src` folder that a file is in.
fn sources(file: &Option<String>) -> Option<&Path> {
    Path::new(file.as_ref()?).ancestors().find(|it| it.ends_with("src"))
}

/// Nothing but `long double` brings the x87 into a program for x86-64.
pub fn cause(hazard: &Finding, target: &str) -> Cause {
    match hazard.kind {
        Kind::X87Arithmetic if target.starts_with("x86_64") => Cause::DataModel,
        Kind::LongDouble => Cause::DataModel,
        _ => Cause::from_name(hazard.cause).unwrap_or(Cause::PlatformLibm),
    }
}

/// One for each function and cause.
pub fn find(Request { builds, home, hints }: &Request) -> Vec<Likely> {
    let described: Vec<_> = builds.iter().map(|it| (&*it.target, it.flags.clone())).collect();
    let mut ranked = Vec::<(_, Likely)>::new();
    for (side, build) in builds.iter().enumerate() {
        for hazard in hazards(&build.files).into_iter().filter(|it| may_differ(it, &described)) {
            let Frame { function, file, line } = hazard
                .own_frame()
                .unwrap_or(Frame { function: hazard.function.clone(), ..Frame::default() });
            let file = file.map(|file| build.original(Path::new(&file)));
            let is_own = file.as_ref().is_some_and(|file| file.starts_with(home));
            if !is_own && (is_a_bystanders(&hazard) || file.is_none() && hazard.kind.is_advice()) {
                continue;
            }
            let place = Place { file: file.map(|file| files::shown(&file, home)), function, line };
            let cause = cause(&hazard, &build.target).to_string();
            // One C library's math seldom differs between its targets.
            let is_remote = hazard.kind == Kind::MathCall
                && builds.iter().all(|it| c_library(&it.target) == c_library(&build.target));
            let rank = (!is_own, !hints.contains(&cause), hazard.kind.is_advice(), is_remote, side);
            let is_same = |it: &Likely| {
                (&it.cause, &it.place.function, &it.place.file)
                    == (&cause, &place.function, &place.file)
            };
            match ranked.iter_mut().find(|(_, it)| is_same(it)) {
                Some((its, known)) if *its == rank => known.symbols.push(hazard.symbol),
                Some(_) => {}
                None => {
                    let cell = (side > 0).then(|| build.label.clone());
                    ranked
                        .push((rank, Likely { cause, symbols: vec![hazard.symbol], place, cell }));
                }
            }
        }
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    let tidy = |(_, it): (_, Likely)| Likely {
        symbols: crate::output::distinct(it.symbols.into_iter()),
        ..it
    };
    ranked.into_iter().map(tidy).collect()
}
