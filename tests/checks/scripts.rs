//! scripts/setup and the GitHub action, against stand-ins for the programs that they call.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::{fs, thread};

use crate::Tests;
use crate::shell::Shell;
use crate::targets::{HOST, WASM};
use crate::text::matches;

const ADDED: &str = "rustup target add wasm32-wasip1\n";

pub fn add(tests: &mut Tests) {
    setup(tests);
    tests.add("github::actionlint", |sh| {
        sh.run("find $ROOT/.github/workflows -name *.yml -exec actionlint {} +");
    });
    tests.add("github::inputs_stay_text", |sh| {
        let text = r#"a "b" $(echo c); *"#;
        let end = format!("<verify><--format=github><--label={text}><--><*><--help>");
        action(sh, &format!("INPUT_LABEL='{text}' INPUT_SUITES='* --help'"), 0, &end);
    });
    tests.add("github::a_matrix_has_a_flag_set_a_line", |sh| {
        let inputs = "INPUT_TARGETS='a\nb' INPUT_RUSTFLAGS='none\n\n-Cx -Cy\n' INPUT_DRIVER=cross";
        let end = "<--target=a><--target=b><--rustflags=><--rustflags=-Cx -Cy><--driver=cross><-->";
        action(sh, inputs, 0, end);
    });
    tests.add("github::a_users_repository_gets_its_own_suites", |sh| {
        let inputs = "INPUT_TARGETS=a INPUT_DRIVER=cross";
        action(sh, inputs, 0, "/Cargo.toml><--format=github><--target=a><--driver=cross><-->");
        sh.run("mkdir game");
        sh.write("game/samebits.toml", "version = 1\r\npackage = 'game'\r\n");
        action(sh, inputs, 2, "set the input working-directory to its folder\n");
        sh.folder.push("game");
        action(sh, inputs, 0, "<matrix><--format=github><--target=a><--driver=cross><-->");
    });
    tests.add("github::an_archive_takes_the_place_of_a_build", archives);
    tests.add("wasi::memory_grows", |sh| {
        sh.run("clang --target=wasm32 -nostdlib -O1 growth.c -o growth.wasm");
        sh.expect(0, "done", format!("$SAMEBITS __run {WASM} growth.wasm"));
    });
    tests.add("github::a_matrix_has_no_partition", |sh| {
        action(sh, "INPUT_TARGETS=a INPUT_PARTITION=1/2", 2, "do not go with a matrix\n");
    });
}

fn stand_in(sh: &Shell, name: &str, script: &str) {
    // Another process writes the program: one that this process held open could not be started.
    sh.write("script", format!("#!/bin/sh\n{script}\n"));
    sh.run(format!("install -D script bin/{name}"));
}

fn action(sh: &Shell, inputs: &str, code: i32, end: &str) {
    for name in ["cargo", "cross"] {
        stand_in(sh, name, r#"printf "<%s>" "$@""#);
    }
    let line =
        format!("{inputs} SAMEBITS= PATH=$PWD/bin:/usr/bin:/bin $ROOT/scripts/github-action");
    sh.expect(code, &format!(r"{}\z", regex_lite::escape(end)), line);
}

fn archives(sh: &mut Shell) {
    stand_in(sh, "samebits", r#"printf "archive<%s>" "$@""#);
    sh.run("mkdir 'samebits 1' empty\nmv bin 'samebits 1'\ntar -czf empty.tar.gz empty");
    sh.run("tar -czf 'a b.tar.gz' 'samebits 1'\ncmake -E tar cf a.zip --format=zip 'samebits 1'");
    sh.write("cut.tar.gz", "<html>");
    sh.set("RUNNER_TEMP", "$PWD");
    sh.set("GITHUB_PATH", "$PWD/path");
    sh.set("GITHUB_ENV", "$PWD/variables");

    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/a.zip?token=1", server.local_addr().unwrap());
    let body = fs::read(sh.folder.join("a.zip")).unwrap();
    thread::spawn(move || {
        let mut client = server.accept().unwrap().0;
        BufReader::new(&client).lines().find(|line| line.as_ref().unwrap().is_empty());
        client.write_all(&[b"HTTP/1.0 200 OK\r\n\r\n", &body[..]].concat()).unwrap();
    });
    sh.set("no_proxy", "127.0.0.1");
    for archive in ["a b.tar.gz", "a.zip", &url] {
        let end = "archive<verify>archive<--format=github>archive<-->";
        action(sh, &format!("INPUT_ARCHIVE='{archive}'"), 0, end);
    }
    assert!(matches(r"\A(/.*/samebits 1/bin\n){3}\z", &sh.read("path")));
    assert!(matches(r"^CMAKE_PREFIX_PATH=/.*/samebits 1$", &sh.read("variables")));
    action(sh, "INPUT_ARCHIVE=empty.tar.gz", 2, "it has no bin/samebits\n");
    action(sh, "INPUT_ARCHIVE=cut.tar.gz", 2, "is not a whole .tar.gz or .zip file\n");
    sh.expect(2, "none.zip is not a file", "INPUT_ARCHIVE=none.zip $ROOT/scripts/github-action");
}

/// A machine that has Rust for the host, and the given programs, which only log their calls.
fn machine(sh: &Shell, programs: &str) {
    sh.write("calls", "");
    for name in ["cargo", "cc"].into_iter().chain(programs.split(' ')) {
        stand_in(sh, name, &format!(r#"echo {name} "$@" >>~/calls"#));
    }
    stand_in(sh, "id", "echo 1000");
    stand_in(sh, "rustc", &format!("[ $2 = host-tuple ] && echo {HOST} || echo ~/std"));
    for name in ["bash", "env", "mkdir", "rm", "touch", "flock", "sed", "grep", "cmp"] {
        sh.run(format!("ln -s {:?} bin", which::which(name).unwrap()));
    }
}

/// The PATH is the machine's alone, so no real installer can be reached. Both patterns must match
/// a whole text.
#[track_caller]
fn installs(sh: &Shell, target: &str, variables: &str, code: i32, calls: &str, messages: &str) {
    let script =
        format!("'source \"$0\"; install_targets {target}' $ROOT/scripts/setup/toolchain.sh");
    let line =
        format!("env -i HOME=$PWD PATH=$PWD/bin {variables} bash --norc -euo pipefail -c {script}");
    sh.expect(code, &format!(r"(?s)\A{messages}\z"), line);
    assert!(matches(&format!(r"(?s)\A{calls}\z"), &sh.read("calls")), "{}", sh.read("calls"));
}

fn setup(tests: &mut Tests) {
    let mut case = |name: &str, programs: &'static str, test: fn(&Shell)| {
        tests.add(&format!("setup::{name}"), move |sh| {
            machine(sh, programs);
            test(sh);
        });
    };
    case("rustup_comes_first", "rustup micromamba node", |sh| installs(sh, WASM, "", 0, ADDED, ""));
    case("nothing_missing_nothing_called", "rustup node apt-get sudo", |sh| {
        sh.run("mkdir std");
        installs(sh, WASM, "", 0, "", "");
    });
    case("no_auto_install_turns_to_conda", "rustup", |sh| {
        stand_in(sh, "micromamba", "echo micromamba $1 >>~/calls; mkdir $5");
        installs(sh, HOST, "RUSTUP_AUTO_INSTALL=0", 0, "micromamba create\n", ".*");
    });
    case("an_installed_conda_toolchain_stays_in_use", "rustup node", |sh| {
        let rust = ".cache/samebits/rust-1.96.0";
        let std = format!("{rust}/lib/rustlib/{WASM}/lib");
        sh.run(format!("mkdir -p {std}\ntouch {rust}/.complete {std}/libstd-0.rlib"));
        sh.run(format!("cp $ROOT/scripts/setup/wasi-libc-gaps.rs {std}/gaps.rs"));
        installs(sh, WASM, "", 0, "", "");
    });
    case("no_auto_install_never_calls_rustup", "rustup node", |sh| {
        installs(sh, WASM, "RUSTUP_AUTO_INSTALL=0", 3, "", ".*SAMEBITS_TOOLCHAIN.*");
    });
    case("the_override_wins", "rustup micromamba node", |sh| {
        installs(sh, WASM, "RUSTUP_AUTO_INSTALL=0 SAMEBITS_TOOLCHAIN=rustup", 0, ADDED, "");
    });
    case("a_misspelt_override_is_refused", "rustup", |sh| {
        installs(sh, WASM, "SAMEBITS_TOOLCHAIN=rustpu", 2, "", ".*expected.*");
    });
    case("apt_get_runs_under_sudo", "rustup apt-get sudo", |sh| {
        let calls = "sudo .*apt-get.*update.*sudo .*apt-get.*install.*nodejs.*rustup.*";
        installs(sh, WASM, "", 0, calls, ".*");
    });
    case("without_sudo_the_command_is_named", "rustup apt-get", |sh| {
        installs(sh, WASM, "", 3, "", ".*apt-get install nodejs\n");
    });
    case("without_apt_get_the_packages_are_named", "rustup", |sh| {
        installs(sh, WASM, "", 3, "", ".*no apt-get.*nodejs\n");
    });
}
