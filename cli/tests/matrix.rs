//! `matrix` and `doctor` on a mock machine, whose PATH holds nothing but the test's own scripts.
#![cfg(all(target_os = "linux", feature = "standalone"))]

mod mock;

use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};

use self::mock::{Machine, finish};

const HOST: &str = "x86_64-unknown-linux-gnu";
const ARM: &str = "aarch64-unknown-linux-gnu";
const WINDOWS: &str = "x86_64-pc-windows-gnu";

/// Starts a grandchild, and a daemon that leaves the process group.
const BREED: &str = r#"sleep 600 & echo $! >"$HOME/grandchild"
setsid sh -c 'echo $$ >"$HOME/new"; mv "$HOME/new" "$HOME/daemon"; exec sleep 600' &
until [ -e "$HOME/daemon" ]; do sleep 0.02; done"#;

impl Machine {
    fn new(cells: &str) -> Self {
        let machine = Self::bare();
        // The script that the cell's flags name, or else the real command.
        machine.cargo("samebits-cli", "${CARGO_ENCODED_RUSTFLAGS:-real}");
        machine.script("real", &format!("exec '{}' \"$@\"", env!("CARGO_BIN_EXE_samebits")));
        machine.script("hang", &format!("{BREED}\nwait"));
        machine.script("crash", &format!("{BREED}\necho ouch >&2\nkill -s KILL $$"));
        let top = "version = 1\njobs = 1\ntier = 'quick'\nsuites = ['orbit-f32']\n[[cells]]";
        fs::write(machine.path("samebits.toml"), format!("{top}\n{cells}")).unwrap();
        machine
    }

    fn is_running(&self, name: &str) -> bool {
        let pid: u32 = self.read(name).trim().parse().unwrap();
        fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| !stat.contains(") Z "))
    }

    fn has_survivors(&self) -> bool {
        self.is_running("grandchild") || self.is_running("daemon")
    }
}

fn signal(name: &str, pid: impl ToString) {
    let script = format!("kill -s {name} {}", pid.to_string());
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

fn wait_until(condition: impl Fn() -> bool) {
    assert!((0..3000).any(|_| {
        thread::sleep(Duration::from_millis(20));
        condition()
    }));
}

fn column(report: &Value, key: &str) -> Value {
    report["cells"].as_array().unwrap().iter().map(|cell| cell[key].clone()).collect()
}

fn error(report: &Value, cell: usize) -> &str {
    report["cells"][cell]["error"].as_str().unwrap()
}

fn host_cells(flag_sets: &str) -> String {
    format!("targets = ['{HOST}']\nrustflags = [{flag_sets}]\n")
}

#[test]
fn a_hang_is_ended_with_all_that_it_started() {
    let machine =
        Machine::new(&(host_cells("'hang'") + "timeout = 2\n[[cells]]\n" + &host_cells("''")));
    let (code, report) = machine.run("matrix");
    assert_eq!((code, column(&report, "status")), (3, json!(["error", "identical"])));
    assert!(error(&report, 0).ends_with("timed out after 2 s"), "{report}");
    assert!(!machine.has_survivors());
}

#[test]
fn a_crash_leaves_nothing_running_and_spares_the_other_cells() {
    let machine = Machine::new(&host_cells("'crash', ''"));
    let (code, report) = machine.run("matrix --jobs 2");
    assert_eq!((code, column(&report, "status")), (3, json!(["error", "identical"])));
    assert!(
        error(&report, 0).contains("SIGKILL") && error(&report, 0).contains("ouch"),
        "{report}"
    );
    assert!(!machine.has_survivors());
}

#[test]
fn ctrl_c_keeps_the_finished_cells() {
    let machine = Machine::new(&host_cells("'', 'hang', 'real'"));
    let matrix = machine.start("matrix");
    wait_until(|| machine.path("daemon").exists());
    assert!(machine.has_survivors());
    signal("INT", matrix.id());
    let (code, report) = finish(matrix);
    assert_eq!((code, column(&report, "status")), (3, json!(["identical", "skipped", "skipped"])));
    assert!(!machine.has_survivors());
}

#[test]
fn even_a_killed_matrix_ends_its_cells_and_has_saved_its_results() {
    let machine = Machine::new(&host_cells("'', 'hang'"));
    let mut matrix = machine.start("matrix");
    wait_until(|| machine.path("daemon").exists());
    matrix.kill().unwrap();
    matrix.wait().unwrap();
    // Only a living matrix can find a daemon.
    signal("KILL", machine.read("daemon").trim());
    wait_until(|| !machine.is_running("grandchild"));
    let saved = serde_json::from_str(&machine.read("target/matrix/reports/latest.json")).unwrap();
    assert_eq!(column(&saved, "status"), json!(["identical", "skipped"]));
}

#[test]
fn wines_server_is_stopped_after_a_hang() {
    let machine = Machine::new(&format!("targets = ['{WINDOWS}']\ntimeout = 1"));
    machine.script("x86_64-w64-mingw32-gcc", "");
    machine.script("wine", "sleep 600");
    machine.script("wineserver", r#"echo "$1 ${WINEPREFIX#"$HOME"}" >>"$HOME/calls""#);
    assert_eq!(machine.run("matrix").0, 3);
    assert_eq!(machine.read("calls"), "-k /.cache/samebits/wine\n-w /.cache/samebits/wine\n");
}

#[test]
fn a_cell_that_is_expected_to_diverge_has_to() {
    let machine = Machine::new(&(host_cells("''") + "expect = 'diverged'"));
    assert_eq!(machine.run("matrix functions-f64 --backend libm").0, 0);
    assert_eq!(machine.run("matrix").0, 1);
    machine.script("real", "exit 1");
    assert_eq!(machine.run("matrix").0, 3);
}

#[test]
fn the_command_is_built_only_to_explain_what_the_runner_found() {
    let machine = Machine::new(&host_cells("''"));
    machine.cargo(
        "samebits-cli",
        "$(case $* in *--package?samebits-runner*) echo runner ;; *) echo command ;; esac)",
    );
    let run = |runner: &str, command: &str| {
        _ = fs::remove_file(machine.path("calls"));
        machine.logged("runner", runner);
        machine.logged("command", command);
        let (code, report) = machine.run("matrix functions-f64");
        let calls = machine.read("calls");
        let programs: Vec<_> = calls.lines().filter_map(|call| call.split(' ').next()).collect();
        (code, programs.join(" "), report["cells"][0]["suites"][0].clone())
    };
    let (sound, inexact) = (r#"real "$@""#, r#"real "$@" --backend libm"#);
    let differs =
        r#"echo '{"suites": [{"name": "functions-f64", "status": "diverged", "digest": "1"}]}'"#;

    let (code, programs, _) = run(sound, "exit 9");
    assert_eq!((code, &*programs), (0, "runner"));
    let (code, programs, suite) = run(differs, inexact);
    assert_eq!((code, &*programs), (1, "runner command"));
    assert_eq!(suite["divergence"]["causes"], json!(["platform-libm"]));
    // A second build that passes, or that crashes, does not take the failure back.
    for second in [sound, "exit 9"] {
        let (code, _, suite) = run(differs, second);
        assert!(
            code == 1 && suite["error"].as_str().unwrap().contains("a second build"),
            "{suite}"
        );
    }
}

#[test]
fn a_bad_vector_is_bad_input() {
    let machine = Machine::new(&host_cells("''"));
    fs::write(machine.path("orbit-f32.vector"), "nonsense").unwrap();
    assert_eq!(machine.run("matrix --vectors .").0, 2);
}

#[test]
fn cross_is_used_where_an_engine_answers() {
    let machine = Machine::new(&format!("targets = ['{ARM}']\nrustflags = ['-Ca -Cb']"));
    machine.logged("docker", "");
    let run = r#"echo "$CARGO_ENCODED_RUSTFLAGS" >"$HOME/flags"
        [ $1 = build ] || { until [ $1 = -- ]; do shift; done; shift; real "$@"; }"#;
    machine.logged("cross", run);
    let (code, report) = machine.run("matrix");
    assert_eq!((code, column(&report, "runner")), (0, json!(["cross"])));
    assert_eq!(machine.read("flags"), "-Ca\x1f-Cb\n");
    let calls = machine.read("calls");
    let calls: Vec<_> = calls.lines().collect();
    assert!(
        matches!(calls[..], ["docker info", build, run]
        if build.starts_with("cross build ") && build.contains(&format!("--target {ARM} "))
            && run.starts_with("cross run ") && run.ends_with("--jobs 1")),
        "{calls:?}"
    );
}

#[test]
fn local_tools_come_before_cross() {
    let machine = Machine::new(&format!("targets = ['{ARM}']"));
    machine.logged("docker", "");
    machine.logged("cross", "");
    machine.script("aarch64-linux-gnu-gcc", "");
    machine.script("qemu-aarch64", r#"shift 4; exec "$@""#);
    let (code, report) = machine.run("matrix");
    assert_eq!((code, column(&report, "runner")), (0, json!(["qemu-aarch64"])));
    assert_eq!(machine.read("calls"), "");
}

#[test]
fn cross_gets_a_wine_that_can_run_std_unless_the_user_names_one() {
    let machine = Machine::new(&format!("targets = ['{WINDOWS}']"));
    machine.script("docker", "");
    machine.script("cross", r#"echo "$CROSS_TARGET_X86_64_PC_WINDOWS_GNU_IMAGE" >"$HOME/image""#);
    machine.run("matrix");
    assert!(machine.read("image").ends_with("x86_64-pc-windows-gnu:main\n"));
    fs::write(machine.path("Cross.toml"), format!("[target.{WINDOWS}]\nimage = 'mine'")).unwrap();
    machine.run("matrix");
    assert_eq!(machine.read("image"), "\n");
}

#[test]
fn a_log_gets_a_line_for_each_cell() {
    let machine = Machine::new(&host_cells("'', 'crash'"));
    let output = machine.command(env!("CARGO_BIN_EXE_samebits")).arg("matrix").output().unwrap();
    let lines = format!("[1/2] identical  {HOST}\n[2/2] error      {HOST}   crash\n");
    assert_eq!(String::from_utf8(output.stderr).unwrap(), lines);
}

#[test]
fn a_container_that_hangs_is_removed() {
    let machine = Machine::new(&format!("targets = ['{ARM}']\ntimeout = 1"));
    machine.logged("podman", "");
    machine.script(
        "cross",
        r#"echo "$CROSS_CONTAINER_OPTS" >"$HOME/options"; [ $1 = build ] || sleep 600"#,
    );
    assert_eq!(machine.run("matrix").0, 3);
    let name = machine.read("options").replace("--name ", "");
    assert_eq!(machine.read("calls"), format!("podman info\npodman rm --force {name}"));
}

#[test]
fn without_an_engine_the_missing_local_tools_are_named() {
    let machine = Machine::new(&format!("targets = ['{ARM}']"));
    machine.script("docker", "echo no daemon >&2; exit 1");
    machine.logged("cross", "");
    let (code, report) = machine.run("matrix");
    assert!(code == 3 && error(&report, 0).contains("sudo apt-get install qemu-user"), "{report}");
    assert!(error(&machine.run("matrix --driver cross").1, 0).contains("no daemon"));
    assert_eq!(machine.read("calls"), "");

    let (code, doctor) = machine.run("doctor");
    assert_eq!(code, 3);
    let advice: Vec<_> = error(&report, 0).lines().collect();
    assert_eq!(doctor["targets"][0]["missing"], json!(advice));
    machine.script("qemu-aarch64", "");
    machine.script("aarch64-linux-gnu-gcc", "");
    assert_eq!(machine.run("doctor").0, 0);
}

#[test]
fn the_files_runner_starts_the_program() {
    let machine = Machine::new(&format!("targets = ['{HOST}']\n[runners]\n{HOST} = 'bin/wrap -x'"));
    machine.logged("wrap", r#"shift; exec "$@""#);
    let (code, report) = machine.run("matrix");
    assert_eq!((code, column(&report, "runner")), (0, json!(["wrap"])));
    assert!(machine.read("calls").starts_with("wrap -x "));
}

#[test]
fn a_missing_toolchain_is_named_and_not_downloaded() {
    let machine = Machine::new(&format!("targets = ['{HOST}']\ntoolchains = ['1.88', '1.90']"));
    let (code, report) = machine.run("matrix");
    assert_eq!((code, column(&report, "status")), (3, json!(["identical", "error"])));
    assert_eq!(error(&report, 1), "Rust 1.90 is missing: rustup toolchain install 1.90");
}
