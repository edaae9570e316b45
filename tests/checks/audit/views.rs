//! The summary, SARIF and annotations, on a project with sources in a repository.

use super::{report, same_words};
use crate::Tests;
use crate::cargo::rustc;
use crate::shell::Shell;
use crate::targets::{ARM, linker};
use crate::text::{captures, items, json, matches, plain};

pub fn add(tests: &mut Tests) {
    tests.add("views::files", by_file);
    tests.add("views::crates", by_crate);
    tests.add("views::repository", in_repository);
}

fn numbered(count: usize, line: &str) -> String {
    (0..count).map(|n| line.replace('@', &n.to_string()) + "\n").collect()
}

fn by_file(sh: &mut Shell) {
    sh.write("math.h", "static inline float mix(float a, float b) { return a * b + b; }");
    let functions = |count, name| {
        let line = format!("float {name}@(float a) {{ return mix(a, @.5f); }}");
        format!("#include \"math.h\"\n{}", numbered(count, &line))
    };
    sh.write("joints.c", functions(30, "joint"));
    sh.write(
        "wind.c",
        functions(2, "wind") + "float sinf(float); float gust(float x) { return sinf(x); }",
    );
    sh.run(format!("{} -O2 -g -shared -fPIC joints.c wind.c -o out", linker(ARM)));
    let text = sh.expect(1, "^33 findings$", "$SAMEBITS audit out");
    let rows = "^fma: 32 uses in 32 functions: fmadd
     30  joints.c  joint0 and 29 more
      2  wind.c    wind0 and 1 more$";
    assert!(matches(rows, &text) && matches("^gust\n  math-call .*wind.c:4$", &text), "{text}");
    assert!(text.lines().count() < 25, "{text}");
    let full = sh.expect(1, "^33 findings$", "$SAMEBITS audit out --full");
    assert_eq!(captures(r"^(joint\d+)$", &full).len(), 30);
    assert_eq!(items(&report(sh, 1, "out")["findings"]).len(), 33);
    let log = sh.expect(1, "^::error .*math-call::sinf", "$SAMEBITS audit out --format github");
    // Each kind and each file gets one of the ten.
    assert!(matches("^::error file=wind.c,line=2,title=.*fma::fmadd in wind0: ", &log), "{log}");
    assert_eq!(captures("^(::error .*)", &log).len(), 10);
}

fn by_crate(sh: &mut Shell) {
    let fuses = "#[inline(never)] pub fn step@(x: f32) -> f32 { x.mul_add(x, @.5) }";
    sh.write("physics.rs", numbered(20, fuses));
    sh.write("sim.rs", numbered(10, fuses));
    for flags in ["", "-Cdebuginfo=line-tables-only", "-g -Csymbol-mangling-version=v0"] {
        let compile = format!("{} -O {flags} --crate-type lib --emit obj", rustc(ARM));
        sh.run(format!("{compile} physics.rs\n{compile} sim.rs\nllvm-ar rcs out physics.o sim.o"));
        let text = sh.expect(1, "^30 findings$", "$SAMEBITS audit out");
        let rows = captures(r"^ +(\d+  crate \w+)", &text);
        assert_eq!(Vec::from_iter(rows), ["10  crate sim", "20  crate physics"], "{text}");
    }
}

fn in_repository(sh: &mut Shell) {
    sh.run("mkdir -p game/.git game/build 'game/my, src'");
    sh.write(
        "vendor.h",
        "float cosf(float);\nstatic inline float wave(float x) { return cosf(x); }",
    );
    let source = "#include \"../../vendor.h\"\nint rand(void);
        float turn(float x) { return wave(x) + 1; }
        int roll(void) { return rand() % 6; }";
    sh.write("game/my, src/a#1.c", source);
    sh.write("outside.c", "float tanf(float); float lean(float x) { return tanf(x); }");
    sh.run("gcc -O2 -g -c outside.c\ngcc -O2 -c loop.c -o game/build/loop.o");
    sh.run("env -C game/build gcc -O2 -g -c '../my, src/a#1.c' -o sim.o");
    let audit = "env -C game/build GITHUB_STEP_SUMMARY=../../summary.md $SAMEBITS audit sim.o \
        loop.o ../../outside.o --format github --report ../../out.sarif";
    for (flag, level) in [("", "warning"), ("--fail-on-advice", "error")] {
        let log = sh.expect(1, "", format!("{audit} {flag}"));
        let annotations =
            captures("^::(.*)title=", &log).into_iter().map(|it| it.replace(' ', "_"));
        let file = "file=my%2C_src/a#1.c";
        same_words(annotations, &format!("error_ error_{file},line=3, {level}_{file},line=4,"));

        let sarif = json(&sh.read("out.sarif"));
        let run = &sarif["runs"][0];
        let results = items(&run["results"]).map(|it| {
            let rule = &run["tool"]["driver"]["rules"][it["ruleIndex"].as_u64().unwrap() as usize];
            assert_eq!(rule["id"], it["ruleId"]);
            let place = &it["locations"][0]["physicalLocation"];
            let uri = plain(&place["artifactLocation"]["uri"]);
            let uri = if matches("^file:///.*/outside.c$", &uri) { "outside" } else { &uri };
            format!(
                "{}/{}/{uri}:{}",
                plain(&it["level"]),
                plain(&it["ruleId"]),
                place["region"]["startLine"]
            )
        });
        let uri = "my%2C%20src/a%231.c";
        let errors = format!(
            "error/math-call/{uri}:3 error/math-call/build/loop.o:1 error/math-call/outside:1"
        );
        same_words(results, &format!("{errors} {level}/random/{uri}:4"));
    }
    let heading = "## samebits audit: 3 findings; 1 piece of advice\n";
    assert_eq!(sh.read("summary.md").matches(heading).count(), 2);
}
