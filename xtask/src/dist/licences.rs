//! The notices that other people's crates ask a binary to carry.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::tools::{Checkout, output, tool};

pub const FILE: &str = "THIRD-PARTY.txt";

const OPENING: &str = "samebits is linked with Rust's standard library (MIT OR Apache-2.0), and with \
    the crates below.\n";

/// For the crates that `packages` link on `target`. A text that several share stands once.
pub fn text(checkout: &Checkout, packages: &[&str], target: &str) -> Result<String> {
    let mut tree = tool("cargo");
    tree.args(["tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none", "--target"]);
    let tree = output(tree.arg(target).args(packages.iter().flat_map(|it| ["--package", it])))?;
    let linked: BTreeSet<_> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();

    let mut users = BTreeMap::<String, String>::new();
    for package in checkout.metadata["packages"].as_array().into_iter().flatten() {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        // Our own crates are listed with their paths, so they never match.
        let name = format!("{} v{}", field("name"), field("version"));
        if linked.contains(&*name) {
            let folder = Path::new(field("manifest_path")).with_file_name("");
            let notices = notices(&folder).with_context(|| format!("the licence of {name}"))?;
            for notice in notices {
                *users.entry(notice).or_default() += &format!("{name}: {}\n", field("license"));
            }
        }
    }
    let rule = "=".repeat(80);
    let sections = users.iter().map(|(notice, crates)| format!("\n{rule}\n{crates}\n{notice}"));
    Ok(OPENING.to_owned() + &sections.collect::<String>())
}

/// A crate that has none is still named, with its licence.
fn notices(folder: &Path) -> Result<Vec<String>> {
    let mut notices = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        let is_notice =
            ["LICEN", "COPYING", "COPYRIGHT", "NOTICE"].iter().any(|it| name.starts_with(it));
        if is_notice && entry.path().is_file() {
            notices.push(String::from_utf8_lossy(&fs::read(entry.path())?).into());
        }
    }
    Ok(if notices.is_empty() { vec![String::new()] } else { notices })
}
