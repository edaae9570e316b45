//! The arguments with which Cargo builds a cell, and nothing that the cell does not run.

use std::process::Command;

use samebits_harness::Backend;

use super::package::{BINARY, PACKAGE};

/// Crates that parse arguments, schedule and print, and do none of a suite's arithmetic.
/// Optimising them would be half of a cell's build time.
const UNOPTIMISED: &str = "anstream anstyle anstyle-parse anstyle-query clap clap_builder clap_lex \
    colorchoice crossbeam-deque crossbeam-epoch crossbeam-utils itoa memchr percent-encoding rayon \
    rayon-core samebits-vectors serde serde_core serde_json strsim utf8parse zmij";

/// A cell's flags, as Cargo must be given them.
///
/// `-Copt-level` and `-Clto` go into the profile. There they spare the crates above, which all
/// opt-levels of a target then share, and rustc refuses `-Clto` for a library.
#[derive(Debug, Default, PartialEq, Eq)]
struct Flags<'a> {
    opt_level: Option<&'a str>,
    lto: Option<&'a str>,
    others: Vec<&'a str>,
}

impl<'a> Flags<'a> {
    fn split(rustflags: &'a str) -> Self {
        let mut flags = Self::default();
        let mut words = rustflags.split_whitespace().peekable();
        while let Some(word) = words.next() {
            let detached = matches!(word, "-C" | "--codegen");
            let option = match word {
                _ if detached => words.peek().copied(),
                "-O" => Some("opt-level=3"),
                _ => word.strip_prefix("-C").or(word.strip_prefix("--codegen=")),
            };
            match option.map(|option| option.split_once('=').unwrap_or((option, "yes"))) {
                Some(("opt-level" | "opt_level", level @ ("0" | "1" | "2" | "3" | "s" | "z"))) => {
                    flags.opt_level = Some(level);
                }
                Some(("lto", "fat" | "y" | "yes" | "on" | "true")) => flags.lto = Some("fat"),
                Some(("lto", "off" | "n" | "no" | "false")) => flags.lto = Some("off"),
                Some(("lto", "thin")) => flags.lto = Some("thin"),
                _ => {
                    flags.others.push(word);
                    continue;
                }
            }
            words.next_if(|_| detached);
        }
        flags
    }
}

/// Adds to `cargo build`, or to `cross build` or `cross run`, all that says what to build.
pub fn configure(command: &mut Command, target: &str, rustflags: &str, backend: Backend) {
    let flags = Flags::split(rustflags);
    command
        .args(["--quiet", "--color", "never", "--release", "--no-default-features"])
        .args(["--package", PACKAGE, "--bin", BINARY, "--target", target])
        // This outranks every other source of flags, so the report names all that were used.
        .env("CARGO_ENCODED_RUSTFLAGS", flags.others.join("\x1f"))
        .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", flags.opt_level.unwrap_or("3"))
        .env("CARGO_PROFILE_RELEASE_LTO", flags.lto.unwrap_or("false"))
        .env("CARGO_PROFILE_RELEASE_DEBUG", "false")
        .env("CARGO_INCREMENTAL", "0");
    if backend != Backend::Soft {
        command.args(["--features", &format!("samebits-harness/backend-{backend}")]);
    }
    // Under LTO the program's own opt-level is the one at which all its code is generated.
    let program = matches!(flags.lto, None | Some("off")).then_some(PACKAGE);
    for name in UNOPTIMISED.split_whitespace().chain(program) {
        command.args(["--config", &format!("profile.release.package.{name}.opt-level=0")]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_opt_level_and_lto_leave_the_flags() {
        let flags = Flags::split("-O -C target-cpu=native -C opt-level=s -Clto -Copt-level=9");
        let others = vec!["-C", "target-cpu=native", "-Copt-level=9"];
        assert_eq!(flags, Flags { opt_level: Some("s"), lto: Some("fat"), others });
    }

    #[test]
    fn the_crates_under_test_keep_the_cells_opt_level() {
        let unoptimised = |rustflags, name: &str| {
            let mut cargo = Command::new("cargo");
            configure(&mut cargo, "t", rustflags, Backend::Hardware);
            cargo
                .get_args()
                .any(|word| *word == *format!("profile.release.package.{name}.opt-level=0"))
        };
        for name in ["samebits", "samebits-harness", "libm", "xxhash-rust"] {
            assert!(!unoptimised("", name), "{name}");
        }
        assert!(unoptimised("", PACKAGE) && !unoptimised("-Clto=fat", PACKAGE));
    }
}
