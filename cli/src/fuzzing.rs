//! The command's parsers, for the `fuzz` crate. Each function also uses what it has read as the
//! command would, since that is where a wrong number does its harm.

use std::fs;
use std::path::{Path, PathBuf};

use clap::{Args, FromArgMatches, ValueEnum};
use samebits_audit::__private::{self as audit, Audit};
use samebits_harness::__private::PackedInput;
use samebits_harness::diff::Options;

use crate::blame::{self, Listing, Processor};
use crate::cells::plan::{self, Overrides, Selection};
use crate::dumps::hints::{FormName, Hints, Purpose};
use crate::flags::{Depth, Output, database, syntax};
use crate::project::config::{self, Config};
use crate::report::audit::{View, github, sarif, text};
use crate::report::{self, Format, merge};
use crate::suites::catalog::Catalog;
use crate::targets::table::{HOST, Platform};
use crate::{dumps, project, words};

/// A compiler's command line, which finds its response files in `folder`.
pub fn command(line: &str, folder: &Path) {
    if let Ok(words) = words::split(line) {
        assert_eq!(words::split_posix(&words::join(&words)).as_ref(), Ok(&words));
        _ = syntax::entry(&words, folder, "a.c");
    }
    let parsed = [syntax::typed(line, folder), syntax::rustflags(line, "rustc".into())];
    for syntax::Parsed { compiler, .. } in parsed.into_iter().flatten() {
        compiler.line(&compiler.flags);
    }
}

/// A `compile_commands.json` in `folder`.
pub fn database(text: &str, folder: &Path) {
    _ = database::parse(text, folder, |_| true);
}

/// What the program that `flags` builds has printed.
pub fn observation(text: &str) {
    let output = Output::parse(text);
    output.lacking();
    if let Ok(observation) = output.observe(Depth::Advice, None) {
        serde_json::to_string(&observation.divergence).unwrap();
    }
}

/// Reports to merge, which are written to `folder`.
pub fn reports(reports: &[&[u8]], folder: &Path) {
    let write = |(place, report)| {
        let path = folder.join(format!("{place}.json"));
        fs::write(&path, report).map(|()| path).unwrap()
    };
    let paths: Vec<PathBuf> = reports.iter().enumerate().map(write).collect();
    if let Ok(report) = merge::sources(&paths, |_| false).and_then(|it| merge::merge(&it, 1)) {
        for &format in Format::value_variants() {
            report::plain(&report, format);
        }
    }
}

/// A `samebits.toml`, up to the cells of each of its profiles.
pub fn configuration(text: &str) {
    let Ok(config) = Config::parse(config::FILE_NAME.into(), text) else { return };
    _ = config.runners();
    let known: Vec<_> = Platform::all().map(|it| it.target.into()).collect();
    let catalog = config.settings.programs.is_empty().then(Catalog::built_in);
    let profiles = config.settings.profile.keys().map(|name| Some(format!("--profile={name}")));
    for profile in profiles.chain([None]) {
        let command = Selection::augment_args(clap::Command::new("matrix").no_binary_name(true));
        let selection = Selection::from_arg_matches(&command.get_matches_from(profile)).unwrap();
        let overrides = Overrides::default();
        let cells = plan::cells(&selection, &overrides, &config, HOST, &known, catalog.as_ref());
        cells.iter().flatten().for_each(|cell| _ = cell.to_string());
    }
}

/// A `CMakeLists.txt`, as `init` reads it.
pub fn cmake_lists(lists: &[u8]) {
    project::init::cmake_calls(lists, "project");
}

/// A binary that would be at `path`, with an allow-list, as `audit`, `blame` and `flags` read it.
pub fn binary(path: &Path, data: &[u8], allowed: &str) {
    let Ok(rules) = audit::allow_list("allowed", allowed) else { return };
    // `--only` hides the functions that it does not lead to, so half of the inputs go without.
    let only = Vec::from_iter(data.last().filter(|&it| it % 2 == 1).map(|_| ("*s*", false)));
    let mut audit = Audit { only, rules, ..Audit::default() };
    audit.add(path, data);
    if audit.examine(path, data).is_ok() {
        let report = audit.finish();
        for render in [text::render, sarif::render, github::log] {
            render(&report, View::default());
        }
    }
    audit::code_start(data);
    _ = audit::instructions(data, |_| true);
    let addresses = audit::symbols(data).into_iter().flatten().map(|it| it.1);
    _ = audit::frames(data, &addresses.take(8).collect::<Vec<_>>());
}

/// What `blame` reads as text: a compiler's assembly language, and the log of its shim.
pub fn listing(text: &str) {
    text.lines().for_each(|line| _ = blame::log_entry(line));
    for processor in [Processor::X86, Processor::Arm64] {
        let lines = text.lines().map(String::from).collect();
        let listing = Listing { processor, lines, assembler: Vec::new() };
        listing.unfused();
        listing.spoilt(&["sinf", "rsqrt", "frsqrte", "fsin"]);
        listing.spliced(&|name| name.len() % 2 == 0, processor == Processor::X86);
    }
}

/// Two traces' inputs of one tick, in CBOR.
pub fn inputs(pair: [&[u8]; 2]) {
    let pair = pair.map(|it| PackedInput { tick: 1, compact: None, described: Some(it.into()) });
    if let Some(mismatch) = dumps::inputs::mismatch(1, &pair.map(Some), &Options::default()) {
        mismatch.values();
    }
}

/// Two dumps. If there is only one, the other is a copy with one digit raised.
pub fn dumps(pieces: &[&[u8]]) {
    const OPTIONS: [&[&str]; 8] = [
        &[],
        &[],
        &[],
        &["--f32", "--common", "--ignore", "[*].x"],
        &["--as", "text", "--decimal", "comma", "--keep-stamps"],
        &["--as", "table", "--repeats", "all"],
        &["--as", "json", "--repeats", "last"],
        &["--tick-pattern", "^R(.)?"],
    ];
    let Some((&choice, text)) = pieces[0].split_first() else { return };
    let mut raised = text.to_vec();
    let digits = raised.iter_mut().filter(|byte| (b'1'..b'9').contains(byte));
    digits.skip(usize::from(choice) / OPTIONS.len()).take(1).for_each(|digit| *digit += 1);
    let options = OPTIONS[usize::from(choice) % OPTIONS.len()];
    crate::commands::diff::probe::probe([text, pieces.get(1).unwrap_or(&&raised[..])], options);
}

/// What a program has printed. Its length chooses the form.
pub fn output(text: &[u8]) {
    let form =
        [None, Some(FormName::Text), Some(FormName::Json), Some(FormName::Text)][text.len() % 4];
    let hints = Hints { form, purpose: Purpose::Program, ..Hints::default() };
    let input = Box::new(std::io::Cursor::new(text.to_vec()));
    let Ok(mut printed) = dumps::printed::output::Printed::new(input, &hints) else { return };
    printed.marks = Some(Default::default());
    let mut state = Default::default();
    while let Ok(Some(tick)) = printed.next(&mut state) {
        _ = (state.hash(), state.frame(tick));
    }
}
