//! The manual's C and C++ samples compile against the headers. samebits-docs has the Rust ones.

use crate::Tests;
use crate::shell::Shell;

const CHECK: &str = "-fsyntax-only -Wall -Werror -Wno-unused-variable \
    -I$ROOT/bindings/c/include -I$ROOT/harness/include";
/// A C sample with no main is a function's body, and may use these.
const CONTEXT: &str = "#include <stdio.h>
#include <samebits.h>
float x, *angles, *sines, *positions;
size_t count;
uint64_t checksum;
uint32_t engine_probes(void);";

pub fn add(tests: &mut Tests) {
    tests.add("c", |sh| compile(sh, "c", "gcc -std=c99"));
    tests.add("cpp", |sh| compile(sh, "cpp", "g++ -std=c++17"));
}

fn compile(sh: &Shell, language: &str, compiler: &str) {
    let mut count = 0;
    for page in sh.run("find $ROOT/README.md $ROOT/docs -name *.md").lines() {
        let text = sh.read(page);
        for (start, fence) in text.match_indices(&format!("\n```{language}\n")) {
            let (before, rest) = text.split_at(start + fence.len());
            let (line, code) = (before.lines().count() + 1, rest.split_once("\n```").unwrap().0);
            let mut sample = format!("#line {line} {page:?}\n{code}\n");
            if language == "c" && !sample.contains("\nint main") {
                sample = format!("{CONTEXT}\nvoid sample(void) {{\n{sample}}}\n");
            }
            sh.write(&format!("sample.{language}"), sample);
            sh.run(format!("{compiler} {CHECK} sample.{language}"));
            count += 1;
        }
    }
    assert!(count > 0, "no sample was found");
}
