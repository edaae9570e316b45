//! `samebits init`, with the real Cargo but no build. The `tests` crate builds what it writes.
#![cfg(all(unix, feature = "standalone"))]

use std::fs;
use std::path::PathBuf;
use std::process::Command;

const GIT: [&str; 4] = ["--git", "https://example.org/samebits", "--rev", "v1"];
const WORKFLOW: &str = ".github/workflows/samebits.yml";

struct Folder(tempfile::TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::Builder::new().prefix("a café ").tempdir().unwrap());
        for (name, text) in files {
            fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
            fs::write(folder.path(name), text).unwrap();
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn init(&self, within: &str, arguments: &[&str]) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_samebits"));
        command.arg("init").args(arguments).current_dir(self.path(within));
        let output = command.env_remove("CLICOLOR_FORCE").output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let root = self.0.path().canonicalize().unwrap();
        format!(
            "{}[exit {}]\n",
            text.replace(root.to_str().unwrap(), "ROOT"),
            output.status.code().unwrap()
        )
    }
}

fn package(name: &str) -> String {
    format!("[package]\nname = \"{name}\"\nedition = \"2021\"\n")
}

#[test]
fn a_game_keeps_its_manifest_and_a_second_run_changes_nothing() {
    let manifest = package("game") + "\n[dependencies]\nserde = \"1.0.100\" # Old saves.\n";
    let folder = Folder::with(&[("Cargo.toml", &manifest), ("src/main.rs", "")]);
    let (first, extended) = (folder.init("", &GIT), folder.read("Cargo.toml"));
    insta::assert_snapshot!([first, extended.clone(), folder.init("src", &[])].join("\n"));
    assert_eq!(folder.read("Cargo.toml"), extended);
}

#[test]
fn no_file_is_overwritten() {
    let (manifest, settings) =
        (package("game"), "version = 1 # Mine.\n[[cells]]\ntier = 'quick'\n");
    let mine =
        ["determinism/suites.rs", "determinism/main.rs", WORKFLOW].map(|name| (name, "mine"));
    let others = [("Cargo.toml", &*manifest), ("src/lib.rs", ""), ("samebits.toml", settings)];
    let folder = Folder::with(&[mine, others].concat());
    assert_eq!(folder.init("", &GIT).matches("kept").count(), 3);
    assert!(mine.iter().all(|(name, text)| folder.read(name) == *text));
    assert_eq!(folder.read("samebits.toml").replace("package = \"game\"\n", ""), settings);
    assert!(folder.read("samebits.toml").contains("package"));
}

#[test]
fn a_manifest_from_windows_stays_one() {
    let manifest = format!("\u{feff}{}", package("game").replace('\n', "\r\n"));
    let folder = Folder::with(&[("Cargo.toml", &manifest), ("src/lib.rs", "")]);
    folder.init("", &GIT);
    let extended = folder.read("Cargo.toml");
    assert!(extended.starts_with(&manifest) && extended.contains("[[test]]\r\n"), "{extended}");
    assert!(!extended.replace("\r\n", "").contains(['\r', '\n']));
}

#[test]
fn an_empty_folder_gets_a_package_that_depends_on_this_checkout() {
    let folder = Folder::with(&[]);
    assert!(folder.init("", &["2 Ships"]).contains("which only this machine has"));
    let manifest = folder.read("2 Ships/Cargo.toml");
    assert!(manifest.contains("name = \"simulation-2-ships\""), "{manifest}");
    assert!(manifest.contains(&format!("path = {:?}", env!("CARGO_MANIFEST_DIR"))), "{manifest}");
}

#[test]
fn the_members_of_a_workspace_share_its_source_and_not_its_settings() {
    let from_git = package("b") + "[dependencies]\nsamebits.workspace = true\n";
    let root = "[workspace]\nmembers = ['a', 'b']\nexclude = ['kit']\n[workspace.dependencies]\n\
        samebits = { git = 'https://example.org/samebits', branch = 'a/b' }\n";
    let folder = Folder::with(&[
        ("Cargo.toml", root),
        ("a/Cargo.toml", &package("a")),
        ("b/Cargo.toml", &from_git),
        ("a/src/lib.rs", ""),
        ("b/src/lib.rs", ""),
        ("kit/mathcore/Cargo.toml", &package("samebits")),
        ("kit/harness/Cargo.toml", &package("samebits-harness")),
        ("kit/cli/Cargo.toml", &package("samebits-cli")),
    ]);
    let runs = [&[][..], &["b"], &["a", "--path", "kit"]].map(|words| folder.init("", words));
    let manifests = ["b/Cargo.toml", "a/Cargo.toml"].map(|name| folder.read(name));
    insta::assert_snapshot!([&runs[..], &manifests].concat().join("\n"));
    assert!(folder.read(WORKFLOW).contains("working-directory: \"./b\"\n"));
}

#[test]
fn a_refusal_writes_nothing() {
    let manifest = package("game");
    let refusal = |file: (&str, &str), arguments: &[&str]| {
        let folder = Folder::with(&[("Cargo.toml", &manifest), ("src/lib.rs", ""), file]);
        let said = folder.init("", arguments);
        assert!(!folder.path("determinism").exists() && !folder.path(".github").exists());
        said
    };
    let refusals = [
        refusal(("tests/determinism.rs", ""), &[]),
        refusal(("Cargo.toml", "[package]\nname = 'old'"), &[]),
        refusal(("samebits.toml", "version = 1\npackage = 'other'"), &[]),
        refusal(("samebits.toml", "version = 2"), &[]),
        refusal(("file", ""), &["file"]),
        refusal(("file", ""), &["--path", "src"]),
        refusal(("file", ""), &["--git", "src"]),
    ];
    insta::assert_snapshot!(refusals.join("\n"));
}

#[test]
fn a_checkout_within_a_workspace_is_left_out_of_it() {
    for (root, member) in
        [(package("game") + "[workspace]\n", "."), ("[workspace]\nmembers = ['a']\n".into(), "a")]
    {
        let inherits = |name| {
            format!("[package]\nname = '{name}'\nedition.workspace = true\n[lib]\npath = 'x.rs'")
        };
        let folder = Folder::with(&[
            ("Cargo.toml", &root),
            ("src/lib.rs", ""),
            ("a/Cargo.toml", &package("a")),
            ("a/src/lib.rs", ""),
            (
                "vendor/kit/Cargo.toml",
                "[workspace]\nmembers = ['*h*', 'cli']\npackage.edition = '2024'",
            ),
            ("vendor/kit/mathcore/Cargo.toml", &inherits("samebits")),
            ("vendor/kit/harness/Cargo.toml", &inherits("samebits-harness")),
            ("vendor/kit/cli/Cargo.toml", &inherits("samebits-cli")),
        ]);
        // The second run has to load the workspace that the first one left.
        for _ in 0..2 {
            let said = folder.init("", &[member, "--path", "vendor/kit"]);
            assert!(said.ends_with("[exit 0]\n"), "{said}");
        }
        assert_eq!(folder.read("Cargo.toml").matches("exclude = [\"vendor/kit\"]").count(), 1);
    }
}

#[test]
fn a_package_with_the_override_gets_it_in_its_suites() {
    let manifest = package("game") + "[dependencies]\nsamebits-override = '0.1'\n";
    let folder = Folder::with(&[("Cargo.toml", &manifest), ("src/lib.rs", "")]);
    folder.init("", &GIT);
    assert!(folder.read("determinism/main.rs").contains("\nuse samebits_override as _;\n"));
}
