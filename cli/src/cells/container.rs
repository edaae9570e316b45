//! What cross has to be told about a user's workspace.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::files;
use crate::project::workspace::{self, MANIFEST};

const WINDOWS: &str = "x86_64-pc-windows-gnu";
const WINDOWS_VARIABLE: &str = "CROSS_TARGET_X86_64_PC_WINDOWS_GNU_IMAGE";
/// The image of cross 0.2.5 has Wine 7, which lacks the bcryptprimitives.dll that std imports.
const WINDOWS_IMAGE: &str = "ghcr.io/cross-rs/x86_64-pc-windows-gnu:main";

/// The variable that names an image which can run the target's programs, unless the user names one.
pub fn image(root: &Path, target: &str) -> Option<(&'static str, &'static str)> {
    let settings = env::var_os("CROSS_CONFIG").map_or(root.join("Cross.toml"), PathBuf::from);
    let names_one = |(file, table): (PathBuf, &str)| {
        let file = files::read_text(&file, 16).ok().and_then(|it| it.parse::<toml::Table>().ok());
        let mut keys = table.split_terminator('.').chain(["target", WINDOWS, "image"]);
        file.is_some_and(|file| {
            keys.try_fold(&toml::Value::Table(file), toml::Value::get).is_some()
        })
    };
    let in_manifest = ["package.metadata.cross", "workspace.metadata.cross"];
    let places = in_manifest.map(|table| (root.join(MANIFEST), table));
    let is_named = env::var_os(WINDOWS_VARIABLE).is_some()
        || places.into_iter().chain([(settings, "")]).any(names_one);
    (target == WINDOWS && !is_named).then_some((WINDOWS_VARIABLE, WINDOWS_IMAGE))
}

/// The roots of the other workspaces that path dependencies lie in. cross mounts only the crates'
/// own folders, where Cargo cannot find what they inherit.
pub fn outer_workspaces(root: &Path) -> Result<BTreeSet<PathBuf>> {
    let (mut roots, mut mounted) = (BTreeSet::<PathBuf>::new(), BTreeSet::new());
    let mut pending = vec![root.to_owned()];
    while let Some(folder) = pending.pop() {
        let manifest = folder.join(MANIFEST);
        let found =
            workspace::read(Some(&manifest), &format!("cannot read {}", manifest.display()))?;
        roots.insert(found.workspace_root.into());
        let users =
            found.packages.iter().filter(|it| folder == root || it.manifest_path == manifest);
        let paths = users.flat_map(|user| &user.dependencies).filter_map(|it| it.path.clone());
        pending.extend(paths.map(PathBuf::from).filter(|path| mounted.insert(path.clone())));
    }
    roots.retain(|other| !other.starts_with(root) && !mounted.contains(other));
    Ok(roots)
}

/// Where cross mounts a folder: at its own path, or on Windows at the one that WSL gives it.
pub fn path_within(folder: &Path) -> String {
    let path = folder.display().to_string();
    match path.split_once(":\\") {
        Some((drive, rest)) => format!("/mnt/{}/{}", drive.to_lowercase(), rest.replace('\\', "/")),
        None => path,
    }
}

#[cfg(unix)]
#[test]
fn the_workspace_of_a_path_dependency_is_mounted() {
    let folder = tempfile::tempdir().unwrap();
    let top = folder.path().canonicalize().unwrap();
    let package = |name| format!("[package]\nname = '{name}'\n[lib]\npath = 'Cargo.toml'\n");
    let uses = "[dependencies]\nengine.path = '../kit/engine'\nlone.path = '../lone'";
    for (name, text) in [
        ("game", package("game") + uses),
        ("kit", "[workspace]\nmembers = ['engine']".into()),
        ("kit/engine", package("engine")),
        ("lone", package("lone")),
    ] {
        files::write(&top.join(name).join(MANIFEST), text).unwrap();
    }
    assert_eq!(outer_workspaces(&top.join("game")), Ok([top.join("kit")].into()));
}
