use clap::Parser;

use super::*;
use crate::targets::table::LINUX_TARGETS;
use crate::targets::table::Platform;

#[derive(Parser)]
struct Command {
    #[command(flatten)]
    args: Selection,
    #[command(flatten)]
    overrides: Overrides,
}

fn plan(text: &str, arguments: &str) -> Result<Vec<Cell>> {
    let Command { args, overrides } =
        Command::parse_from(["matrix"].into_iter().chain(arguments.split_whitespace()));
    let config = Config::parse(config::FILE_NAME.into(), text)?;
    config.runners()?;
    let known = Platform::all().map(|it| it.target.into()).collect::<Vec<_>>();
    cells(
        &args,
        &overrides,
        &config,
        "x86_64-unknown-linux-gnu",
        &known,
        Some(&Catalog::built_in()),
    )
}

const SAMPLE: &str = "version = 1\ntier = 'Long'\ntimeout = 9\n\n[[cells]]\n\
        targets = ['wasm32-wasip1', 'wasm32-wasip1']\nrustflags = ['', ' -C  lto', '-C lto ']\n\
        tier = 'quick'\nexpect = 'diverged'\n";

#[test]
fn repeats_are_dropped_whatever_their_spacing() {
    let cells: Vec<_> = plan(SAMPLE, "").unwrap().iter().map(Cell::to_string).collect();
    assert_eq!(cells, ["wasm32-wasip1", "wasm32-wasip1   -C lto"]);
}

#[test]
fn the_command_line_outranks_a_group_and_a_group_the_top() {
    let first = |arguments| {
        let cell = plan(SAMPLE, arguments).unwrap().remove(0);
        (cell.tier, cell.limit.as_secs(), cell.expects_divergence)
    };
    assert_eq!(first(""), (Tier::Quick, 9, true));
    assert_eq!(first("--tier standard --timeout 5"), (Tier::Standard, 5, true));
    assert_eq!(first("--target wasm32-wasip1"), (Tier::Long, 9, false));
}

#[test]
fn a_file_from_windows_reads_the_same() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"))).unwrap();
    let windows = crate::files::read_text(file.path(), 1).unwrap();
    assert_eq!(plan(&windows, "").unwrap(), plan(SAMPLE, "").unwrap());
}

#[test]
fn the_checked_in_file_covers_every_target() {
    let checkout = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    // A published package, which has this file, lacks the rest of the checkout.
    if checkout.join("Cargo.toml.orig").exists() {
        return;
    }
    let text = &std::fs::read_to_string(checkout.join("../samebits.toml")).unwrap();
    let targets = |arguments| plan(text, arguments).unwrap().into_iter().map(|cell| cell.target);
    assert_eq!(targets("").collect::<Vec<_>>(), LINUX_TARGETS);
    let ci: Vec<_> = targets("--profile ci").collect();
    assert!(ci.len() + targets("--profile release").count() >= 29);
    assert!(Platform::all().all(|platform| ci.iter().any(|target| target == platform.target)));
}

#[test]
fn mistakes_name_the_line_and_the_mend() {
    let mistakes = [
        "timout = 5",
        "colour = true",
        "[[cells]]\ntarget = ['wasm32-wasip1']",
        "[[profile.rare]]\ntargets = [\n'wasm32-wasip1',\n'wasm32-wasi',\n]",
        "[[cells]]\nexpect = 'diverge'",
        "[[cells]]\ntargets = []",
        "[cells]\ntier = 'quick'",
        "cells = []",
        "tier = 'fast'",
        "timeout = '5m'",
        "suites = ['orbitt']",
        "[runners]\nwasm32-wasip1 = ' '",
        "tier = quick",
    ];
    let files = mistakes.map(|mistake| format!("version = 1\n{mistake}"));
    let files = files.iter().map(String::as_str).chain(["", "version = 2\nnew = 1"]);
    let errors = files.map(|text| plan(text, "").unwrap_err().message + "\n");
    insta::assert_snapshot!(errors.collect::<String>());
}
