//! `audit`, run as a user runs it, on the binaries that stored.rs and dotnet.rs in
//! tests/checks/audit build.
#![cfg(feature = "audit")]

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A folder with a copy of each fixture, and of the stored allow-list.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::Builder::new().prefix("a café ").tempdir().unwrap());
        for entry in fs::read_dir("tests/audit").unwrap().map(Result::unwrap) {
            fs::copy(entry.path(), folder.0.path().join(entry.file_name())).unwrap();
        }
        folder.write("v1.toml", fs::read("tests/stored/v1/audit-allow.toml").unwrap());
        folder
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    fn audit(&self, arguments: &str) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_samebits"));
        command.arg("audit").args(arguments.split(' ')).current_dir(&self.0);
        let output = command
            .env_remove("CLICOLOR_FORCE")
            .env_remove("GITHUB_STEP_SUMMARY")
            .output()
            .unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        format!("$ samebits audit {arguments}\n{text}[exit {}]\n", output.status.code().unwrap())
    }

    fn audits(&self, lines: &[&str]) -> String {
        lines.iter().map(|line| self.audit(line)).collect::<Vec<_>>().join("\n")
    }
}

#[test]
fn every_format() {
    insta::assert_snapshot!(Folder::new().audits(&[
        "engine.so engine.dll engine.fat engine.wasm",
        "arm.a",
        "stripped.so",
        "clean.o",
        "riscv.o",
    ]));
}

#[test]
fn dotnet() {
    let folder = Folder::new();
    let text = folder.audits(&[
        "managed.dll",
        "managed.dll --only Game.World::Walk --format github --report a.sarif",
        "managed.dll --only Game.World::Scale",
        "managed.dll --debug-file engine.so",
    ]);
    insta::assert_snapshot!(text);
    let sarif: Value = serde_json::from_slice(&folder.read("a.sarif")).unwrap();
    let help = &sarif["runs"][0]["tool"]["driver"]["rules"][0]["help"]["text"];
    assert!(help.as_str().unwrap().contains("Samebits.MathF"), "{help}");
}

#[test]
fn a_damaged_assembly_is_refused() {
    let folder = Folder::new();
    let whole = folder.read("managed.dll");
    let find = |part: &[u8]| whole.windows(part.len()).position(|it| it == part).unwrap();
    // `Scale` loads 2, and calls.
    let call = find(b"\x02\x22\0\0\0\x40\x28") + 6;
    for (at, byte, cause) in [
        (find(b"BSJB"), 0, "its .NET metadata: its signature is missing"),
        (find(b"#~"), 0x20, "its .NET metadata: it has no tables"),
        (call, 0x24, "method Game.World::Scale: 0x24 at 0x6 is no instruction"),
        (call + 3, 0x7f, "method Game.World::Scale: table 0x0a has no row"),
    ] {
        folder.write("bad.dll", [&whole[..at], &[byte], &whole[at + 1..]].concat());
        let error = folder.audit("bad.dll");
        assert!(error.contains(cause) && error.ends_with("[exit 2]\n"), "{error}");
    }
    folder.write("short.dll", &whole[..whole.len() - 512]);
    assert!(folder.audit("short.dll").ends_with("[exit 2]\n"));
}

#[test]
fn a_mixed_assembly_is_read_as_native_code_too() {
    let folder = Folder::new();
    let mut bytes = folder.read("managed.dll");
    let header = bytes.windows(8).position(|it| it == b"\x48\0\0\0\x02\0\x05\0").unwrap();
    // The flag that says that it has only IL.
    bytes[header + 16] = 0;
    folder.write("mixed.dll", bytes);
    let report = folder.audit("mixed.dll --only Game.World::Walk");
    assert!(report.contains("IL, 2 objects") && report.contains("Game.cs:37"), "{report}");
}

#[test]
fn a_wrapped_assembly_is_no_pass() {
    let folder = Folder::new();
    folder.write("bundle", [&folder.read("clean.o")[..], b"xmonkeysloveplay"].concat());
    let sections: [&[u8]; 4] = [
        b"\0asm\x01\0\0\0\x01\x04\x01\x60\0\0",
        b"\x03\x02\x01\0",
        b"\x07\x14\x01\x10getWebcilPayload\0\0",
        b"\x0a\x04\x01\x02\0\x0b",
    ];
    folder.write("blazor.wasm", sections.concat());
    for report in ["bundle", "blazor.wasm"].map(|file| folder.audit(file)) {
        assert!(report.contains("packed into it") && report.ends_with("[exit 3]\n"), "{report}");
    }
}

#[test]
fn json() {
    insta::assert_snapshot!(Folder::new().audit("engine.so --only sim::* --format json"));
}

#[test]
fn for_code_hosts() {
    let folder = Folder::new();
    let log = folder.audit("engine.so riscv.o --only geometry::* --format github --report a.SARIF");
    let mut sarif: Value = serde_json::from_slice(&folder.read("a.SARIF")).unwrap();
    let driver = &mut sarif["runs"][0]["tool"]["driver"];
    assert_eq!(driver["semanticVersion"].take(), env!("CARGO_PKG_VERSION"));
    driver["rules"].as_array_mut().unwrap().truncate(1);
    insta::assert_snapshot!(format!("{log}\n{sarif:#}"));
}

#[test]
fn files_hold_what_would_be_printed() {
    let folder = Folder::new();
    folder.audit("arm.a --report a.txt --report a.json --report a.sarif.json");
    for (file, format) in [("a.txt", "text"), ("a.json", "json"), ("a.sarif.json", "sarif")] {
        let (line, text) = (format!("arm.a --format {format}"), folder.read(file));
        let text = String::from_utf8(text).unwrap();
        assert_eq!(folder.audit(&line), format!("$ samebits audit {line}\n{text}[exit 1]\n"));
    }
    for (arguments, cause) in [
        ("arm.a --report a.html", "the name must end in"),
        ("arm.a --report .", "not a regular file"),
        ("arm.a --allow a.txt --report ./a.txt", "it would replace"),
    ] {
        let refusal = folder.audit(arguments);
        assert!(refusal.contains(cause) && refusal.ends_with("[exit 2]\n"), "{refusal}");
    }
}

#[test]
fn filters() {
    insta::assert_snapshot!(Folder::new().audits(&[
        "engine.so --only sim::World::step",
        "engine.so --only sim::* --ignore *::bearing --ignore sim::wave --ignore audio::*",
        "engine.so --only simulation::*",
    ]));
}

#[test]
fn filters_keep_what_has_no_function() {
    let report = Folder::new().audit("stripped.so --ignore * --only main");
    assert!(report.contains("sinf (imported)") && report.ends_with("[exit 1]\n"), "{report}");
}

#[test]
fn a_stored_allow_list_passes_however_it_was_saved() {
    let folder = Folder::new();
    let text = String::from_utf8(folder.read("v1.toml")).unwrap();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let shouted = text.replace("math-call", "MATH-CALL");
    for bytes in [text.into(), windows.into(), utf16, shouted.into_bytes()] {
        folder.write("list.toml", bytes);
        let report = folder.audit("engine.so --allow list.toml");
        assert!(report.ends_with("\n\nno findings; 4 uses allowed\n[exit 0]\n"), "{report}");
    }
}

#[test]
fn every_key_of_a_rule_must_match() {
    let folder = Folder::new();
    let text = String::from_utf8(folder.read("v1.toml")).unwrap();
    for (right, wrong) in [
        ("engine.cpp", "gine.cpp"),
        ("*.so", "*.dll"),
        ("atan2*", "atan"),
        ("math-call", "fma"),
        ("platform-libm", "reciprocal"),
    ] {
        folder.write("list.toml", text.replace(right, wrong));
        let report = folder.audit("engine.so --allow list.toml");
        let end = "note: list.toml:7 allows nothing here\n1 finding; 3 uses allowed\n[exit 1]\n";
        assert!(report.ends_with(end), "{report}");
    }
}

#[test]
fn bad_allow_lists() {
    let folder = Folder::new();
    let lists = [
        "",
        "version = 2\nnew = 1",
        "version = 1\n[[allow]]\nfunctoin = 'a'",
        "version = 1\n[[allow]]\nreason = 'a'",
        "version = 1\n\n[[allow]]\nkind = 'fmadd'",
        "version = 1\n[[allow]]\nfunction = render::*",
    ];
    let errors = lists.map(|list| {
        folder.write("list.toml", list);
        folder.audit("engine.so --allow list.toml")
    });
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn bad_binaries() {
    let folder = Folder::new();
    let mut lines = vec!["absent".into(), ".".into(), "v1.toml".into(), "empty".into()];
    folder.write("empty", "");
    for name in ["engine.so", "engine.dll", "engine.fat", "engine.wasm", "arm.a"] {
        let (whole, half) = (folder.read(name), format!("half-{name}"));
        folder.write(&half, &whole[..whole.len() / 2]);
        lines.push(half);
    }
    folder.write("empty.a", "!<arch>\n");
    lines.extend(["empty.a".into(), "engine.so --debug-file stripped.so".into()]);
    insta::assert_snapshot!(folder.audits(&lines.iter().map(String::as_str).collect::<Vec<_>>()));
}

#[test]
fn components_are_opened_to_a_limit() {
    let folder = Folder::new();
    let mut inner = folder.read("engine.wasm");
    for depth in 1..=9 {
        let size = [inner.len() as u8 | 0x80, (inner.len() >> 7) as u8];
        inner =
            [b"\0asm\x0d\0\x01\0", &[if depth == 1 { 1 } else { 4 }][..], &size, &inner].concat();
        folder.write("component.wasm", &inner);
        let wanted = if depth < 9 { "render::shade   in module 0" } else { "the limit of 8" };
        assert!(folder.audit("component.wasm").contains(wanted), "{depth}");
    }
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let folder = Folder::new();
    let mut binary = folder.read("arm.a");
    while let Some(at) = binary.windows(5).position(|window| window == b"fuses") {
        binary[at..at + 5].copy_from_slice(b"\x1b[2J\n");
    }
    folder.write("arm.a", binary);
    assert!(folder.audit("arm.a").contains("\n\u{fffd}[2J\u{fffd}   in guilty.o\n"));
}
