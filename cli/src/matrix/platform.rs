//! The targets that can be built and run on a Linux machine, and the tools that each takes.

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
    fn new(program: impl Into<String>, packages: impl Into<String>) -> Self {
        Self { program: program.into(), packages: packages.into() }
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

/// How a target other than the host is linked and run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    /// A cross gcc and qemu's user mode. The fields are each project's name for the architecture.
    Linux { gnu: &'static str, debian: &'static str, qemu: &'static str },
    /// Rust's own linker, and Node.
    Wasi,
    /// MinGW and Wine.
    Windows,
}

const fn linux(gnu: &'static str, debian: &'static str, qemu: &'static str) -> Platform {
    Platform::Linux { gnu, debian, qemu }
}

const PLATFORMS: [(&str, Platform); 9] = [
    ("x86_64-unknown-linux-gnu", linux("x86_64-linux-gnu", "amd64", "x86_64")),
    ("aarch64-unknown-linux-gnu", linux("aarch64-linux-gnu", "arm64", "aarch64")),
    ("i686-unknown-linux-gnu", linux("i686-linux-gnu", "i386", "i386")),
    ("i586-unknown-linux-gnu", linux("i686-linux-gnu", "i386", "i386")),
    ("armv7-unknown-linux-gnueabihf", linux("arm-linux-gnueabihf", "armhf", "arm")),
    ("riscv64gc-unknown-linux-gnu", linux("riscv64-linux-gnu", "riscv64", "riscv64")),
    ("s390x-unknown-linux-gnu", linux("s390x-linux-gnu", "s390x", "s390x")),
    ("wasm32-wasip1", Platform::Wasi),
    ("x86_64-pc-windows-gnu", Platform::Windows),
];

/// The C compiler for Windows, which also builds the stand-in DLL for Wine.
pub fn mingw() -> Tool {
    Tool::new("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64")
}

pub fn node() -> Tool {
    Tool::new("node", "nodejs")
}

/// Debian has no package of it, so this one is a crate.
pub fn wasmtime() -> Tool {
    Tool::new("wasmtime", "wasmtime-cli")
}

/// Every target whose tools are known.
pub fn targets() -> impl Iterator<Item = &'static str> {
    PLATFORMS.iter().map(|&(target, _)| target)
}

impl Platform {
    pub fn of(target: &str) -> Option<Self> {
        PLATFORMS.iter().find(|(triple, _)| *triple == target).map(|&(_, platform)| platform)
    }

    /// `None` where rustc brings its own.
    pub fn linker(self) -> Option<Tool> {
        match self {
            Self::Linux { gnu, debian, .. } => Some(Tool::new(
                format!("{gnu}-gcc"),
                format!("gcc-{} libc6-dev-{debian}-cross", gnu.replace('_', "-")),
            )),
            Self::Wasi => None,
            Self::Windows => Some(mingw()),
        }
    }

    pub fn emulator(self) -> Tool {
        match self {
            Self::Linux { qemu, .. } => Tool::new(format!("qemu-{qemu}"), "qemu-user"),
            Self::Wasi => node(),
            Self::Windows => Tool::new("wine", "wine wine64"),
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::collections::BTreeSet;
    use std::process::Command;

    use super::*;

    fn ask_the_script(question: &str) -> String {
        let table = concat!(env!("CARGO_MANIFEST_DIR"), "/../scripts/setup/targets.sh");
        let script = format!("source \"$0\" && {question}");
        let output = Command::new("bash").args(["-c", &script, table]).output().unwrap();
        assert!(output.status.success(), "{question}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[test]
    fn the_script_installs_the_tools_that_each_target_uses() {
        for (target, platform) in PLATFORMS {
            let needs = ask_the_script(&format!("target_needs {target}"));
            let (probes, packages): (BTreeSet<_>, BTreeSet<_>) =
                needs.split_whitespace().map(|need| need.split_once('=').unwrap()).unzip();
            let tools: Vec<_> =
                platform.linker().into_iter().chain([platform.emulator()]).collect();
            assert!(tools.iter().all(|tool| probes.contains(&*tool.program)), "{target}");
            assert_eq!(packages, tools.iter().flat_map(|tool| tool.packages.split(' ')).collect());
        }
    }
}
