//! Joins the reports of partitions, machines and matrices into one verdict.

mod parts;
mod read;
mod repeats;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use self::read::{MAX_CELLS, MAX_SUITES, Source};
use crate::error::Result;
use crate::output::{count, distinct};
use crate::report::{Cell, Report};

/// A folder stands for its reports, but for those that this run `will_replace`.
pub fn sources(paths: &[PathBuf], will_replace: impl Fn(&Path) -> bool) -> Result<Vec<Source>> {
    let mut files = Vec::new();
    for path in paths {
        let before = files.len();
        read::find(path, 0, &mut files)?;
        if path.is_dir() {
            let found = files.split_off(before);
            files.extend(found.into_iter().filter(|file| !will_replace(file)));
        }
        if files.len() == before {
            return Err(bad_input!("{}: there is no .json file in this folder", path.display()));
        }
    }
    let (mut sources, mut cells, mut seen) = (Vec::new(), 0, std::collections::BTreeSet::new());
    for file in &files {
        let source = read::source(file)?;
        if !seen.insert(file.canonicalize().unwrap_or_else(|_| file.clone())) {
            return Err(bad_input!("{}: the report is given twice", source.file));
        }
        cells += source.cells.len();
        if cells > MAX_CELLS {
            return Err(bad_input!("{}: more than the limit of {MAX_CELLS} cells", source.file));
        }
        sources.push(source);
    }
    Ok(sources)
}

/// Reports that do not belong together are an error. What is missing from them is a finding.
pub fn merge(sources: &[Source], min_cells: usize) -> Result<Report> {
    let first = sources.first().ok_or(bad_input!("there is no report"))?;
    for source in sources {
        let settings =
            [("tier", &source.tier, &first.tier), ("backend", &source.backend, &first.backend)];
        if let Some((what, own, other)) = settings.into_iter().find(|(_, own, other)| own != other)
        {
            return Err(bad_input!(
                "{} has the {own} {what}, and {} the {other}",
                source.file,
                first.file
            ));
        }
    }
    let is_original = |file: &str| sources.iter().any(|it| it.file == file && it.is_single);
    let mut cells = repeats::removed(parts::join(sources)?, is_original);
    same_vectors(&cells, &first.tier)?;
    same_suites(&mut cells);
    let found = cells.iter().filter(|(_, cell)| cell.target != repeats::MISSING).count();
    if found < min_cells {
        let found = count(found, "cell");
        let error = Some(format!("the reports hold {found}, and --min-cells asks for {min_cells}"));
        cells.push((&first.file, Cell { error, ..Cell::new(repeats::MISSING, "", Vec::new()) }));
    }
    Ok(Report::new(&first.tier, &first.backend, cells.into_iter().map(|(_, cell)| cell).collect()))
}

/// Two machines agree only in the suites that both ran. A matrix may share its suites out among its
/// cells, and so answers for them together.
fn same_suites(cells: &mut [(&str, Cell)]) {
    let names = |wanted: &dyn Fn(&str) -> bool| {
        let judged = cells.iter().filter(|(file, cell)| wanted(file) && !cell.expected_to_diverge);
        distinct(judged.flat_map(|(_, cell)| &cell.suites).map(|suite| suite.name.clone()))
    };
    let all = names(&|_| true);
    let files = distinct(cells.iter().map(|(file, _)| *file));
    let in_file: BTreeMap<_, _> =
        files.into_iter().map(|it| (it, names(&|file| file == it))).collect();
    for (file, cell) in cells.iter_mut().filter(|(_, cell)| !cell.expected_to_diverge) {
        let is_excused =
            |name: &&String| cell.more.contains_key("tier") && in_file[file].contains(name);
        let owed: Vec<_> =
            all.iter().filter(|name| !is_excused(name)).map(String::as_str).collect();
        cell.must_have_run(owed);
    }
}

/// Two passes say nothing about each other unless they were held to the same results.
fn same_vectors(cells: &[(&str, Cell)], tier: &str) -> Result {
    let (mut seen, mut names) = (BTreeMap::new(), std::collections::BTreeSet::new());
    for (file, cell) in cells {
        // The cells of one matrix may have tiers of their own, and a tier uses part of a vector.
        let tier = cell.more.get("tier").and_then(|own| own.as_str()).unwrap_or(tier);
        for suite in &cell.suites {
            names.insert(&suite.name);
            let Some(vector) = &suite.vector else { continue };
            let (known, first) = *seen.entry((&suite.name, tier)).or_insert((vector, file));
            if known != vector {
                let name = &suite.name;
                return Err(bad_input!(
                    "{file} ran {name} against another vector than {first} did"
                ));
            }
        }
        if names.len() > MAX_SUITES {
            return Err(bad_input!("{file}: more than the limit of {MAX_SUITES} suites"));
        }
    }
    Ok(())
}
