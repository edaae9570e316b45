//! Seeded damage to vectors, reports, `samebits.toml` and `eval`'s input never causes a panic.
//!
//! `SAMEBITS_FUZZ_CASES` makes the search longer.
#![cfg(feature = "tools")]

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

const TOKENS: &str = "0 -1 1 2 18446744073709551615 4294967296 1e999 0.5 null true [] {} \"\" \
    0x7fc00000 0xffffffffffffffff quick long exhaustive diverged error % %ff = é \u{202e} <b> \0";

struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 += 1;
        (xxh3_64_with_seed(&[], self.0) % bound.max(1) as u64) as usize
    }

    /// Most edits keep the syntax, so that they reach the code behind the parser.
    fn damage(&mut self, text: &str) -> Vec<u8> {
        let mut lines: Vec<Vec<u8>> = text.split_inclusive('\n').map(Vec::from).collect();
        for _ in 0..=self.below(3) {
            let (at, other) = (self.below(lines.len()), self.below(lines.len()));
            let place = self.below(lines[at].len());
            match self.below(10) {
                0 => lines[at].clear(),
                1 => lines.insert(at, lines[other].clone()),
                2 => lines.swap(at, other),
                3 => lines[at].insert(place, self.below(256) as u8),
                4 => lines[at].truncate(place),
                _ => self.replace_word(&mut lines[at]),
            }
        }
        lines.concat()
    }

    fn replace_word(&mut self, line: &mut Vec<u8>) {
        let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-".contains(byte);
        let Some(last) = line.iter().rposition(is_word) else { return };
        let place = if self.below(2) == 0 { last } else { self.below(last) };
        let start = line[..place].iter().rposition(|byte| !is_word(byte)).map_or(0, |at| at + 1);
        let end = place + line[place..].iter().take_while(|byte| is_word(byte)).count();
        let tokens: Vec<_> = TOKENS.split(' ').collect();
        line.splice(start..end, tokens[self.below(tokens.len())].bytes());
    }
}

/// The exit codes that `line` gives on damaged copies of `text`, which are `file` and standard input.
fn fuzz(file: &str, text: &str, seal: fn(&mut Vec<u8>), line: &str) -> BTreeSet<i32> {
    let cases = std::env::var("SAMEBITS_FUZZ_CASES").map_or(120, |cases| cases.parse().unwrap());
    let (folder, mut random) = (tempfile::tempdir().unwrap(), Random(0));
    let path = folder.path().join(file);
    let case = |case| {
        let mut bytes = random.damage(text);
        seal(&mut bytes);
        fs::write(&path, &bytes).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_samebits"));
        command.args(line.split(' ')).current_dir(&folder).stdin(File::open(&path).unwrap());
        let output = command.output().unwrap();
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        let code = output.status.code().unwrap_or(-1);
        assert!(
            (0..=3).contains(&code) && !said.contains("panicked") && !said.is_empty(),
            "case {case} gave {code}: {said}\n{}",
            String::from_utf8_lossy(&bytes)
        );
        code
    };
    (0..cases).map(case).collect()
}

fn stored(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored").join(name))
        .unwrap()
}

/// With a right checksum, damage gets past the reader and into the comparison.
#[test]
fn vectors_with_a_right_checksum() {
    let seal =
        |body: &mut Vec<u8>| body.extend(format!("checksum {:#018x}\n", xxh3_64(body)).bytes());
    let vector = stored("v1/pendulum-f32.vector");
    let body = &vector[..vector.rfind("checksum").unwrap()];
    let line = "verify pendulum-f32 --tier quick --jobs 1 --vectors . --report out.xml";
    let codes = fuzz("pendulum-f32.vector", body, seal, line);
    assert!(codes.contains(&1) && codes.contains(&2), "{codes:?}");
}

#[test]
fn reports() {
    let line = "merge in.json --report out.xml --report out.md --report out.html";
    for name in ["v1/verify.json", "v1/matrix.json"] {
        let codes = fuzz("in.json", &stored(name), |_| {}, line);
        assert!(codes.contains(&1) && codes.contains(&2), "{name}: {codes:?}");
    }
}

#[test]
fn configuration() {
    let line = "matrix --list --config samebits.toml";
    assert_eq!(fuzz("samebits.toml", &stored("v1/samebits.toml"), |_| {}, line), [0, 2].into());
}

#[test]
fn calls() {
    let calls = "1.5 2\n-0.0,1e-310\ninf nan\n7 -3\n1e308 1e308\n";
    assert_eq!(fuzz("calls", calls, |_| {}, "eval pow"), [0, 2].into());
}
