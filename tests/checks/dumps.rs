//! The memory that `diff` takes for large dumps.

use crate::Tests;
use crate::shell::Shell;

/// That of a comparison that finds a difference, in megabytes.
fn peak(sh: &Shell, pattern: &str, files: &str) -> u64 {
    sh.expect(
        1,
        pattern,
        format!("/usr/bin/time --quiet --format %M --output peak $SAMEBITS diff {files}"),
    );
    sh.read("peak").trim().parse::<u64>().unwrap() * 1024 / 1_000_000
}

pub fn add(tests: &mut Tests) {
    tests.slow("memory_is_flat", |sh| {
        sh.run("cc -O2 write.c -o write -lm");
        for form in ["tree", "hex", "calls", "log", "csv", "json"] {
            let [short, long] = [30, 300].map(|size| {
                sh.run(format!("sh -c './write {form} {size} > a; ./write {form} {size} 100 > b'"));
                peak(sh, "first difference at tick 100,", "a b")
            });
            assert!(long < 200 && long < short + short / 4, "{form}: {short} MB, and then {long}");
        }
    });
    tests.slow("the_largest_state_fits", |sh| {
        for first in [0, 1] {
            let values = (first..first + 3_990_000).map(|value| format!("{value}.5"));
            sh.write(
                &format!("{first}.json"),
                format!("{{\"v\":[{}]}}\n", values.collect::<Vec<_>>().join(",")),
            );
        }
        let peak = peak(sh, "3990000 fields in all", "0.json 1.json");
        assert!(peak < 600, "{peak} MB");
    });
}
