//! A cell's copy of the project, for a build that writes beside its sources.
//!
//! It has the whole repository, since a Makefile may reach above its own folder. Only what changed
//! is copied again, so the build stays incremental.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use walkdir::{DirEntry, WalkDir};

use super::Site;
use crate::error::Result;
use crate::files;

const MOST_FILES: usize = 200_000;
/// A larger file is an asset, and is linked to where the system allows.
#[cfg(unix)]
const MOST_BYTES_COPIED: u64 = 8 << 20;
/// How objects, libraries, programs and precompiled headers begin.
const COMPILED: [&[u8]; 9] = [
    b"\x7fELF",
    b"!<arch>",
    b"\0asm",
    b"MZ",
    b"\x64\x86",
    b"\xcf\xfa\xed\xfe",
    b"BC\xc0\xde",
    b"gpch",
    b"CPCH",
];

/// Each file's size and time, when it was copied.
type Copies = BTreeMap<String, (u64, Option<SystemTime>)>;

/// Gives the project's folder within the copy. Its list of files is kept in `tools`.
pub fn update(site: &Site, copy: &Path, tools: &Path) -> Result<PathBuf> {
    let project = &site.project.folder;
    let root = files::repository(project).unwrap_or(project);
    let list = tools.join("copies.json");
    let old = fs::read(&list).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
    let (mut old, mut new): (Copies, Copies) = (old.unwrap_or_default(), Copies::new());

    let builds: Vec<_> =
        site.project.builds.ancestors().take(2).flat_map(Path::canonicalize).collect();
    let is_wanted = |entry: &DirEntry| {
        let is_build =
            || ["CMakeCache.txt", "CACHEDIR.TAG"].iter().any(|it| entry.path().join(it).exists());
        let is_ours = builds.iter().any(|it| it == entry.path());
        let is_left_out = entry.file_type().is_dir() && (is_ours || is_build());
        project.starts_with(entry.path()) || entry.file_name() != ".git" && !is_left_out
    };
    // What cannot be read, such as a dangling link, cannot be built from either.
    let walk = WalkDir::new(root).follow_links(true).into_iter().filter_entry(is_wanted).flatten();
    let entries: Vec<_> = walk.take(MOST_FILES + 1).collect();
    if entries.len() > MOST_FILES {
        return Err(bad_input!(
            "{} has more than {MOST_FILES} files to copy for each cell; give `build` the folder {{out}} \
             to write to, and nothing is copied",
            root.display()
        ));
    }
    for entry in entries {
        let below = entry.path().strip_prefix(root).unwrap_or(entry.path());
        let (name, to) = (below.to_string_lossy().into_owned(), copy.join(below));
        match entry.metadata() {
            Ok(folder) if folder.is_dir() => files::create_folder(&to)?,
            Ok(file) if file.is_file() => {
                let (stamp, earlier) = ((file.len(), file.modified().ok()), old.remove(&name));
                if earlier != Some(stamp) || !to.exists() {
                    // A changed file is newer than all that was built, even if its own time is not.
                    let time = stamp.1.filter(|_| earlier.is_none()).unwrap_or(SystemTime::now());
                    copy_file(entry.path(), &to, time).map_err(|it| files::unwritable(&to, &it))?;
                }
                new.insert(name, stamp);
            }
            _ => {}
        }
    }
    old.keys().for_each(|gone| _ = fs::remove_file(copy.join(gone)));
    files::refresh(&list, &serde_json::to_string(&new).unwrap_or_default())?;
    Ok(copy.join(project.strip_prefix(root).unwrap_or(Path::new(""))).components().collect())
}

fn copy_file(from: &Path, to: &Path, time: SystemTime) -> io::Result<()> {
    let Ok(mut source) = File::open(from) else { return Ok(()) };
    let (about, mut start) = (source.metadata()?, Vec::new());
    (&mut source).take(8).read_to_end(&mut start)?;
    let is_compiled = COMPILED.iter().any(|magic| start.starts_with(magic));
    _ = fs::remove_file(to);
    #[cfg(unix)]
    if about.len() > MOST_BYTES_COPIED && !is_compiled {
        return std::os::unix::fs::symlink(from, to);
    }
    let mut target = File::create(to)?;
    io::copy(&mut start.as_slice().chain(source), &mut target)?;
    // The user's own build is not this cell's. As the oldest of files, it is made again if it can be.
    target.set_modified(if is_compiled {
        SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 29)
    } else {
        time
    })?;
    target.set_permissions(about.permissions())
}
