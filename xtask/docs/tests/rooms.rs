//! The rooms of docs/internals/architecture.md use only those before them.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(Some(path.with_extension("rs")).filter(|file| file.exists())),
    }
}

#[test]
fn no_room_uses_a_later_one() {
    for package in ["harness", "cli"] {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(package).join("src");
        let lib = fs::read_to_string(root.join("lib.rs")).unwrap();
        let (_, listed) = lib.split_once("// The rooms.").unwrap();
        let modules =
            listed.lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';'));
        let rooms: Vec<_> = modules.collect();
        assert!(rooms.len() >= 5, "{rooms:?}");
        for (place, room) in rooms.iter().enumerate() {
            for file in sources(&root.join(room)) {
                let text = fs::read_to_string(&file).unwrap();
                let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
                for line in code {
                    let is_named = |later: &&&str| line.contains(&format!("crate::{later}::"));
                    assert_eq!(
                        rooms[place + 1..].iter().find(is_named),
                        None,
                        "{}",
                        file.display()
                    );
                }
            }
        }
    }
}
