//! What the user types, and what comes of it.

use std::{env, fs};

use libtest_mimic::Trial;
use samebits_harness::trace::Reader;
use serde_json::json;

use crate::game::ROLE;
use crate::mock::Machine;

const HOST: &str = "x86_64-unknown-linux-gnu";

macro_rules! trials {
    ($($test:ident),* $(,)?) => {
        vec![$(Trial::test(stringify!($test), || { $test(); Ok(()) })),*]
    };
}

pub fn all() -> Vec<Trial> {
    trials![
        the_command_runs_the_packages_suites,
        the_assertion_blesses_and_checks,
        a_panics_text_is_no_workflow_command,
        the_matrix_compares_a_failing_cell_with_a_passing_one,
        the_matrix_names_the_stage,
        the_matrix_says_why_it_cannot_compare,
        two_recordings_differ_at_the_fault,
        bless_refuses_what_could_never_pass,
        a_full_disk_or_a_kill_leaves_the_old_vector,
        a_closed_or_full_output_costs_no_vector,
    ]
}

impl Machine {
    fn with_game() -> Self {
        let machine = Self::bare();
        let program = env::current_exe().unwrap();
        let run = |role| format!("{ROLE}={role} exec '{}' \"$@\"", program.display());
        // The game, with the fault that the cell's flags name.
        machine.cargo("game", "${CARGO_ENCODED_RUSTFLAGS:-game}");
        machine.script("samebits", &format!("exec '{}' \"$@\"", env!("CARGO_BIN_EXE_samebits")));
        machine.script("game", &run("command"));
        machine.script("assertion", &run("assertion"));
        for fault in ["nudge", "loss", "order", "staged", "staged-nudge"] {
            machine.script(fault, &format!("FAULT={fault} exec game \"$@\""));
        }
        fs::write(machine.path("samebits.toml"), "version = 1\npackage = 'game'\n").unwrap();
        machine
    }

    fn blessed() -> Self {
        let machine = Self::with_game();
        assert_eq!(machine.run("bless").0, 0);
        machine
    }

    /// Each line of a shell, with its output and exit code.
    fn transcript(&self, lines: &[&str]) -> String {
        let run = |line: &&str| {
            let script = format!("exec 2>&1; ulimit -c 0; {line}");
            let output = self.command("sh").args(["-c", &script]).output().unwrap();
            let text = String::from_utf8(output.stdout).unwrap();
            // A panic's own lines name a thread and a place in the source, and cells end in any order.
            let is_progress = |line: &str| line.starts_with('[') && line.get(2..3) == Some("/");
            let is_stable = |line: &&str| {
                !line.starts_with("thread '") && !line.contains("BACKTRACE") && !is_progress(line)
            };
            let text: String = text.split_inclusive('\n').filter(is_stable).collect();
            let end = output.status.code().map_or("killed".into(), |code| format!("exit {code}"));
            format!("$ {line}\n{text}[{end}]\n")
        };
        let text = lines.iter().map(run).collect::<Vec<_>>().join("\n");
        let home = self.path("");
        text.replace(home.to_str().unwrap(), "").replace(env!("SAMEBITS_TARGET"), HOST)
    }

    fn vectors(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path("vectors")).into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|it| it.unwrap().file_name().display().to_string()).collect();
        names.sort();
        names
    }
}

fn the_command_runs_the_packages_suites() {
    insta::assert_snapshot!(Machine::with_game().transcript(&[
        "samebits list",
        "samebits verify fleet",
        "game matrix",
        "samebits bless",
        "cd vectors && samebits verify",
        "FAULT=nudge samebits verify",
        "FAULT=fluke samebits verify fleet",
        "FAULT=panic samebits verify",
        "FAULT=nudge samebits bless",
        "samebits verify orbit",
        "samebits --built-in verify orbit-f32 --tier quick",
        "BROKEN=1 samebits verify",
        "echo \"bin = 'other'\" >>samebits.toml; samebits verify",
    ]));
}

fn the_assertion_blesses_and_checks() {
    insta::assert_snapshot!(Machine::with_game().transcript(&[
        "assertion",
        "CI=true SAMEBITS_BLESS=1 assertion",
        "SAMEBITS_BLESS=1 assertion",
        "samebits bless fleet",
        "FAULT=nudge assertion",
        "FAULT=nudge SAMEBITS_BLESS=1 assertion",
        "FAULT=nudge SAMEBITS_BLESS=force assertion",
        "FAULT=nudge assertion",
    ]));
}

fn the_matrix_compares_a_failing_cell_with_a_passing_one() {
    let machine = Machine::blessed();
    let cells = "--rustflags=nudge --rustflags= --rustflags=loss --rustflags=order";
    let line = format!("samebits matrix --target {HOST} {cells} --report report.json");
    insta::assert_snapshot!(machine.transcript(&[&line]));

    let report: serde_json::Value = serde_json::from_str(&machine.read("report.json")).unwrap();
    let found = &report["cells"][0]["suites"][0]["divergence"];
    let keys = ["tick", "field", "ulps", "compared_with"].map(|key| &found[key]);
    assert_eq!(json!(keys), json!([141, "ships[1].speed", 1, HOST]));
    let mut trace = Reader::open(machine.path(found["traces"][1].as_str().unwrap())).unwrap();
    assert_eq!(trace.ticks(), Some(140..=205));
    assert_eq!(trace.input::<u8>(143).unwrap(), Some(2));
    assert_eq!(machine.run("merge report.json").1["cells"][0]["suites"][0]["divergence"], *found);
}

fn the_matrix_names_the_stage() {
    let machine = Machine::blessed();
    let cells = "--rustflags=staged --rustflags=staged-nudge";
    let line = format!("samebits matrix fleet --target {HOST} {cells} --report report.json");
    let lines = [&*line, "samebits merge report.json"];
    let gist = r#"first difference at tick 141, after "fight", [2].id"#;
    assert_eq!(machine.transcript(&lines).matches(gist).count(), 2);

    let report: serde_json::Value = serde_json::from_str(&machine.read("report.json")).unwrap();
    let found = &report["cells"][1]["suites"][0]["divergence"];
    let keys = [&found["stage"], &found["marks"]["last_good"]["name"], &found["field"]];
    assert_eq!(keys, ["fight", "move", "ships[2].id"]);
}

fn the_matrix_says_why_it_cannot_compare() {
    let matrix = format!("samebits matrix fleet --target {HOST} --rustflags=nudge");
    let machine = Machine::blessed();
    machine.script("mute", "[ $1 = verify ] || { echo ouch >&2; exit 9; }; exec game \"$@\"");
    let lines = [&*matrix, &format!("{matrix} --rustflags=mute")];
    insta::assert_snapshot!(machine.transcript(&lines));
}

fn two_recordings_differ_at_the_fault() {
    let machine = Machine::with_game();
    insta::assert_snapshot!(machine.transcript(&[
        "samebits record fleet -o a.trace",
        "FAULT=nudge samebits record fleet --from 100 --to 150 -o b.trace",
        "FAULT=panic samebits record fleet -o a.trace",
        "samebits record fleet --from 301 -o a.trace",
        "samebits record fleet -o bin",
        "samebits record fleet --backend soft -o a.trace",
        "samebits --built-in record orbit -o a.trace",
        "samebits --built-in record functions-f32 -o a.trace",
    ]));
    let [a, b] = ["a.trace", "b.trace"].map(|name| Reader::open(machine.path(name)).unwrap());
    let found = samebits_harness::diff::compare_runs(a, b, &Default::default()).unwrap();
    assert_eq!((found.expected.ticks, found.difference.unwrap().tick), (301, 141));
}

fn bless_refuses_what_could_never_pass() {
    let machine = Machine::with_game();
    insta::assert_snapshot!(machine.transcript(&["FAULT=fluke samebits bless fleet"]));
    assert_eq!(machine.vectors(), [""; 0]);
    // The size of a state is no reason.
    machine.transcript(&["FAULT=huge samebits bless fleet"]);
    assert!(machine.read("vectors/fleet.vector").len() < 2_000);
}

fn a_full_disk_or_a_kill_leaves_the_old_vector() {
    let machine = Machine::blessed();
    let old = machine.read("vectors/fleet.vector");
    insta::assert_snapshot!(machine.transcript(&[
        "ulimit -f 1; FAULT=nudge samebits bless --force fleet",
        "ulimit -f 0; game verify spiral --report vectors/fleet.json",
        "ulimit -f 0; game record fleet -o vectors/fleet.vector",
        "FAULT=kill exec samebits bless --force fleet",
    ]));
    assert_eq!(machine.vectors(), ["fleet.vector", "spiral.vector"]);

    // A test does not catch the limit's signal, which kills it in the middle of the write.
    let killed =
        machine.transcript(&["ulimit -f 1; FAULT=nudge SAMEBITS_BLESS=force exec assertion"]);
    assert!(killed.ends_with("\n[killed]\n"), "{killed}");
    assert_eq!(machine.read(&format!("vectors/{}", machine.vectors()[0])).len(), 512);
    assert_eq!(machine.read("vectors/fleet.vector"), old);
    assert_eq!((machine.run("verify").0, machine.run("bless").0), (0, 0));
}

fn a_closed_or_full_output_costs_no_vector() {
    let machine = Machine::with_game();
    for (line, code) in [("bless fleet", 0), ("verify --report r.json", 2), ("--help", 0)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = machine.command("samebits").args(line.split(' ')).stdout(writer).output();
        let output = output.unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(code), &b""[..]), "{line}");
    }
    assert!(machine.read("r.json").contains("identical"));
    insta::assert_snapshot!(machine.transcript(&[
        "samebits bless spiral >/dev/full",
        "samebits verify >/dev/full 2>/dev/full",
        "samebits completions bash >/dev/full",
        "samebits verify",
    ]));
}

fn a_panics_text_is_no_workflow_command() {
    let text = Machine::blessed().transcript(&["FAULT=shout samebits verify --format github"]);
    assert!(text.contains("says the ship"), "{text}");
    assert!(!text.lines().any(|line| line.trim_start().starts_with("::error::says")), "{text}");
}
