//! `verify`, `bless`, `list` and `eval`, run as a user runs them.

use std::io::{Read, Write};
use std::process::{Command, Output, Stdio};

fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_samebits"));
    command.args(line.split_whitespace()).env_remove("CI").env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn feed(mut command: Command, input: &[u8]) -> Output {
    let mut child = command.spawn().unwrap();
    // The command may refuse before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

fn transcript(line: &str, input: &[u8]) -> String {
    let Output { status, stdout, stderr } = feed(command(line), input);
    let text = String::from_utf8([stdout, stderr].concat()).unwrap();
    format!("$ samebits {line}\n{text}[exit {}]\n", status.code().unwrap())
}

fn transcripts(lines: &[&str]) -> String {
    lines.iter().map(|line| transcript(line, b"")).collect::<Vec<_>>().join("\n")
}

#[test]
fn eval_on_the_command_line() {
    insta::assert_snapshot!(transcripts(&[
        "eval add 0.1 0.2",
        "eval addf 0.1,0.2 --backend soft",
        "eval mulf -1e-30 1e-10",
        "eval div -0 -inf",
        "eval sub -.5 -NaN",
        "eval sincos -0.0",
        "eval cosf 40afeddf --bits",
        "eval --bits DIVF 0x00000000 0",
        "eval --bits f32_from_i32 -16777217",
        "eval f64_to_i32 -1e300",
        "eval lt -0 0",
        // Rounded to f64 first, this would be a tie, and become 1.
        "eval fabsf 1.00000005960464477539062500000001",
    ]));
}

#[test]
fn eval_on_standard_input() {
    let inputs: [&[u8]; 5] = [
        b"\xef\xbb\xbf1 2\r\n\r\n3,4\n 5 ,\t6",
        b"",
        b"1 2\n3\n5 6\n",
        b"1 2\n\xff\n",
        &[b'1'; 70_000],
    ];
    insta::assert_snapshot!(inputs.map(|input| transcript("eval add", input)).join("\n"));
}

#[test]
fn bad_usage() {
    insta::assert_snapshot!(transcripts(&[
        "verify orbti",
        "verify rigid2d-f16",
        "verify weather",
        "verify --vectors no-such-folder",
        "eval sqtr 2",
        "eval pow 2",
        "eval sin one",
        "eval sinf 0x3f800000",
        "eval sinf --bits 3ff0000000000000",
        "eval f32_from_i32 --bits 00000010",
        "eval f32_from_i32 3000000000",
    ]));
    for line in ["", "verify --tier slow", "verify --backend gpu", "verify --jobs 0"] {
        assert_eq!(feed(command(line), b"").status.code(), Some(2), "{line}");
    }
}

#[test]
fn a_name_without_a_width_selects_both_and_an_empty_folder_is_no_pass() {
    let folder = tempfile::tempdir().unwrap();
    let mut verify = command("verify ORBIT battle-f64 orbit-f32 --format json --vectors .");
    verify.current_dir(folder.path());
    let output = feed(verify, b"");
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let suites = report["suites"].as_array().unwrap();
    let names: Vec<_> = suites.iter().map(|suite| &suite["name"]).collect();
    assert_eq!(names, ["orbit-f32", "orbit-f64", "battle-f64"]);
    assert!(suites.iter().all(|suite| suite["status"] == "error"));
    assert_eq!(output.status.code(), Some(2));
}

#[test]
#[cfg(feature = "tools")]
fn bless_refuses_under_ci() {
    let folder = tempfile::tempdir().unwrap();
    let mut bless = command("bless --vectors new");
    bless.current_dir(folder.path()).env("CI", "true");
    let output = feed(bless, b"");
    assert_eq!(output.status.code(), Some(2));
    assert!(!folder.path().join("new").exists());
    insta::assert_snapshot!(String::from_utf8(output.stderr).unwrap());
}

#[test]
fn list() {
    insta::assert_snapshot!(transcript("list", b""));
    assert!(transcript("list --functions", b"").contains("\nsincosf(f32) -> f32, f32\n"));
    let json = feed(command("list --format json"), b"").stdout;
    let json: serde_json::Value = serde_json::from_slice(&json).unwrap();
    assert_eq!(json["suites"][0]["name"], "orbit-f32");
}

#[test]
fn no_color_beats_a_request_for_colour() {
    let colours = |no_color: &str| {
        let mut verify = command("verify weather");
        verify.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color);
        feed(verify, b"").stderr.contains(&0x1b)
    };
    assert!(colours("") && !colours("1"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = command("eval sqrt").spawn().unwrap();
    let (mut input, mut answers) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    input.write_all(b"4\n").unwrap();
    let mut first = [0; 4];
    answers.read_exact(&mut first).unwrap();
    assert_eq!(&first, b"2.0\n");
    drop(answers);
    input.write_all(b"9\n").unwrap();
    drop(input);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
