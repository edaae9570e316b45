//! gzip, standard input and encodings, for `diff` and `show`.

use std::io::Write;
use std::process::{Command, Stdio};

use flate2::Compression;
use flate2::write::GzEncoder;
use insta::assert_snapshot;

use crate::game::{one_ulp, play, sound, trace};
use crate::{Folder, pair, sides};

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).unwrap()
}

fn piped(folder: &Folder, line: &str, input: &[u8]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_samebits"));
    command
        .args(line.split(' '))
        .current_dir(&folder.0)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

#[test]
fn every_form_may_be_packed_or_piped() {
    let texts = ["tick 20\nx: «1|2»\n", "tick,x\n20,«1|2»\n", "{\"tick\":20,\"x\":«1|2»}\n"];
    let traces = [trace(&play(0..30, sound), &[]), trace(&play(0..30, one_ulp), &[])];
    for [a, b] in texts.map(|text| sides(text).map(String::into_bytes)).into_iter().chain([traces])
    {
        // Joined archives are one.
        let (start, end) = b.split_at(5);
        let folder = pair(&a, [gzip(start), gzip(end)].concat());
        assert!(folder.first("a b").starts_with("fields 20 "));
        assert!(piped(&folder, "diff a -", &b).contains("first difference at tick 20"));
        assert!(piped(&folder, "diff - b", &gzip(&b)).contains("identical"));
        assert!(piped(&folder, "show - --tick 20", &gzip(&a)).contains("x "));
        assert!(folder.run("diff - -").1.contains("only one of the runs can be standard input"));
    }
}

#[test]
fn a_damaged_archive_is_no_pass_and_hides_no_difference() {
    let log = |x: u32| {
        (0..9000).map(|tick| format!("tick {tick}\nx: {}\n", tick * x)).collect::<String>()
    };
    let packed = gzip(log(1).as_bytes());
    let folder = pair(log(1), &packed[..packed.len() - 100]);
    let (code, text) = folder.run("diff a b");
    assert!(
        code == 2 && text.contains("error: b:") && text.contains("it is sound up to tick"),
        "{text}"
    );
    let (code, text) = folder.write("a", log(2)).run("diff a b");
    assert!(
        code == 1 && text.contains("at tick 1, x") && text.contains("ended at an error: b:"),
        "{text}"
    );
}

#[test]
fn a_log_reads_the_same_in_any_encoding() {
    let text = "tick 1\nname: Zoë\n  x: 1.5\n";
    let windows = format!("\u{feff}{}", text.replace('\n', " \r\n\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [windows.as_bytes(), &utf16, text.replace('\n', "\r").as_bytes()] {
        assert_eq!(pair(text, saved).first("a b"), "");
    }
    assert_eq!(pair(b"name: Zo\xeb\n", b"name: Zo\xeb\n").first("a b"), "");
    assert_ne!(pair(b"name: Zo\xeb\n", b"name: Zo\xe9\n").first("a b"), "");
    assert!(pair(text, &utf16[2..]).run("diff a b").1.contains("UTF-16 needs its byte order mark"));
}

#[test]
fn show_takes_every_form() {
    let folder = pair(
        "Player: one\n[INFO] frame 4\nships:\n  - x: 3f000000\n[INFO] frame 4\nships:\n  - x: 3f800000\n[INFO] frame 5\nend: 1\n",
        "Run 7\ntick;id;x\n4;9;1,5\n4;10;2\n",
    );
    let lines =
        ["show a", "show a --tick 4", "show a --tick 6", "show b --tick 4 --only [*].x --f32"];
    assert_snapshot!(folder.session(&lines));
}

#[test]
fn a_state_past_the_limits_is_refused() {
    let wide = format!("{}:\n{}", "k".repeat(1 << 16), " 0\n".repeat(1 << 13));
    let deep = format!("a: {}1", "(".repeat(200));
    for (text, wanted) in
        [(wide, "256 MiB of paths; if it holds many ticks"), (deep, "a:1: the nesting is deeper")]
    {
        let (code, text) = pair(text, "").run("show a");
        assert!(code == 2 && text.contains(wanted), "{text}");
    }
}
