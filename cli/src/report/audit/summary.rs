//! Sums up a long report by source file, or for Rust by crate.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use samebits_audit::__private::{Finding, Kind};

use super::short;
use super::text::BOLD;
use crate::output::{count, distinct, printable, shortened};

/// A list of up to this many stays in full.
const MOST_IN_FULL: usize = 25;
/// So does, in a longer one, a kind with up to this many: one `sinf` must show among 500 FMAs.
const MOST_OF_A_KIND: usize = 8;
const MOST_ROWS: usize = 25;
const MOST_SYMBOLS: usize = 6;
const WIDEST_COLUMN: usize = 60;

pub fn crowded_kinds(findings: &[Finding]) -> BTreeSet<Kind> {
    let is_crowded = |&kind: &Kind| {
        findings.len() > MOST_IN_FULL
            && findings.iter().filter(|it| it.kind == kind).count() > MOST_OF_A_KIND
    };
    Kind::ALL.into_iter().filter(is_crowded).collect()
}

/// For each kind, its totals and then its files and crates, those with the most uses first.
pub fn paragraphs(findings: &[&Finding]) -> Vec<String> {
    let paragraph = |kind: Kind| {
        let all: Vec<&Finding> = findings.iter().copied().filter(|it| it.kind == kind).collect();
        let rows = (!all.is_empty()).then(|| by_uses(&all, home))?;
        let symbols = by_uses(&all, |it| &it.symbol);
        let mut named: Vec<_> = symbols.iter().take(MOST_SYMBOLS).map(|it| it.0.clone()).collect();
        named.extend(
            symbols
                .get(MOST_SYMBOLS..)
                .filter(|it| !it.is_empty())
                .map(|it| format!("{} more", it.len())),
        );
        let functions = distinct(all.iter().map(|it| it.owner())).len();
        let totals = format!("{} in {}", count(uses(&all), "use"), count(functions, "function"));
        let mut lines = vec![format!(
            "{BOLD}{}{BOLD:#}: {totals}: {}",
            kind.name(),
            printable(&named.join(", "))
        )];
        let (shown, rest) = rows.split_at(rows.len().min(MOST_ROWS));
        let widths = shown.iter().map(|(home, _)| home.chars().count());
        let width = widths.filter(|&it| it <= WIDEST_COLUMN).max().unwrap_or(0);
        for (home, findings) in shown {
            lines.push(printable(&format!(
                "{:>7}  {home:<width$}  {}",
                uses(findings),
                owners(findings)
            )));
        }
        if !rest.is_empty() {
            let uses: usize = rest.iter().map(|(_, findings)| uses(findings)).sum();
            lines.push(format!("{uses:>7}  in {} more", rest.len()));
        }
        Some(lines.join("\n"))
    };
    Kind::ALL.into_iter().filter_map(paragraph).collect()
}

fn uses(findings: &[&Finding]) -> usize {
    findings.iter().map(|it| it.count).sum()
}

fn by_uses<'a, Key: Ord>(
    findings: &[&'a Finding],
    key: impl Fn(&'a Finding) -> Key,
) -> Vec<(Key, Vec<&'a Finding>)> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    findings.iter().for_each(|&it| groups.entry(key(it)).or_default().push(it));
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_cached_key(|(_, findings)| Reverse(uses(findings)));
    groups
}

fn owners(findings: &[&Finding]) -> String {
    let functions = by_uses(findings, Finding::owner);
    let first = functions[0].0.1.map_or("(no function name)".into(), short);
    match functions.len() - 1 {
        0 => first,
        more => format!("{first} and {more} more"),
    }
}

/// For C and C++ it is the function's own file, not an inlined header, since flags go by file.
fn home(finding: &Finding) -> String {
    let outermost = finding
        .places
        .first()
        .and_then(|place| finding.frames_at(place).filter(|frame| frame.is_own()).last()?.file);
    let file = outermost.or(finding.file.clone());
    let file = file.map(|file| shortened(Path::new(&file)).display().to_string());
    let named = of_rust(finding).map(|name| format!("crate {name}"));
    let class = finding.function.as_deref().filter(|_| finding.is_managed);
    let class = class.and_then(|method| Some(method.split_once("::")?.0.into()));
    named
        .or(file)
        .or(class)
        .or(finding.object.clone())
        .unwrap_or("(no source file: build with -g)".into())
}

/// The crate that wrote the code, which is not always the one that it was inlined into.
fn of_rust(finding: &Finding) -> Option<String> {
    let frame = finding.own_frame().unwrap_or_default();
    let file = frame.file.unwrap_or_default().replace('\\', "/");
    let is_rust = if file.is_empty() { finding.is_rust } else { file.ends_with(".rs") };
    if !is_rust {
        return None;
    }
    let folder = file.rsplit_once("/src/").and_then(|(folder, _)| folder.rsplit('/').next());
    let named =
        |function: &Option<String>| function.as_deref().and_then(first_crate).map(Into::into);
    let name: Option<String> = folder.and_then(unversioned).map(Into::into);
    let name =
        name.or(named(&frame.function)).or(folder.map(Into::into)).or(named(&finding.function));
    name.map(|name| name.replace('-', "_"))
}

/// `glam` for `glam-0.30.1`, as Cargo names the folder of a dependency.
fn unversioned(folder: &str) -> Option<&str> {
    let (head, _) = folder.split_once('.')?;
    head.rsplit_once('-').filter(|(_, major)| major.parse::<u64>().is_ok()).map(|(name, _)| name)
}

/// The first crate in a path that is not the standard library's, if there is one.
fn first_crate(function: &str) -> Option<&str> {
    let paths = function.split(|it: char| !it.is_alphanumeric() && !"_:".contains(it));
    let crates =
        paths.filter_map(|path| Some(path.split_once("::")?.0)).filter(|it| !it.is_empty());
    crates.clone().find(|it| !matches!(*it, "core" | "std" | "alloc")).or(crates.clone().next())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crate_is_known_by_its_folder_or_its_paths() {
        assert_eq!(unversioned("wide-f32-0.7.1-rc.1"), Some("wide-f32"));
        assert_eq!(unversioned("game-2"), None);
        assert_eq!(first_crate("<f32 as simba::Field>::sin"), Some("simba"));
        assert_eq!(first_crate("<core::iter::Map<sim::Bodies> as Iterator>::fold"), Some("sim"));
        assert_eq!(first_crate("core::ops::function::FnMut::call_mut"), Some("core"));
        assert_eq!(first_crate("step"), None);
    }
}
