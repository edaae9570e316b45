//! What `init` adds to a package's `Cargo.toml`. It changes nothing that is there.

use std::path::Path;

use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, Value, value};

use super::source::{CRATES, Source};
use super::{Draft, shown};
use crate::exit::Error;
use crate::files;
use crate::matrix::workspace::{CLI, Member};
use crate::project::BINARY;

const MAX_MEBIBYTES: u64 = 16;
const SERDE: &str = "serde";

pub fn extended(member: &Member, source: &Source) -> Result<Draft, Error> {
    edited(&member.manifest_path, |manifest| {
        if member.edition == "2015" {
            return Err("the suites need edition 2018 or later".into());
        }
        add_dependencies(manifest, member, source)?;
        if add_target(manifest, member, "bin", "main.rs")? {
            // With a second binary, `cargo run` would no longer know which to start.
            if let ([only], None) =
                (&member.binaries().collect::<Vec<_>>()[..], &member.default_run)
            {
                manifest["package"]["default-run"] = value(&only.name);
            }
        }
        add_target(manifest, member, "test", "suites.rs").map(drop)
    })
}

/// What the user has to see to.
pub fn notes(member: &Member) -> Vec<String> {
    let mut notes = Vec::new();
    for name in CRATES.iter().map(|&(name, _)| name).chain([SERDE]).filter(|&name| name != CLI) {
        if member.dependency(name).is_some_and(|it| it.optional || it.rename.is_some()) {
            notes.push(format!("the examples need {name} under that name, and not as an option."));
        }
    }
    if !member.targets.iter().flat_map(|it| &it.kind).any(|kind| kind == "lib" || kind == "rlib") {
        let name = &member.name;
        notes.push(format!("the suites can only use what is in a library, and {name} has none."));
    }
    notes
}

/// A TOML file after `edit`, with its comments, byte order mark and line endings.
pub fn edited(
    path: &Path,
    edit: impl FnOnce(&mut DocumentMut) -> Result<(), String>,
) -> Result<Draft, Error> {
    let located = |cause: String| Error::bad_input(format!("{}: {cause}", shown(path)));
    let bytes = files::read_bytes(path, MAX_MEBIBYTES).map_err(|it| located(it.to_string()))?;
    let old = samebits_vectors::decode_text(&bytes).map_err(|it| located(it.to_string()))?;
    let mut document = old.parse::<DocumentMut>().map_err(|it| located(it.to_string()))?;
    let before = document.to_string();
    edit(&mut document).map_err(located)?;
    let mut text = document.to_string();
    let extends = text != before;
    if old.contains("\r\n") {
        text = text.replace("\r\n", "\n").replace('\n', "\r\n");
    }
    if bytes.starts_with("\u{feff}".as_bytes()) {
        text.insert(0, '\u{feff}');
    }
    Ok(Draft { path: path.into(), text, extends })
}

fn add_dependencies(
    manifest: &mut DocumentMut,
    member: &Member,
    source: &Source,
) -> Result<(), String> {
    let ours = CRATES.map(|(name, folder)| {
        let mut entry = source.entry(folder);
        if name != "samebits" {
            entry.insert("default-features", false.into());
        }
        // The package's library and its other binaries do without the command.
        if name == CLI {
            entry.insert("optional", true.into());
        }
        (name, entry)
    });
    let derive = Value::from(Array::from_iter(["derive"]));
    let serde = InlineTable::from_iter([("version", "1".into()), ("features", derive)]);
    for (name, entry) in ours.into_iter().chain([(SERDE, serde)]) {
        if member.dependency(name).is_none() {
            let table = manifest.entry("dependencies").or_insert_with(toml_edit::table);
            let table = table.as_table_like_mut().ok_or("[dependencies] is not a table")?;
            if table.contains_key(name) {
                return Err(format!("its dependency {name} is another package"));
            }
            table.insert(name, value(entry));
        }
    }
    Ok(())
}

/// Gives whether it was missing.
fn add_target(
    manifest: &mut DocumentMut,
    member: &Member,
    kind: &str,
    file: &str,
) -> Result<bool, String> {
    let path = format!("{BINARY}/{file}");
    match member.targets.iter().find(|it| it.name == BINARY && it.kind == [kind]) {
        Some(target) if target.src_path.ends_with(&path) => return Ok(false),
        Some(_) => return Err(format!("it has a {kind} called {BINARY} already; rename that")),
        None => {}
    }
    let mut target = Table::from_iter([("name", BINARY), ("path", &path)]);
    if kind == "bin" {
        if member.cli().is_none_or(|cli| cli.optional) {
            target["required-features"] = value(Array::from_iter([CLI]));
        }
        target.extend([("test", false), ("doc", false)]);
    }
    match manifest.entry(kind).or_insert(Item::ArrayOfTables(ArrayOfTables::new())) {
        Item::ArrayOfTables(targets) => targets.push(target),
        Item::Value(Value::Array(targets)) => targets.push(target.into_inline_table()),
        _ => return Err(format!("[[{kind}]] is not a list of tables")),
    }
    Ok(true)
}
