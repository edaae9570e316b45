//! One libFuzzer binary for every parser that samebits wrote itself. `scripts/fuzz` builds and runs it.
//!
//! `SAMEBITS_PARSER` names the row of [`PARSERS`] to run. Without it, the names are printed.
#![no_main]

mod command;
#[path = "../../harness/tests/stored/depot.rs"]
mod depot;
mod dumps;
mod library;
mod trace;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs, process};

use samebits_cli::fuzzing as cli;

/// A name, what to do with an input, and the first inputs.
type Parser = (&'static str, fn(&[u8]), fn() -> Seeds);
type Seeds = Vec<Vec<u8>>;

const PARSERS: &[Parser] = &[
    ("vector", library::vector, || files(".vector", STORED)),
    ("trace-file", trace::file, || files(".trace", STORED)),
    ("trace-blocks", trace::blocks, trace::opened),
    ("encoded", library::encoded, library::encoded_states),
    ("marks", library::marks, library::sent_marks),
    ("peers", library::peers, library::messages),
    ("pattern", library::pattern, || texts(&["*.ships[*].pos\na.ships[\"x]\\\"\"].pos[3]"])),
    ("inputs", |it| cli::inputs(halves(it)), trace::inputs),
    ("dumps", |it| cli::dumps(&pieces(it)), dumps::pairs),
    ("output", cli::output, || [dumps::texts(), files("kinds.txt", STORED)].concat()),
    ("command", command::line, command::lines),
    ("database", command::database, command::databases),
    ("observation", |it| cli::observation(&text(it)), command::observations),
    ("reports", |it| cli::reports(&pieces(it), &SCRATCH), command::reports),
    ("configuration", |it| cli::configuration(&text(it)), || files(".toml", CONFIGURED)),
    ("cmake-lists", cli::cmake_lists, || files("CMakeLists.txt", CONFIGURED)),
    ("binary", command::binary, || files("", &["cli/tests/audit"])),
    ("portable-pdb", command::portable_pdb, command::portable_pdbs),
    ("symbol", command::symbol, command::symbols),
    ("allow-list", command::allow_list, || files("audit-allow.toml", STORED)),
    ("listing", |it| cli::listing(&text(it)), command::listings),
];

const STORED: &[&str] = &[
    "cli/tests/stored/v1",
    "cli/tests/stored/v2",
    "harness/tests/stored/v1",
    "harness/tests/stored/v2",
];
const CONFIGURED: &[&str] = &[".", "cli/tests/stored/v1", "examples/box2d", "examples/cpp-desync"];

/// Stands between the pieces of an input. Unlike a length, it stays right when a piece grows.
const SEPARATOR: &[u8] = b"\xf5||";

static PARSER: LazyLock<&Parser> = LazyLock::new(|| {
    let Ok(name) = env::var("SAMEBITS_PARSER") else {
        PARSERS.iter().for_each(|parser| println!("{}", parser.0));
        process::exit(0);
    };
    PARSERS.iter().find(|parser| parser.0 == name).unwrap_or_else(|| {
        eprintln!("error: there is no parser '{name}'");
        process::exit(2);
    })
});

/// For the parsers that read files.
static SCRATCH: LazyLock<PathBuf> = LazyLock::new(|| folder("target/scratch"));

libfuzzer_sys::fuzz_target!(init: plant_seeds(), |input: &[u8]| PARSER.1(input));

fn plant_seeds() {
    let (corpus, seeds) = (folder("corpus"), PARSER.2());
    assert!(!seeds.is_empty(), "{} has no seeds", PARSER.0);
    for (place, seed) in seeds.iter().enumerate() {
        fs::write(corpus.join(format!("seed-{place}")), seed).unwrap();
    }
}

/// The chosen parser's own, inside one of this crate's.
fn folder(parent: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(parent).join(PARSER.0);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// The files with this ending in these folders of the repository.
fn files(ending: &str, folders: &[&str]) -> Seeds {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let entries = folders.iter().flat_map(|folder| root.join(folder).read_dir().unwrap());
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.to_string_lossy().ends_with(ending));
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

fn texts(texts: &[&str]) -> Seeds {
    texts.iter().map(|&text| text.into()).collect()
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into()
}

fn pieces(mut input: &[u8]) -> Vec<&[u8]> {
    let mut pieces = Vec::new();
    while let Some(end) = memchr::memmem::find(input, SEPARATOR) {
        pieces.push(&input[..end]);
        input = &input[end + SEPARATOR.len()..];
    }
    pieces.push(input);
    pieces
}

/// The first two pieces. One that is missing is empty.
fn halves(input: &[u8]) -> [&[u8]; 2] {
    let pieces = pieces(input);
    [0, 1].map(|place| pieces.get(place).copied().unwrap_or_default())
}

/// A deflate stream that holds the bytes as they are. A compressor would take most of each run.
fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut stream = Vec::new();
    for (is_last, chunk) in bytes.chunks(0xffff).map(|it| (0, it)).chain([(1, &[][..])]) {
        let length = chunk.len() as u16;
        stream.extend([&[is_last][..], &length.to_le_bytes(), &(!length).to_le_bytes()].concat());
        stream.extend_from_slice(chunk);
    }
    stream
}
