//! Runs command lines in a scratch folder.
//!
//! A line is split into words as a shell would split it, and may start with `NAME=value` words.
//! In a word, `$ROOT` is the checkout, `$TARGET` its target folder, `$PWD` the current folder,
//! and `$SAMEBITS` the command.

use std::collections::BTreeMap;
use std::env::{self, consts};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;

use crate::targets::TABLE;
use crate::text::matches;

/// What Cargo or the caller sets, and a user's shell would not have.
const UNSET: [&str; 5] =
    ["CARGO_MANIFEST_DIR", "CI", "LD_LIBRARY_PATH", "RUSTFLAGS", "SAMEBITS_BLESS"];

fn root() -> &'static str {
    env!("CARGO_MANIFEST_DIR").strip_suffix("/tests").expect("the tests need x86_64 Linux")
}

/// Where this crate itself is built.
fn target_folder() -> &'static str {
    env!("CARGO_TARGET_TMPDIR").strip_suffix("/tmp").unwrap()
}

/// The command under test.
static SAMEBITS: LazyLock<String> = LazyLock::new(|| {
    let path = env::var("SAMEBITS").unwrap_or_else(|_| {
        let build = ["build", "--quiet", "--release", "--target-dir", target_folder()];
        let built = Command::new("cargo").args(build).current_dir(root()).status().unwrap();
        assert!(built.success(), "could not build samebits");
        format!("{}/release/samebits", target_folder())
    });
    let found = which::which_in(&path, env::var_os("PATH"), root());
    found.unwrap_or_else(|error| panic!("SAMEBITS={path}: {error}")).display().to_string()
});

/// Waits for its turn among all threads and processes that run these tests.
pub fn lock(name: &str) -> File {
    let file = File::create(format!("{}/{name}.lock", env!("CARGO_TARGET_TMPDIR"))).unwrap();
    file.lock().unwrap();
    file
}

/// Whether a test is to replace what is stored in the checkout, rather than compare with it.
pub fn rewrites() -> bool {
    env::var("SAMEBITS_REWRITE").is_ok_and(|value| value == "1")
}

pub struct Shell {
    _scratch: TempDir,
    pub folder: PathBuf,
    variables: BTreeMap<String, String>,
}

impl Shell {
    pub fn new(topic: &str) -> Self {
        assert_eq!((consts::ARCH, consts::OS), ("x86_64", "linux"), "the tests need x86_64 Linux");
        let scratch = TempDir::with_prefix("samebits-test-").unwrap();
        let folder = scratch.path().into();
        let mut shell = Self { _scratch: scratch, folder, variables: BTreeMap::new() };
        shell.set("CARGO_TARGET_DIR", "$TARGET/tests");
        shell.set("CARGO_TERM_QUIET", "true");
        for name in ["PROFILE_DEV_OPT_LEVEL", "PROFILE_DEV_DEBUG", "INCREMENTAL"] {
            shell.set(&format!("CARGO_{name}"), "0");
        }
        // Debian keeps clang's companions, such as llvm-lipo and ld64.lld, off the path.
        if let Ok(clang) = which::which("clang") {
            let llvm = clang.canonicalize().unwrap().with_file_name("");
            shell.set("PATH", &format!("{}:{}", env::var("PATH").unwrap(), llvm.display()));
        }
        if Path::new(root()).join("tests/fixtures").join(topic).exists() {
            shell.run(format!("cp -R $ROOT/tests/fixtures/{topic}/. ."));
        }
        shell
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.variables.insert(name.into(), self.expand(value));
    }

    fn expand(&self, word: &str) -> String {
        let word = word.replace("$ROOT", root()).replace("$PWD", self.folder.to_str().unwrap());
        let word = word.replace("$TARGET", target_folder());
        if !word.contains("$SAMEBITS") {
            return word;
        }
        word.replace("$SAMEBITS", self.variables.get("SAMEBITS").unwrap_or_else(|| &SAMEBITS))
    }

    /// Runs one line, which must exit with `code` and print a match of `pattern` on either stream.
    /// Gives its standard output, followed by its standard error if the line ends in `2>&1`.
    #[track_caller]
    pub fn expect(&self, code: i32, pattern: &str, line: impl AsRef<str>) -> String {
        let line = line.as_ref().trim();
        let (line, wants_both) = line.strip_suffix(" 2>&1").map_or((line, false), |it| (it, true));
        let words = shlex::split(line).unwrap_or_else(|| panic!("unbalanced quotes: {line}"));
        let words: Vec<_> = words.iter().map(|word| self.expand(word)).collect();
        let start = words.iter().take_while(|word| matches(r"\A[A-Z_]+=", word)).count();
        let mut command = Command::new(&words[start]);
        UNSET.iter().fold(&mut command, Command::env_remove).envs(&self.variables);
        command.envs(words[..start].iter().filter_map(|word| word.split_once('=')));
        let output = command.args(&words[start + 1..]).current_dir(&self.folder).output();
        let output =
            output.unwrap_or_else(|error| panic!("{line}: {error}\n{}", advice(&words[start])));
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8_lossy(&it).replace('\r', ""));
        let (status, both) = (output.status, format!("{stdout}{stderr}"));
        let is_right = status.code() == Some(code) && matches(pattern, &both);
        assert!(is_right, "expected exit code {code} and /{pattern}/: {line}\n{both}[{status}]");
        if wants_both { both } else { stdout }
    }

    /// Runs each line, which must succeed, and gives their standard output.
    #[track_caller]
    pub fn run(&self, lines: impl AsRef<str>) -> String {
        let mut stdout = String::new();
        for line in lines.as_ref().lines() {
            stdout += &self.expect(0, "", line);
        }
        stdout
    }

    pub fn read(&self, path: &str) -> String {
        let text = fs::read_to_string(self.folder.join(self.expand(path)));
        text.unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    pub fn write(&self, path: &str, text: impl AsRef<str>) {
        fs::write(self.folder.join(self.expand(path)), text.as_ref()).unwrap();
    }

    pub fn cpu_has(&self, feature: &str) -> bool {
        self.read("/proc/cpuinfo").split_whitespace().any(|word| word == feature)
    }

    /// Fails unless the processor has the feature.
    pub fn needs_cpu(&self, feature: &str) {
        assert!(self.cpu_has(feature), "this test needs a processor with {feature}");
    }
}

fn advice(program: &str) -> String {
    let mut needs = include_str!("../tools.txt").split_whitespace().chain(TABLE.split_whitespace());
    let package = needs.find_map(|need| need.strip_prefix(program)?.strip_prefix('='));
    let package = package.unwrap_or(program).replace(',', " ");
    format!("Install {package}, or run the tests through scripts/setup/with-tools.")
}
