//! C code that is linked into a cell's program, between it and the platform's libraries.
//!
//! A run's plan says at which calls it acts, so that a bisection over those builds nothing.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use crate::error::Result;
use crate::files;

const PLAN: &str = "samebits-blame.plan";
const LOG: &str = "samebits-blame.log";
/// The function that a site is counted from.
pub const ANCHOR: &str = "samebits_shim_anchor";
/// Added to a site, it has the wrong calls there logged.
pub const WATCHED: u64 = 1 << 62;
/// Whatever the cell's own flags, each operation is rounded once.
pub const FLAGS: &str =
    "-x c -std=gnu99 -O2 -fPIC -ffp-contract=off -fno-tree-vectorize -fno-math-errno -fno-builtin";

/// Those of `pairs.h`.
const UNARY: &str = "sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp exp2 exp10 expm1 \
    log log2 log10 log1p cbrt sinpi cospi tanpi asinpi acospi atanpi exp2m1 exp10m1 log2p1 log10p1 \
    erf erfc tgamma lgamma";
const BINARY: &str = "atan2 atan2pi pow hypot";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Math,
    Library,
    Casts,
    Heap,
    Locale,
    Nans,
}

impl Part {
    const ALL: [Self; 6] =
        [Self::Math, Self::Library, Self::Casts, Self::Heap, Self::Locale, Self::Nans];

    fn text(self) -> &'static str {
        match self {
            Self::Math => concat!(include_str!("pairs.h"), include_str!("math.h")),
            Self::Library => include_str!("library.h"),
            Self::Casts => include_str!("casts.h"),
            Self::Heap => include_str!("heap.h"),
            Self::Locale => include_str!("locale.h"),
            Self::Nans => include_str!("nans.h"),
        }
    }

    /// The names that it can wrap, each with the line that defines its wrapper, if it takes one.
    pub fn wrappers(self) -> Vec<(String, String)> {
        let each = |names: &str, line: &dyn Fn(&str) -> String| -> Vec<_> {
            names.split_whitespace().map(|name| (name.into(), line(name))).collect()
        };
        match self {
            Self::Math => {
                let mut rows = Vec::new();
                for (shape, names) in
                    [("UNARY", UNARY), ("BINARY", BINARY), ("BOTH", "sincos"), ("BINARY", "_hypot")]
                {
                    for name in names.split_whitespace() {
                        for (symbol, float) in
                            [(name.into(), "double"), (format!("{name}f"), "float")]
                        {
                            let line = format!(
                                "{shape}({symbol}, {}, {float})",
                                name.trim_start_matches('_')
                            );
                            rows.push((symbol, line));
                        }
                    }
                }
                for (symbol, float) in [("lgamma_r", "double"), ("lgammaf_r", "float")] {
                    rows.push((symbol.into(), format!("WITH_SIGN({symbol}, lgamma, {float})")));
                }
                rows
            }
            Self::Library => each("rand srand random srandom qsort", &|_| String::new()),
            Self::Casts => Vec::new(),
            Self::Nans => [
                each("signal __sysv_signal", &|name| format!("HANDLER_SETTER({name})")),
                each("sigaction", &|_| String::new()),
            ]
            .concat(),
            // Those that start with _Zn are C++'s `new` and `new[]`, for each width of size_t.
            Self::Heap => {
                let aligned =
                    |order| move |name: &str| format!("ALIGNED_ALLOCATOR({name}, {order})");
                [
                    each("malloc _Znwm _Znam _Znwj _Znaj _Znwy _Znay", &|name| {
                        format!("ALLOCATOR({name})")
                    }),
                    each("aligned_alloc memalign", &aligned("second, first")),
                    each("_ZnwmSt11align_val_t _ZnamSt11align_val_t", &aligned("first, second")),
                    each("calloc posix_memalign", &|_| String::new()),
                ]
                .concat()
            }
            Self::Locale => {
                let converter = |float| move |name: &str| format!("CONVERTER({name}, {float})");
                let scanners =
                    "sscanf fscanf __isoc99_sscanf __isoc99_fscanf __isoc23_sscanf __isoc23_fscanf";
                let scanner = |name: &str| {
                    let (prefix, last) = name.split_at(name.len() - "sscanf".len());
                    format!("SCANNER({name}, {prefix}v{last})")
                };
                [
                    each("strtof", &converter("float")),
                    each("strtod", &converter("double")),
                    each("strtold", &converter("long double")),
                    each("atof", &|_| String::new()),
                    each(scanners, &scanner),
                ]
                .concat()
            }
        }
    }
}

/// The shim of the module with this number, and the names that it wraps: those among `symbols`, since
/// a platform may lack the others.
pub fn source(
    parts: &BTreeSet<Part>,
    module: usize,
    symbols: &BTreeSet<String>,
    folder: &Path,
) -> (String, Vec<String>) {
    let mut rows: Vec<_> = parts.iter().flat_map(|part| part.wrappers()).collect();
    rows.retain(|(name, _)| symbols.contains(name));
    let literal = |name| -> String {
        files::with_slashes(&folder.join(name))
            .bytes()
            .map(|byte| format!("\\{byte:03o}"))
            .collect()
    };
    let names = Part::ALL.map(|part| format!("{part:?}").to_uppercase()).join(", ");
    let mut text = format!(
        "enum {{ {names}, MOVES }};\n#define MODULE {module}\n#define WATCHED {WATCHED}ull\n"
    );
    _ = writeln!(text, "#define PLAN \"{}\"\n#define LOG \"{}\"", literal(PLAN), literal(LOG));
    text.extend(rows.iter().map(|(name, _)| format!("#define WRAPS_{name}\n")));
    text += include_str!("core.h");
    text.extend(parts.iter().map(|part| part.text()));
    text.extend(rows.iter().map(|(_, line)| format!("{line}\n")));
    (text, rows.into_iter().map(|(name, _)| name).collect())
}

/// Where the shim acts in one run.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Plan {
    pub everywhere: BTreeSet<Part>,
    /// Sites, [`WATCHED`] sites, and the keys of calls, which are both corrected and logged.
    pub keys: BTreeSet<u64>,
    /// Whether the heap's blocks are moved, and not filled.
    pub moves: bool,
}

/// A line of the log. A site's first line has no call.
#[derive(Clone, Debug)]
pub struct Entry {
    pub part: Part,
    /// The module's number in the upper half, and an offset in the lower.
    pub site: u64,
    pub call: Option<Call>,
}

/// A call of a math function. The floats are widened to doubles.
#[derive(Clone, Debug)]
pub struct Call {
    pub key: u64,
    pub function: String,
    pub arguments: [u64; 2],
    pub result: u64,
}

impl Plan {
    /// Has the program in `folder` follow it during `run`, and gives the log too.
    pub fn during<T>(&self, folder: &Path, run: impl FnOnce() -> T) -> Result<(T, Vec<Entry>)> {
        let parts = self.everywhere.iter().map(|&part| 1 << part as u64).sum::<u64>();
        let head = [parts | u64::from(self.moves) << Part::ALL.len()];
        let text: String =
            head.iter().chain(&self.keys).map(|word| format!("{word:x}\n")).collect();
        files::write(&folder.join(PLAN), text)?;
        let result = run();
        let log = fs::read_to_string(folder.join(LOG)).unwrap_or_default();
        // A tool that the build makes and runs has the shim too.
        [PLAN, LOG].iter().for_each(|name| _ = fs::remove_file(folder.join(name)));
        Ok((result, log.lines().filter_map(entry).collect()))
    }
}

pub fn entry(line: &str) -> Option<Entry> {
    let words: Vec<_> =
        line.split(' ').map_while(|word| u64::from_str_radix(word, 16).ok()).collect();
    let [part, site, key, name, x, y, result] = words[..] else { return None };
    let function = name.to_be_bytes().into_iter().filter(|&it| it != 0).map(char::from).collect();
    let call = (key != 0).then_some(Call { key, function, arguments: [x, y], result });
    Some(Entry { part: *Part::ALL.get(part as usize)?, site, call })
}
