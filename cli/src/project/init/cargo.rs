//! Sets up a Cargo package.

use std::path::{Path, PathBuf};
use std::process::Command;

use cargo_metadata::{Metadata, Package as Member};

use super::draft::{self, Draft, shown};
use super::manifest;
use super::source::Source;
use crate::error::{Error, Result};
use crate::output::{self, GOOD};
use crate::project::config::{self, Config};
use crate::project::delegate::BINARY;
use crate::project::workspace::{self, MANIFEST};
use crate::targets::table::{LINUX_TARGETS, default_targets};
use crate::targets::toolchain::{Toolchain, cargo};
use crate::{files, process};

const MAIN: &str = include_str!("templates/main.rs");
const OVERRIDE: &str = "samebits-override";

/// With samebits from `named`.
pub fn set_up(manifest: &Path, named: Option<Source>) -> Result {
    let workspace = workspace::read(Some(manifest), &format!("cannot read {}", shown(manifest)))
        .map_err(Error::bad_input)?;
    let member = member(&workspace, manifest)?;
    let root = workspace.workspace_root.as_std_path();
    let folder = member.manifest_path.as_std_path().parent().unwrap_or(root);
    let repository = files::repository(folder).unwrap_or(root);
    let source = named.or_else(|| Source::used_by(member)).map_or_else(Source::installed, Ok)?;
    let exclusion = manifest::excluding(&source, root)?;
    let source = source.seen_from(folder, repository);

    let host = Toolchain::detect()?.host;
    let settings = settings(member, root, &host)?;
    let is_first = settings.path.parent() == Some(root);
    let suffix = if is_first { String::new() } else { format!("-{}", member.name) };
    let workflow_file = repository.join(format!(".github/workflows/samebits{suffix}.yml"));

    let new = |path: PathBuf, text: &str| Draft { path, text: text.into(), extends: false };
    let has_profile = !settings.path.exists() && default_targets(&host) != LINUX_TARGETS;
    let main = match workspace::dependency(member, OVERRIDE).filter(|it| !it.optional) {
        Some(used) => {
            let name = used.rename.as_deref().unwrap_or(OVERRIDE).replace('-', "_");
            MAIN.replace("mod suites;\n", &format!("mod suites;\n\nuse {name} as _;\n"))
        }
        None => MAIN.into(),
    };
    let mut drafts = vec![
        new(folder.join(BINARY).join("suites.rs"), include_str!("templates/suites.rs")),
        new(folder.join(BINARY).join("main.rs"), &main),
    ];
    if !member.targets.iter().any(|it| it.is_test() && it.src_path.ends_with("suites.rs")) {
        drafts.push(new(folder.join(BINARY).join("test.rs"), include_str!("templates/test.rs")));
    }
    drafts.extend([settings, new(workflow_file, &workflow(member, repository, has_profile))]);
    // The manifests are last, so that they never name a file that is not there.
    drafts.extend(manifest::extended(member, &source, root, exclusion.as_deref())?);
    let mut report = draft::write_all(&drafts)?;
    for note in manifest::notes(member).into_iter().chain(source.note()) {
        report += &format!("\nnote: {note}\n");
    }
    let place = draft::place(folder);
    report += &format!(
        "\nPut your simulation in {BINARY}/suites.rs, which has two examples. Then{place}:
  samebits bless     writes the vectors, for you to commit
  cargo test         checks this machine against them, and looks for desyncs
  samebits matrix    checks other targets; `samebits doctor` names the tools that it lacks\n"
    );
    output::print(&report)
}

/// Gives the new package's manifest.
pub fn create(folder: &Path) -> Result<PathBuf> {
    let mut command = Command::new(cargo());
    command.args(["init", "--lib", "--name", &package_name(folder)]).arg(folder);
    process::output_of(&mut command, "cargo init failed")?;
    output::print(&format!("{GOOD}{:8}{GOOD:#}  a package, with cargo init\n", "created"))?;
    Ok(folder.join(MANIFEST))
}

/// A folder's name, as one that Cargo takes.
pub fn package_name(folder: &Path) -> String {
    let name = folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    let is_taken = ["test", "serde"].contains(&&*name) || name.starts_with("samebits");
    match name.starts_with(|first: char| first.is_ascii_alphabetic()) && !is_taken {
        true => name,
        false => format!("simulation-{name}").trim_end_matches('-').into(),
    }
}

fn member<'a>(workspace: &'a Metadata, manifest: &Path) -> Result<&'a Member> {
    let real = manifest.canonicalize().ok();
    let is_it = |member: &&Member| member.manifest_path.canonicalize().ok() == real;
    workspace.packages.iter().find(is_it).ok_or_else(|| {
        let folders =
            workspace.packages.iter().filter_map(|it| it.manifest_path.as_std_path().parent());
        bad_input!(
            "{} is a workspace, not a package. Name a new folder, or the member that holds your \
             simulation: {}",
            shown(manifest),
            folders.take(8).map(shown).collect::<Vec<_>>().join(", ")
        )
    })
}

/// `samebits.toml` goes to the workspace's root, so that no folder in it falls back on the built-in
/// suites. If another package has that one, it goes to this package's folder.
fn settings(member: &Member, root: &Path, host: &str) -> Result<Draft> {
    let own = member.manifest_path.as_std_path().with_file_name(config::FILE_NAME);
    let nearest = if own.exists() { own.clone() } else { root.join(config::FILE_NAME) };
    let fresh = |path| {
        let list = |targets: &[String]| {
            format!("[\n{}]", targets.iter().map(|it| format!("    {it:?},\n")).collect::<String>())
        };
        let (here, on_linux) = (default_targets(host), LINUX_TARGETS.map(String::from));
        let mut text = include_str!("templates/samebits.toml").replace("TARGETS", &list(&here));
        if here != on_linux {
            text +=
                "\n# The workflow's cells, whose emulators only Linux has.\n[[profile.linux]]\n";
            text += &format!("targets = {}\n", list(&on_linux));
        }
        let text = text.replace("PACKAGE", &member.name);
        Ok(Draft { path, text: text.into(), extends: false })
    };
    if !nearest.exists() {
        return fresh(nearest);
    }
    match Config::find(Some(&nearest), None)?.settings.package {
        None => manifest::edited(&nearest, |file| {
            file["package"] = toml_edit::value(&**member.name);
            Ok(())
        }),
        Some(package) if *package.get_ref() == *member.name => fresh(nearest),
        Some(package) if nearest == own => {
            Err(bad_input!("{} names another package, {:?}", shown(&own), package.get_ref()))
        }
        Some(_) => fresh(own),
    }
}

fn workflow(member: &Member, repository: &Path, has_profile: bool) -> String {
    let quoted = draft::in_yaml(
        member.manifest_path.as_std_path().parent().unwrap_or(repository),
        repository,
    );
    let profile = if has_profile { "--profile linux " } else { "" };
    include_str!("templates/workflow.yml").replace("PROFILE", profile).replace("FOLDER", &quoted)
}
