//! The C and C++ compilers of a cell, and the flags that its target takes.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::table::{HOST, Platform, WEB, system_runner};
use crate::error::Result;
use crate::{process, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Gcc,
    Clang,
    /// `cl` and `clang-cl`.
    Msvc,
    /// Any other, which has to build for the target by itself.
    Other,
}

#[derive(Debug)]
pub struct Compilers {
    pub target: String,
    pub family: Family,
    /// Whether the cell leaves the choice to the environment and the project.
    pub is_ambient: bool,
    /// The user's own, for CMake, in place of all that follows but the cell's flags.
    pub toolchain_file: Option<PathBuf>,
    /// For C and for C++: a program, and the arguments that `CC` or `CXX` gave it.
    pub programs: [Vec<String>; 2],
    /// The target as clang has to be told it.
    pub clang_target: Option<String>,
    /// For C, for C++ and for the linker. The cell's own come last.
    pub flags: [Vec<String>; 3],
}

/// The compiler of a cell that names none. `None` leaves the host's to the environment.
pub fn usual(target: &str) -> Option<&'static str> {
    (target != HOST).then(|| shipped_with(target))
}

fn shipped_with(target: &str) -> &'static str {
    match target {
        _ if target.starts_with("wasm") || target.contains("-apple-") => "clang",
        _ if target.ends_with("-msvc") => "msvc",
        _ => "gcc",
    }
}

fn family(name: &str) -> Family {
    let file = Path::new(name).file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    match file.trim_end_matches(".exe") {
        file if file.ends_with(".cmake") => Family::Other,
        file if ["msvc", "cl"].contains(&file) || file.contains("clang-cl") => Family::Msvc,
        file if file.contains("clang") => Family::Clang,
        file if file.contains("gcc") || file.contains("g++") => Family::Gcc,
        _ => Family::Other,
    }
}

/// Why there is no such cell, however well the machine is equipped.
pub fn impossibility(target: &str, name: Option<&str>, cflags: &str) -> Option<&'static str> {
    let family = family(name.unwrap_or(shipped_with(target)));
    let has = |part| cflags.split(' ').any(|flag| flag.starts_with('-') && flag.contains(part));
    match family {
        _ if target == WEB => Some("this target has no C library; wasm32-wasip1 has one"),
        Family::Gcc if target.starts_with("wasm") => Some("gcc does not build for wasm"),
        Family::Gcc if has("-stdlib=libc++") => Some("gcc does not use libc++"),
        _ if has("=native") && target.split('-').next() != HOST.split('-').next() => {
            Some("`native` is this machine's processor, and not that target's")
        }
        _ => None,
    }
}

/// As GNU's cross tools are prefixed.
pub fn gnu_triple(target: &str) -> String {
    match Platform::of(target).and_then(|platform| platform.linker) {
        Some(gcc) if target.contains("-musl") => gcc.program.replace("-gnu", "-musl"),
        Some(gcc) => gcc.program,
        None => target.replace("-unknown-", "-"),
    }
    .trim_end_matches("-gcc")
    .into()
}

fn cross_program(triple: &str, name: &str) -> String {
    // Debian's default MinGW has no std::thread.
    let posix = format!("{triple}-{name}-posix");
    if which::which(&posix).is_ok() { posix } else { format!("{triple}-{name}") }
}

impl Compilers {
    /// A `name` that is a relative path starts at `folder`.
    pub fn choose(target: &str, name: Option<&str>, cflags: &str, folder: &Path) -> Result<Self> {
        if let Some(cause) = impossibility(target, name, cflags) {
            return Err(could_not_run!("{cause}"));
        }
        let (is_ambient, name) = (name.is_none(), name.unwrap_or(shipped_with(target)));
        let mut this = Self {
            target: target.into(),
            family: family(name),
            is_ambient,
            toolchain_file: name.ends_with(".cmake").then(|| folder.join(name)),
            programs: Default::default(),
            clang_target: None,
            flags: Default::default(),
        };
        this.programs = this.programs_of(name, folder).map(|program| vec![program]);
        if is_ambient {
            this.follow_the_environment()?;
        } else if this.toolchain_file.is_none() {
            this.aim();
        }
        for flag in words::split(cflags)? {
            // The C compiler would warn that it has no use for this one.
            let takers = usize::from(flag.starts_with("-stdlib="))..;
            let links = this.family != Family::Msvc;
            let lists = this.flags[takers].iter_mut().rev().skip(usize::from(!links));
            lists.for_each(|flags| flags.push(flag.clone()));
        }
        Ok(this)
    }

    /// Whether the target's programs need another system than this one.
    pub fn is_cross(&self) -> bool {
        let both = |system| self.target.contains(system) && HOST.contains(system);
        self.target != HOST && !both("-apple-") && !both("-windows-")
    }

    fn programs_of(&self, name: &str, folder: &Path) -> [String; 2] {
        let path = Path::new(name);
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let c = file.replace("clang++", "clang").replace("g++", "gcc").replace("msvc", "cl");
        let cxx = match self.family {
            Family::Gcc => c.replace("gcc", "g++"),
            Family::Clang => c.replace("clang", "clang++"),
            Family::Other if c.ends_with("cc") => c[..c.len() - 1].to_owned() + "++",
            _ => c.replace("icx", "icpx"),
        };
        let sdk = env::var_os("WASI_SDK_PATH").filter(|_| self.target.starts_with("wasm"));
        [c, cxx].map(|program| match &sdk {
            _ if file != name => folder.join(path.with_file_name(program)).display().to_string(),
            Some(sdk) if name == "clang" => {
                Path::new(sdk).join("bin").join(program).display().to_string()
            }
            _ if self.is_cross() && (name.starts_with("gcc") || name.starts_with("g++")) => {
                cross_program(&gnu_triple(&self.target), &program)
            }
            _ => program,
        })
    }

    fn follow_the_environment(&mut self) -> Result {
        let words_of = |name| {
            let line = env::var(name).unwrap_or_default();
            words::split(&line).map_err(|error| bad_input!("{name}: {error}"))
        };
        if self.family == Family::Gcc
            && which::which("gcc").is_err()
            && which::which("clang").is_ok()
        {
            (self.family, self.programs) =
                (Family::Clang, ["clang", "clang++"].map(|it| vec![it.into()]));
        }
        for (program, name) in self.programs.iter_mut().zip(["CC", "CXX"]) {
            let named = words_of(name)?;
            if let Some(last) = named.iter().rfind(|word| !word.starts_with('-')) {
                (self.family, *program) = (family(last), named);
            }
        }
        self.flags = [words_of("CFLAGS")?, words_of("CXXFLAGS")?, words_of("LDFLAGS")?];
        Ok(())
    }

    /// Adds what makes the compiler build for the target, and the program run there.
    fn aim(&mut self) {
        let (target, is_cross) = (self.target.clone(), self.is_cross());
        let mut add = |lists: std::ops::Range<usize>, flags: &str| {
            for list in &mut self.flags[lists] {
                list.extend(flags.split(' ').map(String::from));
            }
        };
        match target.split('-').next().unwrap_or_default() {
            _ if self.family == Family::Msvc => {}
            "i586" => add(0..2, "-march=i586"),
            "i686" => add(0..2, "-msse2 -mfpmath=sse"),
            "wasm32" => {
                add(1..2, "-fno-exceptions");
                // The usual stack has 64 KiB, and overflows into the program's data.
                add(2..3, "-Wl,-z,stack-size=8388608 -Wl,--stack-first");
            }
            _ => {}
        }
        let is_mingw = target.ends_with("-windows-gnu") && system_runner(&target, HOST).is_none();
        if is_mingw || target.contains("-musl") {
            add(2..3, "-static");
        }
        if self.family == Family::Clang && is_mingw {
            self.borrow_mingws_libraries();
        }
        if self.family == Family::Clang && target != HOST {
            self.clang_target = Some(match &*target {
                "wasm32-wasip1" if env::var_os("WASI_SDK_PATH").is_none() => "wasm32-wasi".into(),
                _ if is_cross && !target.starts_with("wasm") => gnu_triple(&target),
                _ => target,
            });
        }
    }

    /// Clang does not find them under the name that Debian gives their folder.
    fn borrow_mingws_libraries(&mut self) {
        let triple = gnu_triple(&self.target);
        let mut gcc = Command::new(cross_program(&triple, "gcc"));
        let Ok(libgcc) = process::output_of(gcc.arg("-print-libgcc-file-name"), "") else { return };
        let folder = Path::new(libgcc.trim()).with_file_name("").display().to_string();
        let headers = ["", &triple].map(|below| format!("-isystem{folder}include/c++/{below}"));
        self.flags[1].extend(headers);
        self.flags[2].extend([format!("-L{folder}"), "-pthread".into()]);
    }

    /// The flags for C, C++ or the linker, for a build that knows nothing of the target.
    pub fn all_flags(&self, list: usize) -> Vec<String> {
        let target = self.clang_target.iter().map(|triple| format!("--target={triple}"));
        target.chain(self.flags[list].iter().cloned()).collect()
    }
}
