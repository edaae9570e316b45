//! Outside the checkout, installs samebits from its packages and from git, uses both commands, and
//! takes a new project from `samebits init` to its matrix.

use std::fs::File;

use crate::Tests;
use crate::cargo::MANIFEST;
use crate::shell::{Shell, lock};
use crate::targets::{HOST, WASM, WEB};
use crate::text::{items, json, plain};

const MATRIX: &str = "$SAMEBITS matrix --driver local";
const BUILDS: &str = "$TARGET/tests/install";

pub fn add(tests: &mut Tests) {
    tests.slow("from_packages", |sh| {
        let _turn = prepare(sh);
        unpack_packages(sh);
        sh.run("cargo install --path samebits-cli --root .");
        sh.run("cargo check --release --manifest-path samebits-override-c/Cargo.toml");
        use_the_command(sh);
        start_a_project(sh);
        run_its_matrix(sh);
        ship_with_flags_and_the_override(sh);
    });
    tests.slow("from_git", |sh| {
        let _turn = prepare(sh);
        make_repository(sh);
        let folder = sh.folder.to_str().unwrap().replace(' ', "%20");
        sh.run(format!("cargo install --git 'file://{folder}/git' samebits-cli --locked --root ."));
        use_the_command(sh);
        start_a_project(sh);
        // The project's own cells, whose flags this replaces.
        sh.expect(0, "^4 of 4 cells identical", format!("RUSTFLAGS=-Copt-level=0 {MATRIX}"));
    });
}

/// One unoptimised target folder serves every build, and keeps only other people's crates for the
/// next. Its matrix shares those with the checkout's.
fn prepare(sh: &mut Shell) -> File {
    let turn = lock("install");
    sh.run(format!("mkdir -p 'my work' {BUILDS} $TARGET/matrix\nln -sf $TARGET/matrix {BUILDS}"));
    let ours = "( -name *samebits* -o -name *determinism* -o -name *ships* )";
    sh.run(format!("find {BUILDS} -mindepth 1 {ours} -prune -exec rm -rf {{}} +"));
    sh.folder.push("my work");
    sh.set("CARGO_TARGET_DIR", BUILDS);
    sh.set("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
    sh.set("SAMEBITS", "$PWD/bin/samebits");
    turn
}

/// The patch stands in for the registry that will hold the packages.
fn unpack_packages(sh: &Shell) {
    let shipped = sh.shipped();
    let names: String = shipped.iter().map(|it| format!(" --package {}", it["name"])).collect();
    sh.run(format!("cargo package {MANIFEST} --locked --allow-dirty --no-verify{names}"));
    let mut patch = String::from("[patch.crates-io]\n");
    for package in &shipped {
        let (name, version) = (plain(&package["name"]), plain(&package["version"]));
        let archive = format!("{BUILDS}/package/{name}-{version}.crate");
        sh.run(format!("mkdir {name}\ntar -xzmf {archive} -C {name} --strip-components 1"));
        for file in ["LICENSE-MIT", "LICENSE-APACHE", "README.md"] {
            sh.run(format!("cmp $ROOT/{file} {name}/{file}"));
        }
        patch += &format!("{name} = {{ path = '{name}' }}\n");
    }
    sh.run("mkdir .cargo");
    sh.write(".cargo/config.toml", patch);
}

/// The files as they are now, committed or not.
fn make_repository(sh: &Shell) {
    sh.write("files", sh.run("git -C $ROOT ls-files -z --cached --others --exclude-standard"));
    sh.run(
        "tar -cf files.tar -C $ROOT --null --files-from $PWD/files --ignore-failed-read
        git init --quiet git
        tar -xf files.tar -C git
        git -C git add --all
        git -C git -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false \
            commit --quiet --message Snapshot",
    );
}

fn use_the_command(sh: &Shell) {
    sh.expect(0, "^16 of 16 suites identical", "$SAMEBITS verify --tier quick");
    let flags = "$SAMEBITS flags --cc 'gcc -O2 -ffp-contract=off";
    sh.expect(0, "^identical", format!("{flags}'"));
    sh.expect(1, "guilty: +-freciprocal-math", format!("{flags} -freciprocal-math'"));
    sh.write("turn.c", "#include <math.h>\nfloat turn(float x) { return sinf(x); }\n");
    sh.run("gcc -O2 -c turn.c -o 'my gamé.o'");
    sh.expect(1, "math-call +sinf", "$SAMEBITS audit 'my gamé.o'");
    sh.expect(0, ".", "$SAMEBITS record battle-f32 --to 20 --output a.trace");
    sh.expect(0, ".", "$SAMEBITS record battle-f32 --to 20 --output b.trace --backend std");
    sh.expect(0, "^identical", "$SAMEBITS diff a.trace a.trace");
    sh.expect(1, r"^first difference at tick \d+, fleets", "$SAMEBITS diff a.trace b.trace");
    sh.write("completions", sh.run("$SAMEBITS completions bash"));
    sh.expect(0, "^complete .* samebits$", "bash -c '. ./completions && complete -p samebits'");
}

fn start_a_project(sh: &mut Shell) {
    sh.expect(0, "samebits bless", "$SAMEBITS init ships");
    sh.folder.push("ships");
    sh.run("actionlint .github/workflows/samebits.yml");
    sh.expect(0, "^created +determinism/vectors/ship.vector", "$SAMEBITS bless");
    sh.expect(0, "^2 of 2 suites identical", "$SAMEBITS verify");
    let test = "cargo test --release --test determinism -- --format pretty";
    let both =
        "(?s)^test suites::same_bits_as_the_vectors ... ok.*^test suites::stays_in_sync ... ok";
    sh.expect(0, both, format!("{test} --test-threads 1"));
}

fn run_its_matrix(sh: &Shell) {
    let matrix = format!("{MATRIX} --rustflags -Copt-level=0 --target {HOST} --target {WEB}");
    sh.expect(0, "^2 of 2 cells identical", &matrix);

    // The platform's own cosine, which the math libraries of Linux and wasm round differently.
    let (suites, ours) = ("determinism/suites.rs", "+= samebits::cos(self.heading)");
    let text = sh.read(suites).replace(ours, "= self.heading.cos()");
    let text = text.replace("// Arithmetic is", "samebits::mark(\"turn\", || &self); //");
    let text = text.replace("self.y +=", "samebits::mark(\"east\", || &self); self.y +=");
    sh.write(
        suites,
        text.replace(
            "sin(self.heading);",
            "sin(self.heading); samebits::mark(\"north\", || &self);",
        ),
    );
    sh.expect(101, "FAIL  ship", "cargo test --release --test determinism");
    sh.expect(0, "^replaced", "$SAMEBITS bless --force ship");
    sh.expect(1, &format!("a comparison with {HOST}"), format!("{matrix} --report r.json"));
    let found = &json(&sh.read("r.json"))["cells"][1]["suites"][0]["divergence"];
    let tick = found["tick"].as_u64().unwrap();
    assert_eq!(found["last_good_tick"], tick - 1);
    assert_eq!(found["stage"], "east");
    let traces: String = items(&found["traces"]).map(|path| format!(" {path}")).collect();
    sh.expect(1, &format!("tick {tick}, x"), format!("$SAMEBITS diff{traces}"));
}

/// It follows `run_its_matrix`, so the ship calls the platform's cosine.
fn ship_with_flags_and_the_override(sh: &Shell) {
    sh.run("mkdir .cargo");
    let flags = "[target.'cfg(target_family = \"wasm\")']\nrustflags = ['--cfg', 'a=\"b c\"']";
    sh.write(".cargo/config.toml", flags);
    let listed = sh.run(format!("{MATRIX} --list --target {HOST} --target {WASM} --rustflags -g"));
    assert!(
        listed.contains("gnu   -g ") && listed.contains("--cfg a=\"b\u{2423}c\" -g"),
        "{listed}"
    );
    sh.run("rm -r .cargo");

    let (manifest, main) = (sh.read("Cargo.toml"), sh.read("determinism/main.rs"));
    sh.write(
        "Cargo.toml",
        manifest.replace("[dependencies]", "[dependencies]\nsamebits-override = '0.1'"),
    );
    sh.write("determinism/main.rs", main + "use samebits_override as _;\n");
    sh.expect(0, "^replaced", "$SAMEBITS bless --force ship");
    sh.run("cargo test --release --test determinism");
}
