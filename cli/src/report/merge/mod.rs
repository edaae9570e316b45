//! Joins the reports of partitions, machines and matrices into one verdict.

mod parts;
mod read;

use std::collections::BTreeMap;
use std::path::PathBuf;

use self::read::{MAX_CELLS, MAX_SUITES, Source};
use crate::error::Result;
use crate::output::count;
use crate::report::{Cell, Report};

pub fn sources(paths: &[PathBuf]) -> Result<Vec<Source>> {
    let mut files = Vec::new();
    for path in paths {
        let before = files.len();
        read::find(path, 0, &mut files)?;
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
    let mut cells = parts::join(sources)?;
    same_vectors(&cells, &first.tier)?;
    if cells.len() < min_cells {
        let found = count(cells.len(), "cell");
        let error = Some(format!("the reports hold {found}, and --min-cells asks for {min_cells}"));
        cells.push((&first.file, Cell { error, ..Cell::new("(missing)", "", Vec::new()) }));
    }
    Ok(Report::new(&first.tier, &first.backend, cells.into_iter().map(|(_, cell)| cell).collect()))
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
