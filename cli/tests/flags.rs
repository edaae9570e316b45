//! `samebits flags`, with the machine's own gcc and rustc. The `tests` crate tries many more.
#![cfg(all(target_os = "linux", feature = "tools"))]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

/// Sound on any architecture.
const GCC: &str = "gcc -ffp-contract=off";

fn flags(folder: &Path, arguments: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_samebits"));
    command.arg("flags").args(arguments).current_dir(folder).env_remove("CLICOLOR_FORCE");
    let output = command.output().unwrap();
    let text =
        |bytes| String::from_utf8(bytes).unwrap().replace(folder.to_str().unwrap(), "[here]");
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn report(folder: &Path, arguments: &[&str]) -> (i32, Value) {
    let (code, stdout, _) = flags(folder, &[arguments, &["--format", "json"]].concat());
    (code, serde_json::from_str(&stdout).unwrap())
}

/// Without the advice, which depends on the machine's math library.
fn transcript(folder: &Path, arguments: &[&str]) -> String {
    let (code, stdout, stderr) = flags(folder, arguments);
    let paragraphs: Vec<_> = stdout.split("\n\n").filter(|it| !it.starts_with("advice:")).collect();
    format!("$ samebits flags {arguments:?}\n{stderr}{}[exit {code}]\n", paragraphs.join("\n\n"))
}

/// A folder with these files, which may be scripts.
fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::Builder::new().prefix("a gamé ").tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    folder
}

#[test]
fn a_mend_is_run_before_it_is_given() {
    let logger = "echo \"$*\" >>\"${0%/*}/log\"; exec gcc \"$@\"";
    let here = folder(&[("logger", &format!("#!/bin/sh\n{logger}"))]);
    let line = "./logger -ffp-contract=off -Wall -ffinite-math-only -DX -ffast-math -Werror";
    let (code, found) = report(here.path(), &["--cc", line]);
    assert_eq!((code, &found["culprits"]), (1, &json!(["-ffinite-math-only", "-ffast-math"])));
    assert!(found["causes"].as_array().unwrap().contains(&json!("flush-to-zero")));

    let mended = "-ffp-contract=off -Wall -DX -Werror";
    assert_eq!(found["mend"]["command"], format!("'[here]/logger' {mended}"));
    let log = fs::read_to_string(here.path().join("log")).unwrap();
    assert_eq!(log.lines().last().unwrap(), format!("{mended} -w main.c -o probe.exe -lm"));
}

#[test]
fn a_fault_that_no_flag_mends_gets_no_mend() {
    let here = folder(&[("stubborn", "#!/bin/sh\nexec gcc \"$@\" -ffinite-math-only")]);
    let (code, found) = report(here.path(), &["--cc", "./stubborn -ffp-contract=off -g"]);
    assert_eq!((code, &found["causes"]), (1, &json!(["finite-math"])));
    assert_eq!((&found["culprits"], &found["mend"]), (&json!([]), &Value::Null));
}

#[test]
fn a_header_can_be_guilty() {
    let header = "#include <fenv.h>\n\
        __attribute__((constructor)) static void upward(void) { fesetround(FE_UPWARD); }";
    let here = folder(&[("mode.h", header)]);
    let (_, found) = report(here.path(), &["--cc", &format!("{GCC} -g -include mode.h")]);
    assert_eq!(found["causes"], json!(["rounding-mode"]));
    assert_eq!(found["culprits"], json!(["-include '[here]/mode.h'"]));
}

#[test]
fn rustflags() {
    let (code, found) =
        report(&std::env::current_dir().unwrap(), &["--rustflags", "-C opt-level=0"]);
    assert_eq!((code, &found["status"]), (0, &json!("identical")), "{found}");
}

/// Whether `now` has every key of `then`, with a value of the same type.
fn keeps_shape(then: &Value, now: &Value) -> bool {
    match (then, now) {
        (Value::Object(then), now) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| keeps_shape(then, now)))
        }
        (Value::Array(then), Value::Array(now)) => {
            then.iter().zip(now).all(|(then, now)| keeps_shape(then, now))
        }
        _ => std::mem::discriminant(then) == std::mem::discriminant(now),
    }
}

#[test]
fn a_project_is_judged_and_left_alone() {
    let here = folder(&[("flags.rsp", "-fsingle-precision-constant\r\n\"-DA=b c\"\r\n")]);
    let path = here.path().to_str().unwrap();
    let outputs = format!(
        "-o '{path}/a.o' -MD -MF '{path}/a.d' -save-temps=obj -fstack-usage --coverage \
         '-Wa,-al={path}/a.lst' '-fdump-tree-original={path}/dump' '-DA=$(touch {path}/x)' > '{path}/log'"
    );
    let entries = json!([
        {"directory": path, "file": "a.c", "command": format!("ccache {GCC} -c a.c {outputs}")},
        {"directory": ".", "file": "b.c", "arguments": ["gcc", "-ffp-contract=off", "-Iinc", "b.c"]},
        {"directory": path, "file": "c.c", "command": format!("{GCC} @flags.rsp -c c.c")},
        {"directory": path, "file": "d.c", "command": "gcc @absent.rsp -c d.c"},
        {"directory": path, "file": "\u{1b}[2Je.asm", "command": "nasm e.asm"},
    ]);
    fs::write(here.path().join("compile_commands.json"), format!("\u{feff}{entries:#}")).unwrap();

    let runs: [&[&str]; 3] = [&[], &["--list", "--exclude", "d.c"], &["--only", "b.c"]];
    let runs =
        runs.map(|more| transcript(here.path(), &[&["--compile-commands", "."], more].concat()));
    insta::assert_snapshot!(runs.join("\n"));
    assert_eq!(fs::read_dir(here.path()).unwrap().count(), 2);

    let (_, now) = report(here.path(), &["--compile-commands", ".", "--only", "/c.c"]);
    let then = serde_json::from_str(include_str!("stored/v1/flags.json")).unwrap();
    assert!(keeps_shape(&then, &now) && now["version"] == 1, "{now:#}");
}

#[test]
fn what_cannot_run_is_never_a_pass() {
    let here = folder(&[
        ("refuses", "#!/bin/sh\necho 'no such flag' >&2; exit 1"),
        ("illegal", "#!/bin/sh\nulimit -c 0; kill -s ILL $$"),
        ("hangs", "#!/bin/sh\nexec sleep 600"),
        ("empty.json", "[]"),
        ("object.json", "{}"),
        ("bare.json", r#"[{"directory": ".", "file": "a.c"}]"#),
    ]);
    let runs: [&[&str]; 13] = [
        &["--cc", "samebits-no-such-cc -O2"],
        &["--cc", "./refuses -O9"],
        &["--cc", "true"],
        &["--cc", "./hangs", "--timeout", "1"],
        &["--cc", GCC, "--runner", "true"],
        &["--cc", GCC, "--runner", "./illegal"],
        &["--cc", GCC, "--runner", "samebits-no-such-runner"],
        &["--cc", " "],
        &["--rustflags", "rustc -O"],
        &["--compile-commands", "absent.json"],
        &["--compile-commands", "empty.json"],
        &["--compile-commands", "object.json"],
        &["--compile-commands", "bare.json"],
    ];
    insta::assert_snapshot!(runs.map(|arguments| transcript(here.path(), arguments)).join("\n"));
}
