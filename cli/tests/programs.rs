//! Programs as suites, where a shell script stands for the program. The tests crate has compilers.
#![cfg(all(unix, feature = "standalone"))]

use std::fs;
use std::process::Command;

use tempfile::TempDir;

const TICKS: &str = "ticks = [5, 40, 100]";
/// Prints ticks 0 to SAMEBITS_TICKS, and runs `$AT` after each.
const COUNTER: &str = r#"
for tick in $(seq ${FIRST:-0} ${STEP:-1} $((${SAMEBITS_TICKS:-30} - ${SHORT:-0}))); do
    echo "working on $tick"
    printf '{"tick": %d, "gold": %d}\n' $tick $((tick * 3 + ${BONUS:-0}))
    eval "$AT"
done
"#;

struct Project(TempDir);

impl Project {
    fn new(keys: &str, script: &str) -> Self {
        let project = Self(tempfile::Builder::new().prefix("déjà vu").tempdir().unwrap());
        project.write(
            "samebits.toml",
            format!("version = 1\n[[program]]\nname = 'sim'\nrun = ['sh', 'sim.sh']\n{keys}"),
        );
        project.write("sim.sh", script);
        project
    }

    fn blessed(keys: &str) -> Self {
        let project = Self::new(keys, COUNTER);
        project.expect("", "bless", 0, "created");
        project
    }

    fn write(&self, file: &str, text: impl AsRef<[u8]>) {
        let path = self.0.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, file: &str) -> Vec<u8> {
        fs::read(self.0.path().join(file)).unwrap()
    }

    /// `variable` is `NAME=VALUE`, or empty. The output has each line of `wanted`.
    #[track_caller]
    fn expect(&self, variable: &str, line: &str, code: i32, wanted: &str) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_samebits"));
        command
            .args(line.split(' '))
            .current_dir(&self.0)
            .env_remove("CI")
            .envs(variable.split_once('='));
        let output =
            command.env("SAMEBITS_BUILD_DIR", self.0.path().join("builds")).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let is_right =
            output.status.code() == Some(code) && wanted.lines().all(|it| text.contains(it));
        assert!(is_right, "{variable} {line}: {}\n{text}", output.status);
    }
}

#[test]
fn every_command_takes_a_program() {
    let project = Project::blessed(TICKS);
    project.expect("", "list", 0, "sim        5        40      100  sh sim.sh");
    project.expect("", "bless", 0, "unchanged");
    project.expect("", "verify --tier long --report a.json", 0, "1 of 1 suite identical");
    project.expect(
        "",
        "matrix --tier long --report b.json",
        0,
        "1 of 1 cell identical\nruns only on",
    );
    project.expect("", "merge a.json b.json", 0, "2 of 2 cells identical");
    let change = "AT=[ $tick != 20 ] || BONUS=1";
    project.expect(change, "verify", 1, "between ticks 21 and 22; at tick 40, gold\n120\n121");
    project.expect(change, "bless", 1, "holds other results");
    project.expect("", "record sim -o a.trace", 0, "ticks 0 to 40");
    project.expect(change, "record sim --from 10 --to 300 -o b.trace", 0, "ticks 10 to 300");
    project.expect("", "diff a.trace b.trace --common", 1, "first difference at tick 21, gold");
}

#[test]
fn a_run_that_fails_in_any_way_is_no_pass_and_shows_its_last_output() {
    for keys in [TICKS, ""] {
        let project = Project::blessed(keys);
        let vector = project.read("determinism/vectors/sim.vector");
        for (at, wanted) in [
            (
                "[ $tick != 3 ] || { echo oh no >&2; kill -SEGV $$; }",
                "failed after tick 3 (signal: 11\nworking on 3\noh no",
            ),
            ("[ $tick != 3 ] || exit 0", "ended early: at tick 3, and not at tick"),
            (
                "[ $tick != 3 ] || { printf '{\"tick\": 4, '; exit 9; }",
                "failed after tick 3 (exit status: 9",
            ),
            ("trap 'exit 5' EXIT", "exit status: 5"),
        ] {
            for command in ["verify", "matrix"] {
                project.expect(&format!("AT={at}"), command, 3, wanted);
            }
        }
        project.expect("AT=trap 'exit 5' EXIT", "bless --force", 3, "exit status: 5");
        project.expect("SHORT=1", "verify", 3, "ended early");
        project.expect("SHORT=999", "verify", 3, "printed no state");
        project.expect(
            "AT=BONUS=1; [ $tick != 3 ] || exit 9",
            "verify",
            1,
            "at tick 1\nexit status: 9",
        );
        assert_eq!(project.read("determinism/vectors/sim.vector"), vector);
    }
    Project::blessed("").expect("SHORT=-1", "verify", 1, "went on to tick 31");
    Project::new(TICKS, COUNTER).expect(
        "AT=[ $tick != 70 ] || exit 0",
        "bless",
        3,
        "ended early: at tick 70",
    );
}

#[test]
fn a_hang_is_ended_and_a_daemon_is_not_waited_for() {
    let project = Project::blessed(TICKS);
    project.expect(
        "AT=[ $tick != 3 ] || sleep 600",
        "matrix --timeout 1",
        3,
        "timed out after 1 s, after tick 3\nworking on 3",
    );
    project.expect(
        "AT=[ $tick != 40 ] || exec sleep 600 >&-",
        "matrix --timeout 1",
        3,
        "timed out",
    );
    project.expect("AT=[ $tick != 40 ] || exec yes", "matrix --timeout 1", 3, "timed out");
    project.expect("AT=[ $tick != 3 ] || { sleep 600 & }", "verify", 0, "identical");
}

#[test]
fn ticks_may_be_counted_in_any_usual_way() {
    for variable in ["SHORT=1", "FIRST=1", "STEP=5"] {
        let project = Project::new(TICKS, COUNTER);
        project.expect(variable, "bless", 0, "created");
        for tier in ["quick", "standard", "long"] {
            project.expect(variable, &format!("verify --tier {tier}"), 0, "identical");
        }
    }
    let project = Project::blessed(TICKS);
    project.expect("STEP=5", "verify", 1, "first difference at tick 1");
    project.expect("SAMEBITS_TICKS=3", "verify", 0, "identical");
    Project::blessed("").expect("SAMEBITS_TICKS=3", "verify", 0, "identical");
}

#[test]
fn the_order_of_names_does_not_count_and_all_else_does() {
    let project = Project::new("", "echo \"$STATE\"");
    project.expect(r#"STATE={"a": 1, "b": [2, 3]}"#, "bless", 0, "created");
    project.expect(r#"STATE={"b": [2.0, 3], "a": 1}"#, "verify", 0, "identical");
    for state in [
        r#"{"a": 1, "b": [3, 2]}"#,
        r#"{"a": 2, "b": [1, 3]}"#,
        r#"{"c": 1, "b": [2, 3]}"#,
        r#"{"a": "1", "b": [2, 3]}"#,
    ] {
        project.expect(&format!("STATE={state}"), "verify", 1, "first difference at tick 0, ");
    }
}

#[test]
fn a_program_may_print_any_form_of_dump() {
    let forms = [
        (
            "",
            "",
            "$(date +%T) INFO Frame $tick\nunits:\n  - id: 4\n    gold: $gold",
            "units[id=4].gold",
        ),
        ("", "Run $$\ntick;id;gold", "$tick;4;$gold,5\n$tick;5;0", "[id=4].gold"),
        ("", "", "{\n  \\\"tick\\\": $tick,\n  \\\"gold\\\": $gold\n}", "gold"),
        ("", "", "[INFO] {\\\"tick\\\": $tick, \\\"gold\\\": $gold}", "gold"),
        ("reading = ['--tick-pattern', '^R(\\d+)']", "", "R$tick\ngold: $gold", "gold"),
    ];
    for (keys, start, state, path) in forms {
        // Each run mispredicts tick 3 in its own way.
        let script = format!(
            "state() {{ tick=$1 gold=$2; echo \"{state}\"; }}
            {{ echo \"{start}\"; for n in $(seq 0 $SAMEBITS_TICKS); do
                [ $n != 3 ] || {{ state 3 $$; state 4 $$; }}
                state $n $((n < 9 ? n : n + ${{BONUS:-0}}))
            done; }} | ${{PACK:-cat}}"
        );
        let project = Project::new(&format!("ticks = 20\n{keys}"), &script);
        project.expect("", "bless", 0, "created");
        project.expect("PACK=gzip", "matrix", 0, "1 of 1 cell identical");
        project.expect("BONUS=1", "verify", 1, &format!("first difference at tick 9\n{path}"));
    }
}

#[test]
fn a_vector_that_would_prove_nothing_or_never_pass_is_refused() {
    for (keys, script, wanted) in [
        ("", "echo cannot open the level", "printed no state\ncannot open the level"),
        ("", r#"echo '{"x": 1.2.3}'; exec sleep 600 >&-"#, "line 1 of its output: `1.2.3` is not"),
        ("", r#"echo '{"tick": 4}'"#, "has no field"),
        ("", r#"echo '{"x": -nan}'"#, "none but NaN"),
        ("", r#"echo '{"tick": 1, "x": 1}'; echo '{"tick": 5, "x": 1}'"#, "never changes"),
        ("", r#"echo "{\"pid\": $$}""#, "two runs on this machine differ\npid"),
        ("", r#"echo '{"tick": 1700000000000, "x": 1}'"#, "may skip no more than"),
        (TICKS, &format!("FIRST=6 SAMEBITS_TICKS=100{COUNTER}"), "would compare nothing"),
        ("", r"printf 'a\033[2Jb\a'", "a\u{fffd}[2Jb\u{fffd}"),
        (TICKS, &format!("BONUS=$SAMEBITS_TICKS{COUNTER}"), "depend on how long it is told to run"),
    ] {
        let project = Project::new(keys, script);
        project.expect("", "bless", 3, wanted);
        assert!(!project.0.path().join("determinism/vectors/sim.vector").exists());
    }
}

#[test]
fn a_trace_on_standard_output_is_read_too() {
    let project = Project::blessed("");
    project.expect("", "record sim -o run.trace", 0, "");
    project.write("sim.sh", "cat run.trace");
    project.expect("", "verify", 0, "identical");
    project.write("sim.sh", "head -c -45 run.trace");
    project.expect("", "verify", 3, "");
}

#[test]
fn a_mistake_in_the_file_names_its_line() {
    for (keys, wanted) in [
        ("ticks = [5, 4, 9]", ":5: `ticks` has the lengths"),
        ("ticks = [0, 4, 9]", ":5: `ticks` has the lengths"),
        ("build = 'make sim'", ":5: a command is a list of words"),
        ("reading = ['--as', 'xml']", ":5: in `reading`, invalid value 'xml' for '--as <FORM>'"),
        ("tick = 5", ":5: there is no key `tick`; did you mean `ticks`?"),
        ("cmake = 'a'\nbuild = ['b']", ":3: the program sim has both"),
        ("[[program]]\nname = 'SIM'\ncmake = 'a'", ":6: two programs are called SIM"),
        ("[[program]]\nname = '../a'\ncmake = 'a'", ":6: a suite cannot be called"),
        ("[[program]]\nname = 'a'", ":6: the program a needs `cmake`, or `run`"),
        ("[[cells]]\nrustflags = ['']", ":6: this is for Rust"),
        ("[[cells]]\ncflags = ['\"-O2']", ":6: a quotation is not closed"),
        (
            "[[cells]]\ntargets = ['wasm32-wasi1']",
            ":6: there is no target `wasm32-wasi1`; did you mean",
        ),
    ] {
        Project::new(keys, "").expect("", "matrix", 2, wanted);
    }
    Project::new("", "").expect("", "matrix --rustflags -O", 2, "are for Rust");
    Project::new("", "").expect("", "verify", 2, "`samebits bless sim` writes one");
}

#[test]
fn what_this_release_stored_stays_readable() {
    let stored = |name: &str| fs::read(format!("tests/stored/{name}")).unwrap();
    let project = Project::new("", "");
    project.write("samebits.toml", stored("v1/programs.toml"));
    project.write("determinism/vectors/kinds.vector", stored("v2/kinds.vector"));
    let output = stored("v1/kinds.txt");
    project.write("kinds.txt", &output);
    project.expect("", "verify kinds --tier quick", 0, "identical");
    project.expect("", "matrix --list --profile all", 0, "clang -DFAST=ON   -stdlib=libc++");
    let fields = "0x80000000  -0.0\n0x3ff0000000000001\nships[7696581394432].debt\n-9223372036854775808\nb\"\\x00\\r\\n\\x1a\\xff\"";
    project.expect("", "show kinds.txt --tick 0", 0, fields);

    let windows = format!("\u{feff}{}", String::from_utf8_lossy(&output).replace('\n', "\r\n"));
    project
        .write("utf16.txt", windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    project.expect("", "diff kinds.txt utf16.txt", 0, "output of samebits_suite.h");
    project.write("kinds.txt", output.strip_suffix(b"@samebits end\n").unwrap());
    project.expect("", "verify kinds --tier quick", 3, "without samebits_suite_end");
}

#[test]
fn init_adds_to_a_cmake_project_once_and_keeps_its_bytes() {
    let project = Project(tempfile::tempdir().unwrap());
    let lists = b"# Z\xfcrich\r\nPROJECT (game\r\n  LANGUAGES C)";
    project.write("CMakeLists.txt", lists);
    project.expect("PATH=", "init", 0, "created   determinism/example.c\nextended  CMakeLists.txt");
    let extended = [&lists[..], b"\r\n\r\nadd_subdirectory(determinism)\r\n"].concat();
    project.expect("PATH=", "init", 0, "kept      CMakeLists.txt\nkept      samebits.toml");
    assert_eq!(project.read("CMakeLists.txt"), extended);
    assert!(!project.0.path().join("Cargo.toml").exists());
}

#[test]
fn lines_of_json_can_mark_stages() {
    let script = r#"
        mark() { [ "$SAMEBITS_MARK_TICK" != $tick ] || echo "{\"samebits_stage\": \"$1\", $2}"; }
        [ -e blessed ] || echo "$SAMEBITS_OUT" > blessed
        gold=0
        for tick in $(seq 1 $SAMEBITS_TICKS); do
            gold=$((gold + 3)) && mark mine "\"gold\": $gold, \"odd\": NaN"
            [ $tick = 7 ] && [ "$SAMEBITS_OUT" != "$(cat blessed)" ] && tax=2 || tax=1
            mark "levy \\\"é\\\"" "\"tax\": $tax"
            gold=$((gold - tax)) && mark spend "\"gold\": $gold"
            echo "{\"tick\": $tick, \"gold\": $gold}"
        done"#;
    let project = Project::new("ticks = 20", script);
    project.expect("", "bless", 0, "created");
    project.expect("SAMEBITS_MARK_TICK=1", "verify", 0, "1 of 1 suite identical");
    let wanted = r#"first difference at tick 7, after "levy \"é\"", tax
marks: the runs still agree after "mine"
the tick ends with gold off"#;
    project.expect("", "matrix --cflags= --cflags=-DBONUS", 1, wanted);
}
