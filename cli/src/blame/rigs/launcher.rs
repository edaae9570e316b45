//! Stands before every compiler command of a build that `blame` takes apart.
//!
//! The first time, it compiles each source file by itself and keeps the command and the object. From
//! then on it hands out the objects that an experiment has chosen, so any build system links them.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::command;
use crate::error::{Error, Exit, Result};
use crate::programs::folder_name;
use crate::{files, output};

/// The first argument. The depot's folder and the command follow.
pub const NAME: &str = "__launch";

/// A call must return to the line that made it, and an object must hold code.
pub const OURS: [&str; 5] = [
    "-g",
    "-gno-record-gcc-switches",
    "-gno-split-dwarf",
    "-fno-optimize-sibling-calls",
    "-fno-lto",
];
const SOURCES: [&str; 8] = ["c", "cc", "cp", "cpp", "cxx", "c++", "C", "CPP"];
const WITH_A_VALUE: &str = "-o -x -I -D -U -L -l -u -z -T -MF -MT -MQ -MJ -include -imacros -isystem \
    -iquote -idirafter -isysroot -include-pch -Xclang -Xlinker -Xassembler -Xpreprocessor -mllvm -arch \
    -target -framework --param --sysroot";

/// How one source file was compiled.
#[derive(Serialize, Deserialize)]
pub struct Compile {
    pub folder: PathBuf,
    /// The compiler and its flags.
    pub words: Vec<String>,
    pub source: String,
    /// `None` where one command compiled and linked.
    pub output: Option<PathBuf>,
}

#[derive(Serialize, Deserialize)]
pub struct Linked {
    pub output: PathBuf,
    /// Whether the last build linked it.
    pub is_fresh: bool,
}

/// What the next build is to use.
#[derive(Default, Serialize, Deserialize)]
pub struct Orders {
    /// By the name of a [`Compile`].
    pub objects: BTreeMap<String, PathBuf>,
    /// By the file that is linked. They come before the build's own inputs.
    pub first: BTreeMap<PathBuf, Vec<String>>,
    pub last: Vec<String>,
}

/// The folder through which `blame` and the launcher talk.
pub struct Depot(pub PathBuf);

impl Depot {
    pub fn object(&self, name: &str) -> PathBuf {
        self.0.join(format!("{name}.o"))
    }

    pub fn put(&self, kind: &str, name: &str, record: &impl Serialize) -> Result {
        let json = serde_json::to_vec(record).map_err(Error::could_not_run)?;
        files::write(&self.0.join(kind).join(name), json)
    }

    fn get<T: DeserializeOwned>(&self, kind: &str, name: &str) -> Option<T> {
        serde_json::from_slice(&fs::read(self.0.join(kind).join(name)).ok()?).ok()
    }

    pub fn all<T: DeserializeOwned>(&self, kind: &str) -> BTreeMap<String, T> {
        let entries = fs::read_dir(self.0.join(kind)).into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        names.filter_map(|name| Some((name.clone(), self.get(kind, &name)?))).collect()
    }
}

pub const COMPILES: &str = "compiles";
pub const LINKS: &str = "links";
pub const ORDERS: &str = "orders";

pub fn run(arguments: Vec<OsString>) -> ExitCode {
    output::finish(match &arguments[..] {
        [depot, words @ ..] if !words.is_empty() => launch(&Depot(depot.into()), words),
        _ => Err(bad_input!("{NAME} takes a folder and a command")),
    })
}

fn launch(depot: &Depot, given: &[OsString]) -> Result<Exit> {
    let unchanged = || status(Command::new(&given[0]).args(&given[1..]));
    let words: Option<Vec<_>> = given.iter().map(|it| it.to_str().map(String::from)).collect();
    let Some(line) = words.map(|words| Line::new(&words)) else { return unchanged() };
    let is_query = line.has(&["-E", "-M", "-MM", "-S", "-fsyntax-only", "-"]);
    if line.options.iter().flatten().any(|word| word.ends_with("-header")) {
        return status(command(&line.without(|_| false)).args(OURS));
    } else if is_query || line.inputs().next().is_none() {
        return unchanged();
    }
    let folder = env::current_dir().map_err(Error::could_not_run)?;
    let orders: Orders = depot.get(ORDERS, ORDERS).unwrap_or_default();
    let sources: Vec<_> = line.inputs().filter(|word| is_source(word)).collect();
    let links = !line.has(&["-c"]);
    if !links && sources.len() != line.inputs().filter(|word| !word.starts_with('@')).count() {
        return unchanged();
    }
    let mut objects = BTreeMap::new();
    for source in sources {
        let usual = Path::new(source).with_extension("o");
        let usual = Path::new(usual.file_name().unwrap_or_default());
        let output = (!links).then(|| folder.join(line.output().unwrap_or(usual)));
        let (words, source) = (line.compiler(), source.clone());
        let compile = Compile { folder: folder.clone(), words, source: source.clone(), output };
        let Some(object) = provide(depot, &orders, &line, &compile)? else {
            return Ok(Exit::Diverged);
        };
        objects.insert(source, object.display().to_string());
    }
    if !links {
        return Ok(Exit::Success);
    }
    let usual = Path::new(if line.program[0].contains("mingw") { "a.exe" } else { "a.out" });
    let output = path::absolute(line.output().unwrap_or(usual)).map_err(Error::could_not_run)?;
    let strips = |option: &[String]| {
        ["-s", "-Wl,-s", "-Wl,-S", "-Wl,--strip-all", "-Wl,--strip-debug", "-x"]
            .contains(&&*option[0])
    };
    let own = line.without(strips).into_iter().skip(line.program.len());
    let mut link = command(&line.program);
    link.args(orders.first.get(&output).into_iter().flatten());
    link.args(own.map(|word| objects.get(&word).cloned().unwrap_or(word)));
    let exit = status(link.arg("-fno-lto").args(&orders.last))?;
    if !line.has(&["-r"]) {
        depot.put(LINKS, &folder_name("link", &output), &Linked { output, is_fresh: true })?;
    }
    Ok(exit)
}

/// The object for this source, which is also put where the build expects it. `None` if the compiler
/// failed, and has said why.
fn provide(depot: &Depot, orders: &Orders, line: &Line, it: &Compile) -> Result<Option<PathBuf>> {
    // A configure script compiles many texts under one name.
    let key = (&it.folder, &it.words, &it.source, &it.output, fs::read(&it.source).ok());
    let name = folder_name("unit", &key);
    let (kept, copy) = (depot.object(&name), |from: &Path, to: &Path| {
        fs::copy(from, to).map(drop).map_err(|error| files::unwritable(to, &error))
    });
    let object = orders.objects.get(&name).unwrap_or(&kept);
    if kept.exists() {
        it.output.iter().try_for_each(|output| copy(object, output))?;
        return Ok(Some(object.clone()));
    }
    let mut compile = command(&it.words);
    compile.args(OURS).args(["-c", &it.source, "-o"]).arg(it.output.as_ref().unwrap_or(&kept));
    match it.output {
        // The build reads the list of headers that it has asked for.
        Some(_) => compile.args(line.options.iter().filter(|it| it[0].starts_with("-M")).flatten()),
        None => compile.arg("-w"),
    };
    if status(&mut compile)? != Exit::Success {
        return Ok(None);
    }
    it.output.iter().try_for_each(|output| copy(output, &kept))?;
    depot.put(COMPILES, &name, it).map(|()| Some(kept))
}

fn status(command: &mut Command) -> Result<Exit> {
    match command.status() {
        Ok(status) => Ok(if status.success() { Exit::Success } else { Exit::Diverged }),
        Err(error) => {
            Err(could_not_run!("cannot run {}: {error}", command.get_program().display()))
        }
    }
}

fn is_source(word: &str) -> bool {
    Path::new(word).extension().is_some_and(|own| SOURCES.iter().any(|it| own == *it))
}

/// A command of gcc's or clang's.
struct Line {
    program: Vec<String>,
    /// Each option with its value, and each input alone.
    options: Vec<Vec<String>>,
}

impl Line {
    fn new(words: &[String]) -> Self {
        let is_cache = |word: &&String| word.trim_end_matches(".exe").ends_with("ccache");
        let mut words =
            words[words.iter().take_while(is_cache).count().min(words.len() - 1)..].iter();
        let (program, mut options) = (words.next().into_iter().cloned().collect(), Vec::new());
        while let Some(word) = words.next() {
            let has_value = WITH_A_VALUE.split_whitespace().any(|it| it == word);
            let value = if has_value { words.next() } else { None };
            options.push([word].into_iter().chain(value).cloned().collect());
        }
        Self { program, options }
    }

    fn has(&self, any: &[&str]) -> bool {
        self.options.iter().any(|option| any.contains(&&*option[0]))
    }

    fn inputs(&self) -> impl Iterator<Item = &String> {
        self.options.iter().map(|option| &option[0]).filter(|word| !word.starts_with('-'))
    }

    fn output(&self) -> Option<&Path> {
        let option = self.options.iter().rfind(|option| option[0].starts_with("-o"))?;
        Some(Path::new(option.get(1).map_or(&option[0][2..], String::as_str)))
    }

    fn without(&self, is_left_out: impl Fn(&[String]) -> bool) -> Vec<String> {
        let options = self.options.iter().filter(|option| !is_left_out(option));
        self.program.iter().chain(options.flatten()).cloned().collect()
    }

    /// Without inputs, outputs, and what only the linker takes.
    fn compiler(&self) -> Vec<String> {
        self.without(|option| {
            let word = &*option[0];
            !word.starts_with(['-', '@'])
                || ["-o", "-M", "-l", "-Wl,", "-Xlinker"].iter().any(|it| word.starts_with(it))
                || ["-c", "-shared"].contains(&word)
        })
    }
}
