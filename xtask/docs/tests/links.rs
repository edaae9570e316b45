//! The manual's links lead somewhere, and no page or sample escapes the checks.

#[path = "../src/pages.rs"]
mod pages;

use std::fs;
use std::path::{Path, PathBuf};

use pages::root;

fn pages() -> Vec<PathBuf> {
    pages::pages(&root().join("docs"))
}

fn prose(page: &Path) -> String {
    fs::read_to_string(page).unwrap().split("```").step_by(2).collect()
}

/// As GitHub makes them from headings.
fn anchors(page: &Path) -> Vec<String> {
    let text = prose(page).to_lowercase();
    let headings = text.lines().filter(|line| line.starts_with('#'));
    let kept = |c: char| c.is_alphanumeric() || " -_".contains(c);
    headings.map(|line| line.replace(|c| !kept(c), "").trim().replace(' ', "-")).collect()
}

#[test]
fn every_link_has_its_target() {
    let (mut seen, mut broken) = (0, vec![]);
    for page in pages().into_iter().chain(["README.md", "CHANGELOG.md"].map(|it| root().join(it))) {
        let text = prose(&page);
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            if !file.exists() || !(anchor.is_empty() || anchors(&file).contains(&anchor.into())) {
                broken.push(format!("{}: {link}", page.display()));
            }
            seen += 1;
        }
    }
    assert!(seen > 0 && broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_readme_lists_every_page_and_no_sample_is_ignored() {
    let readme = prose(&root().join("README.md"));
    for page in pages() {
        let name = page.strip_prefix(root()).unwrap().to_str().unwrap().replace('\\', "/");
        assert!(readme.contains(&format!("]({name})")), "the README lacks {name}");
        let text = fs::read_to_string(&page).unwrap();
        let ignored = |line: &str| line.starts_with("```") && line.contains("ignore");
        assert!(!text.lines().any(ignored), "{name} has a sample that is not compiled");
    }
}
