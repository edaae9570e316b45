//! The manual's C and C++ samples compile against the headers. samebits-docs has the Rust ones.
//! The guides that need only a C++ compiler are followed, and must print what they show.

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
    tests.add("guide::compiler-flags", |sh| {
        sh.needs_cpu("avx2");
        sh.run("touch physics.cpp render.cpp");
        follow(sh, "compiler-flags");
    });
    for guide in ["start-up-test", "hunting-a-desync"] {
        tests.add(&format!("guide::{guide}"), move |sh| {
            crate::c::install(sh, "prefix", "");
            follow(sh, guide);
        });
    }
}

/// Writes each file of a guide and runs each command, in the order of the page.
fn follow(sh: &Shell, guide: &str) {
    let page = sh.read(&format!("$ROOT/docs/guides/{guide}.md"));
    let (mut lists, mut printed, mut shown) = (String::new(), String::new(), 0);
    for block in page.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("cmake", lines) => {
                lists += lines;
                sh.write("CMakeLists.txt", &lists);
            }
            ("cpp", code) => sh.write("game.cpp", code),
            ("diff", lines) => {
                let side = |sign| lines.lines().filter_map(move |line| line.strip_prefix(sign));
                let edits = side('-').zip(side('+'));
                let edit = |code: String, (old, new)| code.replace::<&str>(old, new);
                sh.write("game.cpp", edits.fold(sh.read("game.cpp"), edit));
            }
            ("sh", lines) => {
                let lines = lines.replace("/opt/samebits", "\"$PWD/prefix\"");
                // A finding is exit code 1, which the output that the page shows then confirms.
                let lines = lines.replace('\n', " || [ $? = 1 ]\n");
                sh.write("step.sh", format!("samebits() {{ \"$TOOL\" \"$@\"; }}\n{lines}"));
                printed = sh.run("TOOL=$SAMEBITS bash -e step.sh");
            }
            ("text", lines) => {
                for line in lines.lines().flat_map(|line| line.split("...")) {
                    assert!(printed.contains(line.trim()), "{line:?} is not in\n{printed}");
                }
                shown += 1;
            }
            (language, _) => assert!(["rust", "toml"].contains(&language), "{language}"),
        }
    }
    assert!(shown > 0, "the guide shows no output");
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
