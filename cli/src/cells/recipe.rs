//! The arguments with which Cargo builds a cell, and nothing that the cell does not run.

use std::process::Command;

use cargo_metadata::Package as Member;
use samebits_harness::Backend;

use super::cell::SPACE;
use crate::error::Result;
use crate::project::workspace::{self, CLI};

const RUNNER: &str = "samebits-runner";

/// This crate's features that a cell does without.
const TOOLS: [&str; 4] = ["tools", "standalone", "audit", "default"];

/// Crates that parse arguments, schedule and print, and do none of a suite's arithmetic.
/// Optimising them would be half of a cell's build time.
const UNOPTIMISED: &str = "anstream anstyle anstyle-parse anstyle-query clap clap_builder clap_lex \
    colorchoice crossbeam-deque crossbeam-epoch crossbeam-utils encoding_rs is_terminal_polyfill \
    itoa memchr percent-encoding rayon rayon-core rustix samebits-vectors serde serde_core \
    serde_json strsim tempfile utf8parse zmij";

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

/// Which program a cell is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    package: String,
    binary: String,
    features: Vec<String>,
}

impl Recipe {
    /// The small runner, which can only tell whether the built-in suites pass. It has the backends
    /// that are expected to.
    pub fn runner(backend: Backend) -> Option<Self> {
        let mut features = vec!["samebits-harness/_bare".into()];
        match backend {
            Backend::Hardware => {}
            Backend::Soft => features.push("soft".into()),
            _ => return None,
        }
        Some(Self { package: RUNNER.into(), binary: RUNNER.into(), features })
    }

    /// This command without its tools, on one backend. Soft comes with any other.
    pub fn command(backend: Backend) -> Self {
        let backend = if backend == Backend::Soft { Backend::Hardware } else { backend };
        let features = vec![format!("samebits-harness/backend-{backend}")];
        Self { package: CLI.into(), binary: "samebits".into(), features }
    }

    /// A user's program keeps its default features, but for those that bring in our tools.
    pub fn own(member: &Member, binary: Option<&str>) -> Result<Self> {
        let file = &member.manifest_path;
        let (Some(cli), Some(binary)) = (
            workspace::dependency(member, CLI),
            workspace::binaries(member).find(|it| Some(&*it.name) == binary),
        ) else {
            return Err(bad_input!(
                "{file}: matrix needs the suites in a binary of a package that has {CLI} under \
                 [dependencies]"
            ));
        };
        let key = cli.rename.as_deref().unwrap_or(CLI);
        let is_tool = |feature: &String| TOOLS.contains(&&**feature);
        let mut features = binary.required_features.clone();
        let needs_tools = features.iter().any(|feature| brings_tools(member, key, feature, 0));
        if cli.uses_default_features || cli.features.iter().any(is_tool) || needs_tools {
            return Err(bad_input!(
                "{file}: cells are built without {CLI}'s tools, which wasm cannot compile. Give that \
                 dependency `default-features = false` and no features; `samebits` starts the program \
                 with `--features {key}/tools`"
            ));
        }
        let defaults = member.features.get("default").into_iter().flatten();
        let kept =
            defaults.filter(|it| !it.starts_with("dep:") && !brings_tools(member, key, it, 0));
        features.extend(kept.cloned().chain([format!("{key}/trace")]));
        Ok(Self { package: member.name.to_string(), binary: binary.name.clone(), features })
    }

    /// Adds to `cargo build`, or to `cross build` or `cross run`, all that says what to build.
    pub fn configure(&self, command: &mut Command, target: &str, rustflags: &str) {
        let (Self { package, binary, features }, flags) = (self, Flags::split(rustflags));
        let features = features.join(",");
        command
            .args(["--quiet", "--color", "never", "--release", "--no-default-features"])
            .args([
                "--package",
                package,
                "--bin",
                binary,
                "--features",
                &features,
                "--target",
                target,
            ])
            // This outranks every other source of flags, so the report names all that were used.
            .env("CARGO_ENCODED_RUSTFLAGS", flags.others.join("\x1f").replace(SPACE, " "))
            .env("CARGO_INCREMENTAL", "0");
        // A user's package keeps the release profile that it ships with.
        let is_ours = [RUNNER, CLI].contains(&&**package);
        let ours = |value| is_ours.then_some(value);
        // The audit of a failure gives the lines of the user's own crates.
        command.env("CARGO_PROFILE_RELEASE_DEBUG", if is_ours { "false" } else { "limited" });
        if !is_ours {
            command
                .env("CARGO_PROFILE_RELEASE_STRIP", "none")
                .env("CARGO_PROFILE_RELEASE_SPLIT_DEBUGINFO", "off");
            command.args(["--config", "profile.release.package.'*'.debug=false"]);
        }
        command
            .envs(flags.opt_level.or(ours("3")).map(|it| ("CARGO_PROFILE_RELEASE_OPT_LEVEL", it)));
        command.envs(flags.lto.or(ours("false")).map(|it| ("CARGO_PROFILE_RELEASE_LTO", it)));
        // Under LTO the program's own opt-level is the one at which all its code is generated.
        let program = matches!(flags.lto, None | Some("off")).then_some(CLI);
        for name in UNOPTIMISED.split_whitespace().chain(program) {
            command.args(["--config", &format!("profile.release.package.{name}.opt-level=0")]);
        }
        // In one piece, these crates are optimised once and not twice. The last two then build side by side.
        let in_one_piece = ["samebits", "samebits-harness", RUNNER];
        for name in &in_one_piece[..if package == RUNNER { 3 } else { 1 }] {
            command.args(["--config", &format!("profile.release.package.{name}.codegen-units=1")]);
        }
    }
}

/// Whether a feature turns on, by any path, the tools of the dependency called `key`.
fn brings_tools(member: &Member, key: &str, feature: &str, depth: usize) -> bool {
    if let Some((dependency, theirs)) = feature.split_once('/') {
        return dependency.trim_end_matches('?') == key && TOOLS.contains(&theirs);
    }
    // Features may form a cycle.
    let mut parts = member.features.get(feature).into_iter().flatten();
    depth < 8 && parts.any(|part| brings_tools(member, key, part, depth + 1))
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
            Recipe::runner(Backend::Hardware).unwrap().configure(&mut cargo, "t", rustflags);
            cargo
                .get_args()
                .any(|word| *word == *format!("profile.release.package.{name}.opt-level=0"))
        };
        for name in ["samebits", "samebits-harness", "libm", "xxhash-rust", RUNNER] {
            assert!(!unoptimised("", name), "{name}");
        }
        assert!(unoptimised("", CLI) && !unoptimised("-Clto=fat", CLI));
    }

    #[test]
    fn a_users_cell_keeps_every_default_feature_but_the_tools() {
        let mut member: Member = serde_json::from_value(serde_json::json!({
            "name": "game", "version": "1.0.0", "id": "game", "manifest_path": "Cargo.toml",
            "dependencies": [{
                "name": CLI, "rename": "cli", "req": "*", "kind": null,
                "optional": true, "uses_default_features": false, "features": [],
            }],
            "targets": [{"name": "check", "kind": ["bin"], "src_path": "", "required-features": ["suites"]}],
            "features": {"default": ["dev", "simd"], "dev": ["tools"], "tools": ["cli?/tools"]},
        }))
        .unwrap();
        let features = ["suites", "simd", "cli/trace"].map(String::from).into();
        let recipe = Recipe { package: "game".into(), binary: "check".into(), features };
        assert_eq!(Recipe::own(&member, Some("check")), Ok(recipe));
        assert!(Recipe::own(&member, None).unwrap_err().message.contains("in a binary"));
        member.dependencies[0].uses_default_features = true;
        assert!(
            Recipe::own(&member, Some("check"))
                .unwrap_err()
                .message
                .contains("--features cli/tools")
        );
    }
}
