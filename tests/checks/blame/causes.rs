//! Each cause gets its name and its line. render.c has every hazard too, and is never named.

use serde_json::json;

use super::{blame, experiments, marked, places, plant};
use crate::Tests;
use crate::shell::Shell;
use crate::targets::{ARM, HOST, WASM, WINDOWS};
use crate::text::{items, join, matches, plain};

pub fn add(tests: &mut Tests) {
    let pair = |target| format!("--target {HOST} --target {target}");
    let here = |more: &str| format!("--target {HOST} {more}");
    // With each, whether it is tried for every change.
    for (name, function, cause, cells, is_quick) in [
        (
            "spring",
            "pull",
            "fma-contraction",
            here("--compiler clang --cflags '' --cflags -march=haswell"),
            true,
        ),
        ("rotate", "turn_by", "fma-contraction", here("--cflags '' --cflags -march=haswell"), true),
        (
            "rotate::arm",
            "turn_by",
            "fma-contraction",
            format!("--target {ARM} --cflags '' --cflags '-O3 -march=armv8.3-a'"),
            false,
        ),
        ("wind::windows", "gust", "platform-libm", pair(WINDOWS), false),
        ("turn", "angle_of", "conversion", pair(ARM), true),
        ("owner", "is_neutral", "data-model", pair(ARM), true),
        ("loot", "loot", "platform-library", pair(WASM), true),
        ("loot::windows", "loot", "platform-library", pair(WINDOWS), false),
        ("ranks", "ranks", "platform-library", pair(WASM), true),
        (
            "queue",
            "pick",
            "platform-library",
            here("--compiler clang --cflags '' --cflags -stdlib=libc++"),
            true,
        ),
        ("spawn", "spawn_unit", "evaluation-order", here("--compiler gcc --compiler clang"), true),
        ("spawn::arm", "spawn_unit", "evaluation-order", pair(ARM), false),
        ("aim", "aim", "uninitialised", here(""), true),
        ("shield", "strength", "uninitialised", here(""), true),
        ("shield::clang", "strength", "uninitialised", here("--compiler clang"), false),
        ("mass", "make_part", "address-order", here(""), true),
        ("speed", "load", "locale", here(""), true),
        ("heading", "direction", "nan-sign", pair(ARM), true),
        (
            "heading::clang",
            "direction",
            "nan-sign",
            here("--compiler clang --cflags -march=haswell"),
            false,
        ),
        ("reach", "reach", "nan-sign", here(""), true),
        ("clamp", "clamp", "signed-zero", pair(ARM), true),
        ("norm", "norm", "reassociation", pair(ARM), false),
        ("total", "total", "data-model", pair(ARM), false),
    ] {
        let system = name.split(':').next().unwrap();
        let test = move |sh: &mut Shell| is_found(sh, system, function, cause, &cells);
        match is_quick {
            true => tests.add(&format!("causes::{name}"), test),
            false => tests.slow(&format!("causes::{name}"), test),
        }
    }

    tests.add("causes::two_files", |sh| {
        plant(sh, "spring drag");
        sh.run("$SAMEBITS bless");
        let text = sh.expect(
            1,
            "^  maybe: spring.c:\\d+, in pull: f",
            format!("$SAMEBITS matrix --target {HOST} --target {ARM}"),
        );
        let next =
            text.lines().find_map(|line| line.strip_prefix("  next:  samebits blame ")).unwrap();
        let before = sh.run("find . -type f -printf '%p %T@\\n'");
        let report = blame(sh, 1, next);
        assert_eq!(
            places(&report),
            [marked(sh, "spring", "pull"), marked(sh, "drag", "drag")].into()
        );
        let mend = &report["mend"];
        assert_eq!(
            (&mend["add"], &mend["is_tried"]),
            (&json!(["-ffp-contract=off"]), &json!(true))
        );
        assert_eq!(sh.run("find . -type f -printf '%p %T@\\n'"), before);
    });
    tests.add("causes::the_vector_has_the_wrong_sine", |sh| {
        plant(sh, "wind");
        sh.run("$SAMEBITS bless");
        let report = blame(sh, 1, &format!("--target {HOST} --target {WASM} --report r.txt"));
        assert_eq!(places(&report), [marked(sh, "wind", "gust")].into());
        assert_eq!(report["mend"]["is_tried"], false);
        let call = &experiments(&report)["verdicts"][0]["calls"][0];
        assert_eq!(call["tick"], report["cells"][1]["suites"][0]["divergence"]["tick"]);
        let result = |backend| {
            let bits = sh.run(format!("$SAMEBITS eval sinf {} --bits --backend {backend}", join(&call["arguments"], " ")));
            format!("0x{}", bits.trim())
        };
        assert_eq!([result("soft"), result("std")], [plain(&call["expected"]), plain(&call["actual"])]);
        let line = format!(r"call:  tick \d+: sinf\(0x\w+\) at wind.c:8 is 1 ulp off on {HOST}.*\n.*The vector has this mistake");
        assert!(matches(&line, &sh.read("r.txt")), "{}", sh.read("r.txt"));
    });
    tests.add("causes::two_at_once", |sh| {
        plant(sh, "spring owner");
        sh.run("$SAMEBITS bless");
        let report = blame(sh, 1, &format!("--target {HOST} --target {ARM}"));
        assert_eq!(
            places(&report),
            [marked(sh, "spring", "pull"), marked(sh, "owner", "is_neutral")].into(),
            "{report}"
        );
        assert_eq!(items(&report["causes"]).count(), 2);
    });
    tests.add("causes::the_reference_fuses_or_is_only_a_vector", |sh| {
        sh.needs_cpu("fma");
        plant(sh, "drag");
        sh.run("$SAMEBITS bless");
        let fusing = format!("--target {HOST} --cflags -march=haswell");
        let report = blame(sh, 1, &fusing);
        assert_eq!(places(&report), [marked(sh, "drag", "drag")].into());
        assert_eq!(experiments(&report)["verdicts"][0]["changes_the_vector"], false);
        sh.run("CFLAGS=-march=haswell $SAMEBITS bless --force");
        let report = blame(sh, 1, &format!("{fusing} --cflags ''"));
        assert_eq!(places(&report), [marked(sh, "drag", "drag")].into());
        assert_eq!(experiments(&report)["verdicts"][0]["changes_the_vector"], true);
    });
    tests.add("causes::a_run_that_bless_refuses", |sh| {
        plant(sh, "address");
        sh.expect(3, "", "$SAMEBITS bless");
        let report = blame(sh, 1, &format!("--target {HOST}"));
        assert_eq!(
            (&report["causes"], places(&report)),
            (&json!(["address-order"]), [marked(sh, "address", "address")].into())
        );
    });
    tests.add("causes::a_perturbation_has_its_stage_and_an_annotation", |sh| {
        plant(sh, "aim");
        sh.run("git init -q ..\n$SAMEBITS bless");
        assert_eq!(sh.run("$SAMEBITS blame --list"), sh.run("$SAMEBITS matrix --list"));
        let line = marked(sh, "aim", "").replace(':', ",line=");
        let annotation =
            format!("^::error file=game/{},title=.*tick 60, after \"choose\"", line.trim());
        sh.expect(1, &annotation, format!("$SAMEBITS blame --target {HOST} --format github"));
    });
    tests.add("causes::a_sound_game_passes", |sh| {
        plant(sh, "calm lost");
        sh.run("$SAMEBITS bless");
        let report = blame(sh, 0, &format!("--target {HOST}"));
        assert_eq!((&report["blame"], &report["mend"]), (&json!([]), &json!(null)));
        assert_eq!(report["notes"].to_string().matches("ruled out").count(), 5, "{report}");
    });
    tests.add("causes::no_answer", |sh| {
        plant(sh, "ghost");
        sh.run("$SAMEBITS bless");
        let cells = format!("--target {HOST} --target {ARM}");
        let report = blame(sh, 1, &cells);
        assert_eq!((&report["causes"], &report["blame"]), (&json!([]), &json!([])), "{report}");
        let ruled_out = join(&experiments(&report)["ruled_out"], "; ");
        for name in [
            "contract=off",
            "correctly rounded",
            "signed-char",
            "clamping",
            "filling",
            "addresses",
            "locale",
            "NaNs",
            "clang",
        ] {
            assert!(ruled_out.contains(name), "{name}: {ruled_out}");
        }
        sh.expect(
            1,
            "stopped: at the time limit of 1 s",
            format!("$SAMEBITS blame {cells} --time-limit 1"),
        );
    });
    tests.add("gamma", move |sh| {
        plant(sh, "wind");
        // Windows has no `lgamma_r`.
        let call = "log_gamma(time + 3)";
        let declared = "#ifdef __linux__\nint sign;\n#define log_gamma(x) lgammaf_r(x, &sign)\n\
            #else\n#define log_gamma lgammaf\n#endif\n";
        sh.write("wind.c", declared.to_owned() + &sh.read("wind.c").replace("sinf(time)", call));
        sh.run("$SAMEBITS bless");
        let report = blame(sh, 1, &pair(WINDOWS));
        assert_eq!(report["causes"], json!(["platform-libm"]), "{report}");
        assert_eq!(places(&report), [marked(sh, "wind", "gust")].into(), "{report}");
        assert!(experiments(&report).to_string().contains(r#""name":"lgammaf""#), "{report}");
    });
    tests.add("the_shim_rounds_as_samebits_does", |sh| {
        sh.run("gcc -O2 -ffp-contract=off -w -iquote $ROOT/cli/src/blame/shim rounding.c -o rounding -lm");
        let names = crate::text::captures(r"^EXACT\((\w+),", &sh.read("$ROOT/cli/src/blame/shim/pairs.h"));
        assert_eq!(names.len(), 39);
        for (name, width) in names.iter().flat_map(|name| [(name, ""), (name, "f")]) {
            let ours = sh.run(format!("./rounding {name} {width}"));
            let right = sh.run(format!("sh -c '$SAMEBITS eval {name}{width} --bits < arguments'"));
            let arguments = sh.read("arguments");
            assert!(ours.lines().count() > 5000 && ours.len() == right.len(), "{name}{width}");
            let wrong = arguments.lines().zip(ours.lines().zip(right.lines())).find(|(_, (a, b))| a != b);
            assert_eq!(wrong, None, "{name}{width}");
        }
    });
}

fn is_found(sh: &mut Shell, system: &str, function: &str, cause: &str, cells: &str) {
    plant(sh, system);
    sh.run("$SAMEBITS bless");
    let report = blame(sh, 1, cells);
    assert_eq!(report["causes"], json!([cause]), "{report}");
    let mut found = places(&report);
    // The subtraction is in long double too.
    found.remove("total.c:7 total");
    assert_eq!(found, [marked(sh, system, function)].into(), "{report}");
    let is_shown = !["clamp", "norm", "total"].contains(&system);
    assert!(items(&report["blame"]).all(|it| it["is_shown"] == is_shown), "{report}");
}
