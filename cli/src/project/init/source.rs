//! Where a user's package gets our crates from.

use std::env;
use std::path::{self, Component, Path, PathBuf};

use cargo_metadata::Package as Member;
use percent_encoding::percent_decode_str;
use toml_edit::{DocumentMut, InlineTable};

use crate::error::{Error, Result};
use crate::files;
use crate::project::workspace::{CLI, MANIFEST};

/// With their folders in a checkout.
pub const CRATES: [(&str, &str); 3] =
    [("samebits", "mathcore"), ("samebits-harness", "harness"), (CLI, "cli")];

#[derive(clap::Args)]
#[group(id = "source")]
pub struct Args {
    /// Depend on this git repository of samebits [default: wherever this command came from]
    #[arg(long, value_name = "URL")]
    git: Option<String>,
    /// The commit or tag of --git
    #[arg(long, value_name = "REV", requires = "git")]
    rev: Option<String>,
    /// Depend on this checkout of samebits
    #[arg(long, value_name = "DIR", conflicts_with = "git")]
    path: Option<PathBuf>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Source {
    /// With a requirement on the version.
    Registry(String),
    /// With `rev`, `tag` or `branch`, and its value.
    Git(String, Option<(String, String)>),
    Checkout(PathBuf),
}

impl Args {
    pub fn named(&self) -> Result<Option<Source>> {
        if let Some(path) = &self.path {
            let refusal = format!("{} is not a checkout of samebits", path.display());
            return Source::checkout(path).map(Some).ok_or(Error::bad_input(refusal));
        }
        let rev = self.rev.clone().map(|rev| ("rev".into(), rev));
        match &self.git {
            Some(url) if !url.contains("://") => Err(bad_input!(
                "--git takes a URL that starts with https://, ssh:// or file://, not {url:?}"
            )),
            url => Ok(url.clone().map(|url| Source::Git(url, rev))),
        }
    }
}

impl Source {
    /// That of a crate of ours which the package has already. Two copies would not share a trait.
    pub fn used_by(member: &Member) -> Option<Self> {
        let is_ours = |name: &str| CRATES.iter().any(|&(ours, _)| ours == name);
        let dependency = member.dependencies.iter().find(|it| is_ours(&it.name))?;
        match (&dependency.path, &dependency.source) {
            (Some(path), _) => Self::checkout(path.parent()?.as_ref()),
            (None, id) => {
                Self::git(&id.as_ref()?.repr).or(Some(Self::Registry(dependency.req.to_string())))
            }
        }
    }

    /// Wherever this program came from.
    pub fn installed() -> Result<Self> {
        if env!("SAMEBITS_PACKAGED") == "true" {
            return Ok(Self::Registry(env!("CARGO_PKG_VERSION").into()));
        }
        // Cargo marks its own clones, which it may delete at any time.
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent();
        let lasting = root.filter(|root| !root.join(".cargo-ok").exists());
        let source = lasting.and_then(Self::checkout).or_else(Self::in_cargos_record);
        source.ok_or(bad_input!(
            "cannot tell where this samebits came from; name its source with --git or --path"
        ))
    }

    /// `cargo install` lists each package as `NAME VERSION (SOURCE)`, beside its folder `bin`.
    fn in_cargos_record() -> Option<Self> {
        let record = env::current_exe().ok()?.parent()?.with_file_name(".crates.toml");
        let record: DocumentMut = files::read_text(&record, 16).ok()?.parse().ok()?;
        let start = format!("{CLI} {} (", env!("CARGO_PKG_VERSION"));
        let mut entries = record.get("v1")?.as_table_like()?.iter();
        entries.find_map(|(entry, _)| Self::git(entry.strip_prefix(&start)?.strip_suffix(')')?))
    }

    /// Reads Cargo's `git+URL?KEY=VALUE#COMMIT`, in which the commit outranks the key.
    fn git(id: &str) -> Option<Self> {
        let id = id.strip_prefix("git+")?;
        let (id, commit) = id.split_once('#').map_or((id, None), |(id, commit)| (id, Some(commit)));
        let (url, query) = id.split_once('?').unwrap_or((id, ""));
        let pin = commit.map(|commit| ("rev", commit)).or(query.split_once('='));
        let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        Some(Self::Git(url.into(), pin.map(|(key, value)| (key.into(), decoded(value)))))
    }

    fn checkout(root: &Path) -> Option<Self> {
        let is_whole = CRATES.iter().all(|(_, folder)| root.join(folder).join(MANIFEST).is_file());
        // On Windows a canonical path is of a kind that many tools refuse.
        let whole = if cfg!(windows) { path::absolute(root) } else { root.canonicalize() };
        whole.ok().filter(|_| is_whole).map(Self::Checkout)
    }

    /// A checkout within the user's repository, such as a submodule, is named from `folder`.
    pub fn seen_from(self, folder: &Path, repository: &Path) -> Self {
        let Self::Checkout(root) = &self else { return self };
        match (folder.strip_prefix(repository), root.strip_prefix(repository)) {
            (Ok(depth), Ok(below)) => {
                let up: PathBuf = depth.components().map(|_| Component::ParentDir).collect();
                Self::Checkout(up.join(below))
            }
            _ => self,
        }
    }

    /// The entry under `[dependencies]` of the crate that a checkout has in `folder`.
    pub fn entry(&self, folder: &str) -> InlineTable {
        match self {
            Self::Registry(version) => InlineTable::from_iter([("version", version)]),
            Self::Git(url, pin) => {
                let pin = pin.iter().map(|(key, value)| (&**key, value));
                [("git", url)].into_iter().chain(pin).collect()
            }
            Self::Checkout(root) => {
                InlineTable::from_iter([("path", files::with_slashes(&root.join(folder)))])
            }
        }
    }

    /// The arguments with which `cargo install` gets the command, from a repository's root.
    pub fn install_arguments(&self) -> Vec<String> {
        match self {
            Self::Registry(version) => vec![CLI.into(), format!("--version={version}")],
            Self::Git(url, pin) => {
                let pin = pin.iter().map(|(key, value)| format!("--{key}={value}"));
                [CLI.into(), format!("--git={url}")].into_iter().chain(pin).collect()
            }
            Self::Checkout(root) => {
                vec![format!("--path={}", files::with_slashes(&root.join("cli")))]
            }
        }
    }

    /// Where it is, if a workflow cannot reach that.
    pub fn private_place(&self) -> Option<String> {
        match self {
            Self::Checkout(root) if root.is_absolute() => Some(root.display().to_string()),
            Self::Git(url, _) if url.starts_with("file:") => Some(url.clone()),
            _ => None,
        }
    }

    pub fn note(&self) -> Option<String> {
        Some(format!(
            "samebits comes from {}, which only this machine has.\n      \
             For the workflow, give it a `git` source in {MANIFEST} that GitHub can reach.",
            self.private_place()?
        ))
    }
}

#[test]
fn cargos_names_for_git_sources_are_read() {
    let entry = |id| Source::git(id).map(|source| source.entry("").to_string());
    assert_eq!(entry("git+file:///a%20b").unwrap(), r#"{ git = "file:///a%20b" }"#);
    assert_eq!(
        entry("git+file:///a?branch=b%2Fc").unwrap(),
        r#"{ git = "file:///a", branch = "b/c" }"#
    );
    assert_eq!(entry("git+file:///a?tag=v1#0f").unwrap(), r#"{ git = "file:///a", rev = "0f" }"#);
    assert_eq!(entry("path+file:///a"), None);
}
