//! The targets of `table.txt`, and the tools that each takes.

/// The targets of a matrix that names none.
pub const DEFAULT_TARGETS: [&str; 4] = [
    "x86_64-unknown-linux-gnu",
    "aarch64-unknown-linux-gnu",
    "wasm32-wasip1",
    "x86_64-pc-windows-gnu",
];

/// A program, and the Debian packages that provide it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tool {
    pub program: String,
    pub packages: String,
}

impl Tool {
    /// Reads `PROGRAM=PACKAGE`, and any later columns, which add packages.
    fn parse(columns: &[&str]) -> Option<Self> {
        let (program, _) = columns.first()?.split_once('=')?;
        let packages: Vec<_> =
            columns.iter().filter_map(|it| Some(it.split_once('=')?.1)).collect();
        Some(Self { program: program.into(), packages: packages.join(" ").replace(',', " ") })
    }

    pub fn is_installed(&self) -> bool {
        which::which(&self.program).is_ok()
    }

    /// Says that it is missing, and gives the command that installs it.
    pub fn advice(&self) -> String {
        let Self { program, packages } = self;
        if *self == wasmtime() {
            return format!("{program} is not on PATH: cargo install {packages} --locked");
        }
        format!("{program} is not on PATH; on Debian or Ubuntu: sudo apt-get install {packages}")
    }
}

/// Debian has no package of it, so this one is a crate.
pub fn wasmtime() -> Tool {
    Tool { program: "wasmtime".into(), packages: "wasmtime-cli".into() }
}

/// How a target other than the host is linked and run.
pub struct Platform {
    pub target: &'static str,
    pub emulator: Tool,
    /// `None` where rustc brings its own.
    pub linker: Option<Tool>,
}

impl Platform {
    pub fn all() -> impl Iterator<Item = Self> {
        let rows = include_str!("table.txt").lines().filter(|line| !line.starts_with('#'));
        rows.filter_map(|row| match row.split_whitespace().collect::<Vec<_>>()[..] {
            [target, emulator, ref linker @ ..] => Some(Self {
                target,
                emulator: Tool::parse(&[emulator])?,
                linker: Tool::parse(linker),
            }),
            _ => None,
        })
    }

    pub fn of(target: &str) -> Option<Self> {
        Self::all().find(|platform| platform.target == target)
    }

    pub fn is_wasm(&self) -> bool {
        self.target.starts_with("wasm")
    }

    pub fn is_windows(&self) -> bool {
        self.target.contains("-windows-")
    }
}

#[cfg(all(test, unix))]
#[test]
fn the_script_and_the_command_read_the_table_alike() {
    use std::collections::BTreeSet;

    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../scripts/setup/targets.sh");
    assert_eq!(Platform::all().count(), 9);
    for Platform { target, emulator, linker } in Platform::all() {
        let mut bash = std::process::Command::new("bash");
        bash.args(["-c", r#"source "$0" && target_needs "$1""#, script, target]);
        let needs = crate::process::output_of(&mut bash, target).unwrap();
        let (probes, packages): (BTreeSet<_>, BTreeSet<_>) =
            needs.split_whitespace().map(|need| need.split_once('=').unwrap()).unzip();
        let tools: Vec<_> = linker.into_iter().chain([emulator]).collect();
        assert!(tools.iter().all(|tool| probes.contains(&*tool.program)), "{target}");
        assert_eq!(packages, tools.iter().flat_map(|tool| tool.packages.split(' ')).collect());
    }
}
