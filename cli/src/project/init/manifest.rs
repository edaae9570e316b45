//! What `init` adds to a package's `Cargo.toml`. It changes nothing that is there.

use std::path::Path;

use cargo_metadata::{Dependency, DependencyKind, Edition, Package as Member};
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, Value, value};

use super::draft::{Draft, shown};
use super::source::{CRATES, Source};
use crate::error::{Error, Result};
use crate::project::delegate::BINARY;
use crate::project::workspace::{CLI, MANIFEST, binaries, dependency};
use crate::{files, output};

const MAX_MEBIBYTES: u64 = 16;
const HARNESS: &str = "samebits-harness";
const TRACE: &str = "trace";
const SERDE: &str = "serde";

/// A checkout of samebits that lies below a workspace's `root`, from there. Cargo would
/// take its crates for members, and then refuse to load either workspace.
pub fn excluding(source: &Source, root: &Path) -> Result<Option<String>> {
    let real = root.canonicalize().map_err(|error| bad_input!("{}: {error}", shown(root)))?;
    let Source::Checkout(checkout) = source else { return Ok(None) };
    let below = checkout.strip_prefix(&real).or(checkout.strip_prefix(root)).ok();
    Ok(below.filter(|below| !below.as_os_str().is_empty()).map(files::with_slashes))
}

fn exclude(manifest: &mut DocumentMut, folder: Option<&str>) -> Result {
    let workspace = manifest.get_mut("workspace").and_then(Item::as_table_like_mut);
    let (Some(workspace), Some(folder)) = (workspace, folder) else { return Ok(()) };
    let list = workspace.entry("exclude").or_insert(value(Array::new()));
    let list = list.as_array_mut().ok_or(bad_input!("`workspace.exclude` is not a list"))?;
    let covers = |entry: &str| Path::new(folder).starts_with(entry.trim_start_matches("./"));
    if !list.iter().filter_map(Value::as_str).any(covers) {
        list.push(folder);
    }
    Ok(())
}

/// The manifest at the workspace's `root` if that has to leave out `excluded`, and the member's.
pub fn extended(
    member: &Member,
    source: &Source,
    root: &Path,
    excluded: Option<&str>,
) -> Result<Vec<Draft>> {
    let top = root.join(MANIFEST);
    let is_top = member.manifest_path == top;
    let own = edited(member.manifest_path.as_ref(), |manifest| {
        exclude(manifest, excluded.filter(|_| is_top))?;
        if member.edition == Edition::E2015 {
            return Err(bad_input!("the suites need edition 2018 or later"));
        }
        add_dependencies(manifest, member, source)?;
        if add_target(manifest, member, "bin", "main.rs")? {
            // With a second binary, `cargo run` would no longer know which to start.
            if let ([only], None) = (&binaries(member).collect::<Vec<_>>()[..], &member.default_run)
            {
                manifest["package"]["default-run"] = value(&only.name);
            }
        }
        add_target(manifest, member, "test", "test.rs").map(drop)
    })?;
    let top = edited(&top, |manifest| exclude(manifest, excluded.filter(|_| !is_top)))?;
    Ok([top].into_iter().filter(|top| top.extends).chain([own]).collect())
}

/// What the user has to see to.
pub fn notes(member: &Member) -> Vec<String> {
    let mut notes = Vec::new();
    for name in CRATES.iter().map(|&(name, _)| name).chain([SERDE]).filter(|&name| name != CLI) {
        if dependency(member, name).is_some_and(|it| it.optional || it.rename.is_some()) {
            notes.push(format!("the examples need {name} under that name, and not as an option."));
        }
    }
    let harnesses = || member.dependencies.iter().filter(|it| it.name == HARNESS);
    if harnesses().any(|it| it.kind == DependencyKind::Development) && !harnesses().any(has_trace) {
        notes.push(format!("the sync test needs the feature \"{TRACE}\" of {HARNESS}."));
    }
    if !member.targets.iter().any(|target| target.is_lib() || target.is_rlib()) {
        let name = &member.name;
        notes.push(format!("the suites can only use what is in a library, and {name} has none."));
    }
    notes
}

/// A TOML file after `edit`, with its comments, byte order mark and line endings.
pub fn edited(path: &Path, edit: impl FnOnce(&mut DocumentMut) -> Result) -> Result<Draft> {
    let located = |cause: Error| bad_input!("{}: {cause}", shown(path));
    let old = files::read_text(&output::shortened(path), MAX_MEBIBYTES)?;
    let mut document = old.parse::<DocumentMut>().map_err(|it| located(Error::bad_input(it)))?;
    let before = document.to_string();
    edit(&mut document).map_err(located)?;
    let mut text = document.to_string();
    let extends = text != before;
    if old.contains("\r\n") {
        text = text.replace("\r\n", "\n").replace('\n', "\r\n");
    }
    if files::read(path, MAX_MEBIBYTES)?.starts_with("\u{feff}".as_bytes()) {
        text.insert(0, '\u{feff}');
    }
    Ok(Draft { path: path.into(), text: text.into(), extends })
}

fn add_dependencies(manifest: &mut DocumentMut, member: &Member, source: &Source) -> Result {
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
    let mut for_tests = ours.iter().find(|it| it.0 == HARNESS).expect("it is listed").1.clone();
    for (name, entry) in ours.into_iter().chain([(SERDE, serde)]) {
        if dependency(member, name).is_none() {
            insert(manifest, "dependencies", name, entry)?;
        }
    }
    // The sync test needs this feature, and the game does not.
    let mut harnesses = member.dependencies.iter().filter(|it| it.name == HARNESS);
    if !harnesses.any(|it| it.kind == DependencyKind::Development || has_trace(it)) {
        for_tests.insert("features", Array::from_iter([TRACE]).into());
        insert(manifest, "dev-dependencies", HARNESS, for_tests)?;
    }
    Ok(())
}

fn has_trace(harness: &Dependency) -> bool {
    harness.uses_default_features || harness.features.iter().any(|feature| feature == TRACE)
}

fn insert(manifest: &mut DocumentMut, table: &str, name: &str, entry: InlineTable) -> Result {
    let entries = manifest.entry(table).or_insert_with(toml_edit::table);
    let entries = entries.as_table_like_mut().ok_or(bad_input!("[{table}] is not a table"))?;
    if entries.contains_key(name) {
        return Err(bad_input!("its dependency {name} is another package"));
    }
    entries.insert(name, value(entry));
    Ok(())
}

/// Gives whether it was missing.
fn add_target(manifest: &mut DocumentMut, member: &Member, kind: &str, file: &str) -> Result<bool> {
    let path = format!("{BINARY}/{file}");
    match member.targets.iter().find(|it| it.name == BINARY && it.is_kind(kind.into())) {
        Some(target) if target.src_path.with_file_name("").ends_with(BINARY) => return Ok(false),
        Some(_) => return Err(bad_input!("it has a {kind} called {BINARY} already; rename that")),
        None => {}
    }
    let mut target = Table::from_iter([("name", BINARY), ("path", &path)]);
    if kind == "bin" {
        if dependency(member, CLI).is_none_or(|cli| cli.optional) {
            target["required-features"] = value(Array::from_iter([CLI]));
        }
        target.extend([("test", false), ("doc", false)]);
    }
    match manifest.entry(kind).or_insert(Item::ArrayOfTables(ArrayOfTables::new())) {
        Item::ArrayOfTables(targets) => targets.push(target),
        Item::Value(Value::Array(targets)) => targets.push(target.into_inline_table()),
        _ => return Err(bad_input!("[[{kind}]] is not a list of tables")),
    }
    Ok(true)
}
