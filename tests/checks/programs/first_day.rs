//! From `init` to a verdict, with no Rust.

use super::{enter_without_rust, matrix, place, statuses};
use crate::Tests;
use crate::shell::Shell;
use crate::targets::{HOST, WASM};
use crate::text::{items, json, matches, plain};

pub fn add(tests: &mut Tests) {
    tests.add("the_page_from_an_empty_folder", follow_the_page);
    tests.add("the_default_cells_catch_each_case", cases);
    tests.add("a_python_script", python);
    tests.add("what_is_missing_is_named", missing_tools);
}

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fence = format!("```{language}\n");
    page.split(&fence).skip(1).map(|rest| rest.split_once("```").unwrap().0).collect()
}

fn follow_the_page(sh: &mut Shell) {
    enter_without_rust(sh, "my game");
    let page = sh.read("$ROOT/docs/guides/cpp-engine.md");
    let steps: Vec<_> =
        blocks(&page, "sh").iter().map(|it| it.replace("samebits ", "$SAMEBITS ")).collect();
    let [set_up, bless, fail, blame, pass] = &steps[..] else { panic!("{steps:?}") };
    sh.run(set_up);
    assert_eq!(statuses(&matrix(sh, 0, "")), ["identical"; 8]);
    sh.run("actionlint .github/workflows/samebits.yml");
    assert!(matches(
        "macos-(?s).*windows-2025, compiler: MSVC",
        &sh.read(".github/workflows/samebits.yml")
    ));

    let ship = blocks(&page, "cpp")[0];
    assert!(ship.lines().filter(|line| line.contains("samebits_")).count() < 15);
    sh.write("determinism/example.cpp", ship);
    sh.expect(1, "^FAIL", "$SAMEBITS verify");
    sh.run(bless);
    let (doctor, matrix) = fail.trim().split_once('\n').unwrap();
    sh.run(doctor);
    let reports = "--report r.json --report r.html --report r.xml --report r.md";
    let text = sh.expect(1, "", format!("{matrix} {reports}"));
    let sample = blocks(&page, "text")[0];
    assert!(sample.lines().take(4).all(|line| text.contains(line)), "{text}");
    let gist = sample.lines().nth(1).unwrap().trim();
    for report in ["r.html", "r.xml", "r.md"] {
        assert!(
            sh.read(report).contains(gist) && sh.read(report).contains("-march=native"),
            "{report}"
        );
    }
    sh.run("$SAMEBITS verify --report here.json");
    sh.expect(1, &format!("(?s){gist}.*of 9 cells"), "$SAMEBITS merge r.json here.json");

    let text = sh.expect(1, "", blame.trim());
    assert!(blocks(&page, "text")[1].lines().all(|line| text.contains(line)), "{text}");

    let fix = page.split("Here, `x =").nth(1).unwrap().split('`').next().unwrap();
    sh.write("determinism/example.cpp", ship.replace(" std::sin(heading);", fix));
    assert!(sh.run(pass).ends_with("8 of 8 cells identical\n"));

    let inputs =
        format!("SAMEBITS=$SAMEBITS INPUT_TARGETS='{HOST} {WASM}' INPUT_COMPILERS='gcc clang'");
    sh.expect(
        0,
        "^6 of 6 cells identical",
        format!("{inputs} INPUT_CFLAGS='none\n-O1' $ROOT/scripts/github-action"),
    );
    sh.expect(0, "^1 of 1 suite identical", "SAMEBITS=$SAMEBITS $ROOT/scripts/github-action");
}

/// In a project that has the flags which `samebits flags` would pass on this machine.
fn cases(sh: &mut Shell) {
    enter_without_rust(sh, "cases");
    let files = sh.run("ls");
    let (mut lists, mut programs) = (
        String::from("project(cases)\nadd_compile_options(-w -ffp-contract=off)\n"),
        String::new(),
    );
    for file in files.lines() {
        let name = file.split('.').next().unwrap();
        lists += &format!("add_executable({name} {file})\ntarget_link_libraries({name} m)\n");
        programs += &format!("[[program]]\nname = '{name}'\ncmake = '{name}'\n");
    }
    sh.write("CMakeLists.txt", lists);
    sh.run("$SAMEBITS init");
    sh.write("samebits.toml", sh.read("samebits.toml") + &programs);
    sh.run("$SAMEBITS bless");
    let report = matrix(sh, 1, "");
    for place_in_cell in 1..=files.lines().count() {
        let suites = || items(&report["cells"]).map(|cell| &cell["suites"][place_in_cell]);
        let caught = suites().find(|suite| suite["status"] == "diverged");
        assert!(
            !place(caught.unwrap_or_else(|| panic!("{}", suites().next().unwrap()))).1.is_empty()
        );
    }
}

fn python(sh: &mut Shell) {
    enter_without_rust(sh, "economy");
    let page = sh.read("$ROOT/docs/reference/programs.md");
    let script = blocks(&page, "python")[0];
    sh.write("sim.py", script);
    sh.write("samebits.toml", "version = 1\n[[program]]\nname = 'economy'\nrun = ['python3', 'sim.py']\nticks = [10, 100, 500]");
    sh.expect(0, "^created", "$SAMEBITS bless");
    sh.expect(0, "^ok", "$SAMEBITS verify");
    let report = matrix(sh, 0, "");
    assert_eq!(
        items(&report["cells"]).map(|cell| plain(&cell["target"])).collect::<Vec<_>>(),
        [HOST]
    );
    sh.expect(3, "a script runs only on this machine", format!("$SAMEBITS matrix --target {WASM}"));
    sh.write("sim.py", script.replace("1.01", "(1.01 if tick != 7 else 1.02)"));
    sh.expect(1, "first difference at tick 8; at tick 10, ", "$SAMEBITS verify");
}

fn missing_tools(sh: &mut Shell) {
    enter_without_rust(sh, "game");
    sh.run("$SAMEBITS init --cmake\n$SAMEBITS bless\nmkdir ../few");
    for tool in ["gcc", "g++", "as", "ld", "bash", "env", "dirname", "tr", "grep"] {
        sh.run(format!("ln -s {:?} ../few", which::which(tool).unwrap()));
    }
    let doctor = json(&sh.expect(3, "", "PATH=$PWD/../few $SAMEBITS doctor --format json"));
    let lacks = |cell: usize, packages: &str| {
        doctor["targets"][cell]["missing"].to_string().contains(packages)
    };
    assert!(lacks(0, "install cmake") && !lacks(0, "g++"), "{doctor}");
    assert!(lacks(1, "g++-aarch64-linux-gnu") && lacks(1, "qemu-user"), "{doctor}");
    assert!(
        lacks(2, "libc++-dev-wasm32") && lacks(3, "g++-mingw-w64") && lacks(4, "libc++-dev"),
        "{doctor}"
    );
    sh.expect(3, "apt-get install cmake", "PATH=$PWD/../few $SAMEBITS matrix");
    let packages = "no apt-get(?s).* g\\+\\+-aarch64-linux-gnu .*wasi-libc";
    sh.expect(3, packages, "PATH=$PWD/../few SAMEBITS=$SAMEBITS $ROOT/scripts/matrix");
}
