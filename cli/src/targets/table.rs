//! The targets of `table.txt`, and the tools that each takes.

/// The target that this program was built for.
#[cfg(feature = "standalone")]
pub const HOST: &str = env!("SAMEBITS_TARGET");

/// The targets of a matrix that names none, on Linux.
pub const LINUX_TARGETS: [&str; 4] =
    ["x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu", WASI, "x86_64-pc-windows-gnu"];
pub const WASI: &str = "wasm32-wasip1";
pub const WEB: &str = "wasm32-unknown-unknown";

/// Those for this host. Only Linux has the emulators, so elsewhere it is what the system can run.
pub fn default_targets(host: &str) -> Vec<String> {
    let second = match host {
        _ if host.contains("-linux-") => return LINUX_TARGETS.map(String::from).into(),
        "aarch64-apple-darwin" => Some("x86_64-apple-darwin"),
        "x86_64-pc-windows-msvc" => Some("x86_64-pc-windows-gnu"),
        "aarch64-pc-windows-msvc" => Some("x86_64-pc-windows-msvc"),
        _ => None,
    };
    [host].into_iter().chain(second).chain([WASI]).map(String::from).collect()
}

/// What runs the target's programs, if the host's own system does.
pub fn system_runner(target: &str, host: &str) -> Option<&'static str> {
    let both = |part| target.contains(part) && host.contains(part);
    let [processor, hosts] =
        [target, host].map(|triple| triple.split('-').next().unwrap_or(triple));
    let is_native =
        processor == hosts || (matches!(processor, "i586" | "i686") && hosts == "x86_64");
    let is_translated = matches!(processor, "x86_64" | "i686") && hosts == "aarch64";
    match () {
        // A program for musl brings its own C library.
        _ if target == host
            || is_native && (both("-windows-") || both("-linux-") && target.ends_with("-musl")) =>
        {
            Some("native")
        }
        _ if is_translated && both("-apple-darwin") => Some("rosetta"),
        _ if is_translated && both("-windows-") => Some("windows-on-arm"),
        _ => None,
    }
}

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
        if packages.is_empty() {
            return format!("{program} was not found");
        }
        let lack = if program.contains("lib") { "is missing" } else { "is not on PATH" };
        format!("{program} {lack}; on Debian or Ubuntu: sudo apt-get install {packages}")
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
        // musl's programs take the same emulator and linker.
        let target = target.replace("-musl", "-gnu");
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
    assert_eq!(Platform::all().count(), 10);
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

#[test]
fn what_the_host_can_run_is_run_and_is_the_default() {
    let linux = "x86_64-unknown-linux-gnu";
    assert_eq!(system_runner("x86_64-unknown-linux-musl", linux), Some("native"));
    assert_eq!(system_runner("x86_64-pc-windows-gnu", "x86_64-pc-windows-msvc"), Some("native"));
    assert_eq!(system_runner("x86_64-apple-darwin", "aarch64-apple-darwin"), Some("rosetta"));
    for target in ["aarch64-unknown-linux-musl", "x86_64-linux-android", "x86_64-pc-windows-gnu"] {
        assert_eq!(system_runner(target, linux), None);
    }
    assert_eq!(system_runner("aarch64-apple-darwin", "x86_64-apple-darwin"), None);
    for processor in ["x86_64", "aarch64"] {
        for host in ["apple-darwin", "pc-windows-msvc"].map(|it| format!("{processor}-{it}")) {
            let runs = |target: &String| target == WASI || system_runner(target, &host).is_some();
            assert!(default_targets(&host).iter().all(runs), "{host}");
        }
    }
}
