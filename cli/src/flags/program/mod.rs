//! The sources of the programs that are built with the user's command.

pub mod sample;
pub mod scene;

use samebits::Real;
use samebits_harness::__private::PROBES_SOURCE;
use samebits_harness::causes::Cause;
use samebits_harness::selftest;

use self::sample::{CALLS, Sample};
use super::compiler::Language;
use super::cpu;

/// What the probes give when none fires. Each cause adds the bit of its place in [`Cause::ALL`].
pub const SOUND: u64 = 0x5b_0200;
/// A wrong result that none of those causes explains.
pub const OTHER: u64 = 0x100_0000;

/// How much of the program to build.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// Quick to compile, and enough to follow a known cause.
    Probes,
    /// All that a verdict rests on: the shapes, the scene and the disassembly too.
    Whole,
    /// Also the sample of the math library.
    Advice,
}

/// Whether a function of the built program holds our arithmetic, and not a library's.
pub fn is_ours(function: &str) -> bool {
    const STARTS: [&str; 6] = [
        "samebits_trial",
        "samebits_probes_",
        "samebits_scene_",
        "main::probes",
        "main::scene",
        "<main::scene",
    ];
    STARTS.iter().any(|start| function.starts_with(start))
}

/// The names and texts of the files. The first is the program, and for C and C++ the second is the
/// host that loads it if it `is_library`.
pub fn files(language: Language, depth: Depth, is_library: bool) -> Vec<(&'static str, String)> {
    let sample = |spell: fn(&Sample) -> String| -> String {
        sample::all().filter(|_| depth == Depth::Advice).map(|it| spell(&it)).collect()
    };
    let leaves = cpu::LEAVES.map(|leaf| format!("{leaf:#x}")).join(", ");
    if language == Language::Rust {
        let names: String = Cause::ALL.iter().map(|cause| format!("{cause:?},")).collect();
        let settings = format!(
            "const SOUND: u64 = {SOUND};\nconst CALLS: u32 = {CALLS};\n\
             const LEAVES: &[u32] = &[{leaves}];\nconst NEEDS: &[&str] = &[{}];\n\
             pub enum Cause {{ {names} }}\n",
            cpu::needs_in_rust()
        );
        return vec![
            ("main.rs", include_str!("main.rs").into()),
            ("scene.rs", include_str!("scene.rs").into()),
            ("probes.rs", PROBES_SOURCE.into()),
            ("settings.rs", settings),
            ("sample.rs", format!("{{{}}}", sample(Sample::in_rust))),
        ];
    }
    let mut settings = vec![
        ("MARBLES", scene::MARBLES.to_string()),
        ("STRUNG", scene::STRUNG.to_string()),
        ("TICKS", scene::TICKS.to_string()),
        ("CALLS", CALLS.to_string()),
        ("LEAVES", leaves),
    ];
    settings.extend((depth == Depth::Probes).then(|| ("PROBES_ONLY", String::new())));
    settings.extend((depth == Depth::Advice).then(|| ("WITH_ADVICE", String::new())));
    settings.extend(is_library.then(|| ("AS_LIBRARY", String::new())));
    let define =
        |(name, value): &(&str, String)| format!("#undef {name}\n#define {name} {value}\n");
    let (main, host) = match language {
        Language::Cpp => ("main.cpp", "host.cpp"),
        _ => ("main.c", "host.c"),
    };
    vec![
        (main, include_str!("main.c").into()),
        (host, include_str!("host.c").into()),
        ("sample.h", sample(Sample::in_c)),
        ("scene.h", include_str!("scene.h").into()),
        ("advice.h", include_str!("advice.h").into()),
        ("samebits_probes.h", selftest::C_HEADER.into()),
        ("settings.h", settings.iter().map(define).collect()),
        ("needs.h", cpu::needs_in_c()),
    ]
}
