//! Sets up a CMake project. It runs no other program, so it needs no Rust.

use std::fs;
use std::path::Path;

use samebits_harness::__private::SUITE_HEADER;

use super::cargo::package_name;
use super::draft::{self, Draft, shown};
use super::source::Source;
use crate::error::Result;
use crate::project::config::{self, Config};
use crate::targets::table::{HOST, LINUX_TARGETS, default_targets};
use crate::{files, output};

pub const LISTS: &str = "CMakeLists.txt";
const FOLDER: &str = "determinism";
const MAX_MEBIBYTES: u64 = 16;

/// The arguments of each call of a command, in lower case.
pub fn calls(lists: &[u8], command: &str) -> Vec<String> {
    let text = String::from_utf8_lossy(lists).to_lowercase();
    let lines = text.trim_start_matches('\u{feff}').lines();
    let code =
        lines.map(|line| line.split('#').next().unwrap_or_default()).collect::<Vec<_>>().join(" ");
    let arguments = |call: &str| {
        let (name, arguments) = call.split_once('(')?;
        (name.trim() == command).then(|| arguments.replace('"', " "))
    };
    code.split(')').filter_map(arguments).collect()
}

/// Whether it is the top of a project, and not one of its folders.
pub fn is_project(folder: &Path) -> bool {
    let is_ours = folder.ends_with(FOLDER) && folder.with_file_name(config::FILE_NAME).exists();
    !is_ours && fs::read(folder.join(LISTS)).is_ok_and(|lists| !calls(&lists, "project").is_empty())
}

pub fn set_up(folder: &Path, named: Option<Source>) -> Result {
    let lists = lists(folder)?;
    let projects = calls(&lists.text, "project");
    let has = |language| {
        projects.iter().flat_map(|it| it.split_whitespace().skip(1)).any(|it| it == language)
    };
    let (language, extension) = if has("c") && !has("cxx") { ("C", "c") } else { ("CXX", "cpp") };
    let example = format!("example.{extension}");
    let own =
        include_str!("templates/cmake/lists.cmake").replace("LANGUAGE)", &format!("{language})"));

    let repository = files::repository(folder).unwrap_or(folder);
    let source =
        named.or_else(|| Source::installed().ok()).map(|it| it.seen_from(repository, repository));
    let new = |path, text: &str| Draft { path, text: text.into(), extends: false };
    let settings = settings(folder)?;
    let workflow = workflow(folder, repository, source.as_ref(), &settings);
    let suffix =
        if folder == repository { String::new() } else { format!("-{}", package_name(folder)) };
    let mut drafts = Vec::new();
    // Once the user has a folder of their own, an example that they deleted must not come back.
    if !folder.join(FOLDER).join(LISTS).exists() {
        drafts.push(new(
            folder.join(FOLDER).join(&example),
            include_str!("templates/cmake/example.c"),
        ));
    }
    drafts.extend([
        new(folder.join(FOLDER).join("samebits_suite.h"), SUITE_HEADER),
        new(folder.join(FOLDER).join(LISTS), &own.replace("EXAMPLE", &example)),
        settings,
        new(repository.join(format!(".github/workflows/samebits{suffix}.yml")), &workflow),
        // It is last, so that it never names a folder that is not there.
        lists,
    ]);

    let mut report = draft::write_all(&drafts)?;
    if source.is_none_or(|source| source.private_place().is_some()) {
        report += "\nnote: the workflow cannot reach this machine's samebits. In its two steps \"Install \
            samebits\",\n      name a repository that it can reach: cargo install samebits-cli --git URL --locked\n      \
            or unpack a release archive there, and add its folder `bin` to $GITHUB_PATH\n";
    }
    output::print(&format!(
        "{report}\nPut your simulation in {FOLDER}/{example}, and link it in {FOLDER}/{LISTS}. Then{}:
  samebits bless     writes the vectors, for you to commit
  samebits verify    checks this machine against them
  samebits matrix    checks other targets and compilers; `samebits doctor` names the tools that it lacks\n",
        draft::place(folder)
    ))
}

/// The project's own list with our folder at its end, in whatever encoding it has; or a new one.
fn lists(folder: &Path) -> Result<Draft> {
    let path = folder.join(LISTS);
    let mut text = match path.exists() {
        true => files::read(&path, MAX_MEBIBYTES)?,
        false => include_str!("templates/cmake/project.cmake")
            .replace("NAME", &package_name(folder))
            .into(),
    };
    if text.contains(&0) {
        return Err(bad_input!("{}: CMake does not read UTF-16; save it as UTF-8", shown(&path)));
    }
    let added = calls(&text, "add_subdirectory");
    if !added
        .iter()
        .filter_map(|it| it.split_whitespace().next())
        .any(|it| it.trim_end_matches('/').ends_with(FOLDER))
    {
        let ending = if text.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };
        let gap = if text.ends_with(b"\n") { "" } else { ending };
        text.extend(format!("{gap}{ending}add_subdirectory({FOLDER}){ending}").bytes());
    }
    Ok(Draft { path, text, extends: true })
}

fn settings(folder: &Path) -> Result<Draft> {
    let (path, program) =
        (folder.join(config::FILE_NAME), include_str!("templates/cmake/program.toml"));
    if !path.exists() {
        let mut text = format!("version = 1\n\n{program}{}", cells("cells", HOST));
        if !is_like_the_workflow() {
            text += &cells("profile.linux", LINUX_TARGETS[0]);
        }
        return Ok(Draft { path, text: text.into(), extends: false });
    }
    let old = Config::find(Some(&path), None)?.settings;
    if !old.programs.is_empty() {
        return Ok(Draft { text: files::read(&path, MAX_MEBIBYTES)?, path, extends: false });
    }
    let text = files::read_text(&path, MAX_MEBIBYTES)?;
    let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let text = text + &format!("\n{program}").replace('\n', ending);
    Config::parse(path.clone(), &text).map(|_| Draft { path, text: text.into(), extends: true })
}

fn is_like_the_workflow() -> bool {
    HOST == LINUX_TARGETS[0]
}

/// Each of them shows a kind of desync that the others miss.
fn cells(table: &str, host: &str) -> String {
    let targets: String = default_targets(host).iter().map(|it| format!("    {it:?},\n")).collect();
    let mut text = include_str!("templates/cmake/cells.toml").to_owned();
    if host.contains("-linux-") {
        text += include_str!("templates/cmake/linux-cells.toml");
    }
    if !host.starts_with("x86_64") {
        text = text.replace("-march=native", "-mcpu=native");
    }
    text.replace("[[cells]]", &format!("[[{table}]]"))
        .replace("TARGETS", &targets)
        .replace("HOST", host)
}

fn workflow(folder: &Path, repository: &Path, source: Option<&Source>, settings: &Draft) -> String {
    let unknown = Source::Git("URL".into(), None);
    let arguments = source.unwrap_or(&unknown).install_arguments();
    let arguments = shlex::try_join(arguments.iter().map(String::as_str)).unwrap_or_default();
    let install =
        serde_json::Value::from(format!("cargo install {arguments} --locked")).to_string();
    let has_profile = String::from_utf8_lossy(&settings.text).contains("[[profile.linux]]");
    include_str!("templates/cmake/workflow.yml")
        .replace("PROFILE", if has_profile { "--profile linux " } else { "" })
        .replace("FOLDER", &draft::in_yaml(folder, repository))
        .replace("INSTALL", &install)
}
