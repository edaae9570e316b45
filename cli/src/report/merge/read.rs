//! Reads the JSON reports of `verify`, `matrix` and `merge`.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::error::Result;
use crate::report::stale::UNFINISHED;
use crate::report::{Cell, FORMAT_VERSION, Status};

const MAX_MEBIBYTES: u64 = 64;
const MAX_FOLDER_DEPTH: usize = 8;
/// The grid has a place for every suite in every cell, so both are bounded.
pub const MAX_CELLS: usize = 4096;
pub const MAX_SUITES: usize = 256;

/// One file's report.
pub struct Source {
    pub file: String,
    pub tier: String,
    pub backend: String,
    pub cells: Vec<Cell>,
    /// Whether it is one run of `verify`.
    pub is_single: bool,
}

/// Adds `path` to `files`, or if it is a folder, the `.json` files in and below it.
pub fn find(path: &Path, depth: usize, files: &mut Vec<PathBuf>) -> Result {
    let located = |cause: &dyn std::fmt::Display| bad_input!("{}: {cause}", path.display());
    if path.is_dir() {
        if depth == MAX_FOLDER_DEPTH {
            return Err(located(&format!("deeper than the limit of {MAX_FOLDER_DEPTH} folders")));
        }
        let entries = fs::read_dir(path).and_then(|all| all.map(|e| Ok(e?.path())).collect());
        let mut entries: Vec<PathBuf> = entries.map_err(|error| located(&error))?;
        entries.sort();
        return entries.iter().try_for_each(|entry| find(entry, depth + 1, files));
    }
    if depth == 0 || path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json")) {
        files.push(path.into());
    }
    if files.len() > MAX_CELLS {
        return Err(bad_input!("more than the limit of {MAX_CELLS} reports"));
    }
    Ok(())
}

/// The error names the file.
pub fn source(path: &Path) -> Result<Source> {
    let file = path.display().to_string();
    let text = crate::files::read_text(path, MAX_MEBIBYTES)?;
    parse(&file, &text).map_err(|cause| bad_input!("{file}: {cause}"))
}

fn parse(file: &str, text: &str) -> Result<Source> {
    #[derive(Deserialize)]
    #[serde(expecting = "a JSON object")]
    struct Versioned {
        version: u32,
    }
    #[derive(Deserialize)]
    struct Top {
        status: Status,
        tier: String,
        backend: String,
        cells: Option<Vec<Cell>>,
    }
    fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
        serde_json::from_str(text).map_err(|error| {
            let error: String = error.to_string().chars().take(200).collect();
            bad_input!("not a JSON report of verify, matrix or merge: {error}")
        })
    }

    if text.trim().is_empty() {
        return Err(bad_input!("the file is empty: the run that was to write it did not finish"));
    }
    let Versioned { version } = read(text)?;
    if version != FORMAT_VERSION {
        return Err(bad_input!(
            "the report has format version {version}, and this samebits reads version {FORMAT_VERSION}"
        ));
    }
    let Top { status, tier, backend, cells } = read(text)?;
    if tier == UNFINISHED {
        return Err(bad_input!("the run that was to write it did not finish"));
    }
    let is_single = cells.is_none();
    let mut cells = match cells {
        Some(cells) => cells,
        None => {
            let mut cell: Cell = read(text)?;
            cell.more.retain(|key, _| !["version", "tier", "backend", "notes"].contains(&&**key));
            vec![cell]
        }
    };
    if cells.is_empty() {
        return Err(bad_input!("the report has no cells"));
    }
    for cell in &mut cells {
        check(cell)?;
    }
    if status != Status::Identical && cells.iter().all(|cell| cell.verdict() == Status::Identical) {
        return Err(bad_input!("the report's status is {}, but all its cells pass", status.name()));
    }
    let (tier, backend) = (tier.to_lowercase(), backend.to_lowercase());
    Ok(Source { file: file.into(), tier, backend, cells, is_single })
}

/// A cell is no better than its suites, whatever it says of itself.
fn check(cell: &mut Cell) -> Result {
    if cell.partition.as_ref().is_some_and(|part| {
        !(1..=part.count).contains(&part.index) || part.count as usize > MAX_CELLS
    }) {
        return Err(bad_input!(
            "its partition is not I/N with I from 1 to N, and N up to {MAX_CELLS}"
        ));
    }
    if cell.suites.len() > MAX_SUITES {
        return Err(bad_input!("more than the limit of {MAX_SUITES} suites"));
    }
    for suite in &mut cell.suites {
        for hash in [&mut suite.digest, &mut suite.vector].into_iter().flatten() {
            hash.make_ascii_lowercase();
        }
        if suite.status == Status::Identical
            && (suite.digest.is_none() || suite.divergence.is_some())
        {
            let name = suite.name.escape_debug();
            return Err(bad_input!("{name} claims a pass, but has no digest or has a divergence"));
        }
    }
    if cell.status == Status::Identical && cell.error.is_some() {
        cell.status = Status::Error;
    } else if cell.status == Status::Identical || !cell.suites.is_empty() {
        cell.status = cell.status.max(Status::of_all(cell.suites.iter().map(|s| s.status)));
    }
    Ok(())
}
