//! Advice names the user's own function and line, and nothing inside a library.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{report, same_words};
use crate::Tests;
use crate::cargo::rustc;
use crate::shell::Shell;
use crate::targets::{ARM, HOST, WASM, WINDOWS};
use crate::text::{captures, file_name, items, plain};

/// A processor, and C++ compilers for it. The static ones bring their whole libraries along.
const COMPILERS: [(&str, &str); 5] = [
    ("x86", "g++ -msse4.1"),
    ("x86", "clang++ -msse4.1 -stdlib=libc++"),
    ("aarch64", "aarch64-linux-gnu-g++ -static"),
    ("x86", "x86_64-w64-mingw32-g++ -msse4.1 -static"),
    ("wasm", "clang++ --target=wasm32-wasi -msimd128 -fno-exceptions"),
];

pub fn add(tests: &mut Tests) {
    for (processor, compiler) in COMPILERS {
        tests.add(&format!("advice::{compiler}"), move |sh| {
            let compile = format!("{compiler} -w -g -ffp-contract=off");
            for (source, flags) in
                [("advice.c", "-O2 -xc"), ("advice.cpp", "-O2"), ("advice.cpp", "-O0")]
            {
                sh.run(format!(
                    "{compile} {flags} -c {source} -o out.o\n{compiler} out.o -o out.exe"
                ));
                follows_comments(sh, source, processor, "out.o");
                follows_comments(sh, source, processor, "out.exe");
            }
            sh.run(format!("{compile} -O3 harmless.cpp -o out.exe"));
            same_words(advice(&audited(sh, "out.exe")), "");
        });
    }
    for target in [HOST, ARM, WINDOWS, WASM] {
        tests.add(&format!("advice::rust::{target}"), move |sh| {
            for flags in ["-g", "-O -Cdebuginfo=line-tables-only"] {
                sh.run(format!("{} {flags} advice.rs -o out.exe", rustc(target)));
                follows_comments(sh, "advice.rs", "", "out.exe");
            }
        });
    }
    tests.add("advice::without_lines", without_lines);
    tests.add("advice::microsofts_names", microsofts_names);
    tests.add("advice::own_functions", |sh| {
        let own = "__attribute__((noinline)) int rand(void) { static int n; return n += 7; }";
        sh.write("own.c", format!("{own}\nint main(void) {{ return rand(); }}"));
        for compiler in ["gcc", "gcc -c", "gcc -g -static", "x86_64-w64-mingw32-gcc"] {
            sh.run(format!("{compiler} own.c -o out.exe"));
            report(sh, 0, "out.exe --fail-on-advice");
        }
    });
    tests.add("advice::indirect", |sh| {
        let source = "#include <functional>\n#include <random>\nlong (*table[])() = {lrand48};
            int main() { return std::bind(std::poisson_distribution<>(), std::mt19937())(); }";
        sh.write("bound.cpp", source);
        sh.run("g++ -g bound.cpp -o out");
        same_words(advice(&audited(sh, "out")), "main/std::poisson_distribution null/lrand48");
    });
    tests.add("advice::exit_codes_and_filters", exit_codes_and_filters);
}

/// A static C++ library has findings of its own.
fn audited(sh: &Shell, file: &str) -> Value {
    sh.write("findings.toml", {
        let rule = |kind| format!("[[allow]]\nkind = '{kind}'\n");
        let kinds = ["math-call", "fma", "fpu-control", "x87-arithmetic", "long-double"];
        format!("version = 1\n{}", kinds.map(rule).concat())
    });
    report(sh, 0, &format!("{file} --allow findings.toml"))
}

/// Each as function/symbol.
fn advice(report: &Value) -> impl Iterator<Item = String> {
    items(&report["advice"])
        .map(|it| format!("{}/{}", plain(&it["function"]), plain(&it["symbol"])))
}

#[track_caller]
fn follows_comments(sh: &Shell, source: &str, processor: &str, binary: &str) {
    let mut wanted = BTreeSet::new();
    for (line, number) in sh.read(source).lines().zip(1..) {
        for kind in captures(&format!(r"\}} // (\S+)(?: {processor})?$"), line) {
            let function = captures(r"^(?:KEEP|.* fn)[^(]* (\w+)\(", line).pop_first().unwrap();
            let cause = match &*kind {
                "locale-parsing" => "locale",
                "horizontal-sum" => "reassociation",
                "min-max" => "signed-zero",
                _ => "platform-library",
            };
            wanted.insert(format!("{source}:{number} {function} {kind} {cause}"));
        }
    }
    let report = audited(sh, binary);
    let found = items(&report["advice"]).map(|it| {
        let [function, kind, cause] = ["function", "kind", "cause"].map(|key| plain(&it[key]));
        let function = function.trim_start_matches("advice::");
        format!("{}:{} {function} {kind} {cause}", file_name(&it["file"]), it["line"])
    });
    assert!(!wanted.is_empty());
    assert_eq!(found.collect::<BTreeSet<_>>(), wanted, "{binary}");
}

fn without_lines(sh: &mut Shell) {
    sh.run("g++ -O1 -fno-inline advice.cpp -o out");
    same_words(
        advice(&audited(sh, "out")),
        "ranks/std::sort median/std::nth_element best/std::partial_sort least/std::fmin
        rolls/std::uniform_int_distribution flips/std::bernoulli_distribution deals/std::shuffle
        reads/std::stod extracts/std::istream::operator>>",
    );
    // Nothing shows that the format reads no float, or that the vector came from a comparison.
    sh.run("g++ -O3 -static harmless.cpp -o out");
    same_words(advice(&audited(sh, "out")), "scans/sscanf lower/minps");
    sh.run(rustc(HOST) + " -O advice.rs -o out");
    let sorts =
        advice(&audited(sh, "out")).filter(|it| it.contains("unstable")).collect::<Vec<_>>();
    same_words(sorts.into_iter(), "advice::ranks/sort_unstable advice::median/select_nth_unstable");
}

/// Declarations stand in for Microsoft's headers, and clang mangles them as MSVC does.
fn microsofts_names(sh: &mut Shell) {
    sh.write(
        "names.cpp",
        "namespace std {
            template <class It, class Less> void _Sort_unchecked(It, It, long long, Less);
            template <class T> struct normal_distribution { template <class E> T _Eval(E &); };
            template <class C> struct char_traits;
            template <class C, class T> struct basic_istream {
                basic_istream &operator>>(double &), &operator>>(int &);
            };
            using istream = basic_istream<char, char_traits<char>>;
        }
        struct Unit {};
        void ranks(Unit *u) { std::_Sort_unchecked(u, u + 9, 9, Unit()); }
        float draws(Unit &e) { return std::normal_distribution<float>()._Eval(e); }
        void reads(std::istream &in, double &x) { in >> x; }
        void counts(std::istream &in, int &n) { in >> n; }",
    );
    sh.run("clang --target=x86_64-pc-windows-msvc -w -O2 -c names.cpp -o out");
    let wanted = "ranks/std::sort draws/std::normal_distribution reads/std::istream::operator>>";
    same_words(advice(&report(sh, 0, "out")), wanted);
}

fn exit_codes_and_filters(sh: &mut Shell) {
    sh.run("gcc -O2 -g -msse4.1 advice.c -o out -lm");
    sh.expect(0, "^no findings; 9 pieces of advice$", "$SAMEBITS audit out");
    let left = |code, filters: &str, wanted| {
        let report = report(sh, code, &format!("out --fail-on-advice {filters}"));
        same_words(advice(&report), wanted);
        assert_eq!(items(&report["notes"]).len(), 0, "{report}");
    };
    left(1, "--only 'r*'", "rolls/rand ranks/qsort reads/strtod");
    left(1, "--only 'r*' --ignore 'r*ls'", "ranks/qsort reads/strtod");
    sh.write("list.toml", "version = 1\n[[allow]]\nkind = 'random'\n[[allow]]\ncause = 'locale'");
    left(1, "--only 'r*' --allow list.toml", "ranks/qsort");
    left(0, "--only 'r*' --allow list.toml --ignore ranks", "");
}
